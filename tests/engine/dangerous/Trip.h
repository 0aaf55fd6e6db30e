#pragma once

#include "engine/dangerous/Voyage.h"

namespace sw {

using enum SpaceEvent::Type;

/// A voyage far from everything, but for what a test puts in its way.
struct Trip {
    Trip()
    {
        voyage.bodies.resize(1);
        voyage.craft = Craft::at({{0, 0, -15'000}});
    }
    /// One that is just as it departs.
    explicit Trip(Departure::Type type, const Career &start = {.credits = 200}, std::uint64_t seed = 1)
        : voyage(settings, {type, start, seed})
    {
    }

    void run(int ticks, const SpaceInput &input = {})
    {
        for (int i = 0; i < ticks; ++i)
            std::ranges::copy(step(voyage, settings, input), std::back_inserter(log));
    }
    void order(const Order &given) { run(1, {.order = given}); }
    void put(SpaceBody::Type type, double size, Vec3 offset)
    {
        voyage.add({.type = type, .size = size, .pose = {voyage.craft.pose.position + offset}});
    }
    int count(SpaceEvent::Type type) const
    {
        return static_cast<int>(std::ranges::count(log, type, &SpaceEvent::type));
    }

    Settings settings;
    Voyage voyage{settings};
    Craft &craft = voyage.craft;
    Career &career = voyage.career;
    SpaceEvents log;
};

inline constexpr SystemId leesti{0, 55}; ///< Industrial, advanced and without pirates.
inline constexpr SystemId riedquat{0, 46}; ///< A backward anarchy.

} // namespace sw
