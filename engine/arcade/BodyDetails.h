// What only some bodies have. It is kept apart, so that the rocks of a crowd stay small.
#pragma once

#include "engine/arcade/CopyOnWrite.h"
#include "engine/arcade/Traits.h"
#include "engine/arcade/rules/RuleText.h"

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

/// A place where a body with a trail has been.
struct TrailPoint {
    Vec position{0, 0};
    std::int64_t tick = 0; ///< The world's, once the body was there.
    bool followsAJump = false; ///< No line leads to it.
};

struct BodyDetails {
    CopyOnWrite<Traits> traits; ///< Missing if it has its kind's.
    std::vector<RuleValue> ruleValues; ///< Sorted by what they are of.
    std::vector<BodyCounter> counters; ///< A counter that is not among them has its start.
    Vec course{0, 0}; ///< The way that it last went, which is its heading while it is at rest.
    std::optional<TrackPlace> onTrack;
    /// Each text that a rule has given it, with the latest values. The earlier ones come back when a timed `set` ends.
    std::vector<RuleText> texts;
    std::vector<TrailPoint> trail; ///< Oldest first. The last is where the body was at the end of the last tick.

    /// The text that a rule has set, if that is the one which shows.
    const RuleText *findRuleText() const;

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
