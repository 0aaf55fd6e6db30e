// Every curve, declared once, as the settings are in SettingTable.h.
#pragma once

#include "engine/content/Limits.h"
#include "engine/content/Shape.h"
#include "engine/math/Curve.h"

#include <array>

namespace sw {

enum class CurveId { RockCount, RockSpeed, SaucerRate, SaucerAim, Drag };

struct Axis {
    Label label;
    Label unit;
    Range range;
};

struct CurveInfo {
    std::string_view key;
    Axis x;
    Axis y; ///< A curve that is extended beyond its points is clamped to this range.
    Label help;
    std::array<CurvePoint, 2> standard; ///< The default.
};

inline constexpr Axis scoreAxis{Label::tr("Score"), units::points, {0, limits::score, 0, 40'000}};
inline constexpr Axis timeAxis{Label::tr("Level's time"), units::seconds, {0, limits::seconds, 0, 240}};

/// What a difficulty curve can follow.
inline constexpr std::array followsChoices{Choice{"score", scoreAxis.label}, Choice{"time", timeAxis.label}};

inline constexpr std::array curveTable{
    CurveInfo{"rockCount",
              scoreAxis,
              {Label::tr("Rock count"), units::none, {0, 100'000, 0, 20}},
              Label::tr("How many rocks a top-up keeps on the field, or a wave brings."),
              {{{0, 5}, {40'000, 18}}}},
    CurveInfo{"rockSpeed",
              scoreAxis,
              {Label::tr("Rock speed"), units::factor, {0.05, 20, 0, 3}},
              Label::tr("Multiplies the speed of every rock that a level did not place."),
              {{{0, 1}, {40'000, 1.8}}}},
    CurveInfo{"saucerRate",
              scoreAxis,
              {Label::tr("Saucer frequency"), units::perMinute, {0, 600, 0, 30}},
              Label::tr("Sets the gap between one saucer leaving and the next coming. 0 sends none."),
              {{{0, 2}, {40'000, 8}}}},
    CurveInfo{"saucerAim",
              scoreAxis,
              {Label::tr("Saucer aim"), units::degrees, {0, 180, 0, 45}},
              Label::tr("How far to either side a small saucer's shot may miss."),
              {{{0, 25}, {40'000, 8}}}},
    CurveInfo{"drag",
              {Label::tr("Speed"), units::speed, {0, limits::speed, 0, 600}},
              {Label::tr("Ship's drag"), units::factor, {0, 100, 0, 3}},
              Label::tr("Multiplies the part of the ship's drag that is above 1."),
              {{{0, 1}, {600, 1}}}},
};
static_assert(follows<CurveId, curveTable>());

/// A curve that a project adds for its formulas to read. It follows the score or the time.
struct OwnCurve {
    static constexpr Range range{-limits::value, limits::value, 0, 100}; ///< The range of its values.

    std::string name;
    Curve curve;
    Extras extras;

    bool operator==(const OwnCurve &) const = default;
};

constexpr const CurveInfo &infoOf(CurveId id)
{
    return curveTable[static_cast<std::size_t>(id)];
}

constexpr bool isADifficulty(CurveId id)
{
    return id != CurveId::Drag;
}

inline const Axis &xAxisOf(CurveId id, const Curve &curve)
{
    return curve.followsTime ? timeAxis : infoOf(id).x;
}

inline constexpr std::array easingChoices{Choice{"linear", Label::tr("Linear")}, Choice{"smooth", Label::tr("Smooth")},
                                          Choice{"step", Label::tr("Step")}};
static_assert(follows<Easing, easingChoices>());

} // namespace sw
