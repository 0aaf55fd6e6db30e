#pragma once

#include "engine/render/Display.h"
#include "engine/render/StrokeFont.h"

namespace sw {

/// Writes over the field in the project's text colour. Places and heights are in view units from the field's centre,
/// and at least 1024 by 768 of those are always in sight.
class Page
{
public:
    Page(Drawing &drawing, const Settings &settings) : Page(drawing, settings, settings.view()) {}
    Page(Drawing &drawing, const Settings &settings, const Field &field)
        : m_drawing(drawing),
          m_unit(viewUnit(field)),
          m_corner(field.extent / (2 * m_unit)),
          m_ink{settings.colour("colours.hud")}
    {
    }

    /// The bottom right corner.
    Vec corner() const { return m_corner; }
    const Ink &ink() const { return m_ink; }
    void setColour(Colour colour) { m_ink.line = colour; }

    /// Gives the texts from now on a plate of this colour, so that they can be read over anything. 0 is none.
    void setBacking(Colour colour) { m_backing = colour; }

    struct Style {
        double height = 16;
        double opacity = 1;
        Align align = Align::Centre;
        double widest = 940;
        std::optional<Colour> colour; ///< In place of the project's.
    };

    /// The text is UTF-8. Returns its box, in field units.
    Box write(std::string_view text, Vec place, const Style &style)
    {
        // A halo would blur small letters.
        const Ink ink =
            Ink{.line = style.colour.value_or(m_ink.line), .glows = style.height >= 20}.faded(style.opacity);
        const std::size_t strokesBefore = m_drawing.strokes().size();
        const Box box =
            addText(m_drawing, text, place * m_unit, {style.height * m_unit, ink, style.align, style.widest * m_unit});
        if (const Box plate = box.grown(6 * m_unit); m_backing != 0 && !text.empty()) {
            m_drawing.clearAway({plate, strokesBefore});
            m_drawing.add(cornersOf(plate), true, {}, Ink{0, m_backing, false}.faded(style.opacity));
        }
        return box;
    }

    void rule(Vec from, Vec to, double opacity) { m_drawing.addLine(from * m_unit, to * m_unit, m_ink.faded(opacity)); }
    /// `points` are multiplied by `size`, and then moved to `place`.
    void trace(std::span<const Vec> points, bool closed, const Ink &ink, Vec place = {0, 0}, double size = 1)
    {
        m_drawing.add(points, closed, {{size * m_unit, 0}, place * m_unit}, ink);
    }

    /// Below a box that `write` gave.
    void underline(const Box &text)
    {
        m_drawing.addLine({text.min.x, text.max.y + 9 * m_unit}, text.max + Vec(0, 9 * m_unit), m_ink.faded(0.6));
    }

    void stamp(std::span<const FlatPath> picture, Vec place, double size)
    {
        m_drawing.addPaths(picture, Transform::of(place * m_unit, size * m_unit, 0), m_ink, 0.85);
    }

    /// A frame, filled from the left by a share from 0 to 1.
    void bar(const Box &box, double share)
    {
        addBar(m_drawing, {box.min * m_unit, box.max * m_unit}, share, m_ink.line);
    }

private:
    Drawing &m_drawing;
    double m_unit;
    Vec m_corner;
    Ink m_ink;
    Colour m_backing = 0;
};

} // namespace sw
