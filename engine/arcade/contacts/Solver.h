// The one solver for bodies that stop each other: solid ones, rocks that bounce, and the `bounce` effect.
//
// The solver never moves a body by a jump. At each contact it changes the velocities, and then gives each body that
// yields a new path for the rest of the tick. The new path is swept too, so nothing gets through a wall. A body that
// has had too many contacts in one tick is *jammed*: it keeps its place on the firmest body that it meets.
//
// When an attached body yields, the contact uses that body's outline and path, but the push goes to its root.
#pragma once

#include "engine/arcade/contacts/Bounce.h"
#include "engine/arcade/contacts/ContactFinder.h"

namespace sw {

class Solver
{
public:
    /// What a body has been through in this tick.
    struct State {
        int contacts = 0;
        double lastTime = -1; ///< The time of the body's last contact.
        Vec easing{0, 0}; ///< The travel, in a whole tick, that eases it out of what it overlaps.
        Vec brace{0, 0}; ///< The direction in which the body last met something that does not give way.
        bool isJammed = false;
        bool isSettled = false; ///< Its place at the tick's end is final.
        std::uint32_t carrier = nobody; ///< The body that a jammed body rides on.
        /// The carrier's count of contacts when the ride began. A higher count means that the carrier has a new path.
        int carrierContacts = 0;
    };

    /// What it reuses from tick to tick.
    struct Memory {
        std::vector<State> states;
        /// For each body, its index in `states`, or `nobody`. Empty until some body has a state.
        std::vector<std::uint32_t> places;
    };

    /// The solver's data for one collision. Its two bodies are numbered 0 and 1.
    struct Meeting {
        Meeting(const Collision &itsCollision, World &world, const LevelConfig &config);

        const Collision &collision;
        Bounce bounce;
        std::array<std::uint32_t, 2> roots; ///< The indices of the bodies that a push would move.
        std::array<Vec, 2> velocities; ///< The velocities of the roots when the two bodies met.
        std::array<double, 2> spins;
        Yielding yields{};
        double bounciness = 1;
    };

    Solver(World &world, const LevelConfig &config, ContactFinder &finder, Memory &memory);

    /// Changes the velocities. It may be called again for the same meeting, when a rule overrides the bounce.
    void bounce(Meeting &meeting, Yielding yields, double bounciness);

    /// Call this after `bounce`. It gives the yielding bodies new paths, along which they do not press into each other.
    void part(const Meeting &meeting);

    /// For a kinematic body that runs into a moving solid body. The kinematic body is not pushed back. It only loses
    /// the part of its move that would take it inside the other.
    void stopShort(const Meeting &meeting, int which);

    /// Keeps one of the two bodies where it is for the rest of the tick, without changing its velocity.
    void hold(const Meeting &meeting, int which);

    /// Like `hold`, for a body that a rule has moved at a time in the tick. Nothing moves the body again in this tick.
    void halt(std::uint32_t body, double time);

private:
    Body &bodyOf(const Meeting &meeting, int which) const { return m_world.bodies[meeting.collision.index(which)]; }
    Body &rootOf(const Meeting &meeting, int which) const { return m_world.bodies[meeting.roots[which]]; }
    /// The first call for another body invalidates the returned reference.
    State &stateOf(std::uint32_t body);
    State &stateOf(const Meeting &meeting, int which) { return stateOf(meeting.roots[which]); }

    bool isCrowded(const Meeting &meeting);
    bool isBraced(const Meeting &meeting, int which);
    bool outranks(std::uint32_t body, std::uint32_t carrier) const;
    void jam(const Meeting &meeting, int which);
    void putBack(const Meeting &meeting, int which);
    Motion pathOf(const Meeting &meeting, int which) const;
    Motion pathAfterTheBounce(const Meeting &meeting, int which);
    double shareOfTheFirst(const Meeting &meeting, Yielding moves, const std::array<Motion, 2> &paths);
    void follow(const Meeting &meeting, int which, const Motion &path);
    void redirect(std::uint32_t body, const Motion &path, double time);

    World &m_world;
    const LevelConfig &m_config;
    ContactFinder &m_finder;
    Memory &m_memory;
};

} // namespace sw
