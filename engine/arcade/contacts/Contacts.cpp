#include "engine/arcade/contacts/Contacts.h"

#include "engine/arcade/contacts/Hits.h"
#include "engine/arcade/contacts/Touches.h"

namespace sw {
namespace {

class Contacts
{
public:
    Contacts(Tick &tick, ContactMemory &memory)
        : m_tick(tick), m_finder(m_world, m_config, memory.finder), m_solver(m_world, m_config, m_finder, memory.solver)
    {
    }

    void settleAll()
    {
        while (const std::optional<Collision> collision = m_finder.next()) {
            m_tick.now = collision->contact.time;
            if (body(*collision, 0).gone)
                meetDebris(collision->a, collision->b);
            else if (body(*collision, 1).gone)
                meetDebris(collision->b, collision->a);
            else
                settle(*collision);
            haltWhatRulesMoved();
        }
        m_tick.now = 1;
        // Clear the move of each body that a rule has halted, so that its jump is not drawn as a move.
        for (const std::uint32_t index : m_tick.halted)
            m_world.bodies[index].follow({m_config.poseOf(m_world.bodies[index])}, 1);
        m_tick.halted.clear();
        m_tick.events.bounceSteps = m_finder.bounceSteps();
        if (m_finder.wasOverloaded())
            m_tick.events.push_back({EventType::Overloaded});
    }

private:
    /// A rule or a hit may spawn bodies, which invalidates the returned reference.
    Body &body(const Collision &collision, int which) const { return m_world.bodies[collision.index(which)]; }

    void settle(const Collision &collision)
    {
        // Rules may have changed the two bodies since they were swept.
        const bool passes = !collision.contact.isSolid || goesOnEmerging(collision);
        const Yielding yields = passes ? Yielding{} : yieldingOf(body(collision, 0), body(collision, 1), m_config);
        const bool touches = canTouch(body(collision, 0), body(collision, 1), m_config);
        const bool waits = mustWait(m_tick, collision, 0) || mustWait(m_tick, collision, 1);
        if ((yields.any() || touches || waits) && !meet(collision, yields, touches))
            return;
        const Body &a = body(collision, 0);
        const Body &b = body(collision, 1);
        if (!a.gone && !b.gone && canHit(a, b, isVersus(m_world, m_config)))
            hit(m_tick, collision);
    }

    /// Applies the bounce and runs the `touch` rules. Returns whether the two bodies may go on to hit each other.
    bool meet(const Collision &collision, Yielding yields, bool touches)
    {
        Solver::Meeting meeting(collision, m_world, m_config);
        const Yielding pushed = pushedAmong(yields, meeting);
        const bool waits = holdWhatMustWait(meeting);
        const double impact = touches ? impactOf(collision, m_world, m_config) : 0;
        for (const int which : {0, 1}) {
            if (yields[which] && !pushed.any())
                m_solver.stopShort(meeting, which);
        }
        if (waits) {
            meeting.yields = pushed;
            m_solver.part(meeting);
            return false;
        }
        if (pushed.any())
            m_solver.bounce(meeting, pushed, bouncinessOf(meeting, pushed));
        const bool bouncedByARule = touches && runTouchRules(meeting, impact);
        haltWhatRulesMoved();
        m_solver.part(meeting);
        report(meeting);
        return !bouncedByARule;
    }

    /// Which of the yielding bodies the other body can push. Only a fixed body can push a kinematic one.
    Yielding pushedAmong(Yielding yields, const Solver::Meeting &meeting) const
    {
        for (const int which : {0, 1}) {
            yields[which] = yields[which] && (m_world.bodies[meeting.roots[which]].isFree() ||
                                              body(meeting.collision, 1 - which).has(Property::Fixed));
        }
        return yields;
    }

    /// A body that starts inside its solid spawner passes through it for as long as the two overlap. Returns whether
    /// this collision is such an overlap, and if so lets the body pass for another tick.
    bool goesOnEmerging(const Collision &collision)
    {
        for (const int which : {0, 1}) {
            if (collision.contact.overlaps &&
                isEmergingFrom(body(collision, which), body(collision, 1 - which), m_world)) {
                body(collision, which).emerging = Body::justEmerging;
                return true;
            }
        }
        return false;
    }

    void haltWhatRulesMoved()
    {
        for (; m_halted < m_tick.halted.size(); ++m_halted)
            m_solver.halt(m_tick.halted[m_halted], *m_tick.now);
    }

    bool holdWhatMustWait(const Solver::Meeting &meeting)
    {
        bool any = false;
        for (const int which : {0, 1}) {
            if (mustWait(m_tick, meeting.collision, which)) {
                m_solver.hold(meeting, which);
                any = true;
            }
        }
        return any;
    }

    /// The greater bounciness of the two bodies. It is 0 for a kinematic body that meets a wall, which only stops.
    double bouncinessOf(const Solver::Meeting &meeting, Yielding pushed) const
    {
        double greatest = 0;
        for (const int which : {0, 1}) {
            const Body &moved = pushed[which] ? m_world.bodies[meeting.roots[which]] : body(meeting.collision, which);
            if (pushed[which] && !moved.isFree())
                return 0;
            greatest = std::max({greatest, m_config.traitsOf(moved)[Property::Bounciness],
                                 m_config.traitsOf(body(meeting.collision, which))[Property::Bounciness]});
        }
        return greatest;
    }

    /// Returns whether a rule bounced either body. If both bodies have a rule to bounce off each other, both are
    /// pushed.
    bool runTouchRules(Solver::Meeting &meeting, double impact)
    {
        const Collision &collision = meeting.collision;
        double greatestShare = 0;
        const Touches::Shares shares = m_touches.run(collision, impact, [&](int which, double share) {
            const Body &own = body(collision, which);
            const Body &other = body(collision, 1 - which);
            if (own.gone || !own.canMove() || !collision.contact.isSolid)
                return;
            Yielding yields{};
            yields[which] = true;
            yields[1 - which] = !other.gone && other.isFree() && mayBounceOff(other, own, m_config);
            greatestShare = std::max(greatestShare, share);
            m_solver.bounce(meeting, yields, greatestShare);
        });
        return shares[0] || shares[1];
    }

    void report(const Solver::Meeting &meeting)
    {
        if (meeting.bounce.closing() == 0 || !isWorthReporting(meeting.collision, m_bounces++, m_world))
            return;
        m_tick.events.push_back(eventOf(EventType::Bounced, meeting.collision, m_world));
        m_tick.events.back().amount = meeting.bounce.closing();
    }

    /// What is left of a rock goes on along its path until the tick ends or a wall stops it.
    void meetDebris(std::uint32_t gone, std::uint32_t other)
    {
        const Body &debris = m_world.bodies[gone];
        const Body &met = m_world.bodies[other];
        if (!met.isFree() && isStoppedBy(debris, met))
            m_finder.forget(gone);
        else if (debris.has(Property::Splits) && met.has(Property::Shot) &&
                 canHit(debris, met, isVersus(m_world, m_config)))
            spendOnDebris(m_tick, other);
    }

    Tick &m_tick;
    World &m_world = m_tick.world;
    const LevelConfig &m_config = m_tick.config;
    ContactFinder m_finder;
    Solver m_solver;
    Touches m_touches{m_tick};
    std::size_t m_bounces = 0;
    std::size_t m_halted = 0; ///< How many of the tick's halted bodies the solver has been told of.
};

} // namespace

void settleContacts(Tick &tick, ContactMemory &memory)
{
    forgetOldHits(tick.world);
    Contacts(tick, memory).settleAll();
}

} // namespace sw
