// The one solver for bodies that stop each other: solid ones, rocks that bounce, and the `bounce` effect.
//
// It never moves a body by a jump. At each contact it changes the velocities, and then gives each body that yields a
// new path for the rest of the tick, which is swept in its turn. That is why nothing gets through a wall. A body that
// has had too many contacts in one tick is *jammed*: it keeps its place on the firmest thing that it meets.
//
// When an attached body yields, the contact has that body's outline and path, but it is its root that is pushed.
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
        double lastTime = -1; ///< Of its last contact.
        Vec easing{0, 0}; ///< The travel, in a whole tick, that eases it out of what it overlaps.
        Vec brace{0, 0}; ///< The way in which it last met something that does not give.
        bool isJammed = false;
        bool isSettled = false; ///< Its place at the tick's end is final.
        std::uint32_t carrier = nobody; ///< What it rides on, if it is jammed.
        int carrierContacts = 0; ///< That the carrier had then. More mean that the carrier has a new path.
    };

    /// What it reuses from tick to tick.
    struct Memory {
        std::vector<State> states;
        std::vector<std::uint32_t> places; ///< By body, once any has a state: its place in `states`, or `nobody`.
    };

    /// Of one collision, whose two bodies are 0 and 1.
    struct Meeting {
        Meeting(const Collision &itsCollision, World &world, const LevelConfig &config);

        const Collision &collision;
        Bounce bounce;
        std::array<std::uint32_t, 2> roots; ///< The indices of the bodies that a push would move.
        std::array<Vec, 2> velocities; ///< Of the roots, as the two met.
        std::array<double, 2> spins;
        Yielding yields{};
        double bounciness = 1;
    };

    Solver(World &world, const LevelConfig &config, ContactFinder &finder, Memory &memory);

    /// Changes the velocities. It may be called again for one meeting, when a rule has the last word.
    void bounce(Meeting &meeting, Yielding yields, double bounciness);

    /// Then gives the bodies that yield new paths, along which they do not press into each other.
    void part(const Meeting &meeting);

    /// For a kinematic body that runs into a solid one which moves too. It is not pushed back, and only gives up as
    /// much of its own move as would take it inside.
    void stopShort(const Meeting &meeting, int which);

    /// Keeps one of the two where it is for the rest of the tick, with its velocity as it is.
    void hold(const Meeting &meeting, int which);

    /// The same for a body that a rule has put somewhere, at a time in the tick. Nothing moves it from there.
    void halt(std::uint32_t body, double time);

private:
    Body &bodyOf(const Meeting &meeting, int which) const { return m_world.bodies[meeting.collision.index(which)]; }
    Body &rootOf(const Meeting &meeting, int which) const { return m_world.bodies[meeting.roots[which]]; }
    /// A reference does not survive the first call for another body.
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
