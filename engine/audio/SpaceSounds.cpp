#include "engine/audio/SpaceSounds.h"

#include "engine/dangerous/Camera.h"

namespace sw {
namespace {

constexpr double halfVolumeRange = 1'500; ///< Metres.

Sound soundOf(const SpaceEvent &event)
{
    using enum SpaceEvent::Type;
    switch (event.type) {
    case Fired:
        return Sound::Laser;
    case Struck:
        return Sound::SmallBlast;
    case Broke:
        return event.body.type == SpaceBody::Type::Junk ? Sound::MediumBlast : Sound::LargeBlast;
    case PirateFired:
        return Sound::SaucerShot;
    case Traded:
        return Sound::Bounce;
    case Bounty:
    case Promoted:
        return Sound::ExtraLife;
    case ContractDone:
        return Sound::Victory;
    case Hit:
    case Crashed:
        return Sound::Crash;
    case Wrecked:
        return Sound::LargeBlast;
    case Docked:
    case Rescued:
        return Sound::Docking;
    case Launched:
    case JumpBegan:
    case Arrived:
        return Sound::Hyperspace;
    default:
        return Sound::Warning;
    }
}

} // namespace

void playSpaceSounds(Mixer &mixer, const Voyage &voyage, const Settings &settings, const SpaceEvents &events)
{
    for (const SpaceEvent &event : events) {
        Patch patch = Patch::of(soundOf(event), settings);
        double pan = 0;
        if (event.body.id != SpaceBodyId::None) {
            const Vec3 seen = cameraOf(voyage, 1)(event.position);
            pan = 0.8 * unit(seen).x;
            patch.volume /= 1 + length(seen) / halfVolumeRange;
        } else if (event.type == SpaceEvent::Type::JumpBegan) {
            patch.length = toSeconds(Voyage::jumpTicks) * 1.5;
        } else if (event.type == SpaceEvent::Type::Arrived) {
            patch.pitch *= std::exp2(patch.slide);
            patch.slide = -patch.slide;
        }
        mixer.play(patch, pan);
    }

    const Craft &craft = voyage.craft;
    if (craft.speed == 0 || voyage.phase == Voyage::Phase::Wrecked) {
        mixer.release(Sound::Engine);
        return;
    }
    const double effort = std::abs(craft.speed) / settings.number("dangerous.topSpeed");
    Patch hum = Patch::of(Sound::Engine, settings);
    hum.volume *= 0.3 + 0.7 * effort;
    hum.pitch *= (1 + effort) * std::pow(craft.boost, 0.2);
    mixer.sustain(Sound::Engine, hum, 0);
}

} // namespace sw
