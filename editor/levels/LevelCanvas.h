#pragma once

#include "editor/handles/HandleCanvas.h"
#include "editor/levels/LevelHandles.h"
#include "engine/recording/Trail.h"

namespace sw {

class LevelCanvas : public HandleCanvas
{
    Q_OBJECT

public:
    LevelCanvas(Document &document, const LevelHandles &model);

    /// The bodies to flag, and the words to flag them with.
    void setOverlaps(Selection bodies, const QString &notice);

    /// Where the placed bodies will go.
    void setTrails(std::vector<Trail> trails);

protected:
    Viewport fittedViewport() const override;
    void paintModel(QPainter &painter) override;

private:
    void paintTrails(QPainter &painter, const Field &field) const;
    void paintBody(QPainter &painter, const Body &body, std::size_t index, const LevelConfig &config,
                   Budget &budget) const;
    void paintArrow(QPainter &painter, const Body &body, std::size_t index) const;

    const LevelHandles &m_model;
    std::vector<Trail> m_trails;
    Selection m_overlapping;
    QString m_notice;
};

} // namespace sw
