#include "engine/player/Menu.h"

namespace sw {
namespace {

constexpr double lineSpacing = 36; ///< View units.

} // namespace

void Menu::setItems(std::vector<Item> items, double top, const Field &field)
{
    m_items = std::move(items);
    m_field = field;
    if (std::exchange(m_top, top) != top || m_current >= m_items.size())
        m_current = 0;
}

void Menu::press(MenuKey key)
{
    if (m_items.empty())
        return;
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

void Menu::click(Vec point)
{
    if (!itemAt(point))
        return;
    pointAt(point);
    const Box box = boxes()[m_current];
    const MenuKey side = point.x < box.min.x + box.size().x / 4 ? MenuKey::Left : MenuKey::Right;
    const bool onAnArrow = std::abs(point.x - box.centre().x) > box.size().x * 0.4;
    const Item &item = m_items[m_current];
    press(item.adjust && (onAnArrow || !item.clickAccepts) ? side : MenuKey::Accept);
}

std::vector<Box> Menu::draw(Page &page) const
{
    std::vector<Box> boxes;
    for (std::size_t i = 0; i < m_items.size(); ++i) {
        const Item &item = m_items[i];
        const double y = m_top + lineSpacing * static_cast<double>(i);
        boxes.push_back(page.write(item.adjust ? "<  " + item.text + "  >" : item.text, {0, y},
                                   {20, i == m_current ? 1 : 0.55, Align::Centre, 700}));
        if (i == m_current)
            page.underline(boxes.back());
    }
    return boxes;
}

} // namespace sw
