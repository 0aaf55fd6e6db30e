#include "engine/formats/tracing/StrokeEnds.h"

#include "engine/math/Budget.h"

namespace sw {
namespace {

/// How far a line may run on past a corner, in stroke widths, and still be seen to end there.
constexpr double overshoot = 2;

struct StrokeEnd {
    Trace *line = nullptr;
    bool isFirst = false;
    Vec point;
    Vec outwards;
    double leeway = 0; ///< How far it may move, so that a short line keeps its form.
    std::optional<Vec> joint;
};

struct Meeting {
    double distance = 0;
    StrokeEnd *a = nullptr;
    StrokeEnd *b = nullptr;
    Vec point;
};

std::vector<StrokeEnd> endsOf(std::vector<Trace> &traces)
{
    std::vector<StrokeEnd> ends;
    for (Trace &line : traces) {
        const std::vector<Vec> &points = line.path.points;
        if (line.path.closed || points.size() < 2)
            continue;
        const double leeway = length(line.path.bounds().size()) / 3;
        ends.push_back({&line, true, points.front(), unit(points.front() - points[1]), leeway});
        ends.push_back({&line, false, points.back(), unit(points.back() - points[points.size() - 2]), leeway});
    }
    std::ranges::sort(ends, {}, [](const StrokeEnd &end) { return end.point.x; });
    return ends;
}

/// Where two ends meet: where their centre lines cross, or else half-way between the ends if their strokes overlap.
std::optional<Vec> meetingPoint(const StrokeEnd &a, const StrokeEnd &b)
{
    const double width = (a.line->style.width + b.line->style.width) / 2;
    const Vec apart = b.point - a.point;
    if (const double slant = cross(a.outwards, b.outwards); std::abs(slant) > 1e-6) {
        const double aheadOfA = cross(apart, b.outwards) / slant;
        const double aheadOfB = cross(apart, a.outwards) / slant;
        if (std::min(aheadOfA, aheadOfB) >= -overshoot * width && std::max(aheadOfA, aheadOfB) <= width / 2)
            return a.point + a.outwards * aheadOfA;
    }
    const bool bothHaveCaps = a.line->style.cap != Qt::FlatCap && b.line->style.cap != Qt::FlatCap;
    const bool passEachOther = dot(apart, a.outwards) <= 0 && dot(apart, b.outwards) >= 0 &&
                               dot(a.outwards, b.outwards) < 0 && std::abs(cross(apart, a.outwards)) < width;
    const double reach = passEachOther ? overshoot * width : (bothHaveCaps ? width : 0);
    return length(apart) < reach ? std::optional(a.point + apart / 2.0) : std::nullopt;
}

std::vector<Meeting> meetingsOf(std::vector<StrokeEnd> &ends, double gap)
{
    double widest = 0;
    for (const StrokeEnd &end : ends)
        widest = std::max(widest, end.line->style.width);
    const double reach = 2 * overshoot * widest;
    std::vector<Meeting> meetings;
    Budget budget;
    for (auto a = ends.begin(); a != ends.end(); ++a) {
        for (auto b = a + 1; b != ends.end() && b->point.x - a->point.x <= reach && budget.spend(1); ++b) {
            const double distance = length(b->point - a->point);
            if (distance <= std::min({gap, a->leeway, b->leeway})) {
                a->joint = a->point;
                b->joint = b->point;
            } else if (const std::optional<Vec> point = meetingPoint(*a, *b); point && budget.spend(20)) {
                meetings.push_back({distance, &*a, &*b, *point});
            }
        }
    }
    std::ranges::sort(meetings, {}, &Meeting::distance);
    return meetings;
}

/// Moves an end to the joint. If that shortens a curve, the points that the end passes are dropped.
void moveToJoint(const StrokeEnd &end, Vec joint)
{
    std::vector<Vec> &points = end.line->path.points;
    const auto turnRound = [&] {
        if (end.isFirst)
            std::ranges::reverse(points);
    };
    turnRound();
    while (points.size() > 2 && length(points[points.size() - 2] - end.point) < length(joint - end.point))
        points.pop_back();
    points.back() = joint;
    turnRound();
}

} // namespace

void meetStrokeEnds(std::vector<Trace> &traces, double gap)
{
    std::vector<StrokeEnd> ends = endsOf(traces);
    for (const auto &[distance, a, b, point] : meetingsOf(ends, gap)) {
        const Vec joint = a->joint.value_or(b->joint.value_or(point));
        if ((!a->joint || !b->joint) && length(joint - a->point) <= a->leeway && length(joint - b->point) <= b->leeway)
            a->joint = b->joint = joint;
    }
    for (const StrokeEnd &end : ends) {
        if (end.joint && *end.joint != end.point)
            moveToJoint(end, *end.joint);
    }
}

} // namespace sw
