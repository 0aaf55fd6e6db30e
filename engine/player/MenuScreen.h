// What a screen with a menu holds, apart from where it goes. ScreenLayout.h places it in any room.
#pragma once

#include "engine/render/Page.h"

#include <functional>

namespace sw {

struct MenuItem {
    std::string text;
    std::function<void()> accept;
    std::function<void(int)> adjust; ///< For an item that Left and Right turn, by -1 or 1.
    bool clickAccepts = false; ///< Only a click on its arrows turns it.
    std::vector<std::string> columns; ///< With these it is a row of a table, and the text is its first cell.
    Notice note; ///< Shows while the item is highlighted.
    /// A finger cannot hover. So its first tap only shows the note, and its second accepts.
    bool takesTwoTaps = false;
};

/// What is left out first when a room is too small.
enum class Need { Essential, Useful, Extra };

struct Paragraph {
    std::string text;
    double height = 14;
    double opacity = 1;
    Need need = Need::Essential;
    std::optional<Colour> colour;
    /// Draws in place of a text. The height is then that of its whole box, and no room enlarges it.
    std::function<void(Page &, const Box &)> figure;
};

struct MenuScreen {
    double menuTop = 0; ///< Where the first item goes if there is room. It also tells one screen from another.
    std::vector<MenuItem> items;
    MenuItem heading; ///< Of the items' table, if they have columns.
    std::vector<Paragraph> head; ///< Above the menu.
    std::vector<Paragraph> foot; ///< Below it.
    std::vector<Paragraph> help; ///< At the bottom of the room.
    Box area; ///< That it keeps to. If that is empty, it has the room's clear area.
};

} // namespace sw
