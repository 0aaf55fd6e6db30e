#include "engine/dangerous/Voyage.h"
#include "engine/math/Hasher.h"

namespace sw {
namespace {

void add(Hasher &hasher, const Pose3 &pose)
{
    hasher.add(pose.position, pose.orientation.w, pose.orientation.x, pose.orientation.y, pose.orientation.z);
}

void add(Hasher &hasher, const Craft &craft)
{
    add(hasher, craft.pose);
    hasher.add(craft.speed, craft.boost, craft.rollRate, craft.climbRate, craft.restTicks);
}

} // namespace

std::uint64_t stateHash(const Voyage &voyage)
{
    Hasher hasher;
    hasher.add(voyage.tick, voyage.isFree, voyage.phase, voyage.phaseTicks, voyage.mayLaunch, voyage.docksItself,
               voyage.view);
    hasher.add(voyage.graceTicks, voyage.heat, voyage.overheated, voyage.reloadTicks, voyage.broken, voyage.mark);
    hasher.add(voyage.system.seed, voyage.junkMade, voyage.piratesMade, voyage.lastId, voyage.random.state());
    const SystemId destination = voyage.destination.value_or(voyage.system.data).id;
    hasher.add(destination.galaxy, destination.index);
    add(hasher, voyage.craft);
    for (const CareerField &field : fieldsOf(voyage.career))
        hasher.add(field.value);
    for (const SpaceBody &body : voyage.bodies) {
        hasher.add(body.id, body.type, body.number, body.size, body.speed, body.strength, body.damage);
        add(hasher, body.pose);
        hasher.add(body.drift, body.spin);
    }
    for (const Pirate &pirate : voyage.pirates) {
        hasher.add(pirate.body, pirate.reloadTicks, pirate.evadeTicks);
        add(hasher, pirate.craft);
        hasher.add(pirate.lair, pirate.refuge);
    }
    return hasher.value();
}

} // namespace sw
