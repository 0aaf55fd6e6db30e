#pragma once

#include "editor/drawing/PenCanvas.h"
#include "editor/levels/DeathMap.h"
#include "editor/levels/LevelHandles.h"
#include "engine/recording/Trail.h"

namespace sw {

class LevelCanvas : public PenCanvas
{
    Q_OBJECT

public:
    LevelCanvas(Document &document, const LevelHandles &model);

    /// The bodies to flag, and the words to flag them with.
    void setOverlaps(Selection bodies, const QString &notice);

    void setPreview(LevelPreview preview);

    void setDeaths(DeathMap deaths);
    const DeathMap &deaths() const { return m_deaths; }

protected:
    Box drawingArea() const override;
    bool closesOutlines() const override { return false; }
    bool showsDot(std::size_t index) const override;
    void leftDoubleClick(Vec pixel, Qt::KeyboardModifiers modifiers) override;
    Viewport fittedViewport() const override;
    void paintModel(QPainter &painter) override;

private:
    void paintTrails(QPainter &painter, const Field &field) const;
    void paintBody(QPainter &painter, const Body &body, std::size_t index, const LevelConfig &config,
                   bool hovered) const;
    void paintGripLabels(QPainter &painter) const;
    void paintArrow(QPainter &painter, const Body &body, std::size_t index, double reach) const;

    const LevelHandles &m_model;
    LevelPreview m_preview;
    Selection m_overlapping;
    QString m_notice;
    DeathMap m_deaths;
    std::vector<bool> m_drawn; ///< For each body, whether the last painting showed it large enough to take hold of.
};

} // namespace sw
