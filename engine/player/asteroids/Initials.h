#pragma once

#include "engine/player/Menu.h"

namespace sw {

/// Three letters for the top ten, typed or dialled with a gamepad.
class Initials
{
public:
    explicit Initials(std::string_view start);

    std::string text() const { return m_letters[0] + m_letters[1] + m_letters[2]; }

    void type(std::string_view letter);
    void press(MenuKey key);
    void draw(Page &page, double y) const;

private:
    static constexpr int length = 3;

    std::array<std::string, length> m_letters{" ", " ", " "}; ///< UTF-8.
    int m_place = 0; ///< Past the end once the last letter is typed.
};

} // namespace sw
