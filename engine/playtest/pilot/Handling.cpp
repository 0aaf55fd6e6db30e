#include "engine/playtest/pilot/Handling.h"

namespace sw {
namespace {

/// A control is held for this many ticks. Its effect is measured over three early ticks and over the last three.
constexpr int ticksOfATry = 10;
constexpr int ticksMeasured = 3;

/// Less than this, in units or degrees a second, is no effect.
constexpr double slightest = 0.5;

/// Only what is this near can get in the way of a try.
constexpr double neighbourhood = 200;

/// Stands for the acceleration of a ship that takes up a speed at once.
constexpr double instant = 5000;

/// What the ship did in one try.
struct Trace {
    Vec early{0, 0}; ///< The ship's velocity early in the try.
    Vec late{0, 0};
    double turnRate = 0; ///< Measured late in the try.
    Vec position{0, 0};
    double angle = 0;
    std::optional<Body> shot; ///< The fastest body that came into being.
    std::vector<CounterValue> counters;
    std::uint64_t hash = 0;
};

class Tries
{
public:
    Tries(const Scene &scene, Simulator &simulator) : m_scene(scene), m_simulator(simulator)
    {
        simulator.copy(scene.world, m_start, [&scene](const Body &body) {
            return (body.has(Property::Fixed) || body.root == scene.ship.id) &&
                   length(scene.wayTo(body.position)) < scene.radiusOf(body) + neighbourhood;
        });
        m_start.players[scene.player].godTicks = ticksPerSecond;
        m_start.players[scene.player].keysDown = 0;
    }

    /// Tries an input. The ship starts with `velocity`, and turned by `turn` degrees.
    Trace hold(Input input, double turn = 0, Vec velocity = {0, 0})
    {
        m_world = m_start;
        Body &start = *m_world.ship(m_scene.player);
        start.angle = normalisedAngle(start.angle + turn);
        start.velocity = velocity;
        Trace trace{.position = start.position, .angle = start.angle};
        for (int tick = 0; tick < ticksOfATry; ++tick) {
            const BodyId lastOld = m_world.lastId;
            m_simulator.step(m_world, input);
            input.fire = input.special = input.hyperspace = false;
            noteShots(trace, lastOld);
            if (const Body *ship = m_world.ship(m_scene.player))
                noteMove(trace, *ship, tick);
        }
        // Some controls act as they are let go.
        m_simulator.step(m_world, {.aim = input.aim, .pointer = input.pointer});
        trace.counters = m_world.counters;
        // The world remembers these inputs even if they have no effect, so they must not count as a change.
        m_world.players[m_scene.player].keysDown = 0;
        m_world.players[m_scene.player].pointer = {0, 0};
        trace.hash = stateHash(m_world);
        return trace;
    }

    /// Whether the ship shoots while the fire key stays down.
    bool keepsFiring()
    {
        PlayerState &player = m_start.players[m_scene.player];
        player.keysDown = bitOf(GameKey::Fire);
        player.reloadTicks = 0;
        const bool fires = hold({.holdFire = true}).shot.has_value();
        player.keysDown = 0;
        return fires;
    }

private:
    void noteShots(Trace &trace, BodyId lastOld) const
    {
        // A shot may be spawned at rest, and launched by a rule of its own.
        if (trace.shot && trace.shot->velocity == Vec(0, 0)) {
            if (const Body *launched = m_world.find(trace.shot->id))
                trace.shot->velocity = launched->velocity;
        }
        for (auto body = m_world.bodies.rbegin(); body != m_world.bodies.rend() && body->id > lastOld; ++body) {
            if (!body->isFoe() && (!trace.shot || length(body->velocity) > length(trace.shot->velocity)))
                trace.shot = *body;
        }
    }

    void noteMove(Trace &trace, const Body &ship, int tick) const
    {
        constexpr double perSecond = double{ticksPerSecond} / ticksMeasured;
        const Vec move = m_scene.config.field().offset(trace.position, ship.position);
        if (tick >= 1 && tick <= ticksMeasured)
            trace.early += move * perSecond;
        if (tick >= ticksOfATry - ticksMeasured) {
            trace.late += move * perSecond;
            trace.turnRate += turnBetween(trace.angle, ship.angle) * perSecond;
        }
        trace.position = ship.position;
        trace.angle = ship.angle;
    }

