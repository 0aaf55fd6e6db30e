#include "engine/content/BuiltInKinds.h"

namespace sw {
namespace {

/// A property that a kind takes from a setting.
struct Link {
    Kind kind;
    Property property;
    SettingKey setting;
};

/// The first kind that is linked to a setting owns that setting. Later kinds only take their initial value from it.
constexpr auto links = std::to_array<Link>({
    {Kind::Ship, Property::Size, "ship.size"},
    {Kind::Ship, Property::Drag, "ship.drag"},
    {Kind::Ship, Property::Colour, "colours.ship"},
    {Kind::Ship, Property::Fill, "fills.ship"},
    {Kind::Ship, Property::Control, "ship.steering"},
    {Kind::Asteroid, Property::Size, "rocks.maxSize"},
    {Kind::Asteroid, Property::Drag, "rocks.drag"},
    {Kind::Asteroid, Property::Lifetime, "rocks.lifetime"},
    {Kind::Asteroid, Property::Colour, "colours.asteroid"},
    {Kind::Asteroid, Property::Fill, "fills.asteroid"},
    {Kind::Bullet, Property::Size, "bullets.size"},
    {Kind::Bullet, Property::Drag, "bullets.drag"},
    {Kind::Bullet, Property::Lifetime, "bullets.lifetime"},
    {Kind::Bullet, Property::Colour, "colours.bullet"},
    {Kind::Bullet, Property::Fill, "fills.bullet"},
    {Kind::Saucer, Property::Size, "saucers.largeSize"},
    {Kind::Saucer, Property::Points, "score.largeSaucer"},
    {Kind::Saucer, Property::Colour, "colours.saucer"},
    {Kind::Saucer, Property::Fill, "fills.saucer"},
    {Kind::Wall, Property::Size, "rocks.maxSize"},
    {Kind::Wall, Property::Drag, "rocks.drag"},
    {Kind::Wall, Property::Colour, "colours.wall"},
    {Kind::Wall, Property::Fill, "fills.wall"},
    {Kind::SmallSaucer, Property::Size, "saucers.smallSize"},
    {Kind::SmallSaucer, Property::Points, "score.smallSaucer"},
    {Kind::SmallSaucer, Property::Colour, "colours.saucer"},
    {Kind::SmallSaucer, Property::Fill, "fills.saucer"},
    {Kind::SaucerBullet, Property::Size, "bullets.size"},
    {Kind::SaucerBullet, Property::Lifetime, "saucers.bulletLifetime"},
    {Kind::SaucerBullet, Property::Colour, "colours.saucer"},
    {Kind::SaucerBullet, Property::Fill, "fills.saucer"},
});

static_assert(choiceValue(Control::Thrust) == choiceValue(Steering::Thrust) &&
              choiceValue(Control::Direct) == choiceValue(Steering::Direct));

constexpr SettingKey rockSize = "rocks.maxSize";
constexpr SettingKey rockLifetime = "rocks.lifetime"; ///< A value of 0 means that rocks live for ever.

Properties constantsOf(Kind kind)
{
    using enum Property;
    const auto side = [](sw::Side which) { return Properties::Entry(Side, choiceValue(which)); };
    const auto gun = [](Kind shot) { return Properties::Entry(Gun, std::string(infoOf(shot).key)); };
    switch (kind) {
    case Kind::Ship:
        return {side(sw::Side::Player), gun(Kind::Bullet)};
    case Kind::Asteroid:
        return {side(sw::Side::Hazard), {Splits, 1.0}, {Bounciness, 1.0}};
    case Kind::Bullet:
        return {side(sw::Side::Player), {Shot, 1.0}};
    case Kind::Saucer:
        return {side(sw::Side::Enemy), gun(Kind::SaucerBullet), {Raid, choiceValue(sw::Raid::Random)}};
    case Kind::Wall:
        return {side(sw::Side::Hazard), {Fixed, 1.0}, {Indestructible, 1.0}, {Solid, 1.0}};
    case Kind::SmallSaucer:
        return {side(sw::Side::Enemy), gun(Kind::SaucerBullet), {Raid, choiceValue(sw::Raid::Aimed)}};
    case Kind::SaucerBullet:
        return {side(sw::Side::Enemy), {Shot, 1.0}};
    }
    return {};
}

Value linkedValue(SettingKey key, const Settings &settings)
{
    if (key == rockSize)
        return std::max(settings.number("rocks.minSize"), settings.number(key));
    return key == rockLifetime && settings.number(key) == 0 ? Value() : settings.value(key);
}

/// Stores a value in a setting. Returns false if the setting cannot hold the value.
bool store(const Value &value, SettingKey key, Settings &settings)
{
    const ValueInfo &info = key.info();
    const double *number = std::get_if<double>(&value);
    if (key == rockLifetime && !number) {
        settings.set(key, 0);
        return true;
    }
    const bool fits = number ? info.type == ValueType::Colour || info.range.contains(*number) : info.mayBeNone;
    // A greatest rock size below the least size would have no effect, since the least size would be used instead.
    if (!fits || (key == rockSize && *number < settings.number("rocks.minSize")))
        return false;
    settings.values[key.index] = value;
    return true;
}

} // namespace

Properties initialProperties(Kind kind, const Settings &settings)
{
    Properties values = constantsOf(kind);
    for (const Link &link : links) {
        if (link.kind != kind)
            continue;
        if (Value value = linkedValue(link.setting, settings); value != Value())
            values.set(link.property, std::move(value));
    }
    return values;
}

std::optional<SettingKey> settingFor(Kind kind, Property property)
{
    for (const Link &link : links) {
        if (link.kind == kind && link.property == property &&
            &*std::ranges::find(links, link.setting, &Link::setting) == &link)
            return link.setting;
    }
    return {};
}

void moveToSettings(Kind kind, ShapeId &shape, Properties &values, Settings &settings)
{
    if (!isBuiltIn(kind))
        return;
    if (shape != ShapeId::None && !infoOf(kind).borrowsRole)
        settings.role(infoOf(kind).role) = {std::exchange(shape, ShapeId::None)};
    const Properties stated = values;
    for (const auto &[property, value] : stated.entries()) {
        if (const std::optional<SettingKey> key = settingFor(kind, property); key && store(value, *key, settings))
            values.erase(property);
    }
}

} // namespace sw
