#include "engine/dangerous/Voyage.h"

#include "engine/dangerous/Encounters.h"
#include "engine/dangerous/Pirates.h"
#include "engine/dangerous/Station.h"
#include "engine/dangerous/Steering.h"
#include "engine/dangerous/Trade.h"

namespace sw {
namespace {

using enum Voyage::Phase;

constexpr int rescueTicks = 3 * ticksPerSecond;

constexpr double launchSpeed = 120;
constexpr double stationZone = 2'000; ///< Metres. Within this distance of the station, the cruise drive adds no speed.
/// The docking computer's range in metres. No planet is nearer to the station than this.
constexpr double computerRange = 25'000;

void followJunkSetting(Voyage &voyage, const Settings &settings)
{
    const int wanted = settings.integer("dangerous.junk");
    for (; voyage.junkMade < wanted; ++voyage.junkMade)
        voyage.add(voyage.system.junk(voyage.junkMade));
    voyage.keepFirst(SpaceBody::Type::Junk, wanted, voyage.junkMade);
}

void enter(Voyage &voyage, SystemId id, const Settings &settings)
{
    voyage.system = StarSystem(id, settings.integer("dangerous.seed"));
    voyage.career.system = id;
    voyage.bodies.clear();
    voyage.pirates.clear();
    voyage.junkMade = 0;
    voyage.piratesMade = 0;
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
    const std::vector<SystemData> near = systemsWithin(here, voyage.career.fuel);
    if (near.empty())
        return {};
    const auto current = std::ranges::find(near, voyage.destination.value_or(here).id, &SystemData::id);
    return near.end() - current > 1 ? current[1] : near.front();
}

void navigate(Voyage &voyage, const SpaceInput &input, SpaceEvents &events)
{
    voyage.view = input.view.value_or(voyage.view);
    if (input.destination)
        setDestination(voyage, *input.destination);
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
    } else if (fuelBetween(voyage.system.data, *voyage.destination) > voyage.career.fuel) {
        events.push_back({SpaceEvent::Type::OutOfRange});
    } else if (voyage.phase == Docked) {
        events.push_back({SpaceEvent::Type::LaunchFirst});
    } else {
        voyage.begin(Jumping);
        events.push_back({SpaceEvent::Type::JumpBegan});
    }
}

/// The player's input, or the docking computer's while that is flying. The player takes the ship back by steering, or
/// with the throttle, Cruise or Dock.
SpaceInput flownInput(Voyage &voyage, const Settings &settings, const SpaceInput &input, SpaceEvents &events)
{
    const auto isPushed = [](double stick) { return std::abs(stick) > 0.5; };
    if (voyage.docksItself)
        voyage.docksItself =
            !(input.dock || input.cruise || isPushed(input.roll) || isPushed(input.climb) || isPushed(input.throttle));
    else if (input.dock && !voyage.isFree && voyage.career.levelOf(Upgrade::DockingComputer) == 0)
        events.push_back({SpaceEvent::Type::NoComputer});
    else if (input.dock && length(voyage.craft.pose.position - voyage.station().pose.position) > computerRange)
        events.push_back({SpaceEvent::Type::StationTooFar});
    else
        voyage.docksItself = input.dock;
    return voyage.docksItself ? steerToDock(voyage, settings) : input;
}

void launch(Voyage &voyage, const Settings &settings, SpaceEvents &events)
{
    voyage.craft = Craft::at({forwardAxis * (-station::halfLength - 3 * Craft::size),
                              voyage.station().pose.orientation * turnAbout(upAxis, 180)});
    voyage.craft.speed = std::min(launchSpeed, settings.number("dangerous.topSpeed"));
    voyage.begin(Flying);
    events.push_back({SpaceEvent::Type::Launched});
}

void stayDocked(Voyage &voyage, const Settings &settings, const SpaceInput &input, SpaceEvents &events)
{
    if (input.order ? input.order->type == Order::Type::Launch : input.throttle > 0 && voyage.mayLaunch)
        launch(voyage, settings, events);
    else if (input.order)
        carryOut(*input.order, voyage, settings, events);
    voyage.mayLaunch = voyage.mayLaunch || input.throttle <= 0;
}

/// Gives the pilot a new ship. The cargo and the contract are lost. The new ship costs as much as a full repair, or as
/// much of that as the pilot can pay, so that losing a ship is never cheaper than repairing it.
void rescue(Voyage &voyage, const Settings &settings, SpaceEvents &events)
{
    Career &career = voyage.career;
    career.cargo = {};
    career.paid = {};
    career.hasContract = false;
    voyage.destination.reset();
    const Quote repair = quoteFor({Order::Type::Repair}, voyage, settings);
    const int cost = repair.refusal ? 0 : repair.cost;
    career.earn(-cost);
    career.shield = Career::fullShield;
    dock(voyage);
    events.push_back({.type = SpaceEvent::Type::Rescued, .credits = cost});
}

void endLeg(Voyage &voyage, const Settings &settings, SpaceEvents &events)
{
    ++voyage.phaseTicks;
    if (voyage.phase == Jumping && voyage.phaseTicks >= Voyage::jumpTicks) {
        voyage.career.fuel -= fuelBetween(voyage.system.data, *voyage.destination);
        enter(voyage, std::exchange(voyage.destination, std::nullopt)->id, settings);
        voyage.craft = Craft::at(voyage.system.arrival);
        voyage.begin(Flying);
        events.push_back({SpaceEvent::Type::Arrived});
    } else if (voyage.phase == Wrecked && voyage.phaseTicks >= rescueTicks) {
        rescue(voyage, settings, events);
    }
}

} // namespace

Voyage::Voyage(const Settings &settings, const Departure &departure)
    : isFree(departure.type == Departure::Type::FreeFlight),
      career(departure.career),
      system(career.system, settings.integer("dangerous.seed")),
      random(departure.seed)
{
    enter(*this, career.system, settings);
    craft = Craft::at(system.arrival);
    if (career.hasContract)
        setDestination(*this, career.contract.system);
    if (departure.type == Departure::Type::Docked) {
        dock(*this);
        mayLaunch = true;
    }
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

void Voyage::keepFirst(SpaceBody::Type type, int wanted, int &made)
{
    if (std::exchange(made, wanted) > wanted)
        std::erase_if(bodies, [=](const SpaceBody &body) { return body.type == type && body.number >= wanted; });
}

void Voyage::begin(Phase next)
{
    docksItself = false;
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

    if (voyage.phase == Docked) {
        stayDocked(voyage, settings, input, events);
    } else if (voyage.phase != Wrecked) {
        fly(voyage.craft, voyage.phase == Flying ? flownInput(voyage, settings, input, events) : input, settings,
            clearanceOf(voyage));
        workLaser(voyage, input.fire, settings, events);
    }
    if (voyage.phase != Docked)
        flyPirates(voyage, settings, events);
    if (voyage.phase == Flying)
        collide(voyage, settings, events);
    endLeg(voyage, settings, events);
    ++voyage.tick;
    return events;
}

} // namespace sw
