#include "engine/player/dangerous/DangerousStage.h"

#include "engine/audio/SpaceSounds.h"
#include "engine/player/Player.h"
#include "engine/render/space/Overlay.h"

namespace sw {
namespace {

constexpr double sceneHeight = 768;
constexpr std::int64_t demoTicks = std::int64_t{10} * 60 * ticksPerSecond;

} // namespace

std::unique_ptr<Stage> makeDangerousStage(Context &context)
{
    return std::make_unique<DangerousStage>(context);
}

DangerousStage::DangerousStage(Context &context)
    : Stage(context),
      m_seeds(context.seeds),
      m_timeline(newTimeline(Departure::Type::Arriving, Career::fresh(settings())))
{
    m_logbook.load();
}

VoyageTimeline DangerousStage::newTimeline(Departure::Type type, const Career &career)
{
    return VoyageTimeline(*m_context.gameConfig, Departure{type, career, m_seeds.next()});
}

void DangerousStage::showTitle()
{
    m_logbook.load();
    begin(Mode::Demo, newTimeline(Departure::Type::Arriving, Career::fresh(settings())));
}

void DangerousStage::continueVoyage()
{
    m_logbook.load();
    begin(Mode::Saved, newTimeline(Departure::Type::Docked, m_logbook.saved().value_or(Career::fresh(settings()))));
}

void DangerousStage::flyFreely()
{
    begin(Mode::Unsaved, newTimeline(Departure::Type::FreeFlight, {}));
}

void DangerousStage::watch(VoyageTimeline timeline)
{
    begin(Mode::Replay, std::move(timeline));
}

void DangerousStage::restart()
{
    voyage().isFree ? flyFreely() : continueVoyage();
}

void DangerousStage::begin(Mode mode, VoyageTimeline timeline)
{
    m_mode = mode;
    m_timeline = std::move(timeline);
    m_speed = 1;
    dropQuestion();
    m_picked = SpaceBodyId::None;
    m_starsLeftAt.reset();
    m_menu.setCurrent(0);
    followJump();
    setLessons(m_lessons);
    setPaused(false);
}

/// Resets everything that belonged to the previous voyage, after a new start or a seek.
void DangerousStage::followJump()
{
    m_pending = {};
    m_orders.clear();
    m_wheelTicks = 0;
    m_debris = {};
    m_screens = {};
    m_wantedSpeed.reset();
    m_desk = StationDesk::Hall;
    m_chart.reset();
    releaseSounds();
    refresh();
}

TimeSpan DangerousStage::span() const
{
    return {m_timeline.history().begin(), m_timeline.history().end(), voyage().tick, isRewound()};
}

void DangerousStage::seek(std::int64_t tick)
{
    setPaused(true);
    m_timeline.seek(tick);
    if (!isRewound())
        m_speed = 1;
    followJump();
}

void DangerousStage::resume()
{
    if (isRewound()) {
        m_timeline.cut();
        m_mode = isWatching() ? Mode::Unsaved : m_mode;
        m_speed = 1;
        refresh();
    }
    setPaused(false);
}

bool DangerousStage::isInProgress() const
{
    return m_mode == Mode::Saved && (voyage().phase != Voyage::Phase::Docked || m_logbook.isOvertaken());
}

std::optional<Label> DangerousStage::lossWarning() const
{
    if (isInProgress())
        return Label::tr("All since the voyage was last saved will be lost");
    return {};
}

void DangerousStage::save()
{
    if (const std::optional<Career> other = m_logbook.save(voyage().career)) {
        setPaused(true);
        askWhichVoyageToKeep(*other);
    }
}

bool DangerousStage::needsPlayer() const
{
    return !isDemo() && !isRewound() && !m_chart && (voyage().craft.speed != 0 || !voyage().pirates.empty());
}

void DangerousStage::setLessons(const Lessons &lessons)
{
    m_lessons = lessons;
    if (lessons.wrapsStars)
        m_starsLeftAt.reset();
    else if (!m_starsLeftAt)
        m_starsLeftAt = cameraOf(voyage(), 1).pose().position;
    refresh();
}

void DangerousStage::chooseVertex(std::size_t vertex)
{
    m_vertex = vertex;
    refresh();
}

void DangerousStage::refresh()
{
    refreshMenu();
    if (m_context.view.inspecting && !findShown(m_picked, voyage()))
        pick({0, 0});
    m_context.listener.changed();
}

void DangerousStage::tick()
{
    if (m_chart || (isWatching() && !m_timeline.isRewound()))
        return;
    const bool isLive = !isRewound();
    if (isLive)
        m_timeline.step(*m_context.gameConfig, takeInput(), true);
    else
        m_timeline.stepHistory();

    const SpaceEvents &events = m_timeline.lastTick();
    m_debris.advance(events);
    m_screens.follow(voyage(), settings(), events);
    if (!isDemo())
        playSpaceSounds(m_context.mixer, voyage(), settings(), events);
    if (voyage().phase != Voyage::Phase::Docked)
        m_desk = StationDesk::Hall;
    else if (isLive && m_mode == Mode::Saved)
        save();

    if (!isLive)
        pauseAtTheHistorysEnd();
    else if (isDemo() && voyage().tick >= demoTicks && !isAsking())
        showTitle();
}

Field DangerousStage::field() const
{
    return {m_context.view.size * (sceneHeight / m_context.view.size.y)};
}

} // namespace sw
