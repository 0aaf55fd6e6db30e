#include "app/screens/Initials.h"

namespace sw {

bool Initials::type(const QString &text)
{
    if (text.size() != 1 || !text.front().isLetterOrNumber())
        return false;
    // Typing starts afresh, so that two letters do not keep the last player's third.
    if (m_place == 0)
        m_text.fill(u' ');
    if (m_place < length)
        m_text[m_place++] = text.front().toUpper();
    return true;
}

void Initials::press(MenuKey key)
{
    const qsizetype place = std::min(m_place, length - 1);
    if (key == MenuKey::Left || key == MenuKey::Right) {
        m_place = std::clamp<qsizetype>(place + (key == MenuKey::Left ? -1 : 1), 0, length - 1);
    } else if (key == MenuKey::Erase) {
        m_place = std::max<qsizetype>(m_place - 1, 0);
        m_text[m_place] = u' ';
    } else if (key == MenuKey::Up || key == MenuKey::Down) {
        const QString dial = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";
        m_text[place] = dial[(dial.indexOf(m_text[place]) + (key == MenuKey::Up ? 1 : dial.size() - 1) + dial.size()) %
                             dial.size()];
    }
}

void Initials::draw(Page &page, double y) const
{
    for (qsizetype i = 0; i < length; ++i) {
        const double x = 60.0 * static_cast<double>(i - 1);
        page.write(QString(m_text[i]).toStdString(), {x, y}, {40});
        page.rule({x - 21, y + 34}, {x + 21, y + 34}, i == std::min(m_place, length - 1) ? 1 : 0.3);
    }
}

} // namespace sw
