#pragma once

#include "engine/render/Display.h"
#include "engine/render/Room.h"
#include "engine/render/StrokeFont.h"

namespace sw {

/// A part of a page that is taken.
struct Mark {
    enum class Type { Text, Instrument, Target };

    Type type = Type::Text;
    Box box; ///< In view units.
    std::string text; ///< All of it, also if it is broken into lines.
    double height = 0; ///< Of its smallest capitals.
};

/// Writes over the field in the project's text colour, and keeps its texts apart. Places are in the view units of its
/// `Room`. A height is the usual one, which a cramped room enlarges.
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

    /// Gives the texts from now on a plate of this colour, so that they can be read over anything. 0 is none.
    void setBacking(Colour colour) { m_backing = colour; }

    struct Style {
        double height = 16;
        double opacity = 1;
        Align align = Align::Centre;
        double widest = 940;
        std::optional<Colour> colour; ///< In place of the project's.
    };

    /// One line of UTF-8, with its place at half the capitals' height. One that is too wide is made smaller or, if it
    /// could then not be read, narrower.
    void write(std::string_view text, Vec place, const Style &style);
    /// The same, unless it would meet anything that is taken or covered.
    void writeIfClear(std::string_view text, Vec place, const Style &style);
    /// As many lines as it takes, centred between the box's top and bottom. The box stands for the style's `widest`.
    void writeIn(std::string_view text, const Box &box, const Style &style);
    /// Centres a text across the page, at the clear place that is nearest to `y`. It is left out if there is none.
    void writeNear(std::string_view text, double y, const Style &style);

    /// The size that `writeIn` needs for a text, given a width. Each line counts with its whole pitch.
    Vec sizeOf(std::string_view text, const Style &style) const;

    void mark(Mark::Type type, const Box &box) { m_marks.push_back({type, box}); }
    const std::vector<Mark> &marks() const { return m_marks; }
    /// Whether it lies in the safe part of the room, and meets nothing that is taken or covered.
    bool isClear(const Box &box) const;
    /// `writeNear` keeps away from this if it can. It must not move, or the texts would jump about.
    void avoid(const Box &box) { m_avoided.push_back(box); }
    /// A text of `writeNear` fades while it lies over this, which may move.
    void fadeOver(const Box &box) { m_showingThrough.push_back(box); }

    void rule(Vec from, Vec to, double opacity);
    /// `points` are multiplied by `size`, and then moved to `place`.
    void trace(std::span<const Vec> points, bool closed, const Ink &ink, Vec place = {0, 0}, double size = 1);
    void stamp(std::span<const FlatPath> picture, Vec place, double size);
    /// A frame, filled from the left by a share from 0 to 1.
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
    std::vector<Mark> m_marks;
    std::vector<Box> m_avoided;
    std::vector<Box> m_showingThrough;
};

} // namespace sw
