#include "engine/arcade/Levels.h"
#include "engine/arcade/contacts/Pairs.h"
#include "engine/math/Hasher.h"
#include "engine/playtest/pilot/Motives.h"

namespace sw {
namespace {

constexpr int ticksOfAnExperiment = 4;

// These limit the work of the experiments. In a crowd, the work is limited further.
constexpr std::size_t mostBodies = 16;
constexpr std::size_t mostOfAKind = 6;
constexpr std::size_t mostLooseBodies = 3;
constexpr std::size_t mostCounters = 8;
constexpr std::int64_t mostWork = 60'000;

// What a result is worth.
/// Less than a hint of such a step is worth, since a hint is surer.
constexpr double aStepTowardsWinning = 0.9 * Motive::aStepTowardsWinning;
constexpr double anyChange = 2;

/// A counter that must change by more than this to lose the game is a store, such as fuel, which is meant to be used.
constexpr double mostSetbacks = 20;

/// In lives. A counter that the controls use up has to be used, but should not be wasted.
constexpr double costOfSpending = 0.004;

/// A hash of the things that a body's motion alone does not change.
std::uint64_t signatureOf(const World &world, std::size_t player)
{
    Hasher hasher;
    for (const CounterValue &counter : world.counters)
        hasher.add(counter.values[0], counter.values[1]);
    for (const Body &body : world.bodies) {
        if (!body.has(Property::Shot))
            hasher.add(static_cast<double>(body.state), body.health);
    }
    hasher.add(static_cast<double>(world.players[player].settings.size()));
    return hasher.value();
}

class Laboratory
{
public:
    Laboratory(const Scene &scene, const Handling &handling, const Motives &known, Simulator &simulator)
        : m_scene(scene), m_handling(handling), m_simulator(simulator), m_lastWork(simulator.work() + mostWork)
    {
        if (known.kinds.size() == m_found.kinds.size())
            m_found.kinds = known.kinds;
        chooseSubjects();
        constexpr std::size_t aCrowd = 150;
        simulator.copy(scene.world, m_start, [this](const Body &body) {
            return m_scene.world.bodies.size() < aCrowd || std::ranges::count(m_subjects, body.id, &Body::id) > 0;
        });
        m_start.players[scene.player].godTicks = 0;
        m_idle = m_start;
        play(m_idle, {});
    }

    Motives run()
    {
        for (std::size_t i = 0; i < std::min({m_start.counters.size(), m_found.counters.size(), mostCounters}); ++i)
            tryCounter(i);
        for (const Body *body : m_subjects)
            tryBody(*body);
        std::vector<Kind> tried;
        for (const Body *body : m_subjects) {
            const bool isLoose = body->canMove() && !body->isFoe() && m_found.of(*body).touch <= anyChange;
            if (isLoose && tried.size() < mostLooseBodies && std::ranges::count(tried, body->kind) == 0) {
                tried.push_back(body->kind);
                tryBringing(*body);
            }
        }
        tryBringing(m_scene.ship);
        return std::move(m_found);
    }

private:
    /// Chooses the nearest few bodies of each kind to experiment on.
    void chooseSubjects()
    {
        std::vector<std::pair<double, const Body *>> others;
        for (const Body &body : m_scene.world.bodies) {
            const bool isOwnShot = body.spawner == m_scene.ship.id && (body.has(Property::Shot) || body.isAttached());
            if (body.id != m_scene.ship.id && !isOwnShot && !m_scene.config.hullOf(body).isEmpty())
                others.emplace_back(length(m_scene.wayTo(body.position)), &body);
        }
        std::ranges::sort(others);
        for (std::size_t rank = 0; rank < mostOfAKind; ++rank) {
            std::vector<std::size_t> seen(m_found.kinds.size());
            for (const auto &[distance, body] : others) {
                if (seen[m_scene.config.kinds().indexOf(body->kind)]++ == rank && m_subjects.size() < mostBodies)
                    m_subjects.push_back(body);
            }
        }
    }

