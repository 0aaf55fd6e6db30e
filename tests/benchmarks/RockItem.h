#pragma once

#include "engine/collision/Pose.h"
#include "engine/qt/QtGeometry.h"

#include <QGraphicsItem>

namespace sw {

/// A rock for QGraphicsScene's collision tests. QGraphicsPolygonItem would build its path anew for every one.
class RockItem : public QGraphicsItem
{
public:
    explicit RockItem(const Pose &pose)
    {
        m_shape.addPolygon(QTransform::fromScale(pose.size, pose.size).map(toPolygon(pose.hull->vertices())));
        m_shape.closeSubpath();
        m_bounds = m_shape.boundingRect();
        setPos(toPoint(pose.position));
        setRotation(pose.angle);
    }

    QRectF boundingRect() const override { return m_bounds; }
    QPainterPath shape() const override { return m_shape; }
    void paint(QPainter *, const QStyleOptionGraphicsItem *, QWidget *) override {}

private:
    QPainterPath m_shape;
    QRectF m_bounds;
};

} // namespace sw
