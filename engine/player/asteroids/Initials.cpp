#include "engine/player/asteroids/Initials.h"

#include "engine/text/Utf8.h"

namespace sw {
namespace {

Vec cellSizeIn(const Room &room)
{
    return {std::max({60.0, 1.5 * room.finger, 4 * room.letter}), std::max({48.0, room.finger, 3 * room.letter})};
}

/// `place` and `row` are -1, 0 or 1.
Box cellAt(int place, int row, const Box &box, const Room &room)
{
    const Vec corner = box.centre() + (Vec(place, row) - 0.5) * cellSizeIn(room);
    return {corner, corner + cellSizeIn(room)};
}

} // namespace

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
    // Typing the first letter clears the others, so that two initials do not keep the last player's third.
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

double Initials::heightIn(const Room &room)
{
    return 3 * cellSizeIn(room).y;
}

void Initials::draw(Page &page, const Box &box) const
{
    for (int i = 0; i < length; ++i) {
        const double opacity = i == std::min(m_place, length - 1) ? 1 : 0.35;
        const Box letter = cellAt(i - 1, 0, box, page.room());
        const Vec inset(0.15 * letter.size().x, 0);
        page.write(m_letters[i], letter.centre(), {36});
        page.rule(Vec(letter.min.x, letter.max.y) + inset, letter.max - inset, opacity);
        for (const int row : {-1, 0, 1})
            page.mark(Mark::Type::Target, cellAt(i - 1, row, box, page.room()));
        for (const int row : {-1, 1})
            page.trace(std::array{Vec(-1, -0.4 * row), Vec(0, 0.4 * row), Vec(1, -0.4 * row)}, false,
                       page.ink().faded(opacity), cellAt(i - 1, row, box, page.room()).centre(), letter.size().y / 4);
    }
}

bool Initials::click(Vec point, const Box &box, const Room &room)
{
    const Vec cell = glm::round((point - box.centre()) / cellSizeIn(room));
    if (!Box{Vec(-1), Vec(1)}.contains(cell))
        return false;
    m_place = static_cast<int>(cell.x) + 1;
    if (cell.y != 0)
        press(cell.y < 0 ? MenuKey::Up : MenuKey::Down);
    return true;
}

} // namespace sw
