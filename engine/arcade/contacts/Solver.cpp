#include "engine/arcade/contacts/Solver.h"

#include "engine/arcade/rules/Attachments.h"

#include <cassert>

namespace sw {
namespace {

/// After this many contacts in a tick, two free bodies exchange no more speed until the next tick, and only block each
/// other. Otherwise a row of crates that is pushed would pass ever smaller knocks back and forth without end.
constexpr int crowdedAfter = 8;

/// After this many contacts in a tick, a body is jammed.
constexpr int jammedAfter = 24;

/// A contact is not counted for a body that is this many times heavier than the other, so that many small bodies cannot
/// jam a large one.
constexpr double ignoredMassRatio = 4;

/// The fastest that two bodies which overlap are eased apart, in field units a tick. It adds nothing to their
/// velocities.
constexpr double fastestEasing = 0.6;

/// A corner that turns into a surface lifts its body by at most this, in field units a tick. A faster turn is slowed.
constexpr double fastestLift = 2;

/// The direction in which a contact pushes one of its two bodies.
Vec awayFor(int which, const Contact &contact)
{
    return which == 0 ? -contact.normal : contact.normal;
}

Vec swingAt(Vec point, const Motion &path)
{
    return path.start.hull->isRound() ? Vec(0, 0)
                                      : perpendicular(point - path.start.position) * (path.turn * radiansPerDegree);
}

/// How far the contact's corner would sink into its face along two paths. It is the greater of two estimates: one from
/// the rate at the start, and one from the ends of the paths. They differ when a body turns.
double sinkingOf(const SolidContact &contact, const std::array<Motion, 2> &paths)
{
    const Motion &face = paths[contact.face];
    const Motion &other = paths[1 - contact.face];
    const Vec inwards = awayFor(contact.face, contact);
    if (contact.method == Method::Circle)
        return dot(other.travel - face.travel, inwards);
    const double atFirst =
        dot(other.travel + swingAt(contact.corner, other) - face.travel - swingAt(contact.corner, face), inwards);
    if (face.start.hull->isRound())
        return atFirst;
    const Pose corner{nullptr, contact.corner};
    const Vec gained =
        (other.start.hull->isRound() ? other.travel : carriedBy(other, corner).travel) - carriedBy(face, corner).travel;
    return std::max(atFirst, dot(gained, Rotation::of(face.turn)(inwards)));
}

/// Converts a path from the frame of a collision, where the second body may be beyond a portal, to the field.
Motion withoutShift(Motion path, const Collision &collision, int which)
{
    if (which == 1)
        path.start.position -= collision.shift;
    return path;
}

} // namespace

Solver::Meeting::Meeting(const Collision &itsCollision, World &world, const LevelConfig &config)
    : collision(itsCollision),
      bounce(collision, world, config),
      roots{world.indexOfRoot(collision.a), world.indexOfRoot(collision.b)},
      velocities{world.bodies[roots[0]].velocity, world.bodies[roots[1]].velocity},
      spins{world.bodies[collision.a].spin, world.bodies[collision.b].spin}
{
}

Solver::Solver(World &world, const LevelConfig &config, ContactFinder &finder, Memory &memory)
    : m_world(world), m_config(config), m_finder(finder), m_memory(memory)
{
    memory.states.clear();
    memory.places.clear();
}

Solver::State &Solver::stateOf(std::uint32_t body)
{
    m_memory.places.resize(m_world.bodies.size(), nobody);
    std::uint32_t &place = m_memory.places[body];
    if (place == nobody) {
        place = static_cast<std::uint32_t>(m_memory.states.size());
        m_memory.states.emplace_back();
    }
    return m_memory.states[place];
}

bool Solver::isCrowded(const Meeting &meeting)
{
    return meeting.yields.both() &&
           (stateOf(meeting, 0).contacts >= crowdedAfter || stateOf(meeting, 1).contacts >= crowdedAfter);
}

/// Whether the contact pushes a body towards something that does not give.
bool Solver::isBraced(const Meeting &meeting, int which)
{
    return dot(stateOf(meeting, which).brace, awayFor(which, meeting.collision.contact)) > 0.5;
}

void Solver::bounce(Meeting &meeting, Yielding yields, double bounciness)
{
    const SolidContact &contact = meeting.collision.contact;
    assert(!yields.any() || std::abs(length(contact.normal) - 1) < 1e-6);
    meeting.yields = meeting.yields | yields;
    meeting.bounciness = bounciness;
    if (contact.isAGuess)
        return;

    const bool crowded = isCrowded(meeting);
    const bool stopsPushers = bounciness < 1;
    Yielding pushed{};
    for (const int which : {0, 1}) {
        if (!meeting.yields[which] || stateOf(meeting, which).isJammed)
            continue;
        pushed[which] = !crowded || (stopsPushers && isBraced(meeting, 1 - which));
        // A body that is squeezed by a moving surface would otherwise gain speed with each of many bounces at one
        // moment.
        const bool meetsAMovingSurface = !meeting.yields[1 - which] && bodyOf(meeting, 1 - which).movedInTheLastTick();
        if (crowded || (meetsAMovingSurface && (contact.overlaps || stateOf(meeting, which).lastTime == contact.time)))
            bounciness = 0;
    }
    meeting.bounce.apply(pushed, bounciness);
}

/// Whether `body` is firmer than `carrier`. Fixed bodies are the firmest, then bodies that did not move or turn, and
/// then larger bodies.
bool Solver::outranks(std::uint32_t body, std::uint32_t carrier) const
{
    const auto rankOf = [this](std::uint32_t index) {
        const Body &of = m_world.bodies[index];
        return std::tuple(of.has(Property::Fixed), !of.movedInTheLastTick(), m_config.poseOf(of).radius(), index);
    };
    return carrier == nobody || rankOf(body) > rankOf(carrier);
}

void Solver::hold(const Meeting &meeting, int which)
{
    const Collision &collision = meeting.collision;
    if (!std::exchange(stateOf(collision.index(which)).isJammed, true))
        redirect(collision.index(which), withoutShift({collision.poses[which]}, collision, which),
                 collision.contact.time);
}

void Solver::halt(std::uint32_t body, double time)
{
    State &state = stateOf(body);
    state.isJammed = state.isSettled = true;
    redirect(body, {m_config.poseOf(m_world.bodies[body])}, time);
}

/// Jams an attached body. Holding its root would not be enough, since parts also turn by themselves. So the root and
/// its parts go back to where they were as the tick began, relative to the body that they are jammed against.
void Solver::putBack(const Meeting &meeting, int which)
{
    State &state = stateOf(meeting, which);
    state.isJammed = state.isSettled = true;
    Body &root = rootOf(meeting, which);
    Pose end = m_finder.startOf(meeting.roots[which]);
    if (const Body &other = bodyOf(meeting, 1 - which); root.isFree() && !meeting.yields[1 - which]) {
        const Pose &start = m_finder.startOf(meeting.collision.index(1 - which));
        end = carriedBy({start, other.position - start.position, turnBetween(start.angle, other.angle)}, end).at(1);
    }
    // Leave a little time, so that the root gets there even if the contact is at the very end of the tick.
    const double time = std::min(meeting.collision.contact.time, 1 - 2 * leastTimeLeft);
    const Pose now = motionOf(root, m_config).at(time);
    undoTurnsOfAttached(root, m_world);
    redirect(meeting.roots[which], {now, end.position - now.position, turnBetween(now.angle, end.angle)}, time);
}

void Solver::jam(const Meeting &meeting, int which)
{
    if (stateOf(meeting, which).isSettled)
        return;
    if (bodyOf(meeting, which).isAttached()) {
        putBack(meeting, which);
        return;
    }
    hold(meeting, which);
    // Two jammed bodies that each rode on a part of the other would never come to rest.
    const bool wouldRideBack = bodyOf(meeting, 1 - which).isAttached() && stateOf(meeting, 1 - which).isJammed;
    if (meeting.yields[1 - which] || wouldRideBack)
        return;
    const std::uint32_t other = meeting.collision.index(1 - which);
    const int contactsOfTheOther = stateOf(other).contacts;
    State &state = stateOf(meeting, which);
    if (state.carrier == other ? state.carrierContacts == contactsOfTheOther : !outranks(other, state.carrier))
        return;
    state.carrier = other;
    state.carrierContacts = contactsOfTheOther;
    follow(meeting, which, carriedBy(pathOf(meeting, 1 - which), meeting.collision.poses[which]));

    Body &body = bodyOf(meeting, which);
    const Vec carried = body.travel * double{ticksPerSecond};
    if (meeting.bounciness < 1)
        body.velocity = carried + (body.velocity - carried) * meeting.bounciness;
}

/// A body's path from the contact to the end of the tick.
Motion Solver::pathOf(const Meeting &meeting, int which) const
{
    const Body &body = bodyOf(meeting, which);
    const double timeLeft = 1 - meeting.collision.contact.time;
    return {meeting.collision.poses[which], body.travel * timeLeft, body.turn * timeLeft};
}

Motion Solver::pathAfterTheBounce(const Meeting &meeting, int which)
{
    const Body &body = bodyOf(meeting, which);
    const State &state = stateOf(meeting, which);
    const SolidContact &contact = meeting.collision.contact;
    const double timeLeft = 1 - contact.time;
    Motion path = pathOf(meeting, which);
    if (const Body &root = rootOf(meeting, which); root.velocity != meeting.velocities[which])
        path.travel = (root.velocity / double{ticksPerSecond} + state.easing + (body.travel - root.travel)) * timeLeft;
    path.turn += (body.spin - meeting.spins[which]) / ticksPerSecond * timeLeft;

    // A rock's spin was already part of its bounce. Any other body keeps turning, but more slowly if the turn would
    // lift it too fast.
    const double lift = -dot(swingAt(contact.point, path), awayFor(which, contact));
    const double most = state.contacts > crowdedAfter ? 0 : fastestLift * timeLeft;
    if (lift > most && !body.has(Property::Splits) && !body.isAttached())
        path.turn *= most / lift;
    return path;
}

/// The first body's share of the change that keeps two paths apart.
double Solver::shareOfTheFirst(const Meeting &meeting, Yielding moves, const std::array<Motion, 2> &paths)
{
    if (!moves.both())
        return moves[0] ? 1 : 0;
    // In a crowd, the two share the change by how far each was moving towards the other. Then neither is pushed
    // backwards into a third body, which would push it here again.
    const Vec normal = meeting.collision.contact.normal;
    const double first = std::max(dot(paths[0].travel, normal), 0.0);
    const double second = std::max(-dot(paths[1].travel, normal), 0.0);
    if (isCrowded(meeting) && first + second > 0)
        return first / (first + second);
    const double massOfTheSecond = massOf(rootOf(meeting, 1), m_config);
    return massOfTheSecond / (massOf(rootOf(meeting, 0), m_config) + massOfTheSecond);
}

void Solver::part(const Meeting &meeting)
{
    const SolidContact &contact = meeting.collision.contact;
    const double timeLeft = 1 - contact.time;
    Yielding moves{};
    for (const int which : {0, 1}) {
        if (!meeting.yields[which] || bodyOf(meeting, which).gone)
            continue;
        const bool isMuchHeavier =
            meeting.yields.both() && !stateOf(meeting, 1 - which).isJammed &&
            massOf(rootOf(meeting, which), m_config) > ignoredMassRatio * massOf(rootOf(meeting, 1 - which), m_config);
        State &state = stateOf(meeting, which);
        state.lastTime = contact.time;
        state.contacts += state.isJammed || isMuchHeavier ? 0 : 1;
        moves[which] = !state.isJammed && state.contacts <= jammedAfter && !contact.isAGuess;
        if (!moves[which])
            jam(meeting, which);
    }
    if (!moves.any())
        return;

    const auto pathFor = [&](int which) {
        return moves[which] ? pathAfterTheBounce(meeting, which) : pathOf(meeting, which);
    };
    std::array paths{pathFor(0), pathFor(1)};
    // Ease only in the tick's first search, or a body that fits a gap exactly would be pushed from side to side.
    const double easing = meeting.collision.search == 0 ? std::min(contact.depth, fastestEasing) : 0;
    const double change = std::max(sinkingOf(contact, paths) + easing * timeLeft, 0.0);
    const double shareOfFirst = shareOfTheFirst(meeting, moves, paths);
    for (const int which : {0, 1}) {
        if (!moves[which])
            continue;
        const Vec away = awayFor(which, contact);
        const double share = which == 0 ? shareOfFirst : 1 - shareOfFirst;
        if (!meeting.yields[1 - which] || isBraced(meeting, 1 - which))
            stateOf(meeting, which).brace = -away;
        stateOf(meeting, which).easing += away * (std::min(change, easing) * share);
        paths[which].travel += away * (change * share);
        follow(meeting, which, paths[which]);
    }
}

void Solver::stopShort(const Meeting &meeting, int which)
{
    const SolidContact &contact = meeting.collision.contact;
    const Vec inwards = -awayFor(which, contact);
    const double retreat = std::max(dot(bodyOf(meeting, 1 - which).travel, inwards), 0.0);
    const double excess = dot(bodyOf(meeting, which).travel, inwards) - retreat;
    if (excess < touchTolerance || stateOf(meeting, which).isJammed)
        return;
    Body &root = rootOf(meeting, which);
    root.velocity -= inwards * std::max(dot(root.velocity, inwards) - retreat * ticksPerSecond, 0.0);
    Motion path = pathOf(meeting, which);
    path.travel -= inwards * (excess * (1 - contact.time));
    if (++stateOf(meeting, which).contacts > jammedAfter)
        putBack(meeting, which);
    else
        follow(meeting, which, path);
}

/// `path` is the new path of the body in the contact. If that body is attached, the change of path is applied to its
/// root.
void Solver::follow(const Meeting &meeting, int which, const Motion &path)
{
    const double time = meeting.collision.contact.time;
    Motion ofTheRoot = withoutShift(path, meeting.collision, which);
    if (bodyOf(meeting, which).isAttached()) {
        ofTheRoot = motionOf(rootOf(meeting, which), m_config).from(time);
        ofTheRoot.travel += path.travel - pathOf(meeting, which).travel;
    }
    redirect(meeting.roots[which], ofTheRoot, time);
}

/// Gives a body a new path from a time in the tick. That path is swept, as are those of all the bodies attached to it.
void Solver::redirect(std::uint32_t body, const Motion &path, double time)
{
    m_world.bodies[body].follow(1 - time < leastTimeLeft ? Motion{path.start} : path, time);
    m_finder.deflect(body);
    redirectAttachedTo(m_world.bodies[body], m_world, m_config.field(), time, [this](const Body &part) {
        ++stateOf(m_world.indexOf(part)).contacts;
        m_finder.deflect(m_world.indexOf(part));
    });
}

} // namespace sw
