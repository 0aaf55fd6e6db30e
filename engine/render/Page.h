#pragma once

#include "engine/render/Display.h"
#include "engine/render/Room.h"
#include "engine/render/StrokeFont.h"

namespace sw {

/// An area of a page that a text, an instrument or a touch target occupies.
struct Mark {
    enum class Type { Text, Instrument, Target };

    Type type = Type::Text;
    Box box; ///< In view units.
    std::string text; ///< The whole text, even if it is broken into lines.
    double height = 0; ///< The height of the text's smallest capitals.
};

/// Writes texts over the field in the project's text colour, and keeps them apart. Positions are in the view units of
/// its `Room`. Text heights are given for a large screen, and a cramped room enlarges them.
class Page
{
public:
    Page(Drawing &drawing, const Settings &settings) : Page(drawing, settings, Room::of(settings.view())) {}
    Page(Drawing &drawing, const Settings &settings, Room room);

    const Room &room() const { return m_room; }
    /// The picture's bottom right corner.
    Vec corner() const { return m_room.picture.max; }
    const Ink &ink() const { return m_ink; }
    void setColour(Colour colour) { m_ink.line = colour; }

    /// Later texts get a background of this colour, so that they can be read over anything. 0 means no background.
    void setBacking(Colour colour) { m_backing = colour; }
    /// The game's own background, through which a little still shows.
    static Colour backingFor(const Settings &settings) { return settings.colour("colours.background") & 0xd0ffffff; }

    struct Style {
        double height = 16;
        double opacity = 1;
        Align align = Align::Centre;
        double widest = 940;
        std::optional<Colour> colour; ///< Overrides the project's text colour.
    };

    /// Writes one line of UTF-8. `place` is at half the capitals' height. A line that is too wide is scaled down. If
    /// that would make it unreadable, its letters are narrowed instead.
    void write(std::string_view text, Vec place, const Style &style);
    /// Like `write`, but leaves the text out if its place is not clear. See `isClear`.
    void writeIfClear(std::string_view text, Vec place, const Style &style);
    /// Wraps a text into lines, and centres them vertically in the box. The box's width replaces the style's `widest`.
    void writeIn(std::string_view text, const Box &box, const Style &style);
    /// Centres a text across the page, at the clear place that is nearest to `y`. It is left out if there is none.
    void writeNear(std::string_view text, double y, const Style &style);

    /// The size that `writeIn` needs for a text, at the width `style.widest`. Each line counts with its line spacing.
    Vec sizeOf(std::string_view text, const Style &style) const;

    void mark(Mark::Type type, const Box &box) { m_marks.push_back({type, box}); }
    const std::vector<Mark> &marks() const { return m_marks; }
    /// Whether the box lies in the safe part of the room, and touches no mark and none of the shell's buttons.
    bool isClear(const Box &box) const;
    /// `writeNear` keeps away from this box if it can. The box must not move between frames, or the texts would jump.
    void avoid(const Box &box) { m_avoided.push_back(box); }
    /// A text from `writeNear` fades while it lies over this box. The box may move between frames.
    void fadeOver(const Box &box) { m_showingThrough.push_back(box); }

    void rule(Vec from, Vec to, double opacity);
    /// `points` are multiplied by `size`, and then moved to `place`.
    void trace(std::span<const Vec> points, bool closed, const Ink &ink, Vec place = {0, 0}, double size = 1);
    void stamp(std::span<const FlatPath> picture, Vec place, double size);
    /// Draws a rectangular outline, filled from the left by a share from 0 to 1.
    void bar(const Box &box, double share);

private:
    double stretch() const;
    double widthOf(std::string_view line, double usualHeight) const;
    std::vector<std::string> linesOf(std::string_view text, const Style &style) const;
    void breakAt(std::string_view separator, std::string_view text, const Style &style,
                 std::vector<std::string> &lines) const;
    Box drawLine(std::string_view line, Vec place, const Style &style);

    Drawing &m_drawing;
    Room m_room;
    Ink m_ink;
    Colour m_backing = 0;
    std::optional<std::size_t> m_firstTextStroke; ///< A backing hides only the strokes before it, and so no text.
    std::vector<Mark> m_marks;
    std::vector<Box> m_avoided;
    std::vector<Box> m_showingThrough;
};

} // namespace sw
