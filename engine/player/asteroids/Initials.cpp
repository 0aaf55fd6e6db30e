#include "engine/player/asteroids/Initials.h"

#include "engine/text/Utf8.h"

namespace sw {

Initials::Initials(std::string_view start)
{
    for (const char byte : start) {
        if (startsCharacter(byte) && ++m_place <= length)
            m_letters[m_place - 1].clear();
        if (m_place >= 1 && m_place <= length)
            m_letters[m_place - 1] += byte;
    }
    m_place = 0;
}

void Initials::type(std::string_view letter)
{
    // Typing starts afresh, so that two letters do not keep the last player's third.
    if (m_place == 0)
        m_letters.fill(" ");
    if (m_place < length)
        m_letters[m_place++] = letter;
}

void Initials::press(MenuKey key)
{
    const int place = std::min(m_place, length - 1);
    if (key == MenuKey::Left || key == MenuKey::Right) {
        m_place = std::clamp(place + (key == MenuKey::Left ? -1 : 1), 0, length - 1);
    } else if (key == MenuKey::Erase) {
        m_place = std::max(m_place - 1, 0);
        m_letters[m_place] = " ";
    } else if (key == MenuKey::Up || key == MenuKey::Down) {
        constexpr std::string_view dial = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";
        const std::size_t at = std::min(dial.find(m_letters[place]), dial.size() - 1);
        m_letters[place] = dial[(at + (key == MenuKey::Up ? 1 : dial.size() - 1)) % dial.size()];
    }
}

void Initials::draw(Page &page, double y) const
{
    for (int i = 0; i < length; ++i) {
        const double x = 60.0 * (i - 1);
        page.write(m_letters[i], {x, y}, {40});
        page.rule({x - 21, y + 34}, {x + 21, y + 34}, i == std::min(m_place, length - 1) ? 1 : 0.3);
    }
}

} // namespace sw
