// A screen's list of choices, for keys, a gamepad, the mouse and a finger alike.
#pragma once

#include "engine/player/MenuScreen.h"

namespace sw {

enum class MenuKey { Up, Down, Left, Right, Accept, Back, Erase };

class Menu
{
public:
    using Item = MenuItem;

    /// The highlight stays, unless this is another screen.
    void show(MenuScreen screen, Room room);

    std::size_t current() const { return m_current; }
    void setCurrent(std::size_t item);
    /// Highlights the first item, wherever the pointer rests.
    void startAfresh();

    void press(MenuKey key);
    /// Points are in field units. The highlight follows a pointer only once that has clearly been moved, so that a
    /// twitch of the mouse does not change what Enter is about to choose.
    void pointAt(Vec point);
    /// Returns whether it chose an item. Turning one is no choice.
    bool click(Vec point);
    /// Where the screen's first figure is, in view units.
    Box figureBox() const;

    /// The whole screen. The page must have the room that it was shown in.
    void draw(Page &page) const;

private:
    struct Hit {
        std::size_t item = 0;
        int arrow = 0; ///< -1 at the row's left end, and 1 at its right.
        bool isPager = false; ///< The item is then the first of the next page.
    };

    void ignorePointer();
    std::optional<Hit> hitAt(Vec point) const;

    MenuScreen m_screen;
    Room m_room;
    std::size_t m_current = 0;
    bool m_wasTapped = false; ///< The current item.
    bool m_followsPointer = false;
    std::optional<Vec> m_restingPlace; ///< Where the pointer was first seen since the menu opened or a key worked it.
};

} // namespace sw
