// Chooses the pair of bodies that the collision view shows, and keeps that choice steady. It needs no widget.
#pragma once

#include "engine/arcade/Event.h"
#include "engine/arcade/GameConfig.h"
#include "engine/arcade/World.h"
#include "engine/collision/Buffer.h"

#include <QString>

namespace sw {

/// Two bodies at one moment. It keeps the shapes that they had, so no later edit changes what it shows.
struct WatchedPair {
    enum class Type { Nearest, NearMiss, Bounce, Touch, Hit, Death };

    Body red; ///< The followed body or else the ship or the bullet, where there is one.
    std::optional<Body> green;
    Type type = Type::Nearest;
    std::int64_t tick = 0;
    std::optional<Contact>
        contact; ///< Of a hit, a touch or a bounce, from its event. The two are posed as they were tested.
    Method method = Method::Pixel; ///< The one that the project asked for.
    std::array<std::shared_ptr<const Figure>, 2> figures; ///< Null for a body that is missing.
    std::array<std::string, 2> names; ///< Of their kinds, where those are the project's own.

    bool isHit() const { return type >= Type::Bounce; }
};

class PairWatch
{
public:
    /// A hit is held for a second. Otherwise it is the subject and the nearest body that it can meet. Call it after
    /// every tick. Returns the tick's hits, and any touch, bounce of the subject's or near miss that began in it. A
    /// near miss is circles that touch, with no pixel shared.
    std::vector<WatchedPair> follow(const World &world, const LevelConfig &config, const Events &events);
    /// Shows a contact at once, as if it had just happened.
    void hold(const WatchedPair &contact);
    /// The subject is the ship, or this body for as long as it lives. It starts afresh.
    void setSubject(BodyId id);

    BodyId subject() const { return m_subject; }
    const WatchedPair &pair() const { return m_pair; }

private:
    void takeNearest(const World &world, const LevelConfig &config, const Body &subject);
    std::optional<WatchedPair> newNearMiss(const World &world, const LevelConfig &config, const Body &subject);

    WatchedPair m_pair;
    std::int64_t m_chosenAt = 0; ///< The tick.
    BodyId m_subject = BodyId::None;
    std::vector<BodyId> m_grazing; ///< Those whose circles touched the subject's a tick ago.
    std::vector<BodyPair> m_touching; ///< A tick ago.
};

/// Why two bodies of a world could overlap in its last tick, whose events these are, and yet not hit each other. It is
/// empty if nothing spared them.
QString reasonForNoHit(const Body &a, const Body &b, const World &world, const LevelConfig &config,
                       const Events &events);

/// The body at a point of the field or, failing that, one whose outline is within `reach` of it.
BodyId bodyAt(Vec point, double reach, const World &world, const LevelConfig &config);

} // namespace sw
