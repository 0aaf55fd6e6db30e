#include "engine/content/Settings.h"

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
    // Points a hair apart have a slope that overflows.
    return std::isnan(value) ? range.min : std::clamp(value, range.min, range.max);
}

void Settings::overrideWith(const Settings &other)
{
    takeStated(values, other.values);
    takeStated(curves, other.curves);
    takeStated(roles, other.roles);
}

} // namespace sw
