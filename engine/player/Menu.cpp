#include "engine/player/Menu.h"

namespace sw {
namespace {

// View units.
constexpr double lineSpacing = 36;
constexpr double tableEdge = 400; ///< From the middle.
constexpr double columnsWidth = 480; ///< Of all that follow a row's text.
constexpr double longestTwitch = 30;

} // namespace

void Menu::setItems(std::vector<Item> items, double top, const Field &field)
{
    m_items = std::move(items);
    m_field = field;
    if (std::exchange(m_top, top) != top || m_current >= m_items.size())
        startAfresh();
}

void Menu::startAfresh()
{
    m_current = 0;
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
    if (length(point - *m_restingPlace) > longestTwitch * viewUnit(m_field))
        m_followsPointer = true;
    if (m_followsPointer)
        m_current = itemAt(point).value_or(m_current);
}

void Menu::press(MenuKey key)
{
    if (m_items.empty())
        return;
    ignorePointer();
    // A copy, since what an item does may replace the items.
    const Item item = m_items[m_current];
    if (key == MenuKey::Up || key == MenuKey::Down)
        m_current = (m_current + (key == MenuKey::Up ? m_items.size() - 1 : 1)) % m_items.size();
    else if (key == MenuKey::Accept)
        item.accept();
    else if (item.adjust && (key == MenuKey::Left || key == MenuKey::Right))
        item.adjust(key == MenuKey::Left ? -1 : 1);
}

std::vector<Box> Menu::boxes() const
{
    Drawing scratch;
    Page page(scratch, Settings(), m_field);
    return draw(page);
}

std::optional<std::size_t> Menu::itemAt(Vec point) const
{
    const std::vector<Box> all = boxes();
    const auto found =
        std::ranges::find_if(all, [point](const Box &box) { return box.grown(box.size().y * 0.55).contains(point); });
    return found == all.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - all.begin()));
}

bool Menu::click(Vec point)
{
    const std::optional<std::size_t> clicked = itemAt(point);
    if (!clicked)
        return false;
    m_current = *clicked;
    const Box box = boxes()[m_current];
    const MenuKey side = point.x < box.min.x + box.size().x / 4 ? MenuKey::Left : MenuKey::Right;
    const bool onAnArrow = std::abs(point.x - box.centre().x) > box.size().x * 0.4;
    const Item &item = m_items[m_current];
    const bool turns = item.adjust && (onAnArrow || !item.clickAccepts);
    press(turns ? side : MenuKey::Accept);
    return !turns;
}

Box Menu::drawRow(Page &page, const Item &row, double y, Page::Style style)
{
    const double columnWidth = columnsWidth / static_cast<double>(row.columns.size());
    const auto write = [&](const std::string &text, double x, Align align, double widest) {
        return page.write(text, {x, y}, {style.height, style.opacity, align, widest});
    };
    Box box = write(row.text, -tableEdge, Align::Left, 2 * tableEdge - columnsWidth);
    double x = tableEdge - columnsWidth;
    for (const std::string &cell : row.columns)
        box.add(write(cell, x += columnWidth, Align::Right, columnWidth - 16).max);
    if (row.adjust) {
        box.add(write("<", -tableEdge - 40, Align::Centre, 40).min);
        box.add(write(">", tableEdge + 40, Align::Centre, 40).max);
    }
    return box;
}

std::vector<Box> Menu::draw(Page &page) const
{
    std::vector<Box> boxes;
    for (std::size_t i = 0; i < m_items.size(); ++i) {
        const Item &item = m_items[i];
        const double y = m_top + lineSpacing * static_cast<double>(i);
        const Page::Style style{20, i == m_current ? 1 : 0.65, Align::Centre, 700};
        boxes.push_back(item.columns.empty()
                            ? page.write(item.adjust ? "<  " + item.text + "  >" : item.text, {0, y}, style)
                            : drawRow(page, item, y, style));
        if (i == m_current)
            page.underline(boxes.back());
    }
    return boxes;
}

} // namespace sw
