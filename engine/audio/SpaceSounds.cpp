#include "engine/audio/SpaceSounds.h"

#include "engine/dangerous/Camera.h"

namespace sw {
namespace {

constexpr double halfVolumeRange = 1'500; ///< Metres.

Sound soundOf(const Incident &incident)
{
    using enum Incident::Type;
    switch (incident.type) {
    case Fired:
        return Sound::Laser;
    case Struck:
        return Sound::SmallBlast;
    case Broke:
        return incident.thing.type == Thing::Type::Junk ? Sound::MediumBlast : Sound::LargeBlast;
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

void playSpaceSounds(Mixer &mixer, const Voyage &voyage, const Settings &settings, const Incidents &incidents)
{
    for (const Incident &incident : incidents) {
        Patch patch = Patch::of(soundOf(incident), settings);
        double pan = 0;
        if (incident.thing.id != ThingId::None) {
            const Vec3 seen = cameraOf(voyage, 1)(incident.position);
            pan = 0.8 * unit(seen).x;
            patch.volume /= 1 + length(seen) / halfVolumeRange;
        } else if (incident.type == Incident::Type::JumpBegan) {
            patch.length = toSeconds(Voyage::jumpTicks) * 1.5;
        } else if (incident.type == Incident::Type::Arrived) {
            patch.pitch *= std::exp2(patch.slide);
            patch.slide = -patch.slide;
        }
        mixer.play(patch, pan);
    }

    const Craft &craft = voyage.craft;
    if (craft.speed == 0 || voyage.leg == Voyage::Leg::Wrecked) {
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
