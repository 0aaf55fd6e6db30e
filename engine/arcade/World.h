// The whole state of a game, random numbers included, as a plain value. A copy goes on exactly as the original would.
#pragma once

#include "engine/arcade/Body.h"
#include "engine/arcade/Cosmetics.h"
#include "engine/arcade/Input.h"
#include "engine/arcade/Revision.h"
#include "engine/arcade/View.h"
#include "engine/arcade/rules/RuleState.h"
#include "engine/math/Random.h"

namespace sw {

/// The body index that means "no body".
inline constexpr std::uint32_t nobody = UINT32_MAX;

enum class Phase { Playing, LevelWon, GameOver, Victory };
enum class ShipState { Flying, InHyperspace, Lost };

struct PlayerState {
    ShipState state = ShipState::Flying;
    BodyId ship = BodyId::None;
    Body start; ///< The ship as the level began. Later ships are copies of it.
    Body lastSeen; ///< The ship as it left the field.
    std::vector<Body> stowed; ///< What is attached to a ship in hyperspace.
    /// The settings that rules have set, as pairs of an index in the settings table and a value.
    std::vector<std::pair<std::size_t, double>> settings;
    std::int64_t score = 0;
    double scoreFraction = 0; ///< What rules have added beyond the whole points, from 0 up to 1.
    std::int64_t scoreLost = 0; ///< How far the score is below its best. Winning these points back earns no extra life.
    int lives = 0; ///< Includes the ship in flight.
    int livesGranted = 0; ///< The lives setting, as last applied.
    int godTicks = 0; ///< Ticks of god mode left.
    int awayTicks = 0; ///< Ticks since the ship left the field.
    int reloadTicks = 0; ///< Ticks left before auto-fire shoots again.
    bool thrusting = false;
    // These two are kept up to date only in a game whose rules need them.
    GameKeys keysDown = 0;
    Vec pointer{0, 0};

    bool isOut() const { return lives == 0; }
    /// The value that a rule has given a setting for this player, if any.
    std::optional<double> setting(SettingKey key) const
    {
        const auto set = std::ranges::find(settings, key.index, &std::pair<std::size_t, double>::first);
        return set == settings.end() ? std::nullopt : std::optional(set->second);
    }
};

struct WorldView {
    Viewpoint now;
    // What rules have set. The scale is the inverse of the viewpoint's zoom.
    std::optional<double> x;
    std::optional<double> y;
    std::optional<double> scale;
};

/// What starts afresh with each level.
struct Progress {
    LevelId level = LevelId::None;
    int ticks = 0;
    int waves = 0; ///< How many waves have arrived.
    int waveTicks = 0; ///< Ticks since the last wave arrived.
    int rockWait = 0; ///< Ticks for which rocks have been due.
    double saucerDue = 0; ///< The next saucer comes when this reaches 1. It does not grow while a saucer is crossing.
    int wonTicks = 0; ///< Ticks since the level was won.
    std::int64_t startScore = 0;
    double pace = 1; ///< The rock speed factor that the rocks' velocities now include.
    bool isOpening = false; ///< Some `start` rules of the level, or of the bodies that those spawned, have yet to run.
    bool hadFoes = false; ///< There has been something to clear.
    RuleSlots rootRules;
    RuleSlots levelRules;
    std::optional<WorldView> view;
    std::optional<std::size_t> winner; ///< The player whom an `end` named.

    // The remaining members are only for display, so they are not in the state hash.
    RuleText message; ///< The text of the latest `say` effect.
    RuleText lastWords; ///< The text that an `end` effect gave for the end screen.
    std::int64_t messageTick = 0;
    std::optional<NameCode> music; ///< The tune that a rule chose last, or `noName` for silence.
    std::vector<Burst> bursts; ///< Oldest first.
    Shake shake;
    int shots = 0; ///< How many shots the players' guns have fired.
    int shotsThatHit = 0; ///< How many of those shots hit something that can be destroyed.
};

struct World {
    /// Not in the state hash, so a game that no correction affects has the same hashes in every revision.
    int revision = revision::latest;
    std::int64_t tick = 0;
    Phase phase = Phase::Playing;
    Random random;
    Random cosmeticRandom; ///< For effects that are only for show. It is not in the state hash.
    std::uint64_t cooldownLuck = 0; ///< Mixed into random cooldowns. It is 0 except in a copy: see rules/Luck.h.
    std::vector<PlayerState> players{1};
    Progress progress;
    std::vector<Body> bodies; ///< In order of creation.
    BodyId lastId = BodyId::None;
    /// Includes every property that is active in any body, and perhaps more. It lets a tick skip work that no body
    /// needs.
    PropertySet inUse;
    /// The project from which the bodies took their properties. If the next tick has another project, or this is null,
    /// the bodies take their properties again.
    ProjectPointer followed;

    // These containers are empty unless the project uses the feature.
    std::vector<CounterValue> counters; ///< In the project's order.
    std::vector<RuleState> ruleStates;
    std::vector<LastWait> lastWaits; ///< Oldest first.
    std::map<VariableKey, Timer> timers;
    std::map<VariableKey, Transition> transitions;
    std::map<BodyPair, double> ties; ///< The length of each rod, keyed by its two bodies, the older first.
    std::map<BodyPair, Attachment> attachments; ///< By spawner, and then by the attached body.
    /// For two bodies that both survived a hit, the tick from which they can hit each other again.
    std::map<BodyPair, std::int64_t> recentHits;

    bool isFinished() const { return phase == Phase::GameOver || phase == Phase::Victory; }
    bool isWon() const { return phase == Phase::LevelWon || phase == Phase::Victory; }

    /// Adds a body and gives it its id. This invalidates references to other bodies.
    Body &add(Body body);

    const Body *find(BodyId id) const;
    Body *find(BodyId id);
    std::uint32_t indexOf(const Body &body) const { return static_cast<std::uint32_t>(&body - bodies.data()); }

    /// For an attached body, the index of its root. For any other body, its own index.
    std::uint32_t indexOfRoot(std::uint32_t index) const
    {
        const Body *root = bodies[index].isAttached() ? find(bodies[index].root) : nullptr;
        return root ? indexOf(*root) : index;
    }

    /// A player's ship, or null while it is away.
    const Body *ship(std::size_t player = 0) const { return find(players[player].ship); }
    Body *ship(std::size_t player = 0) { return find(players[player].ship); }
    bool isAPlayersShip(const Body &body) const { return players[body.owner].ship == body.id; }
    const Body *nearestShip(Vec point, const Field &field) const;

    /// Whether a body is on the field, or will be back from hyperspace.
    bool stillHas(BodyId id) const;

    /// Null until a tick has been played under a project that has this counter.
    const CounterValue *findCounter(CounterId id) const;

    /// The sum of all players' scores. The difficulty and a level's goal depend on it.
    std::int64_t score() const;
    int breakableRocks() const;
    /// Roughly how much memory a copy of the world takes.
    std::size_t bytes() const;
};

/// A hash that is the same for the same project, seed and inputs, with any compiler. The ids of shapes, levels, kinds,
/// counters and rules are left out, since a project has other ids once it has been saved and opened. State that format
/// version 1 cannot produce is hashed only when a game uses it, so the hashes of released games stay valid.
std::uint64_t stateHash(const World &world);

} // namespace sw
