#include "editor/curves/CurveKeys.h"

#include "engine/qt/QtText.h"

namespace sw {
namespace {

constexpr CurveInfo ownCurveInfo{
    {},
    scoreAxis,
    {Label::tr("Value"), units::none, OwnCurve::range},
    Label::tr("Any number in a rule can follow this curve. Click the number, and type the curve's name.")};

} // namespace

std::vector<CurveKey> curvesOf(const Project &project)
{
    std::vector<CurveKey> keys;
    for (std::size_t i = 0; i < curveTable.size(); ++i)
        keys.emplace_back(static_cast<CurveId>(i));
    for (const OwnCurve &own : project.settings.ownCurves)
        keys.emplace_back(own.name);
    return keys;
}

const CurveInfo &infoOf(const CurveKey &key)
{
    const CurveId *id = std::get_if<CurveId>(&key);
    return id ? infoOf(*id) : ownCurveInfo;
}

QString titleOfCurve(const CurveKey &key)
{
    const auto *name = std::get_if<std::string>(&key);
    return name ? QString::fromStdString(*name) : translated(infoOf(key).y.label);
}

bool followsTheGame(const CurveKey &key)
{
    return key != CurveKey(CurveId::Drag);
}

const Axis &xAxisOf(const CurveKey &key, const Curve &curve)
{
    return curve.followsTime ? timeAxis : infoOf(key).x;
}

const Curve *statedCurve(const Settings &settings, const CurveKey &key)
{
    if (const CurveId *id = std::get_if<CurveId>(&key)) {
        const std::optional<Curve> &stated = settings.curves[static_cast<std::size_t>(*id)];
        return stated ? &*stated : nullptr;
    }
    const OwnCurve *own = settings.findOwnCurve(std::get<std::string>(key));
    return own ? &own->curve : nullptr;
}

const Curve &curveIn(const Settings &settings, const CurveKey &key)
{
    static const Curve flat{{{0, 0}}};
    if (const CurveId *id = std::get_if<CurveId>(&key))
        return settings.curve(*id);
    const Curve *stated = statedCurve(settings, key);
    return stated ? *stated : flat;
}

double curveValueAt(const Settings &settings, const CurveKey &key, double x)
{
    if (const CurveId *id = std::get_if<CurveId>(&key))
        return settings.curveAt(*id, x);
    // The slope between two points that are extremely close together can overflow.
    const double value = curveIn(settings, key).at(x);
    return std::isfinite(value) ? std::clamp(value, OwnCurve::range.min, OwnCurve::range.max) : 0;
}

void stateCurve(Settings &settings, const CurveKey &key, Curve curve)
{
    if (const CurveId *id = std::get_if<CurveId>(&key))
        settings.setCurve(*id, std::move(curve));
    else
        settings.editOwnCurve(std::get<std::string>(key)).curve = std::move(curve);
}

void unstateCurve(Settings &settings, const CurveKey &key)
{
    if (const CurveId *id = std::get_if<CurveId>(&key))
        settings.curves[static_cast<std::size_t>(*id)].reset();
    else
        std::erase_if(settings.ownCurves, [&key](const OwnCurve &own) { return key == CurveKey(own.name); });
}

} // namespace sw
