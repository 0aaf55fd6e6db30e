#include "engine/player/Menu.h"

#include "engine/player/MenuRow.h"
#include "engine/player/ScreenLayout.h"
#include "engine/text/Text.h"

namespace sw {
namespace {

constexpr double longestTwitch = 30; ///< View units.

} // namespace

void Menu::show(MenuScreen screen, Room room)
{
    const bool isAnother = screen.menuTop != m_screen.menuTop;
    m_screen = std::move(screen);
    m_room = std::move(room);
    if (isAnother || m_current >= m_screen.items.size())
        startAfresh();
}

void Menu::setCurrent(std::size_t item)
{
    m_current = item;
    m_wasTapped = false;
}

void Menu::startAfresh()
{
    setCurrent(0);
    ignorePointer();
}

void Menu::ignorePointer()
{
    m_followsPointer = false;
    m_restingPlace.reset();
}

void Menu::pointAt(Vec point)
{
    if (!m_restingPlace)
        m_restingPlace = point;
    if (length(point - *m_restingPlace) > longestTwitch * m_room.unit)
        m_followsPointer = true;
    if (const std::optional<Hit> hit = m_followsPointer ? hitAt(point) : std::nullopt; hit && !hit->isPager)
        m_current = hit->item;
}

void Menu::press(MenuKey key)
{
    const std::size_t count = m_screen.items.size();
    if (count == 0)
        return;
    ignorePointer();
    // Copy the item, because its action may replace the menu's items.
    const Item item = m_screen.items[m_current];
    if (key == MenuKey::Up || key == MenuKey::Down) {
        setCurrent((m_current + (key == MenuKey::Up ? count - 1 : 1)) % count);
    } else if (key == MenuKey::Accept) {
        m_wasTapped = false;
        item.accept();
    } else if (item.adjust && (key == MenuKey::Left || key == MenuKey::Right)) {
        item.adjust(key == MenuKey::Left ? -1 : 1);
    }
}

std::optional<Menu::Hit> Menu::hitAt(Vec point) const
{
    Drawing scratch;
    const Page page(scratch, Settings(), m_room);
    const ScreenLayout layout(m_screen, page, m_current);
    point /= m_room.unit;
    if (const std::size_t next = layout.firstItem + layout.rows.size(); layout.pager.contains(point))
        return Hit{.item = next % m_screen.items.size(), .isPager = true};
    for (std::size_t row = 0; row < layout.rows.size(); ++row) {
        const std::size_t item = layout.firstItem + row;
        const Box target = targetOf(m_screen.items[item], layout.rows[row], page);
        const double across = point.x - target.centre().x;
        const bool isOnAnArrow =
            m_screen.items[item].adjust && std::abs(across) > target.size().x / 2 - arrowWidth(m_room);
        if (target.contains(point))
            return Hit{item, isOnAnArrow ? static_cast<int>(std::copysign(1, across)) : 0};
    }
    return {};
}

bool Menu::click(Vec point)
{
    const std::optional<Hit> hit = hitAt(point);
    if (!hit)
        return false;
    const bool isSecondTap = m_wasTapped && m_current == hit->item;
    setCurrent(hit->item);
    if (hit->isPager)
        return false;
    const Item &item = m_screen.items[m_current];
    if (item.adjust && (hit->arrow != 0 || !item.clickAccepts)) {
        press(hit->arrow < 0 ? MenuKey::Left : MenuKey::Right);
        return false;
    }
    m_wasTapped = item.takesTwoTaps && m_room.finger > 0 && !isSecondTap;
    if (m_wasTapped)
        return false;
    press(MenuKey::Accept);
    return true;
}

Box Menu::figureBox() const
{
    Drawing scratch;
    const ScreenLayout layout(m_screen, Page(scratch, Settings(), m_room), m_current);
    for (const auto &[paragraph, box] : layout.paragraphs) {
        if (paragraph->figure)
            return box;
    }
    return {};
}

void Menu::draw(Page &page) const
{
    const ScreenLayout layout(m_screen, page, m_current);
    for (const auto &[paragraph, box] : layout.paragraphs) {
        if (paragraph->figure)
            paragraph->figure(page, box);
        else
            page.writeIn(paragraph->text, box,
                         {.height = paragraph->height, .opacity = paragraph->opacity, .colour = paragraph->colour});
    }
    if (m_screen.items.empty())
        return;
    if (!m_screen.heading.columns.empty())
        drawCells(page, m_screen.heading, layout.heading, m_screen.items.front().adjust != nullptr, {14, 0.7});
    for (std::size_t row = 0; row < layout.rows.size(); ++row)
        drawRow(page, m_screen.items[layout.firstItem + row], layout.rows[row], layout.firstItem + row == m_current);
    if (!layout.pager.isEmpty())
        drawRow(page, {localised(Label::tr("More…"))}, layout.pager, false);
    const Item &item = m_screen.items[m_current];
    // The note of a two-tap item says "tap again", so it is shown only after the first tap.
    if (m_wasTapped || !item.takesTwoTaps || m_room.finger == 0)
        page.writeIn(item.note.text, layout.note, {.height = 14, .colour = item.note.colour});
}

} // namespace sw
