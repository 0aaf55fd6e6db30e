#include "engine/arcade/contacts/StartOverlaps.h"
#include "tests/benchmarks/Contest.h"
#include "tests/benchmarks/OurRocks.h"
#include "tests/benchmarks/RockItem.h"
#include "tests/support/RockField.h"

#include <QGraphicsScene>

#include <box2d/box2d.h>

namespace sw {
namespace {

constexpr int rockCount = 10'000;

/// The usual Qt game: move each item, ask it what it touches, and bounce as discs would.
class SceneRocks
{
public:
    explicit SceneRocks(const OurRocks &start)
        : m_field(start.config().field()), m_scene(toRect(m_field.box().grown(50)))
    {
        m_scene.setBspTreeDepth(14);
        for (const Body &body : start.rocks())
            m_scene.addItem(m_rocks.emplace_back(new Rock(start.config().poseOf(body), body)));
    }

    std::size_t touchingPairs() const
    {
        qsizetype ends = 0;
        for (const Rock *rock : m_rocks)
            ends += rock->collidingItems().size();
        return static_cast<std::size_t>(ends / 2);
    }

    std::size_t tick()
    {
        for (Rock *rock : m_rocks) {
            move(rock->body);
            for (const int axis : {0, 1})
                wrap(rock->body, m_field, rock->body.size, axis);
            rock->setPos(toPoint(rock->body.position));
            rock->setRotation(rock->body.angle);
        }
        std::size_t bounces = 0;
        for (Rock *rock : m_rocks) {
            for (QGraphicsItem *item : rock->collidingItems()) {
                Body &other = static_cast<Rock *>(item)->body;
                const Vec normal = unit(other.position - rock->body.position);
                if (const double closing = dot(rock->body.velocity - other.velocity, normal); closing > 0) {
                    rock->body.velocity -= normal * closing;
                    other.velocity += normal * closing;
                    ++bounces;
                }
            }
        }
        return bounces;
    }

private:
    struct Rock : RockItem {
        Rock(const Pose &pose, const Body &state) : RockItem(pose), body(state) {}
        Body body;
    };

    Field m_field;
    QGraphicsScene m_scene;
    std::vector<Rock *> m_rocks; ///< The scene owns them.
};

class Box2dRocks
{
public:
    explicit Box2dRocks(const OurRocks &start) : m_half(metres(start.config().field().extent / 2.0))
    {
        m_world.SetContinuousPhysics(false);
        m_world.SetAllowSleeping(false);
        for (const Body &body : start.rocks()) {
            b2BodyDef definition;
            definition.type = b2_dynamicBody;
            definition.position = metres(body.position);
            definition.linearVelocity = metres(body.velocity);
            definition.angle = static_cast<float>(body.angle * radiansPerDegree);
            definition.angularVelocity = static_cast<float>(body.spin * radiansPerDegree);
            std::vector<b2Vec2> corners;
            for (const Vec vertex : start.config().figureOf(body).hull.vertices())
                corners.push_back(metres(vertex * body.size));
            b2PolygonShape polygon;
            polygon.Set(corners.data(), static_cast<int>(corners.size()));
            polygon.m_radius = 0; // Its skin would make other pairs touch.
            b2FixtureDef fixture;
            fixture.shape = &polygon;
            fixture.density = fixture.restitution = 1;
            fixture.friction = fixture.restitutionThreshold = 0;
            m_world.CreateBody(&definition)->CreateFixture(&fixture);
        }
        m_world.Step(0, 0, 0);
    }

    std::size_t touchingPairs() const
    {
        std::size_t count = 0;
        for (const b2Contact *contact = m_world.GetContactList(); contact; contact = contact->GetNext())
            count += contact->IsTouching() ? 1 : 0;
        return count;
    }

    std::size_t tick()
    {
        // The fewest iterations: nothing is stacked.
        m_world.Step(1.0F / ticksPerSecond, 1, 1);
        for (b2Body *body = m_world.GetBodyList(); body; body = body->GetNext()) {
            b2Vec2 place = body->GetPosition();
            if (std::abs(place.x) <= m_half.x && std::abs(place.y) <= m_half.y)
                continue;
            place.Set(std::remainder(place.x, 2 * m_half.x), std::remainder(place.y, 2 * m_half.y));
            body->SetTransform(place, body->GetAngle());
        }
        return static_cast<std::size_t>(m_world.GetContactCount());
    }

private:
    /// Box2D is tuned for bodies of about a metre.
    static b2Vec2 metres(Vec units) { return {static_cast<float>(units.x / 16), static_cast<float>(units.y / 16)}; }

    b2Vec2 m_half;
    b2World m_world{{0, 0}};
};

/// Both sides test the same outlines exactly, and start from one state. They must find the same pairs touching among
/// the rocks as placed, many of which overlap.
template <class Peer>
Contest contestWith(std::string name, std::string peerName, Outline outline)
{
    Project project = rockField(rockCount, outline);
    project.settings.choose("collision.method", Method::Exact);
    OurRocks placed(project, 0);
    const auto found = static_cast<double>(overlapsAtStart(placed.config()).value().size());
    const auto peerFound = static_cast<double>(Peer(placed).touchingPairs());

    const auto ours = std::make_shared<OurRocks>(project);
    const auto peer = std::make_shared<Peer>(*ours);
    Contest contest{std::move(name),
                    {"ours", [ours] { return ours->tick(); }},
                    {{std::move(peerName), [peer] { return peer->tick(); }}}};
    if (found < 100 || std::abs(found - peerFound) > found / 200)
        contest.disagreement =
            "we find " + std::to_string(found) + " pairs touching, and the peer " + std::to_string(peerFound);
    else if (ours->tick() == 0 || peer->tick() == 0 || has(ours->workspace.events, EventType::Overloaded))
        contest.disagreement = "one side does not bounce its rocks";
    return contest;
}

} // namespace

void addStepContests(Contests &contests)
{
    contests.push_back(contestWith<SceneRocks>("step-scene", "QGraphicsScene", Outline::Concave12));
    contests.push_back(contestWith<Box2dRocks>("step-box2d", "Box2D", Outline::Convex8));
}

} // namespace sw
