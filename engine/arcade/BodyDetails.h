// Data that only some bodies have. It is kept outside Body, so that each body in a crowd of plain rocks stays small.
#pragma once

#include "engine/arcade/CopyOnWrite.h"
#include "engine/arcade/Traits.h"
#include "engine/arcade/rules/RuleText.h"

namespace sw {

/// Ids rise in order of creation, and none is used twice in a game.
enum class BodyId : std::uint32_t { None };

/// A property, or the shape, as a rule has set it. A name is held as its code.
struct RuleValue {
    QuantityRef of;
    double value = 0;
    /// The body's own value before the rule set it, such as a size that it was placed with.
    std::optional<double> ownBefore;
};

struct BodyCounter {
    CounterId id = CounterId::None;
    double value = 0;
};

/// Where a follower is on its track.
struct TrackPlace {
    BodyId track = BodyId::None;
    double distance = 0; ///< Along the path, in the units of the track's shape.
    double distanceBefore = 0; ///< The value of `distance` one tick earlier.
    Vec sentTo{0, 0}; ///< The point of the field at `distance`. If the body is not there, something stopped it.
    bool isReversed = false; ///< The body has turned back at an end of the track.
};

/// A place where a body with a trail has been.
struct TrailPoint {
    Vec position{0, 0};
    std::int64_t tick = 0; ///< The world's tick count once the body was there.
    bool followsAJump = false; ///< The body jumped here, so no line is drawn to this point.
};

struct BodyDetails {
    CopyOnWrite<Traits> traits; ///< Missing if the body uses its kind's traits.
    std::vector<RuleValue> ruleValues; ///< Sorted by `RuleValue::of`.
    std::vector<BodyCounter> counters; ///< A counter that is not listed here has its starting value.
    Vec course{0, 0}; ///< The direction in which the body last moved. It serves as the heading at rest.
    std::optional<TrackPlace> onTrack;
    /// Each text that a rule has given the body, with the latest values. Earlier texts are kept because they come back
    /// when a timed `set` ends.
    std::vector<RuleText> texts;
    std::vector<TrailPoint> trail; ///< Oldest first. The last point is the body's position after the last tick.

    /// The text that a rule has set, or null if the body does not show such a text now.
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
