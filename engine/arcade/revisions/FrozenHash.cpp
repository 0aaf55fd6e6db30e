#include "engine/arcade/revisions/FrozenHash.h"

#include "engine/arcade/revisions/OldKinds.h"
#include "engine/content/JsonNode.h"

namespace sw::old {
namespace {

constexpr std::uint8_t smallMark = 1;
constexpr std::uint8_t hostileMark = 2;
constexpr int anyOwnKind = 4;

} // namespace

std::uint8_t marksOf(const PlacedBody &placed)
{
    const auto isMarked = [&](std::string_view key) {
        return placed.extras.keys && (*placed.extras.keys)[key].asFlag() == true;
    };
    return (isMarked("$small") ? smallMark : 0) | (isMarked("$hostile") ? hostileMark : 0);
}

std::optional<std::uint32_t> codeOf(Quantity quantity)
{
    switch (quantity) {
    case Quantity::Score:
        return 0;
    case Quantity::Lives:
        return 1;
    case Quantity::GodMode:
        return 2;
    case Quantity::Health:
        return 3;
    case Quantity::Counter:
        return 10;
    case Quantity::Setting:
        return 11;
    default:
        return {};
    }
}

bool tellsApart(Kind kind)
{
    return isBuiltIn(kind) && kind != Kind::Wall;
}

void addToHash(Hasher &hasher, const Body &body)
{
    const int kind = isBuiltIn(body.kind) ? static_cast<int>(familyOf(body.kind)) : anyOwnKind;
    const bool small = body.kind == Kind::SmallSaucer || (body.oldMarks & smallMark) != 0;
    const bool hostile = body.kind == Kind::SaucerBullet || (body.oldMarks & hostileMark) != 0;
    const BodyId spawner = body.fired ? BodyId::None : body.spawner;
    hasher.add(body.id, kind, body.entered, body.bounced, body.age, body.ticksLeft.value_or(-1));
    hasher.add(body.has(Property::Fixed), body.has(Property::Indestructible), small, hostile);
    hasher.add(body.placed, body.hasOwnShape, body.own.has(Property::Size), body.own.has(Property::Drag));
    hasher.add(body.position, body.velocity, body.size, body.drag, body.angle, body.spin);
    if (!isBuiltIn(body.kind) || body.health != 1 || body.owner != 0 || spawner != BodyId::None)
        hasher.add(body.side, body.health, body.owner, spawner, body.root);
}

} // namespace sw::old
