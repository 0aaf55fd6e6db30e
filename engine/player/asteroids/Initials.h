#pragma once

#include "engine/player/Menu.h"

namespace sw {

/// Three letters for the top ten. They are typed, or chosen with arrows on a gamepad or a touch screen.
class Initials
{
public:
    explicit Initials(std::string_view start);

    std::string text() const { return m_letters[0] + m_letters[1] + m_letters[2]; }

    void type(std::string_view letter);
    void press(MenuKey key);
    bool isAtTheLast() const { return m_place >= length - 1; }

    /// Each letter has an arrow above it and one below. Boxes and points are in view units.
    static double heightIn(const Room &room);
    void draw(Page &page, const Box &box) const;
    /// Selects the letter under the point, and changes it if the point is on one of its arrows. Returns whether a
    /// letter or an arrow was hit.
    bool click(Vec point, const Box &box, const Room &room);

private:
    static constexpr int length = 3;

    std::array<std::string, length> m_letters{" ", " ", " "}; ///< UTF-8.
    int m_place = 0; ///< Past the end once the last letter is typed.
};

} // namespace sw
