#pragma once

#include "editor/drawing/PenCanvas.h"
#include "editor/levels/BrushStroke.h"
#include "editor/levels/DeathMap.h"
#include "editor/levels/LevelHandles.h"
#include "editor/levels/LevelPicture.h"
#include "editor/levels/ShipDrag.h"
#include "engine/recording/Trail.h"

namespace sw {

class LevelCanvas : public PenCanvas
{
    Q_OBJECT

public:
    /// The Paint tool, which lays copies of the level's stamp along a drag.
    static constexpr Mode paintMode = Mode::Custom;

    LevelCanvas(Document &document, const LevelHandles &model);

    /// Flags these bodies as overlapping, and shows `notice` to explain it.
    void setOverlaps(Selection bodies, const QString &notice);

    /// Set this while cutting out of walls, because only a closed outline can cut.
    void setClosesOutlines(bool closes) { m_closesOutlines = closes; }

    void setPreview(LevelPreview preview);
    /// Bodies of these kinds are drawn with arrowheads that show which way the track runs.
    void setTrackKinds(std::set<Kind> kinds) { m_trackKinds = std::move(kinds); }

    void setDeaths(DeathMap deaths);
    const DeathMap &deaths() const { return m_deaths; }

protected:
    Box drawingArea() const override;
    bool closesOutlines() const override { return m_closesOutlines; }
    double curveTolerance() const override { return wallTolerance; }
    bool showsDot(std::size_t index) const override;
    void leftPress(Vec pixel, Qt::KeyboardModifiers modifiers) override;
    void leftMove(Vec pixel, Qt::KeyboardModifiers modifiers, bool held) override;
    void leftRelease() override;
    void leftDoubleClick(Vec pixel, Qt::KeyboardModifiers modifiers) override;
    QString hintAt(Vec pixel) const override;
    Viewport fittedViewport() const override;
    void paintModel(QPainter &painter) override;

    void keyPressEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    struct Shown {
        Body body;
        std::size_t index; ///< The body's index in the level.
    };

    const LevelConfig &config() const;
    bool isOnTheDimShip(Vec pixel) const;
    bool laysTiles(Qt::KeyboardModifiers modifiers) const
    {
        return tool().snaps() != modifiers.testFlag(Qt::ControlModifier);
    }

    // These are defined in LevelPainting.cpp.
    std::vector<Shown> bodiesInSight(const LevelConfig &config);
    const QImage &pictureOf(const std::vector<Shown> &shown, const LevelConfig &config);
    void paintMarks(QPainter &painter, const std::vector<Shown> &shown, const LevelConfig &config) const;
    void paintTrails(QPainter &painter, const Field &field) const;
    void paintOutline(QPainter &painter, const Body &body, const LevelConfig &config, QPen pen) const;
    void paintPlayerLabels(QPainter &painter, const LevelConfig &config) const;
    void paintGridStep(QPainter &painter) const;
    void paintGripLabels(QPainter &painter) const;
    void paintArrow(QPainter &painter, const Body &body, std::size_t index, double reach) const;

    const LevelHandles &m_model;
    bool m_closesOutlines = false;
    std::optional<BrushStroke> m_stroke;
    std::optional<ShipDrag> m_shipDrag;
    Vec m_brush{0, 0}; ///< Where a press would lay a body.
    LevelPicture m_picture;
    LevelPreview m_preview;
    std::set<Kind> m_trackKinds;
    Selection m_overlapping;
    QString m_notice;
    DeathMap m_deaths;
    std::vector<bool> m_needsNoDot; ///< For each body, whether it was last painted with an area that can be grabbed.
};

} // namespace sw
