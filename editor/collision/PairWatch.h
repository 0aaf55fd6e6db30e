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

    Body red; ///< The followed body, or else the ship or the bullet, if the pair has one.
    std::optional<Body> green;
    Type type = Type::Nearest;
    std::int64_t tick = 0;
    std::optional<Contact>
        contact; ///< Of a hit, a touch or a bounce, from its event. The two are posed as they were tested.
    Method method = Method::Pixel; ///< The method that the project asked for.
    std::array<std::shared_ptr<const Figure>, 2> figures; ///< Null for a body that is missing.
    std::array<std::string, 2> names; ///< The names of the two kinds, if those are the project's own.

    bool isHit() const { return type >= Type::Bounce; }
};

class PairWatch
{
public:
    /// Chooses the pair to show. A hit is held for a second. Otherwise the pair is the subject and the nearest body
    /// that it can meet. Call it after every tick. It returns the tick's hits, and the touches, the subject's bounces
    /// and the near misses that began in the tick. In a near miss the circles touch, but no pixel is shared.
    std::vector<WatchedPair> follow(const World &world, const LevelConfig &config, const Events &events);
    /// Shows a contact at once, as if it had just happened.
    void hold(const WatchedPair &contact);
    /// Makes this body the subject in place of the ship, for as long as the body lives. The choice of a pair starts
    /// afresh.
    void setSubject(BodyId id);

    BodyId subject() const { return m_subject; }
    const WatchedPair &pair() const { return m_pair; }

private:
    void takeNearest(const World &world, const LevelConfig &config, const Body &subject);
    std::optional<WatchedPair> newNearMiss(const World &world, const LevelConfig &config, const Body &subject);

    WatchedPair m_pair;
    std::int64_t m_chosenAt = 0; ///< The tick in which the pair was chosen.
    BodyId m_subject = BodyId::None;
    std::vector<BodyId> m_grazing; ///< The bodies whose circles touched the subject's a tick ago.
    std::vector<BodyPair> m_touching; ///< The pairs that touched a tick ago.
};

/// Why two bodies did not hit each other in the world's last tick, even if they overlapped. `events` are that tick's.
/// The reason is empty if nothing prevented a hit.
QString reasonForNoHit(const Body &a, const Body &b, const World &world, const LevelConfig &config,
                       const Events &events);

/// The body at a point of the field or, failing that, one whose outline is within `reach` of it.
BodyId bodyAt(Vec point, double reach, const World &world, const LevelConfig &config);

} // namespace sw
