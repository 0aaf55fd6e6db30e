// A simulated player. It acts only through an Input, on what it saw a moment ago, and its aim is off by a random
// error. It has its own random state, and is no part of the world's hash.
#pragma once

#include "engine/arcade/Input.h"
#include "engine/playtest/Tactics.h"

namespace sw {

enum class Skill { Novice, Average, Expert };

inline constexpr std::array allSkills{Skill::Novice, Skill::Average, Skill::Expert};

struct SkillInfo {
    std::string_view key;
    Label label;
    int reactionTicks; ///< Between glances. It acts on the glance before the last.
    double aimError; ///< Degrees, at most, to either side. It misjudges the course of a thing by twice this.
    int ticksBetweenShots; ///< At least.
    std::size_t attention; ///< The moving things that it keeps in mind.
    double nerve; ///< The danger that it puts up with before it dodges.
    int foresightTicks; ///< How far it thinks ahead in a game that rules make.
};

inline constexpr std::array skillTable{
    SkillInfo{"novice", Label::tr("Novice"), 24, 16, 32, 3, 3.5, 24},
    SkillInfo{"average", Label::tr("Average"), 15, 8, 20, 6, 1.8, 40},
    SkillInfo{"expert", Label::tr("Expert"), 8, 3, 11, 16, 0.6, 56},
};
static_assert(follows<Skill, skillTable>());

/// The pilot for plain Asteroids. It knows rocks, saucers and walls by heart.
class Pilot
{
public:
    Pilot(Skill skill, std::uint64_t seed, std::size_t player = 0);

    /// The input for the world's next tick. Call it once a tick.
    Input decide(const World &world, const LevelConfig &config);

private:
    void plan(const World &world, const Body &ship, const LevelConfig &config);
    void chooseTarget(const World &world, const Body &ship, const LevelConfig &config);
    std::optional<Vec> destination(const World &world, const Body &ship, const LevelConfig &config) const;
    void fly(const Body &ship, const LevelConfig &config, Input &input);
    void shoot(const World &world, const Body &ship, const LevelConfig &config, Input &input);
    bool wasShotAt(BodyId id) const;

    SkillInfo m_skill;
    std::size_t m_player;
    Random m_random;
    Glance m_latest;
    Glance m_known;
    Glance m_expected; ///< The known things, carried forward to now and relative to the ship.

    BodyId m_target = BodyId::None;
    Manoeuvre m_manoeuvre;
    bool m_cornered = false;
    double m_aimError = 0;
    std::int64_t m_lastShot = 0;
    std::vector<std::pair<BodyId, std::int64_t>> m_awaited; ///< Targets, each with the tick at which to try again.
};

class Planner;

/// The pilots of one game: one in each seat that no person has. A `Pilot` flies plain Asteroids, and a `Planner` any
/// other game.
class Crew
{
public:
    Crew() = default;
    /// A pilot for every player.
    Crew(Skill skill, std::uint64_t seed);

    void dismiss(std::size_t player) { m_pilots[player].reset(); }
    bool flies(std::size_t player) const { return m_pilots[player].has_value(); }
    /// Whether the game has needed a planner, which costs many ticks' work for each tick.
    bool hasPlanned() const { return m_planners[0] || m_planners[1]; }

    /// Each pilot's input for the world's next tick, in place of the person's. Call it once a tick.
    Inputs decide(const World &world, const GameConfig &gameConfig, Inputs people = {});

private:
    struct Deleter {
        void operator()(Planner *planner) const;
    };

    Skill m_skill = Skill::Average;
    std::uint64_t m_seed = 0;
    std::array<std::optional<Pilot>, limits::players> m_pilots;
    std::array<std::unique_ptr<Planner, Deleter>, limits::players> m_planners; ///< Made when they are first needed.
};

} // namespace sw