    void play(World &world, Input input)
    {
        for (int tick = 0; tick < ticksOfAnExperiment && world.phase == Phase::Playing; ++tick) {
            // A key is pressed once the bodies have had a tick to meet.
            input.fire = input.holdFire && tick == 1;
            input.special = input.holdSpecial && tick == 1;
            m_simulator.step(world, tick == 0 ? Input{.pointer = input.pointer} : input);
        }
    }

    /// How much better a world has come out than another. It is negative for harm.
    double worthOf(const World &world, const World &control) const
    {
        const std::size_t index = m_scene.player;
        const auto healthIn = [index](const World &each) { return each.ship(index) ? each.ship(index)->health : 0; };
        if (world.players[index].lives < control.players[index].lives || healthIn(world) < healthIn(control) ||
            (world.phase == Phase::GameOver && control.phase != Phase::GameOver))
            return -Motive::winning;
        if (world.isWon() && !control.isWon())
            return winnerOf(world, m_scene.config).value_or(index) == index ? Motive::winning : -Motive::winning;
        double worth = signatureOf(world, index) != signatureOf(control, index) ? anyChange : 0;
        for (std::size_t i = 0; i < std::min(control.counters.size(), m_found.counters.size()); ++i) {
            const double rise = valueOf(world.counters[i], i, m_scene.config, index) -
                                valueOf(control.counters[i], i, m_scene.config, index);
            if (rise * m_found.setbacks[i] > std::abs(rise) * costOfSpending)
                return -Motive::winning;
            if (rise * m_found.counters[i] > 0)
                worth = aStepTowardsWinning;
        }
        const bool isNearerTheGoal = goalRemaining(world, m_scene.config) < goalRemaining(control, m_scene.config);
        if (isNearerTheGoal)
            return aStepTowardsWinning;
        return std::max(worth, world.players[index].score > control.players[index].score ? Motive::aBonus + 1 : 0);
    }

    /// Plays a copy of the world that `change` has altered. Returns what the result is worth, or 0 once the work is
    /// used up.
    template <class Change>
    double attempt(Change change, const Input &input = {}, const World *control = nullptr)
    {
        if (m_simulator.work() > m_lastWork || m_simulator.isWornOut())
            return 0;
        m_world = m_start;
        change(m_world);
        play(m_world, input);
        return m_simulator.isWornOut() ? 0 : worthOf(m_world, control ? *control : m_idle);
    }

    /// Whether the counter changes whatever the player does, as a clock does.
    bool runsByItself(std::size_t counter)
    {
        m_world = m_start;
        for (int tick = 0; tick <= ticksPerSecond && m_simulator.work() < m_lastWork; ++tick)
            m_simulator.step(m_world, {});
        return m_world.counters[counter].values != m_start.counters[counter].values;
    }

    void tryCounter(std::size_t index)
    {
        const bool isSpent = index < m_handling.spends.size() && m_handling.spends[index];
        for (const double sign : {1.0, -1.0}) {
            for (const double amount : {1.0, 2.0, 3.0, 4.0, 5.0, 10.0, mostSetbacks, 1e6}) {
                const double worth = attempt([&](World &world) {
                    for (double &value : world.counters[index].values)
                        value += sign * amount;
                });
                if (worth == Motive::winning)
                    m_found.counters[index] = sign * aStepTowardsWinning;
                else if (worth == -Motive::winning && amount <= mostSetbacks && !(amount > 3 && runsByItself(index)))
                    m_found.setbacks[index] = sign * (isSpent ? costOfSpending : 1 / std::min(amount, 3.0));
                if (std::abs(worth) == Motive::winning)
                    break;
            }
        }
    }

    /// A point that lies on the body, even if the body is hollow.
    Vec pointIn(const Body &body) const { return nearestPointOf(m_scene.config.poseOf(body), body.position); }