    const Scene &m_scene;
    Simulator &m_simulator;
    World m_start;
    World m_world;
};

/// Measures the part of a push that lies in the direction `way`.
Handling::Slide slideAlong(Vec way, const Trace &pushed, const Trace &idle)
{
    const double early = dot(pushed.early - idle.early, way);
    const double late = dot(pushed.late - idle.late, way);
    if (std::abs(late) < slightest)
        return {};
    if (std::abs(late) < 1.5 * std::abs(early))
        return {late, true};
    return {std::copysign(std::max(std::abs(early) / toSeconds(3), std::abs(late) / toSeconds(9)), late), false};
}

class Lesson
{
public:
    Lesson(Handling &handling, const Scene &scene, Simulator &simulator)
        : m_handling(handling), m_scene(scene), m_tries(scene, simulator)
    {
    }

    void run()
    {
        tryAimAndPointer();
        tryTurning();
        tryPushing(0);
        tryPushing(1);
        tryFiring();
        hold(Lever::Special, {.special = true, .holdSpecial = true});
        hold(Lever::Hyperspace, {.hyperspace = true});
    }

private:
    /// The aim and the pointer are tried in different directions, so that a shot shows which of them it followed.
    Vec aimTried() const { return direction(m_scene.ship.angle + 120); }
    Vec pointerTried() const
    {
        const Vec place = m_scene.ship.position;
        return place + Vec(place.x > 0 ? -130 : 130, place.y > 0 ? -110 : 110);
    }

    Trace hold(Lever lever, const Input &input)
    {
        Trace trace = m_tries.hold(input);
        if (trace.hash != m_idle.hash)
            m_handling.noteThatItWorks(lever);
        m_handling.spends.resize(m_idle.counters.size());
        for (std::size_t i = 0; i < m_idle.counters.size(); ++i)
            m_handling.spends[i] = m_handling.spends[i] || trace.counters[i].values != m_idle.counters[i].values;
        return trace;
    }

    void tryAimAndPointer()
    {
        const Trace aimed = hold(Lever::Aim, {.aim = aimTried()});
        m_handling.facesItsAim =
            m_handling.facesItsAim ||
            (aimed.angle != m_idle.angle && std::abs(turnBetween(aimed.angle, heading(aimTried()))) < 30);
        const Trace pointed = hold(Lever::Pointer, {.pointer = pointerTried()});
        const bool cameNearer =
            length(pointed.position - pointerTried()) < length(m_idle.position - pointerTried()) - 5;
        m_handling.followsThePointer = m_handling.followsThePointer || cameNearer;
    }

    void tryTurning()
    {
        const Trace pushed = hold(Lever::StickX, inputWith({1, 0}));
        // A ship that merely faces the way that it moves ends at the same angle, whatever angle it began at.
        const auto facesItsWay = [this](double side) {
            return m_tries.hold(inputWith({side, 0}), 40).angle == m_tries.hold(inputWith({side, 0})).angle;
        };
        if (facesItsWay(1) || facesItsWay(-1))
            return;
        const double still = pushed.turnRate - m_idle.turnRate;
        if (std::abs(still) > slightest) {
            m_handling.turnRate = still;
            return;
        }
        constexpr double speed = 150;
        const Vec velocity = direction(m_scene.ship.angle) * speed;
        const double moving = m_tries.hold(inputWith({1, -1}), 0, velocity).turnRate -
                              m_tries.hold(inputWith({0, -1}), 0, velocity).turnRate;
        if (std::abs(moving) > slightest) {
            m_handling.turnRate = moving;
            m_handling.turnsOnlyOnTheMove = true;
            m_handling.noteThatItWorks(Lever::StickX);
        }
    }

    /// A push is along the field if it is the same with the ship turned, and along the nose if it turns with the ship.
    bool isAlongTheField(Vec stick, Vec push)
    {
        // A wall can guide a thrust along itself, whichever way the nose points.
        if (m_handling.thrust > 0)
            return false;
        if (m_handling.turnRate == 0 && !m_handling.facesItsAim)
            return true;
        const Vec turnedPush = m_tries.hold(inputWith(stick), 90).late - m_tries.hold({}, 90).late;
        return dot(unit(push), unit(turnedPush)) > 0.7 && length(turnedPush) > slightest;
    }

