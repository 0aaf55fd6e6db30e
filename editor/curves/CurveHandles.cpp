#include "editor/curves/CurveHandles.h"

#include "editor/document/Edits.h"
#include "engine/qt/QtText.h"

namespace sw {
namespace {

constexpr double leastGap = 1; ///< The least distance between two points along x, in score, seconds or units of speed.
constexpr double finestGrid = 7; ///< The least distance between two grid lines, in logical pixels.

} // namespace

HandleModel::Texts CurveHandles::texts() const
{
    return {
        Text::tr("Move Curve Points"), Text::tr("Insert Curve Point"), Text::tr("Delete Curve Points"),
        Text::tr("Drag to move the point. Shift+click adds it to the selection, Delete removes it, arrows nudge it."),
        Text::tr(
            "Double-click inserts a point. Drag to select several. The wheel zooms; with Shift, only from side to side.")};
}

std::vector<Vec> CurveHandles::handles(const GameConfig &gameConfig) const
{
    std::vector<Vec> points;
    for (const CurvePoint &point : curveIn(gameConfig.forLevel(scope), key).points)
        points.emplace_back(point.x, point.y);
    return points;
}

Vec CurveHandles::gridStep(const Viewport &viewport) const
{
    const double leastRise = key == CurveKey(CurveId::RockCount) ? 1 : 0;
    return {std::max(roundStep(finestGrid / viewport.scale.x), leastGap),
            std::max(roundStep(finestGrid / std::abs(viewport.scale.y)), leastRise)};
}

void CurveHandles::change(Project &project, const std::function<void(Curve &)> &edit) const
{
    const Level *level = project.findLevel(scope);
    const Curve &before =
        curveIn(level && statedCurve(level->overrides, key) ? level->overrides : project.settings, key);
    Curve after = before;
    edit(after);
    if (after != before)
        stateCurve(editSettings(project, level ? scope : LevelId::None), key, std::move(after));
}

void CurveHandles::move(Project &project, const Selection &selection, std::size_t, Vec delta) const
{
    change(project, [&](Curve &curve) {
        const CurveInfo &info = infoOf(key);
        std::vector<CurvePoint> &points = curve.points;
        const Box range{{0, info.y.range.min}, {xAxisOf(key, curve).range.max, info.y.range.max}};
        Box allowed{Vec(-infinity), Vec(infinity)};
        for (const std::size_t i : selection) {
            const Vec point(points[i].x, points[i].y);
            allowed = allowed.intersected({range.min - point, range.max - point});
            if (i > 0 && !selection.contains(i - 1))
                allowed.min.x = std::max(allowed.min.x, std::min(points[i - 1].x + leastGap - point.x, 0.0));
            if (i + 1 < points.size() && !selection.contains(i + 1))
                allowed.max.x = std::min(allowed.max.x, std::max(points[i + 1].x - leastGap - point.x, 0.0));
        }
        for (const std::size_t i : selection) {
            const Vec moved = range.nearestTo(movedBy({points[i].x, points[i].y}, allowed.nearestTo(delta)));
            points[i].x = moved.x;
            points[i].y = moved.y;
        }
    });
}

std::optional<std::size_t> CurveHandles::insert(Project &project, Vec at) const
{
    std::optional<std::size_t> index;
    change(project, [&](Curve &curve) {
        const CurveInfo &info = infoOf(key);
        std::vector<CurvePoint> &points = curve.points;
        const double x = std::clamp(at.x, 0.0, xAxisOf(key, curve).range.max);
        if (points.size() >= limits::curvePoints ||
            std::ranges::any_of(points, [x](const CurvePoint &point) { return std::abs(point.x - x) < leastGap; }))
            return;
        const auto next = std::ranges::upper_bound(points, x, {}, &CurvePoint::x);
        const Easing easing = (next == points.begin() ? next : next - 1)->easing;
        index = next - points.begin();
        points.insert(next, {x, std::clamp(at.y, info.y.range.min, info.y.range.max), easing});
    });
    return index;
}

QString CurveHandles::remove(Project &project, const Selection &selection) const
{
    QString refusal;
    change(project, [&](Curve &curve) {
        if (selection.size() == curve.points.size())
            refusal = Text::tr("A curve keeps at least one point.");
        else
            eraseSelected(curve.points, selection);
    });
    return refusal;
}

} // namespace sw
