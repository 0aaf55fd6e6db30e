// The drawing that a tool has made so far. It takes presses, drags and releases in model coordinates, from either the
// mouse or the keys, and needs no widget.
#pragma once

#include "editor/drawing/Pen.h"
#include "editor/drawing/Primitives.h"

namespace sw {

class Sketch
{
public:
    enum class Tool { Pen, Freehand, Ellipse, Rectangle, Polygon };

    /// Where the mouse or the keys point.
    struct Pointer {
        Vec exact{0, 0};
        Vec snapped{0, 0};
        double pixel = 1; ///< The size of a logical pixel, in model units.
        bool regular = false;
        bool fromCentre = false;
    };

    explicit Sketch(Tool tool = Tool::Pen, const PolygonStyle &style = {}) : m_tool(tool), m_style(style) {}

    Tool tool() const { return m_tool; }
    bool isEmpty() const { return m_pen.isEmpty() && !m_primitive; }
    bool isHeld() const { return m_pressed.has_value(); }
    const Pen &pen() const { return m_pen; }

    void press(const Pointer &pointer, const DrawingRules &rules);
    void drag(const Pointer &pointer, const DrawingRules &rules);
    /// Returns whether the drawing is complete.
    bool release(const DrawingRules &rules);

    /// Takes back the pen's last corner, or all that another tool has drawn.
    void takeBack();

    /// `closed` matters only for the pen, and only while its outline does not yet form a ring.
    std::vector<Path> paths(bool closed, const DrawingRules &rules) const;

private:
    Tool m_tool;
    PolygonStyle m_style;
    Pen m_pen;
    std::optional<PrimitiveDrag> m_primitive;
    std::optional<Pointer> m_pressed;
    double m_pixel = 1;
};

} // namespace sw