    void tryPushing(int axis)
    {
        if (axis == 0 && m_handling.turnRate != 0 && !m_handling.facesItsAim)
            return;
        const Lever lever = axis == 0 ? Lever::StickX : Lever::StickY;
        for (const double sign : {-1.0, 1.0}) {
            Vec stick(0, 0);
            stick[axis] = sign;
            const Trace pushed = hold(lever, inputWith(stick));
            const Vec push = pushed.late - m_idle.late;
            if (length(push) < slightest)
                continue;
            if (isAlongTheField(stick, push)) {
                if (const Handling::Slide slide = slideAlong(stick, pushed, m_idle); slide.gain != 0) {
                    m_handling.slides[axis] = slide;
                    m_handling.isDigital = m_tries.hold(inputWith(stick * 0.75)).late == pushed.late;
                    return;
                }
            } else if (const Handling::Slide ahead = slideAlong(direction(m_scene.ship.angle), pushed, m_idle);
                       stick.y < 0 && ahead.gain > 0) {
                m_handling.thrust = ahead.setsSpeed ? instant : ahead.gain;
                return;
            }
        }
    }

    void tryFiring()
    {
        using Aiming = Handling::Gun::Aiming;
        constexpr double slowestShot = 30;
        constexpr double farthestMuzzle = 80;
        Input input{.fire = true, .holdFire = true};
        const Trace plain = hold(Lever::Fire, input);
        if (!m_handling.has(Lever::Fire))
            return;
        // The aim and the pointer may matter only to a shot.
        input.aim = aimTried();
        const Trace aimed = m_tries.hold(input);
        input.pointer = pointerTried();
        const Trace fired = m_tries.hold(input);
        if (aimed.hash != plain.hash)
            m_handling.noteThatItWorks(Lever::Aim);
        if (fired.hash != aimed.hash)
            m_handling.noteThatItWorks(Lever::Pointer);
        if (!fired.shot || length(fired.shot->velocity) < slowestShot ||
            (m_idle.shot && m_idle.shot->kind == fired.shot->kind))
            return;
        const Body &shot = *fired.shot;
        Handling::Gun gun{shot, length(shot.velocity)};
        gun.range = shot.ticksLeft ? gun.speed * toSeconds(*shot.ticksLeft) : length(m_scene.config.field().extent);
        const auto goesAlong = [&shot](Vec way) { return dot(unit(shot.velocity), unit(way)) > 0.99; };
        if (goesAlong(aimTried()))
            gun.aiming = Aiming::Stick;
        else if (m_handling.has(Lever::Pointer) && goesAlong(pointerTried() - shot.position))
            gun.aiming = Aiming::Pointer;
        else
            gun.angle = turnBetween(m_scene.ship.angle, heading(shot.velocity));
        const double distance = std::min(length(m_scene.wayTo(shot.position)), length(shot.position - fired.position));
        if (distance > m_scene.radiusOf(m_scene.ship) + farthestMuzzle)
            gun.muzzle = shot.position;
        const Vec carried(60, 0);
        const std::optional<Body> onTheMove = m_tries.hold(input, 0, carried).shot;
        gun.inherits = onTheMove && length(onTheMove->velocity - shot.velocity - carried) < length(carried) / 2;
        gun.repeats = m_tries.keepsFiring();
        m_handling.gun = gun;
    }

    Handling &m_handling;
    const Scene &m_scene;
    Tries m_tries;
    const Trace m_idle = m_tries.hold({});
};

} // namespace

Input inputWith(Vec stick)
{
    return {.turn = stick.x, .thrust = stick.y < -0.5, .stick = stick};
}

bool Handling::goesEverywhere() const
{
    return turnRate != 0 && !facesItsAim ? thrust > 0 : (slides[0].gain != 0 && slides[1].gain != 0);
}

double Handling::acceleration() const
{
    double most = followsThePointer ? instant : thrust;
    for (const Slide &slide : slides)
        most = std::max(most, slide.setsSpeed ? instant : std::abs(slide.gain));
    return most;
}

double Handling::secondsToTurn(double from, double to) const
{
    constexpr double slowest = 30;
    return thrust > 0 ? std::abs(turnBetween(from, to)) / std::max(std::abs(turnRate), slowest) : 0;
}

bool Handling::learn(const Scene &scene, Simulator &simulator)
{
    const auto outline = [this] { return std::tuple(works, gun.has_value(), goesEverywhere()); };
    const auto before = outline();
    Handling learnt = *this;
    Lesson(learnt, scene, simulator).run();
    if (!simulator.isWornOut())
        *this = std::move(learnt);
    return outline() != before;
}

} // namespace sw
