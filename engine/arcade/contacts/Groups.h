// Decides which groups of the collision grid must be paired. Each kind has a group. The decision depends on the
// properties that a group's bodies have in this tick, so rocks are not paired with rocks until some can bounce.
#pragma once

#include "engine/arcade/GameConfig.h"

namespace sw {

class Groups
{
public:
    /// Why two groups are paired. Each reason has its own budget, so that a heap of bodies cannot use up the budget for
    /// walls.
    enum Reason : std::uint8_t {
        Walls, ///< One group has solid bodies that cannot be pushed.
        Hits, ///< Their bodies may hit or touch each other.
        Solids, ///< One group has solid bodies that can be pushed.
        Rocks, ///< Both groups have rocks, and rocks bounce off each other.
    };

    /// Begins a tick.
    void clear(const LevelConfig &config, bool versus);

    void note(const Body &body, std::uint8_t group)
    {
        Members &members = m_facts.groups[group];
        members.sides |= 1U << static_cast<unsigned>(body.side);
        members.any = members.any | body.active;
        members.all = members.all & body.active;
    }

    /// Call this after all bodies have been noted.
    void findMeetings();

    /// For each group, the groups that it meets for this reason and for no earlier reason. Empty if no groups do.
    std::span<const Grid::Groups> meetings(Reason reason) const { return m_meetings[reason]; }
    /// The groups that a group meets for any reason except `Rocks`.
    Grid::Groups partnersOf(std::uint8_t group) const { return m_partners[group]; }
    /// The groups that must go into the grid: all except those that have bodies and meet no group.
    Grid::Groups needed() const { return m_needed; }

private:
    struct Members {
        Grid::Groups touched = 0; ///< The groups that `touch` rules pair with this group.
        unsigned sides = 0; ///< A bit for each side that some member is on.
        PropertySet any;
        PropertySet all = ~PropertySet();

        bool mayHit(const Members &others, bool versus) const;
        /// Whether some member may be solid and impossible to push.
        bool mayHaveBarriers() const;
        bool operator==(const Members &) const = default;
    };

    /// All that the meetings depend on.
    struct Facts {
        std::vector<Members> groups;
        bool versus = false;
        bool rocksBounce = false;

        std::optional<Reason> reasonToMeet(std::size_t a, std::size_t b) const;
        bool operator==(const Facts &) const = default;
    };

    void join(std::size_t a, std::size_t b, Reason reason);

    Facts m_facts;
    Facts m_lastFacts; ///< The facts for which the meetings were last found. Most ticks are like the one before.
    std::array<std::vector<Grid::Groups>, Rocks + 1> m_meetings;
    std::array<Grid::Groups, Grid::mostGroups> m_partners{};
    Grid::Groups m_needed = 0;
};

} // namespace sw
