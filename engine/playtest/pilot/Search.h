// Chooses a plan by trying some on copies of the world: a rolling-horizon search that climbs from the best so far.
#pragma once

#include "engine/playtest/pilot/Repertoire.h"

namespace sw {

struct SearchOrders {
    bool isThorough = false; ///< The search makes plans up, and also tries the best of them with timing errors.
    bool keepsItsPlan = false; ///< The first choice has led nowhere, so the present plan is tried before it.
    bool wantsAGain = false; ///< Otherwise any plan that comes to no harm will do.

    // The search tries no further plan once `Simulator::work` has reached the limit that applies.
    std::int64_t lastWork = 0;
    std::int64_t lastUrgentWork = 0; ///< The limit while the best plan comes to grave harm, or to any harm soon.
};

struct SearchResult {
    Plan plan;
    Outcome outcome;
    bool isTheWish = false;
};

/// `wish` is the first choice of the pilot, which its present plan may already be following.
SearchResult search(const Plan &present, bool presentIsTheWish, const Move &wish, const SearchOrders &orders,
                    Foresight &foresight, Repertoire &repertoire, const Simulator &simulator);

} // namespace sw
