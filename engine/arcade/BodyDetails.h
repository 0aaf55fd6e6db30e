// What only some bodies have. It is kept apart, so that the rocks of a crowd stay small.
#pragma once

#include "engine/arcade/CopyOnWrite.h"
#include "engine/arcade/Traits.h"

namespace sw {

/// Rises in order of creation, and is never used twice in a game.
enum class BodyId : std::uint32_t { None };

/// A property, or the shape, as a rule has set it. A name is held as its code.
struct RuleValue {
    QuantityRef of;
    double value = 0;
    std::optional<double> ownBefore; ///< What the body had of its own until then, as when it was placed with a size.
};

struct BodyCounter {
    CounterId id = CounterId::None;
    double value = 0;
};

/// Where a follower is on its track.
struct TrackPlace {
    BodyId track = BodyId::None;
    double distance = 0; ///< Along the path, in the units of the track's shape.
    double distanceBefore = 0; ///< A tick earlier.
    Vec sentTo{0, 0}; ///< The point of the field that `distance` was. If the body is not there, something stopped it.
    bool isReversed = false; ///< It has turned back at an end.
};

struct BodyDetails {
    CopyOnWrite<Traits> traits; ///< Missing if it has its kind's.
    std::vector<RuleValue> ruleValues; ///< Sorted by what they are of.
    std::vector<BodyCounter> counters; ///< A counter that is not among them has its start.
    Vec course{0, 0}; ///< The way that it last went, which is its heading while it is at rest.
    std::optional<TrackPlace> onTrack;

    const RuleValue *findRuleValue(QuantityRef of) const
    {
        const auto found = std::ranges::find(ruleValues, of, &RuleValue::of);
        return found == ruleValues.end() ? nullptr : &*found;
    }

    const BodyCounter *findCounter(CounterId id) const
    {
        const auto found = std::ranges::find(counters, id, &BodyCounter::id);
        return found == counters.end() ? nullptr : &*found;
    }
};

} // namespace sw
