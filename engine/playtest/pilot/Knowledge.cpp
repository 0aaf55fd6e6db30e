#include "engine/playtest/pilot/Knowledge.h"

#include <utility>

namespace sw {
namespace {

// In ticks.
constexpr int betweenSurveys = 40;
constexpr int shortestInterval = 30;
constexpr int whileStuck = 180;
constexpr int longestInterval = 60 * ticksPerSecond;

} // namespace

void Knowledge::Routine::noteDone(std::int64_t tick, int longest)
{
    last = tick;
    interval = std::clamp(4 * interval, shortestInterval, longest);
}

void Knowledge::learnTheControls(const Scene &scene, Simulator &simulator)
{
    const bool wasEdited = std::exchange(m_project, scene.world.followed.get()) != scene.world.followed.get();
    const std::size_t settingsSet = scene.world.players[scene.player].settings.size();
    const bool isANewState = std::ranges::count(m_statesSeen, scene.ship.state) == 0;
    if (isANewState)
        m_statesSeen.push_back(scene.ship.state);
    if (std::exchange(m_settingsSet, settingsSet) != settingsSet || wasEdited || isANewState)
        m_lessons.hurry(shortestInterval);
    if (!m_lessons.isDue(scene.world.tick) || simulator.isWornOut())
        return;
    if (m_handling.learn(scene, simulator))
        m_experiments.hurry(0);
    m_lessons.noteDone(scene.world.tick, longestInterval);
}

bool Knowledge::meetsANewKind(const Scene &scene)
{
    const KindTable &kinds = scene.config.kinds();
    m_kindsMet.resize(kinds.rows().size());
    bool any = false;
    for (const Body &body : scene.world.bodies) {
        any = any || !m_kindsMet[kinds.indexOf(body.kind)];
        m_kindsMet[kinds.indexOf(body.kind)] = true;
    }
    return any;
}

bool Knowledge::update(const Scene &scene, Navigator &navigator, Simulator &simulator, News news)
{
    const std::int64_t now = scene.world.tick;
    if (news.isStuck) {
        m_lessons.hurry(2 * whileStuck);
        m_experiments.hurry(whileStuck);
    }
    learnTheControls(scene, simulator);

    const bool needsATarget =
        navigator.needsATarget(scene) || (navigator.target().type == Target::Type::None &&
                                          std::exchange(m_lastBody, scene.world.lastId) != scene.world.lastId);
    if (m_leansOnExperiments && (news.hasGained || navigator.needsATarget(scene)))
        m_experiments.hurry(shortestInterval);
    if (meetsANewKind(scene) && m_leansOnExperiments)
        m_experiments.hurry(0);
    const bool experiments = m_experiments.isDue(now) && !simulator.isWornOut();
    if (experiments) {
        m_found = experimentOn(scene, m_handling, m_found, simulator);
        m_experiments.noteDone(now, m_leansOnExperiments ? 2 * ticksPerSecond : longestInterval);
    }

    const bool fitsTheProject = m_motives.kinds.size() == scene.config.kinds().rows().size() &&
                                m_motives.counters.size() == scene.config.kinds().counters().size();
    if (!experiments && !needsATarget && fitsTheProject && now - m_surveyed < betweenSurveys)
        return false;
    m_surveyed = now;
    const Motives hints = m_takesHints ? hintsFor(scene, m_handling) : Motives(scene);
    m_motives = hints;
    m_motives.include(m_found, scene.world);
    navigator.survey(scene, m_handling, m_motives);
    const Target &target = navigator.target();
    const Body *body = scene.world.find(target.body);
    m_leansOnExperiments =
        !body || m_motives.tellsAKindApart || std::max(hints.toTouch(*body), hints.toShoot(*body)) < target.worth / 2;
    return true;
}

bool Knowledge::fearsTheUnseen() const
{
    const bool hasSetbacks = std::ranges::any_of(m_motives.setbacks, [](double each) { return each != 0; });
    const bool canFendForItself = m_handling.goesEverywhere() || m_handling.canAim();
    return !canFendForItself || !m_takesHints || m_motives.hasUnseenDangers || hasSetbacks;
}

} // namespace sw
