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
        QString text;
        std::function<void()> accept;
        std::function<void(int)> adjust; ///< For an item that Left and Right turn, by -1 or 1.
        bool clickAccepts = false; ///< Only a click on its arrows turns it.
    };

    /// Keeps the place of the highlight.
    void setItems(std::vector<Item> items);
    void reset();

    /// Whether it has been drawn since it was reset.
    bool isShown() const { return !m_boxes.empty(); }

    void press(MenuKey key);

    /// Returns whether the highlight moved. Points are in field units.
    bool pointAt(Vec point);
    void click(Vec point);

    void draw(Page &page, double top);

private:
    std::optional<std::size_t> itemAt(Vec point) const;

    std::vector<Item> m_items;
    std::vector<Box> m_boxes; ///< Where the items were last drawn.
    std::size_t m_current = 0;
};

} // namespace sw
