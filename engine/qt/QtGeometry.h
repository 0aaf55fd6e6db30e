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

inline QPolygonF toPolygon(std::span<const Vec> points)
{
    QPolygonF polygon;
    polygon.reserve(std::ssize(points));
    for (const Vec point : points)
        polygon += toPoint(point);
    return polygon;
}

} // namespace sw
