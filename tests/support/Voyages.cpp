#include "tests/support/Voyages.h"

#include "engine/dangerous/SpacePilot.h"

namespace sw {

VoyageTimeline pilotedVoyage(const GameConfig &config, std::uint64_t seed, int seconds, double skill)
{
    const Settings &settings = config.project().settings;
    VoyageTimeline timeline(config, Departure{Departure::Type::Docked, Career::fresh(settings), seed});
    for (SpacePilot pilot(skill); timeline.world().tick < toTicks(seconds);)
        timeline.step(config, pilot.decide(timeline.world(), settings), true);
    return timeline;
}

std::uint64_t hashOfAVoyage()
{
    return stateHash(pilotedVoyage(GameConfig(Project()), 1, 120).world());
}

} // namespace sw
