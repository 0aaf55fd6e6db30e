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

/// In place of a body's index.
inline constexpr std::uint32_t nobody = UINT32_MAX;

enum class Phase { Playing, LevelWon, GameOver, Victory };
enum class ShipState { Flying, InHyperspace, Lost };

struct PlayerState {
    ShipState state = ShipState::Flying;
    BodyId ship = BodyId::None;
    Body start; ///< The ship as the level began. Later ships are copies of it.
    Body lastSeen; ///< The ship as it left the field.
    std::vector<Body> stowed; ///< What is attached to a ship in hyperspace.
    std::vector<std::pair<std::size_t, double>> settings; ///< That rules have set, by their places in the table.
    std::int64_t score = 0;
    double scoreFraction = 0; ///< What rules have added beyond the whole points, from 0 up to 1.
    std::int64_t scoreLost = 0; ///< How far it is below its best. Winning that back earns no extra life.
    int lives = 0; ///< The ship in flight included.
    int livesGranted = 0; ///< The lives setting, as last applied.
    int godTicks = 0; ///< Left.
    int awayTicks = 0; ///< Since the ship left the field.
    int reloadTicks = 0; ///< Left before auto-fire shoots again.
    bool thrusting = false;
    // Each is kept only in a game whose rules need it.
    GameKeys keysDown = 0;
    Vec pointer{0, 0};

    bool isOut() const { return lives == 0; }
    /// None unless a rule has set it.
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
    int waves = 0; ///< That have arrived.
    int waveTicks = 0; ///< Since the last wave arrived.
    int rockWait = 0; ///< Ticks for which rocks have been due.
    double saucerDue = 0; ///< The next saucer comes when this reaches 1. It stands still while one is crossing.
    int wonTicks = 0; ///< Since the level was won.
    std::int64_t startScore = 0;
    double pace = 1; ///< The rock speed factor that the rocks' velocities now include.
    bool isOpening = false; ///< Some of the level's `start` rules, or of those of what they spawned, have yet to run.
    bool hadFoes = false; ///< There has been something to clear.
    RuleSlots rootRules;
    RuleSlots levelRules;
    std::optional<WorldView> view;
    std::optional<std::size_t> winner; ///< The player whom an `end` named.

    // Only for showing, and so not in the hash.
    RuleText message; ///< What a rule said last.
    RuleText lastWords; ///< What an `end` gave for the end screen.
    std::int64_t messageTick = 0;
    std::optional<NameCode> music; ///< The tune that a rule chose last, or `noName` for silence.
    std::vector<Burst> bursts; ///< Oldest first.
    Shake shake;
    int shots = 0; ///< From the players' guns.
    int shotsThatHit = 0; ///< Something that can be destroyed.
};

struct World {
    int revision = revision::latest; ///< Not in the hash: a game that no correction touches keeps its hashes.
    std::int64_t tick = 0;
    Phase phase = Phase::Playing;
    Random random;
    Random cosmeticRandom; ///< For what only shows. It is not in the hash.
    std::uint64_t cooldownLuck = 0; ///< Mixed into random cooldowns. It is 0 except in a copy: see rules/Luck.h.
    std::vector<PlayerState> players{1};
    Progress progress;
    std::vector<Body> bodies; ///< In order of creation.
    BodyId lastId = BodyId::None;
    /// Whatever any body has, and perhaps more. It lets a tick skip what no body needs.
    PropertySet inUse;
    /// The project whose properties the bodies have. When it is another, or null, they take them afresh.
    ProjectPointer followed;

    // All empty unless the project uses them.
    std::vector<CounterValue> counters; ///< In the project's order.
    std::vector<RuleState> ruleStates;
    std::vector<LastWait> lastWaits; ///< Oldest first.
    std::map<VariableKey, Timer> timers;
    std::map<VariableKey, Transition> transitions;
    std::map<BodyPair, double> ties; ///< The length of each rod, by its older body and then its younger.
    std::map<BodyPair, Attachment> attachments; ///< By spawner, and then by the attached body.
    std::map<BodyPair, std::int64_t> recentHits; ///< The tick from which a pair that both survived can hit again.

    bool isFinished() const { return phase == Phase::GameOver || phase == Phase::Victory; }
    bool isWon() const { return phase == Phase::LevelWon || phase == Phase::Victory; }

    /// Gives the body its id. References to other bodies do not survive this.
    Body &add(Body body);

    const Body *find(BodyId id) const;
    Body *find(BodyId id);
    std::uint32_t indexOf(const Body &body) const { return static_cast<std::uint32_t>(&body - bodies.data()); }

    /// The index of the body that carries an attached one, and of any other body its own.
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

    /// Null until a tick has been played under a project that has it.
    const CounterValue *findCounter(CounterId id) const;

    /// Of all players. The difficulty and a level's goal go by it.
    std::int64_t score() const;
    int breakableRocks() const;
    /// Roughly what a copy takes.
    std::size_t bytes() const;
};

/// The same for the same project, seed and inputs, with any compiler. The ids of shapes, levels, kinds, counters and
/// rules are left out, since a project has other ids once it has been saved and opened. What format version 1 cannot
/// use enters only where it is used, so the hashes of released games stand.
std::uint64_t stateHash(const World &world);

} // namespace sw