    static void put(Body &body, Vec place, Vec velocity)
    {
        body.position = place;
        body.velocity = velocity;
    }

    double tryTouching(const Body &body, Input input)
    {
        // The keys may have an effect anywhere, and this body must not get the credit for that.
        World control = m_start;
        if (input.holdFire || input.holdSpecial)
            play(control, input);
        else
            control = m_idle;
        if (m_handling.has(Lever::Pointer))
            input.pointer = pointIn(body);
        const auto moveThere = [&](World &world) {
            Body &ship = *world.ship(m_scene.player);
            put(ship, pointIn(body), body.velocity);
            ship.angle = 0;
        };
        return attempt(moveThere, input, &control);
    }

    void tryBody(const Body &body)
    {
        Motive motive;
        const double plain = tryTouching(body, {});
        motive.touch = std::max(plain, 0.0);
        motive.blocks = plain < 0 || (isStoppedBy(m_scene.ship, body) && body.has(Property::Fixed));
        if (plain == 0 && !m_handling.gun) {
            motive.touch = std::max(tryTouching(body, {.holdFire = true}), 0.0);
            motive.withFire = motive.touch > 0;
        }
        if (plain == 0 && motive.touch == 0) {
            motive.touch = std::max(tryTouching(body, {.holdSpecial = true}), 0.0);
            motive.withSpecial = motive.touch > 0;
        }
        if (m_handling.gun) {
            const auto shootIt = [&](World &world) {
                Body shot = m_handling.gun->shot;
                shot.spawner = m_scene.ship.id;
                shot.rules = {};
                put(shot, pointIn(body), body.velocity);
                world.add(shot);
            };
            motive.shoot = std::max(attempt(shootIt), 0.0);
            // The shot's mere presence counts as a change, and must be discounted.
            if (motive.shoot == anyChange && !m_handling.gun->shot.has(Property::Shot))
                motive.shoot = 0;
        }
        m_found.bodies.emplace_back(body.id, motive);
        // The nearest body stands for the rest of its kind.
        if (*std::ranges::find(m_subjects, body.kind, &Body::kind) == &body)
            m_found.kinds[m_scene.config.kinds().indexOf(body.kind)] = motive;
    }

    void tryBringing(const Body &body)
    {
        constexpr double outwards = 600;
        Errand best{body.id};
        const auto tryPlace = [&](Vec place, Vec velocity, double leastWorth) {
            const double worth = attempt([&](World &world) { put(*world.find(body.id), place, velocity); });
            const bool isNearer = length(place - body.position) < length(best.place - body.position);
            if (worth > leastWorth && (worth > best.worth || (worth == best.worth && isNearer)))
                best = {body.id, place, worth};
        };
        for (const Body *other : body.id == m_scene.ship.id ? std::vector<const Body *>() : m_subjects) {
            if (other->kind != body.kind)
                tryPlace(pointIn(*other), other->velocity, 0);
        }
        const Vec corner = m_scene.config.field().extent / 2.0 - m_scene.radiusOf(body) - 1.0;
        for (const double x : {0.0, -1.0, 1.0}) {
            for (const double y : {0.0, -1.0, 1.0})
                tryPlace(corner * Vec(x, y), Vec(x, y) * outwards, Motive::aBonus + 1);
        }
        if (best.worth > 0)
            m_found.errands.push_back(best);
    }

    const Scene &m_scene;
    const Handling &m_handling;
    Simulator &m_simulator;
    std::int64_t m_lastWork;
    Motives m_found{m_scene};
    std::vector<const Body *> m_subjects;
    World m_start;
    World m_idle; ///< The world after doing nothing.
    World m_world;
};

} // namespace

Motives experimentOn(const Scene &scene, const Handling &handling, const Motives &known, Simulator &simulator)
{
    return Laboratory(scene, handling, known, simulator).run();
}

} // namespace sw
