#include "engine/player/ScreenLayout.h"

#include <algorithm>
#include <numeric>

namespace sw {
namespace {

constexpr double noteHeight = 14;

double leastRowHeight(const Room &room)
{
    return std::max({36.0, room.finger, 2.6 * room.letter});
}

/// The heights of a screen's parts, given one column for its text and one for its menu.
struct Arrangement {
    struct Part {
        const Paragraph *paragraph;
        double height;
    };

    Arrangement(const MenuScreen &screen, const Page &page, const Box &textColumn, const Box &menuColumn)
        : text(textColumn), menu(menuColumn), isSplit(text.min.x != menu.min.x)
    {
        const Room &room = page.room();
        const double gap = room.isCramped() ? room.letter / 3 : 2;
        const std::array sources{&screen.head, &screen.foot, &screen.help};
        for (std::size_t i = 0; i < sources.size(); ++i) {
            for (const Paragraph &each : *sources[i]) {
                const Page::Style style{.height = each.height, .widest = text.size().x};
                if (each.figure || !each.text.empty())
                    groups[i].push_back({&each, gap + (each.figure ? each.height : page.sizeOf(each.text, style).y)});
            }
        }

        const bool isTable = !screen.heading.columns.empty();
        const double usualWidth = std::max(isTable ? 900.0 : 800.0, (isTable ? 46 : 32) * room.letter);
        const Vec excess(std::max(menu.size().x - usualWidth, 0.0) / 2, 0);
        menu = {menu.min + excess, menu.max - excess};
        const double tableRow = room.pitchOf(noteHeight) * (stacksCells(menu.size().x, room) ? 2 : 1);
        heading = isTable ? tableRow + gap : 0;
        for (const MenuItem &item : screen.items) {
            const double width = menu.size().x - 2 * (item.adjust ? arrowWidth(room) : room.letter / 2);
            const double needed = item.columns.empty()
                                      ? page.sizeOf(item.text, {.height = itemHeight(room), .widest = width}).y
                                      : tableRow;
            rows.push_back(std::max(leastRowHeight(room), needed + gap));
            // Reserve room for the longest note. Otherwise the menu would shift as the highlight moves.
            if (!item.note.text.empty())
                note =
                    std::max(note, gap + page.sizeOf(item.note.text, {noteHeight, 1, Align::Centre, text.size().x}).y);
        }
    }

    double heightOf(std::size_t group) const
    {
        double height = 0;
        for (const Part &part : groups[group])
            height += part.height;
        return height;
    }

    double textHeight() const { return heightOf(Head) + note + heightOf(Foot) + heightOf(Help); }
    double menuHeight() const { return heading + std::accumulate(rows.begin(), rows.end(), 0.0); }
    double roomForTheMenu() const { return menu.size().y - (isSplit ? 0 : textHeight()); }
    bool fits() const { return textHeight() <= text.size().y && menuHeight() <= roomForTheMenu(); }

    /// Drops the last of the paragraphs that are needed least. Returns whether any could be dropped.
    bool dropOne()
    {
        for (const Need need : {Need::Extra, Need::Useful}) {
            for (const std::size_t group : {Help, Foot, Head}) {
                for (std::size_t i = groups[group].size(); i-- > 0;) {
                    if (groups[group][i].paragraph->need == need) {
                        groups[group].erase(groups[group].begin() + static_cast<std::ptrdiff_t>(i));
                        return true;
                    }
                }
            }
        }
        return false;
    }

    enum Group : std::size_t { Head, Foot, Help };

    Box text;
    Box menu;
    bool isSplit; ///< Whether the text and the menu are in two separate columns.
    std::array<std::vector<Part>, 3> groups;
    double heading = 0;
    std::vector<double> rows;
    double note = 0;
};

Arrangement bestArrangement(const MenuScreen &screen, const Page &page)
{
    const Room &room = page.room();
    const Box area = screen.area.isEmpty() ? room.clearArea() : screen.area;
    Arrangement single(screen, page, area, area);
    constexpr double narrowestSplit = 44; // In heights of small text.
    if (single.fits() || area.size().x < narrowestSplit * room.heightOf(Room::smallText)) {
        while (!single.fits() && single.dropOne()) {
        }
        return single;
    }
    const double middle = area.min.x + (screen.heading.columns.empty() ? 0.5 : 0.4) * area.size().x;
    Arrangement split(screen, page, {area.min, {middle - room.margin(), area.max.y}},
                      {{middle + room.margin(), area.min.y}, area.max});
    while (split.textHeight() > area.size().y && split.dropOne()) {
    }
    return split;
}

/// Returns the box of this height that starts at `y` in a column, and moves `y` to its bottom.
Box take(double height, const Box &column, double &y)
{
    y += height;
    return {{column.min.x, y - height}, {column.max.x, y}};
}

} // namespace

ScreenLayout::ScreenLayout(const MenuScreen &screen, const Page &page, std::size_t current)
{
    const Room &room = page.room();
    Arrangement parts = bestArrangement(screen, page);
    const bool hasPages = parts.menuHeight() > parts.roomForTheMenu() && parts.rows.size() > 2;
    if (hasPages) {
        const double tallest = std::ranges::max(parts.rows);
        const auto count =
            static_cast<std::size_t>(std::max((parts.roomForTheMenu() - parts.heading) / tallest - 1, 1.0));
        firstItem = current / count * count;
        // Every page is as high as a full one, so that the "More…" row stays in the same place.
        parts.rows.assign(count + 1, tallest);
    }

    const Box &column = parts.text;
    const double spare = std::max(column.size().y - parts.textHeight() - (parts.isSplit ? 0 : parts.menuHeight()), 0.0);
    const double air = std::min(spare / 3, 14 * room.zoom());
    // A small screen is used right to its edges, so centre on the column. Its middle may not be the picture's.
    const double middle = room.isCramped() ? column.centre().y : 0;
    const double wantedTop =
        middle + screen.menuTop - leastRowHeight(room) / 2 - parts.heading - air - parts.heightOf(Arrangement::Head);
    double y =
        column.min.y + (parts.isSplit ? spare / 2 - air : std::clamp(wantedTop - column.min.y, 0.0, spare - 2 * air));
    const auto placeGroup = [&](std::size_t group) {
        for (const Arrangement::Part &part : parts.groups[group])
            paragraphs.emplace_back(part.paragraph, take(part.height, column, y));
    };
    placeGroup(Arrangement::Head);
    y += air;

    double menuY = parts.isSplit ? parts.menu.centre().y - parts.menuHeight() / 2 : y;
    heading = take(parts.heading, parts.menu, menuY);
    for (const double height : parts.rows)
        rows.push_back(take(height, parts.menu, menuY));
    if (hasPages) {
        pager = rows.back();
        rows.resize(std::min(rows.size() - 1, screen.items.size() - firstItem));
    }

    y = (parts.isSplit ? y : menuY) + air;
    note = take(parts.note, column, y);
    placeGroup(Arrangement::Foot);
    if (!parts.isSplit)
        y = std::max(y, column.max.y - parts.heightOf(Arrangement::Help));
    placeGroup(Arrangement::Help);
}

double itemHeight(const Room &room)
{
    return room.isCramped() ? 16 : 20;
}

double arrowWidth(const Room &room)
{
    return std::max({44.0, room.finger, 2 * room.letter});
}

bool stacksCells(double width, const Room &room)
{
    return width < 45 * room.letter;
}

} // namespace sw
