#pragma once

#include "engine/content/Level.h"

namespace sw {

/// What the timeline shows of one tick.
struct TickMarks {
    static constexpr std::size_t mostFirings = 32;

    bool hit = false;
    bool death = false;
    std::vector<RuleKey> fired; ///< The first `mostFirings` rules that fired.
};

} // namespace sw
