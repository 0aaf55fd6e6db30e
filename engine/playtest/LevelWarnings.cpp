#include "engine/playtest/LevelWarnings.h"

#include "engine/arcade/Levels.h"
#include "engine/arcade/Placement.h"
#include "engine/arcade/contacts/Pairs.h"
#include "engine/arcade/contacts/StartOverlaps.h"
#include "engine/collision/NarrowPhase.h"

#include <set>

namespace sw {
namespace {

/// A body that is sunk into a solid one by less than this, in field units, only rests on it.
constexpr double restingDepth = 1;

constexpr std::int64_t overlapStepsOfAllLevels = 10 * Budget::usual;

class LevelChecker
{
public:
    /// The first `placedCount` bodies of the level are the designer's. The game adds the others.
    LevelChecker(const GameConfig &gameConfig, std::size_t index, std::size_t placedCount, Problems &problems)
        : m_project(gameConfig.project()),
          m_level(*m_project.levels[index]),
          m_config(gameConfig.forLevel(m_level.id)),
          m_path(pathTo("levels", index)),
          m_placedCount(placedCount),
          m_problems(problems)
    {
    }

    void checkGoal() const
    {
        if (m_level.goal.type != GoalType::Clear || m_level.spawn)
            return;
        const World world;
        for (std::size_t i = 0; i < m_level.bodies.size(); ++i) {
            if (isToBeCleared(bodyAt(i), world))
                return;
        }
        const auto counts = [&](Kind kind) { return isToBeCleared(newBody(kind, 0, m_config), world); };
        if (std::ranges::none_of(kindsToCome(), counts))
            addProblem(m_problems, {problem::nothingToClear, pathTo(m_path, "goal"), {m_level.name}});
    }

    void checkField() const
    {
        for (std::size_t i = 0; i < m_level.bodies.size(); ++i) {
            if (const Body body = bodyAt(i); isOutside(body))
                addProblem(m_problems, {problem::startsOutside, pathOf(i), {m_level.name, nameOf(body)}});
        }
    }

    void checkSolids(Budget budget) const
    {
        NarrowPhase tests(budget);
        std::set<std::size_t> reported;
        for (const auto &[a, b] : overlapsAtStart(m_config, budget).value_or(std::vector<Grid::Pair>())) {
            for (const auto &[inner, outer] : {std::pair(b, a), std::pair(a, b)}) {
                const Body body = bodyAt(inner);
                const Body solid = bodyAt(outer);
                if (!isInside(body, solid, tests) || tests.budget.isSpent())
                    continue;
                if (reported.insert(inner).second)
                    addProblem(m_problems,
                               {problem::startsInASolid, pathOf(inner), {m_level.name, nameOf(body), nameOf(solid)}});
                break;
            }
        }
    }

private:
    Body bodyAt(std::size_t index) const
    {
        Body body = bodyFrom(m_level.bodies[index], index, m_config);
        body.id = static_cast<BodyId>(index + 1); // Without distinct ids, any two would count as one body.
        return body;
    }
    std::string nameOf(const Body &body) const { return std::string(m_project.nameOf(body.kind)); }
    std::string pathOf(std::size_t index) const
    {
        return index < m_placedCount ? pathTo(pathTo(m_path, "bodies"), index) : m_path;
    }

    /// The kinds that can be spawned or fired in the level: by the level's rules, by the game's rules, by the level's
    /// bodies, or by whatever those make in turn.
    std::set<Kind> kindsToCome() const
    {
        std::set<Kind> made;
        std::vector<const Rules *> unread{&m_project.rules, &m_level.rules};
        const auto add = [&](std::optional<Kind> kind) {
            for (; kind && made.insert(*kind).second; kind = m_config.traitsOf(*kind).gun)
                unread.push_back(&m_project.rulesOf(*kind));
        };
        std::set<Kind> placed;
        for (std::size_t i = 0; i < m_level.bodies.size(); ++i) {
            const Body body = bodyAt(i);
            add(m_config.traitsOf(body).gun);
            if (placed.insert(body.kind).second)
                unread.push_back(&m_project.rulesOf(body.kind));
        }
        for (std::size_t next = 0; next < unread.size(); ++next) {
            for (const Rule &rule : *unread[next]) {
                forEachEffect(rule, [&](const Effect &effect) {
                    if (effect.verb == Verb::Spawn && !rule.values.flag(Property::Off))
                        add(m_config.kinds().names().kind(effect.values.text(Property::Spawn)));
                });
            }
        }
        return made;
    }

    /// Scenery may jut in from outside, and a body may fly in from there.
    bool isOutside(const Body &body) const
    {
        const Box field = m_config.field().box();
        const Vec beyond = body.position - field.nearestTo(body.position);
        if (body.has(Property::Fixed))
            return length(beyond) > m_config.reachOf(body);
        const auto staysOut = [&](int axis) { return beyond[axis] != 0 && beyond[axis] * body.velocity[axis] >= 0; };
        return staysOut(0) || staysOut(1);
    }

    bool isInside(const Body &body, const Body &solid, NarrowPhase &tests) const
    {
        if (!solid.has(Property::Solid) || body.has(Property::Ghost))
            return false;
        const double reach = m_config.reachOf(body) + m_config.reachOf(solid);
        return m_config.field().anyImage(body.position - solid.position, reach,
                                         [&](Vec shift) { return isImageInside(body, shift, solid, tests); });
    }

    bool isImageInside(const Body &body, Vec shift, const Body &solid, NarrowPhase &tests) const
    {
        Pose pose = m_config.poseOf(body);
        pose.position += shift;
        const Pose around = m_config.poseOf(solid);
        if (isStoppedBy(body, solid)) {
            pose.size *= std::max(1 - restingDepth / pose.radius(), 0.5);
            // The buffer's pixels are too coarse to tell resting from sinking.
            const bool usesCircles = m_config.choice<Method>("collision.method") == Method::Circle;
            return tests.touching(pose, around, usesCircles ? Method::Circle : Method::Exact);
        }
        // A turret may be set into a wall, walls may overlap, and a block may hide a prize until the block is shot. So
        // only a body that is buried for good gets a warning.
        // Its centre would not tell, since a track may run round an island.
        const Vec onItsOutline = nearestPointOf(pose, pose.position + Vec(2 * pose.radius(), 0));
        return !body.has(Property::Solid) && solid.isScenery() && tests.crossingPoints(pose, around, 0, 1).empty() &&
               nearestPointOf(around, onItsOutline) == onItsOutline;
    }

    const Project &m_project;
    const Level &m_level;
    const LevelConfig &m_config;
    std::string m_path;
    std::size_t m_placedCount;
    Problems &m_problems;
};

} // namespace

Problems levelWarnings(Project project)
{
    const GameConfig asPlaced(project);
    for (Shared<Level> &level : project.levels) {
        if (!asPlaced.forLevel(level->id).firstControlled())
            level.edit().bodies.push_back({usualKind::player}); // The game adds a ship in the same way.
    }
    const GameConfig asPlayed(std::make_shared<const Project>(project), &asPlaced);

    Problems problems;
    for (std::size_t i = 0; i < project.levels.size(); ++i) {
        const LevelChecker checker(asPlayed, i, asPlaced.project().levels[i]->bodies.size(), problems);
        checker.checkGoal();
        checker.checkField();
        checker.checkSolids(Budget(overlapStepsOfAllLevels / std::ssize(project.levels)));
    }
    return problems;
}

} // namespace sw
