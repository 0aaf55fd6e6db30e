// Between the engine's geometry and Qt's.
#pragma once

#include "engine/math/Vec.h"

#include <QPolygonF>
#include <QRectF>

#include <span>

namespace sw {

inline QPointF toPoint(Vec v)
{
    return {v.x, v.y};
}
inline Vec toVec(QPointF point)
{
    return {point.x(), point.y()};
}
inline QRectF toRect(const Box &box)
{
    return {toPoint(box.min), toPoint(box.max)};
}

/// Where an arrow key points on the screen. None for any other key.
inline std::optional<Vec> arrowOf(int key)
{
    const Vec way((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
    return way == Vec(0, 0) ? std::nullopt : std::optional(way);
}

inline QPolygonF toPolygon(std::span<const Vec> points)
{
    QPolygonF polygon;
    polygon.reserve(std::ssize(points));
    for (const Vec point : points)
        polygon += toPoint(point);
    return polygon;
}

} // namespace sw
