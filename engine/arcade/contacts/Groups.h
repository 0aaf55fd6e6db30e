// Which groups of the collision grid need pairing. Each kind has a group, and this goes by what the bodies of each are
// like in this very tick, so rocks are not paired with rocks until some of them can bounce.
#pragma once

#include "engine/arcade/GameConfig.h"

namespace sw {

class Groups
{
public:
    /// Why two groups are paired. Each reason has a budget of its own, so that a heap cannot open a wall.
    enum Reason : std::uint8_t {
        Walls, ///< One has solid bodies that cannot be pushed.
        Hits, ///< They may hit or touch.
        Solids, ///< Free solid bodies.
        Rocks, ///< Rocks that bounce off each other.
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

    /// After all bodies have been noted.
    void findMeetings();

    /// For each group, the groups that it meets for that reason and for no earlier one. It is empty if none do.
    std::span<const Grid::Groups> meetings(Reason reason) const { return m_meetings[reason]; }
    /// The groups that one meets for any reason but the last.
    Grid::Groups partnersOf(std::uint8_t group) const { return m_partners[group]; }
    /// Leaves out the groups that have bodies and meet nothing.
    Grid::Groups needed() const { return m_needed; }

private:
    struct Members {
        Grid::Groups touched = 0; ///< By rules.
        unsigned sides = 0; ///< A bit for each.
        PropertySet any;
        PropertySet all = ~PropertySet();

        bool mayHit(const Members &others, bool versus) const;
        /// Whether one of them may be solid and not free.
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
    Facts m_lastFacts; ///< That the meetings were found for. Most ticks are like the one before.
    std::array<std::vector<Grid::Groups>, Rocks + 1> m_meetings;
    std::array<Grid::Groups, Grid::mostGroups> m_partners{};
    Grid::Groups m_needed = 0;
};

} // namespace sw
