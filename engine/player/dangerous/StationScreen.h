#pragma once

#include "engine/dangerous/Voyage.h"
#include "engine/player/Menu.h"

namespace sw {

/// What a docked pilot sees: the station's services, its contracts, its market and its upgrades. It changes nothing
/// itself, and hands its orders on for the next tick.
class StationScreen
{
public:
    enum class Desk { Hall, Contracts, Market, Upgrades };
    static constexpr double menuTop = -122;

    struct Actions {
        std::function<void(const Order &)> give;
        std::function<void(Desk)> turnTo;
        std::function<void()> openChart;
    };

    Desk desk = Desk::Hall;

    /// The desk's menu. The heading and the notes that `draw` writes are worked out with it.
    std::vector<Menu::Item> items(const Voyage &voyage, const Settings &settings, const Actions &actions);
    /// `current` is the highlighted item.
    void draw(Page &page, const Voyage &voyage, const Settings &settings, std::size_t current) const;

private:
    Menu::Item m_heading;
    std::vector<Notice> m_notes; ///< One for each item.
};

} // namespace sw
