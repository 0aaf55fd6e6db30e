// A station's business: its prices, its contracts, and the orders that it carries out.
#pragma once

#include "engine/dangerous/Voyage.h"

namespace sw {

/// Of a tonne. A station buys at the price that it sells at.
int priceOf(std::size_t good, const SystemData &system, const Settings &settings);
/// The tech level, as players are shown it, that sells the next level of an upgrade.
int techLevelFor(std::size_t upgrade, const Career &career, const Settings &settings);
/// A delivery and a hunt, as far as there are systems and pirates for them within a full tank.
std::vector<Contract> offersAt(const SystemData &system, const Career &career, const Settings &settings);

/// What an order would come to.
struct Quote {
    int amount = 0; ///< Tonnes, tenths of a light year, or thousandths of the shield.
    int cost = 0; ///< Below 0 the station pays.
    std::optional<Label> refusal; ///< Why it cannot be done. The cost is then that of what was asked for.
};

Quote quoteFor(const Order &order, const Voyage &voyage, const Settings &settings);
/// For a docked ship, and any order but a launch.
void carryOut(const Order &order, Voyage &voyage, const Settings &settings, SpaceEvents &events);

} // namespace sw
