// A screen's list of choices, for keys, a gamepad, the mouse and a finger alike.
#pragma once

#include "engine/player/MenuScreen.h"

namespace sw {

enum class MenuKey { Up, Down, Left, Right, Accept, Back, Erase };

class Menu
{
public:
    using Item = MenuItem;

    /// Shows a screen. If it is the screen that was already showing, the highlight stays on the same item.
    void show(MenuScreen screen, Room room);

    std::size_t current() const { return m_current; }
    void setCurrent(std::size_t item);
    /// Highlights the first item, wherever the pointer rests.
    void startAfresh();

    void press(MenuKey key);
    /// Points are in field units. The highlight follows the pointer only after the pointer has clearly moved, so that a
    /// twitch of the mouse does not change what Enter is about to choose.
    void pointAt(Vec point);
    /// Returns whether the click chose an item. Adjusting an item's value does not count as choosing it.
    bool click(Vec point);
    /// Where the screen's first figure is, in view units.
    Box figureBox() const;

    /// Draws the whole screen. The page must have the room that was passed to `show`.
    void draw(Page &page) const;

private:
    struct Hit {
        std::size_t item = 0;
        int arrow = 0; ///< -1 on the row's left arrow, 1 on its right arrow, and otherwise 0.
        bool isPager = false; ///< The "More…" row was hit. `item` is then the first item of the next page.
    };

    void ignorePointer();
    std::optional<Hit> hitAt(Vec point) const;

    MenuScreen m_screen;
    Room m_room;
    std::size_t m_current = 0;
    bool m_wasTapped = false; ///< Whether the current item has had the first of its two taps.
    bool m_followsPointer = false;
    /// Where the pointer was first seen after the menu opened, or after the last key press.
    std::optional<Vec> m_restingPlace;
};

} // namespace sw
