#include "editor/drawing/SketchPainting.h"

#include "editor/widgets/Theme.h"
#include "engine/qt/QtGeometry.h"

#include <QPainter>

namespace sw {

void paintSketch(QPainter &painter, const Sketch &sketch, const DrawingRules &rules, const Viewport &viewport)
{
    const auto toPixels = [&viewport](Vec point) { return toPoint(viewport.toPixels(point)); };
    painter.setPen(QPen(theme::accent, 1.8));
    for (const Path &path : sketch.paths(false, rules)) {
        QPolygonF line;
        for (std::size_t i = 0; i <= path.edgeCount(); ++i)
            line += toPixels(path.points[i % path.points.size()]);
        painter.drawPolyline(line);
    }
    if (sketch.tool() != Sketch::Tool::Pen)
        return;

    // The first corner is larger, since a click on it closes the outline.
    const std::vector<Vec> &corners = sketch.pen().points();
    painter.setBrush(theme::canvas);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const double radius = i == 0 ? 5.5 : 3;
        painter.drawEllipse(toPixels(corners[i]), radius, radius);
    }
    painter.setPen(QPen(theme::text, 1));
    if (const Vec pull = sketch.pen().pull(); pull != Vec(0, 0))
        painter.drawLine(toPixels(corners.back() - pull), toPixels(corners.back() + pull));
}

void paintCross(QPainter &painter, Vec pixel)
{
    painter.setPen(QPen(theme::text, 1));
    for (const Vec arm : {Vec(10, 0), Vec(0, 10)})
        painter.drawLine(toPoint(pixel - arm), toPoint(pixel + arm));
}

} // namespace sw
