#include "engine/dangerous/Voyage.h"

#include "engine/dangerous/Encounters.h"
#include "engine/dangerous/Station.h"

#include <utility>

namespace sw {
namespace {

using enum Voyage::Phase;

constexpr int rescueTicks = 3 * ticksPerSecond;

constexpr double launchSpeed = 120;
constexpr double stationZone = 2'000; ///< Metres within which the cruise drive gives nothing.

void followJunkSetting(Voyage &voyage, const Settings &settings)
{
    const int wanted = settings.integer("dangerous.junk");
    for (; voyage.junkMade < wanted; ++voyage.junkMade)
        voyage.add(voyage.system.junk(voyage.junkMade));
    if (std::exchange(voyage.junkMade, wanted) > wanted)
        std::erase_if(voyage.bodies, [wanted](const SpaceBody &body) {
            return body.type == SpaceBody::Type::Junk && body.number >= wanted;
        });
}

void enter(Voyage &voyage, SystemId id, const Settings &settings)
{
    voyage.system = StarSystem(id, settings.integer("dangerous.seed"));
    voyage.bodies.clear();
    voyage.junkMade = 0;
    voyage.mark = 0;
    for (const SpaceBody &body : voyage.system.bodies())
        voyage.add(body);
    followJunkSetting(voyage, settings);
}

double clearanceOf(const Voyage &voyage)
{
    const Vec3 position = voyage.craft.pose.position;
    double clearance = length(position - voyage.station().pose.position) - stationZone;
    for (const Globe &globe : voyage.system.globes)
        clearance = std::min(clearance, length(position - globe.centre) - globe.radius);
    return clearance;
}

std::optional<SystemData> nextInRange(const Voyage &voyage)
{
    const SystemData &here = voyage.system.data;
    std::vector<SystemData> near = systemsByDistance(here, here.id.galaxy);
    std::erase_if(
        near, [&](const SystemData &other) { return other.id == here.id || fuelBetween(here, other) > voyage.fuel; });
    if (near.empty())
        return {};
    const auto current = std::ranges::find(near, voyage.destination.value_or(here).id, &SystemData::id);
    return near.end() - current > 1 ? current[1] : near.front();
}

void navigate(Voyage &voyage, const SpaceInput &input, SpaceEvents &events)
{

    if (input.nextMark)
        voyage.mark = (voyage.mark + 1) % (voyage.system.globes.size() + 1);
    if (voyage.phase == Jumping || voyage.phase == Wrecked)
        return;

    if (input.nextDestination && !(voyage.destination = nextInRange(voyage)))
        events.push_back({SpaceEvent::Type::OutOfRange});
    if (!input.jump)
        return;

    if (!voyage.destination) {
        events.push_back({SpaceEvent::Type::NoDestination});
    } else if (fuelBetween(voyage.system.data, *voyage.destination) > voyage.fuel) {
        events.push_back({SpaceEvent::Type::OutOfRange});
    } else if (voyage.phase == Docked) {
        events.push_back({SpaceEvent::Type::LaunchFirst});
    } else {
        voyage.begin(Jumping);
        events.push_back({SpaceEvent::Type::JumpBegan});
    }
}

void endLeg(Voyage &voyage, const Settings &settings, const SpaceInput &input, SpaceEvents &events)
{
    ++voyage.phaseTicks;
    if (voyage.phase == Jumping && voyage.phaseTicks >= Voyage::jumpTicks) {
        voyage.fuel -= fuelBetween(voyage.system.data, *voyage.destination);
        enter(voyage, std::exchange(voyage.destination, std::nullopt)->id, settings);
        voyage.craft = Craft::at(voyage.system.arrival);
        voyage.begin(Flying);
        events.push_back({SpaceEvent::Type::Arrived});
    } else if (voyage.phase == Wrecked && voyage.phaseTicks >= rescueTicks) {
        dock(voyage);
        events.push_back({SpaceEvent::Type::Rescued});
    } else if (voyage.phase == Docked && input.throttle <= 0) {
        voyage.mayLaunch = true;
    } else if (voyage.phase == Docked && std::exchange(voyage.mayLaunch, false)) {
        voyage.craft = Craft::at({forwardAxis * (-station::halfLength - 3 * Craft::size),
                                  voyage.station().pose.orientation * turnAbout(upAxis, 180)});
        voyage.craft.speed = launchSpeed;
        voyage.begin(Flying);
        events.push_back({SpaceEvent::Type::Launched});
    }
}

} // namespace

Voyage::Voyage(const Settings &settings) : system({}, settings.integer("dangerous.seed"))
{
    enter(*this, {}, settings);
    craft = Craft::at(system.arrival);
}

const SpaceBody *Voyage::find(SpaceBodyId id) const
{
    const auto found = std::ranges::lower_bound(bodies, id, {}, &SpaceBody::id);
    return found != bodies.end() && found->id == id ? &*found : nullptr;
}

void Voyage::add(SpaceBody body)
{
    body.id = lastId = static_cast<SpaceBodyId>(static_cast<std::uint32_t>(lastId) + 1);
    body.before = body.pose;
    bodies.push_back(body);
}

void Voyage::begin(Phase next)
{
    phase = next;
    phaseTicks = 0;
}

void setDestination(Voyage &voyage, SystemId id)
{
    if (voyage.phase != Jumping)
        voyage.destination = id == voyage.system.data.id ? std::nullopt : std::optional(dataOf(id));
}

SpaceEvents step(Voyage &voyage, const Settings &settings, const SpaceInput &input)
{
    SpaceEvents events;
    if (settings.integer("dangerous.seed") != voyage.system.universe)
        enter(voyage, voyage.system.data.id, settings);
    followJunkSetting(voyage, settings);
    navigate(voyage, input, events);
    for (SpaceBody &body : voyage.bodies)
        body.move();

    if (voyage.phase == Flying || voyage.phase == Jumping) {
        fly(voyage.craft, input, settings, clearanceOf(voyage));
        workLaser(voyage, input.fire, events);
    }
    if (voyage.phase == Flying)
        collide(voyage, events);
    endLeg(voyage, settings, input, events);
    ++voyage.tick;
    return events;
}

} // namespace sw
