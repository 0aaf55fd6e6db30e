#include "engine/dangerous/Voyage.h"

#include "engine/dangerous/Encounters.h"
#include "engine/dangerous/Station.h"

#include <utility>

namespace sw {
namespace {

using enum Voyage::Leg;

constexpr int rescueTicks = 3 * ticksPerSecond;

constexpr double launchSpeed = 120;
constexpr double stationZone = 2'000; ///< Metres within which the cruise drive gives nothing.

void followJunkSetting(Voyage &voyage, const Settings &settings)
{
    const int wanted = settings.integer("dangerous.junk");
    for (; voyage.junkMade < wanted; ++voyage.junkMade)
        voyage.add(voyage.system.junk(voyage.junkMade));
    if (std::exchange(voyage.junkMade, wanted) > wanted)
        std::erase_if(voyage.things, [wanted](const Thing &thing) {
            return thing.type == Thing::Type::Junk && thing.number >= wanted;
        });
}

void enter(Voyage &voyage, SystemId id, const Settings &settings)
{
    voyage.system = StarSystem(id, settings.integer("dangerous.seed"));
    voyage.things.clear();
    voyage.junkMade = 0;
    voyage.mark = 0;
    for (const Thing &thing : voyage.system.things())
        voyage.add(thing);
    followJunkSetting(voyage, settings);
}

double clearanceOf(const Voyage &voyage)
{
    const Vec3 position = voyage.craft.stance.position;
    double clearance = length(position - voyage.station().stance.position) - stationZone;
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

void navigate(Voyage &voyage, const Helm &helm, Incidents &incidents)
{

    if (helm.nextMark)
        voyage.mark = (voyage.mark + 1) % (voyage.system.globes.size() + 1);
    if (voyage.leg == Jumping || voyage.leg == Wrecked)
        return;

    if (helm.nextDestination && !(voyage.destination = nextInRange(voyage)))
        incidents.push_back({Incident::Type::OutOfRange});
    if (!helm.jump)
        return;

    if (!voyage.destination) {
        incidents.push_back({Incident::Type::NoDestination});
    } else if (fuelBetween(voyage.system.data, *voyage.destination) > voyage.fuel) {
        incidents.push_back({Incident::Type::OutOfRange});
    } else if (voyage.leg == Docked) {
        incidents.push_back({Incident::Type::LaunchFirst});
    } else {
        voyage.begin(Jumping);
        incidents.push_back({Incident::Type::JumpBegan});
    }
}

void endLeg(Voyage &voyage, const Settings &settings, const Helm &helm, Incidents &incidents)
{
    ++voyage.legTicks;
    if (voyage.leg == Jumping && voyage.legTicks >= Voyage::jumpTicks) {
        voyage.fuel -= fuelBetween(voyage.system.data, *voyage.destination);
        enter(voyage, std::exchange(voyage.destination, std::nullopt)->id, settings);
        voyage.craft = Craft::at(voyage.system.arrival);
        voyage.begin(Flying);
        incidents.push_back({Incident::Type::Arrived});
    } else if (voyage.leg == Wrecked && voyage.legTicks >= rescueTicks) {
        dock(voyage);
        incidents.push_back({Incident::Type::Rescued});
    } else if (voyage.leg == Docked && helm.throttle <= 0) {
        voyage.mayLaunch = true;
    } else if (voyage.leg == Docked && std::exchange(voyage.mayLaunch, false)) {
        voyage.craft = Craft::at({forwardAxis * (-station::halfLength - 3 * Craft::size),
                                  voyage.station().stance.orientation * turnAbout(upAxis, 180)});
        voyage.craft.speed = launchSpeed;
        voyage.begin(Flying);
        incidents.push_back({Incident::Type::Launched});
    }
}

} // namespace

Voyage::Voyage(const Settings &settings) : system({}, settings.integer("dangerous.seed"))
{
    enter(*this, {}, settings);
    craft = Craft::at(system.arrival);
}

const Thing *Voyage::find(ThingId id) const
{
    const auto found = std::ranges::lower_bound(things, id, {}, &Thing::id);
    return found != things.end() && found->id == id ? &*found : nullptr;
}

void Voyage::add(Thing thing)
{
    thing.id = lastId = static_cast<ThingId>(static_cast<std::uint32_t>(lastId) + 1);
    thing.before = thing.stance;
    things.push_back(thing);
}

void Voyage::begin(Leg next)
{
    leg = next;
    legTicks = 0;
}

void setDestination(Voyage &voyage, SystemId id)
{
    if (voyage.leg != Jumping)
        voyage.destination = id == voyage.system.data.id ? std::nullopt : std::optional(dataOf(id));
}

Incidents step(Voyage &voyage, const Settings &settings, const Helm &helm)
{
    Incidents incidents;
    if (settings.integer("dangerous.seed") != voyage.system.universe)
        enter(voyage, voyage.system.data.id, settings);
    followJunkSetting(voyage, settings);
    navigate(voyage, helm, incidents);
    for (Thing &thing : voyage.things)
        thing.move();

    if (voyage.leg == Flying || voyage.leg == Jumping) {
        fly(voyage.craft, helm, settings, clearanceOf(voyage));
        workLaser(voyage, helm.fire, incidents);
    }
    if (voyage.leg == Flying)
        collide(voyage, incidents);
    endLeg(voyage, settings, helm, incidents);
    ++voyage.tick;
    return incidents;
}

} // namespace sw
