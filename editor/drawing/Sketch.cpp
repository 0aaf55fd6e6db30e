#include "editor/drawing/Sketch.h"

#include <utility>

namespace sw {
namespace {

// In logical pixels.
constexpr double cornerReach = 9;
constexpr double shortestDrag = 6; ///< A mouse that moves less than this is taken to have clicked.

} // namespace

void Sketch::press(const Pointer &pointer, const DrawingRules &rules)
{
    m_pressed = pointer;
    m_pixel = pointer.pixel;
    const Vec point = rules.symmetry.keptIn(rules.area, pointer.snapped);
    if (m_tool == Tool::Pen) {
        m_pen.addCorner(point, cornerReach * m_pixel, rules.symmetry);
    } else if (m_tool == Tool::Freehand) {
        m_pen.trace(rules.symmetry.keptIn(rules.area, pointer.exact));
    } else {
        using enum PrimitiveDrag::Type;
        m_primitive = {.type = Polygon, .style = m_style};
        if (m_tool != Tool::Polygon)
            m_primitive->type = m_tool == Tool::Ellipse ? Ellipse : Rectangle;
        m_primitive->from = m_primitive->to = rules.symmetry.attracted(point, cornerReach / 2 * m_pixel);
    }
}

void Sketch::drag(const Pointer &pointer, const DrawingRules &rules)
{
    if (!m_pressed)
        return;
    const bool isDragged = length(pointer.exact - m_pressed->exact) >= shortestDrag * pointer.pixel;
    if (m_tool == Tool::Pen) {
        m_pen.pullTowards(m_pen.points().back() + (isDragged ? pointer.exact - m_pressed->exact : Vec(0, 0)));
    } else if (m_tool == Tool::Freehand) {
        m_pen.trace(rules.symmetry.keptIn(rules.area, pointer.exact));
    } else {
        m_primitive->to = isDragged ? rules.area.nearestTo(pointer.snapped) : m_primitive->from;
        m_primitive->regular = pointer.regular;
        m_primitive->fromCentre = pointer.fromCentre;
    }
}

bool Sketch::release(const DrawingRules &rules)
{
    return std::exchange(m_pressed, std::nullopt) && (m_tool != Tool::Pen || m_pen.isWhole(rules));
}

void Sketch::takeBack()
{
    m_pressed.reset();
    m_primitive.reset();
    if (m_tool == Tool::Pen)
        m_pen.takeBack();
    else
        m_pen.clear();
}

std::vector<Path> Sketch::paths(bool closed, const DrawingRules &rules) const
{
    if (m_primitive)
        return m_primitive->paths(rules.area, rules.tolerance, rules.symmetry);
    return m_tool == Tool::Freehand ? m_pen.tracedPaths(m_pixel, rules) : m_pen.paths(closed, rules);
}

} // namespace sw
