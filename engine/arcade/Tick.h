// The state that the steps of one tick share. Until `eraseTheGone` runs, late in the tick, bodies are only added. So an
// index keeps naming the same body, but a spawn invalidates references to bodies.
#pragma once

#include "engine/arcade/Census.h"
#include "engine/arcade/Event.h"
#include "engine/arcade/Input.h"
#include "engine/arcade/contacts/Barriers.h"

namespace sw {

/// A body that is about to be destroyed.
struct Doom {
    std::uint32_t body = nobody;
    std::uint32_t culprit = nobody; ///< The index of the body that hit it.
    std::optional<std::size_t> scorer; ///< The player who gets its points.
};

struct Tick {
    World &world;
    const LevelConfig &config;
    const Inputs &inputs;
    Events &events;
    Census &census;
    std::vector<Doom> &dooms; ///< Empty except while a rule or a hit is under way.
    std::vector<std::uint32_t> &entrants; ///< The bodies that the running rule has put into new states.
    /// The bodies that a rule has stopped at a contact, for example by moving them.
    std::vector<std::uint32_t> &halted;

    /// For rules, seeks and pulls. Only thousands of bodies that each look at thousands of others use it up.
    Budget budget{Budget::usual + 100 * std::ssize(world.bodies)};
    Budget cosmeticBudget = budget;
    BodyId lastOld = world.lastId; ///< A body with a higher id was made in this tick.
    int levelTicks = world.progress.ticks + 1; ///< The ticks played in this level, including this one.
    std::optional<double> now; ///< How far the tick's moves have got, from 0 to 1. Empty before the bodies move.
    Barriers barriers{world, config};
    bool wasEdited = false; ///< The project or a player's setting has changed since the last tick.
    bool isDestroying = false;
    bool isEntering = false;
    bool isInCosmeticScope = false;
    bool wonByARule = false;
    bool anyGone = false;
    bool fieldIsFull = false;
    /// A limit on rule states, timers, transitions or the waits of destroyed bodies was reached in this tick.
    bool hasTooManyRules = false;
    int soundsPlayed = 0; ///< How many sounds rules have played in this tick.
    int burstsThrown = 0;
    std::array<GameKeys, limits::players> pressed{};
    std::array<GameKeys, limits::players> released{};

    bool isNew(const Body &body) const { return body.id > lastOld; }

    /// Call this after bodies were erased or inserted. It drops everything that was cached by body index.
    void noteNewIndices()
    {
        census.start(world, config.kinds(), budget);
        barriers.forget();
    }

    /// Where a body is at this point of the tick.
    Vec placeOf(const Body &body) const { return now ? body.positionAt(*now) : body.position; }
    double angleOf(const Body &body) const
    {
        return now ? body.angleAt(*now) : normalisedAngle(body.angle + body.turn);
    }

    /// A copy of a body, in the place where it is at this point of the tick.
    Body asNow(std::uint32_t index) const
    {
        Body body = world.bodies[index];
        body.position = placeOf(body);
        body.angle = angleOf(body);
        return body;
    }
};

/// While a CosmeticScope exists, rules draw from the cosmetic random numbers and spend from the cosmetic budget. So
/// effects that are only for show cannot change how a game goes.
class CosmeticScope
{
public:
    /// It does nothing unless `isCosmetic`.
    CosmeticScope(Tick &tick, bool isCosmetic) : m_tick(tick), m_swaps(isCosmetic && !tick.isInCosmeticScope)
    {
        swap();
    }
    ~CosmeticScope() { swap(); }
    CosmeticScope(const CosmeticScope &) = delete;
    CosmeticScope &operator=(const CosmeticScope &) = delete;

private:
    void swap()
    {
        if (!m_swaps)
            return;
        std::swap(m_tick.world.random, m_tick.world.cosmeticRandom);
        std::swap(m_tick.budget, m_tick.cosmeticBudget);
        m_tick.isInCosmeticScope = !m_tick.isInCosmeticScope;
    }

    Tick &m_tick;
    bool m_swaps;
};

/// A level's `ship.` and `bullets.` settings, with what rules have set for one player.
struct PlayerSettings {
    const LevelConfig &config;
    const PlayerState &player;

    double number(SettingKey key) const { return player.setting(key).value_or(config.number(key)); }
    bool flag(SettingKey key) const { return number(key) != 0; }

    /// How one of the player's bodies is flown.
    Control controlOf(const Body &body) const
    {
        const std::optional<double> steering = player.setting("ship.steering");
        return steering ? static_cast<Control>(static_cast<int>(*steering))
                        : config.traitsOf(body).choice<Control>(Property::Control);
    }
    bool steersDirectly() const { return controlOf(player.start) == Control::Direct; }
};

} // namespace sw
