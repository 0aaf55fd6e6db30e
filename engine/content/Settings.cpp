#include "engine/content/Settings.h"

#include "engine/content/BuiltInKinds.h"

namespace sw {
namespace {

template <class Optionals>
void takeStated(Optionals &target, const Optionals &source)
{
    for (std::size_t i = 0; i < source.size(); ++i) {
        if (source[i])
            target[i] = source[i];
    }
}

} // namespace

Value Settings::value(SettingKey key) const
{
    if (values[key.index])
        return *values[key.index];
    return key.info().type == ValueType::Kind ? Value(std::string(infoOf(usualKind::arrival).key))
                                              : key.info().standardValue();
}

Field Settings::view() const
{
    Field shown = field();
    const Vec wanted(number("view.width"), number("view.height"));
    for (int axis = 0; axis < 2; ++axis) {
        if (wanted[axis] > 0)
            shown.extent[axis] =
                std::clamp(wanted[axis], SettingKey("field.width").info().range.min, shown.extent[axis]);
    }
    return shown;
}

const Curve &Settings::curve(CurveId id) const
{
    static const auto standards = [] {
        std::array<Curve, curveTable.size()> all;
        for (std::size_t i = 0; i < all.size(); ++i)
            all[i].points.assign(curveTable[i].standard.begin(), curveTable[i].standard.end());
        return all;
    }();
    const auto index = static_cast<std::size_t>(id);
    return curves[index] ? *curves[index] : standards[index];
}

double Settings::curveAt(CurveId id, double x) const
{
    const Range &range = infoOf(id).y.range;
    const double value = curve(id).at(x);
    // Two points that nearly coincide have a slope that overflows.
    return std::isnan(value) ? range.min : std::clamp(value, range.min, range.max);
}

const OwnCurve *Settings::findOwnCurve(std::string_view name) const
{
    const auto found = std::ranges::find(ownCurves, name, &OwnCurve::name);
    return found == ownCurves.end() ? nullptr : &*found;
}

OwnCurve &Settings::editOwnCurve(const std::string &name)
{
    const auto place = std::ranges::lower_bound(ownCurves, name, {}, &OwnCurve::name);
    return place != ownCurves.end() && place->name == name ? *place : *ownCurves.insert(place, {name});
}

const SoundDefinition *Settings::findSound(std::string_view name) const
{
    const auto found = std::ranges::find(sounds, name, &SoundDefinition::name);
    return found == sounds.end() ? nullptr : &*found;
}

SoundDefinition &Settings::editSound(const std::string &name)
{
    const auto place = std::ranges::lower_bound(sounds, name, {}, &SoundDefinition::name);
    return place != sounds.end() && place->name == name ? *place : *sounds.insert(place, {name});
}

Properties Settings::sound(std::string_view name) const
{
    using enum Property;
    Properties all;
    if (const SoundInfo *builtIn = findBuiltInSound(name)) {
        const auto [volume, pitch, slide, length, noise] = builtIn->standards;
        all = {{Volume, volume}, {Pitch, pitch}, {Slide, slide},
               {Length, length}, {Noise, noise}, {Pattern, choiceValue(builtIn->pattern)}};
    }
    if (const SoundDefinition *stated = findSound(name))
        all.overrideWith(stated->values);
    return all;
}

void Settings::overrideWith(const Settings &other)
{
    takeStated(values, other.values);
    takeStated(curves, other.curves);
    takeStated(roles, other.roles);
    for (const OwnCurve &each : other.ownCurves)
        editOwnCurve(each.name) = each;
    for (const SoundDefinition &each : other.sounds)
        editSound(each.name).values.overrideWith(each.values);
}

} // namespace sw
