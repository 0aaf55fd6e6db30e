// The screens of a station: its services, contracts, market and upgrades. They change nothing themselves, but pass
// orders on for the next tick.
#pragma once

#include "engine/dangerous/Voyage.h"
#include "engine/player/Menu.h"

namespace sw {

enum class StationDesk { Hall, Contracts, Market, Upgrades };

struct StationActions {
    std::function<void(const Order &)> give;
    std::function<void(StationDesk)> turnTo;
    std::function<void()> openChart;
};

MenuScreen stationScreen(StationDesk desk, const Voyage &voyage, const Settings &settings,
                         const StationActions &actions, bool isByTouch);

} // namespace sw
