// A list of choices written on the game canvas, for keys, a gamepad and the mouse alike.
#pragma once

#include "engine/render/Page.h"

#include <functional>

namespace sw {

enum class MenuKey { Up, Down, Left, Right, Accept, Back, Erase };

class Menu
{
public:
    struct Item {
        std::string text;
        std::function<void()> accept;
        std::function<void(int)> adjust; ///< For an item that Left and Right turn, by -1 or 1.
        bool clickAccepts = false; ///< Only a click on its arrows turns it.
        std::vector<std::string> columns; ///< With these it is a row of a table, and the text is its first cell.
    };

    /// `top` is the first item's place on the field's page. The highlight stays, unless that moves to another screen's.
    void setItems(std::vector<Item> items, double top, const Field &field);

    std::size_t current() const { return m_current; }
    void setCurrent(std::size_t item) { m_current = item; }
    /// Highlights the first item, wherever the pointer rests.
    void startAfresh();

    void press(MenuKey key);
    /// Points are in field units. The highlight follows a pointer only once that has clearly been moved, so that a
    /// twitch of the mouse does not change what Enter is about to choose.
    void pointAt(Vec point);
    /// Returns whether it chose an item. Turning one is no choice.
    bool click(Vec point);

    /// Returns the items' boxes.
    std::vector<Box> draw(Page &page) const;
    /// Writes a row of a table, such as its heading.
    static Box drawRow(Page &page, const Item &row, double y, Page::Style style);

private:
    void ignorePointer();
    std::vector<Box> boxes() const;
    std::optional<std::size_t> itemAt(Vec point) const;

    std::vector<Item> m_items;
    double m_top = 0;
    Field m_field;
    std::size_t m_current = 0;
    bool m_followsPointer = false;
    std::optional<Vec> m_restingPlace; ///< Where the pointer was first seen since the menu opened or a key worked it.
};

} // namespace sw
