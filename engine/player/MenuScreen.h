// The contents of a screen with a menu, without their positions. ScreenLayout.h works out the positions.
#pragma once

#include "engine/render/Page.h"

#include <functional>

namespace sw {

struct MenuItem {
    std::string text;
    std::function<void()> accept;
    std::function<void(int)> adjust; ///< For an item with a value: Left calls it with -1, and Right with 1.
    /// If true, a click on the text accepts the item, and only a click on an arrow adjusts it.
    bool clickAccepts = false;
    std::vector<std::string> columns; ///< If there are any, the item is a row of a table, and `text` is its first cell.
    Notice note; ///< Shows while the item is highlighted.
    /// A finger cannot hover to read the note. If this is true, the first tap shows the note and the second accepts.
    bool takesTwoTaps = false;
};

/// Decides which paragraphs are left out when the room is too small: first `Extra`, and then `Useful`.
enum class Need { Essential, Useful, Extra };

struct Paragraph {
    std::string text;
    double height = 14;
    double opacity = 1;
    Need need = Need::Essential;
    std::optional<Colour> colour;
    /// If set, this is drawn instead of the text. `height` is then the height of the whole box, and is not enlarged on
    /// a small screen.
    std::function<void(Page &, const Box &)> figure;
};

struct MenuScreen {
    double menuTop = 0; ///< Where the first item goes if there is room. `Menu` also uses it to tell screens apart.
    std::vector<MenuItem> items;
    MenuItem heading; ///< The table's heading, if the items have columns.
    std::vector<Paragraph> head; ///< Above the menu.
    std::vector<Paragraph> foot; ///< Below the menu.
    std::vector<Paragraph> help; ///< At the bottom of the room.
    Box area; ///< The box that the screen must stay inside. If it is empty, `Room::clearArea` is used.
};

} // namespace sw
