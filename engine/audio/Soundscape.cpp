#include "engine/audio/Soundscape.h"

#include "engine/arcade/native/Rocks.h"

namespace sw {
namespace {

constexpr double slowestHeartbeat = 71; ///< Beats a minute.
constexpr double fastestHeartbeat = 308;
constexpr double secondsToFastest = 42;
constexpr double lowBeatPitch = 0.84; ///< Three semitones down.

/// Bodies that collide at this speed, in units a second, make the bounce sound at full volume.
constexpr double hardKnock = 200;
/// A slower bounce is silent. Otherwise a body that rests on the ground would click sixty times a second.
constexpr double softestKnock = 25;

/// The pan stops short of fully left or right, so that no sound is heard in only one ear.
double panOf(const Body &body, const LevelConfig &config, Vec listener)
{
    const double aside = body.id == BodyId::None ? 0 : config.field().offset(listener, body.position).x;
    return 0.8 * std::clamp(2 * aside / config.view().extent.x, -1.0, 1.0);
}

Sound blastOf(const Body &body, const LevelConfig &config)
{
    RockClass size = body.size > 30 ? RockClass::Large : (body.size > 14 ? RockClass::Medium : RockClass::Small);
    if (body.has(Property::Control))
        size = RockClass::Large;
    else if (body.has(Property::Splits))
        size = classOf(body, config);
    else if (body.has(Property::Raid))
        size = RockClass::Medium;
    return size == RockClass::Large ? Sound::LargeBlast
                                    : (size == RockClass::Medium ? Sound::MediumBlast : Sound::SmallBlast);
}

std::optional<Sound> soundOf(const Event &event, const LevelConfig &config)
{
    switch (event.type) {
    case EventType::Fired:
        return event.body.hasOwner() ? Sound::Shot : Sound::SaucerShot;
    case EventType::Destroyed:
        return event.body.has(Property::Shot) ? std::nullopt : std::optional(blastOf(event.body, config));
    case EventType::Hurt:
    case EventType::Bounced:
        return Sound::Bounce;
    case EventType::ShipLeft:
    case EventType::ShipArrived:
        return Sound::Hyperspace;
    case EventType::ExtraLife:
        return Sound::ExtraLife;
    case EventType::LevelWon:
        return Sound::Victory;
    default:
        return {};
    }
}

double heartbeatsPerMinute(const World &world, const LevelConfig &config)
{
    // An endless level that tops up its rocks has no waves to reset the beat, so the beat follows the rocks' speed.
    if (world.progress.waves == 0 && config.level().goal.type == GoalType::None)
        return std::clamp(slowestHeartbeat * world.progress.pace * world.progress.pace, slowestHeartbeat,
                          fastestHeartbeat);
    const double share = std::min(toSeconds(world.progress.waveTicks) / secondsToFastest, 1.0);
    return 1 / std::lerp(1 / slowestHeartbeat, 1 / fastestHeartbeat, share);
}

} // namespace

void Soundscape::follow(const World &world, const LevelConfig &config, const Events &events, Vec listener)
{
    m_listener = listener;
    const Event *hardestKnock = nullptr;
    for (const Event &event : events) {
        if (event.type != EventType::Bounced)
            play(event, config);
        else if (!hardestKnock || event.amount > hardestKnock->amount)
            hardestKnock = &event;
    }
    // Play no bounce sound in a tick that already has a hit, or a sound that a rule played.
    if (hardestKnock && hardestKnock->amount >= softestKnock && !has(events, EventType::Sounded) &&
        !has(events, EventType::Hit))
        play(*hardestKnock, config);

    const auto thruster = std::ranges::find(world.players, true, &PlayerState::thrusting);
    if (const Body *ship = thruster == world.players.end() ? nullptr : world.find(thruster->ship))
        m_mixer.sustain(Sound::Thrust, Patch::of(Sound::Thrust, config), panOf(*ship, config, m_listener));
    else
        m_mixer.release(Sound::Thrust);

    const auto saucer = std::ranges::find_if(world.bodies, [](const Body &body) { return body.has(Property::Raid); });
    if (saucer != world.bodies.end() && world.phase == Phase::Playing) {
        Patch warble = Patch::of(Sound::Saucer, config);
        if (config.traitsOf(*saucer).choice<Raid>(Property::Raid) == Raid::Aimed) {
            warble.pitch *= 1.6;
            warble.length /= 1.6;
        }
        m_mixer.sustain(Sound::Saucer, warble, panOf(*saucer, config, m_listener));
    } else {
        m_mixer.release(Sound::Saucer);
    }

    const Tune *tune = tuneFor(world, config);
    m_mixer.playMusic(tune);
    // The heartbeat is silent while music plays, because their tempos would clash.
    if (!tune || m_mixer.isMusicOff())
        beat(world, config);
}

const Tune *Soundscape::tuneFor(const World &world, const LevelConfig &config)
{
    // The music stops when the game ends, unless a rule chooses a new tune as the game ends.
    const std::optional<NameCode> choice = world.progress.music;
    if (!world.isFinished())
        m_choiceInPlay = choice;
    else if (choice == m_choiceInPlay)
        return nullptr;
    if (choice == noName)
        return nullptr;

    const Project &project = config.kinds().project();
    for (const Tune &tune : project.tunes) {
        if (choice == nameCode(tune.name))
            return &tune;
    }
    return project.findTune(config.level().music.value_or(project.music));
}

void Soundscape::releaseSustained()
{
    m_mixer.release(Sound::Thrust);
    m_mixer.release(Sound::Saucer);
    m_mixer.pauseMusic();
}

void Soundscape::play(const Event &event, const LevelConfig &config)
{
    if (event.type == EventType::Sounded) {
        const Patch patch =
            Patch::of(config.kinds().names().nameOfSound(static_cast<std::size_t>(event.amount)), config);
        m_mixer.play(patch, panOf(event.body, config, m_listener));
        return;
    }
    const std::optional<Sound> sound = soundOf(event, config);
    if (!sound)
        return;
    Patch patch = Patch::of(*sound, config);
    if (event.type == EventType::Bounced)
        patch.volume *= std::min(event.amount / hardKnock, 1.0);
    if (event.type == EventType::ShipArrived) {
        patch.pitch *= std::exp2(patch.slide);
        patch.slide = -patch.slide;
    }
    m_mixer.play(patch, panOf(event.body, config, m_listener));
}

void Soundscape::beat(const World &world, const LevelConfig &config)
{
    if (world.phase != Phase::Playing ||
        std::ranges::count(world.players, ShipState::Lost, &PlayerState::state) == std::ssize(world.players) ||
        world.breakableRocks() == 0)
        return;
    m_beatDue += heartbeatsPerMinute(world, config) / (60 * ticksPerSecond);
    if (m_beatDue < 1)
        return;
    m_beatDue -= 1;
    Patch patch = Patch::of(Sound::Heartbeat, config);
    patch.pitch *= m_lowBeat ? lowBeatPitch : 1;
    m_lowBeat = !m_lowBeat;
    m_mixer.play(patch);
}

} // namespace sw
