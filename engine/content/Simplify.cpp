#include "engine/content/Simplify.h"

namespace sw {
namespace {

void keepFarthest(const std::vector<Vec> &points, double tolerance, std::vector<bool> &kept)
{
    std::vector<std::pair<std::size_t, std::size_t>> runs{{0, points.size() - 1}};
    while (!runs.empty()) {
        const auto [first, last] = runs.back();
        runs.pop_back();
        std::size_t farthest = first;
        double most = tolerance;
        for (std::size_t i = first + 1; i < last; ++i) {
            if (const double distance = Segment{points[first], points[last]}.distanceTo(points[i]); distance > most) {
                most = distance;
                farthest = i;
            }
        }
        if (farthest != first) {
            kept[farthest] = true;
            runs.insert(runs.end(), {{first, farthest}, {farthest, last}});
        }
    }
}

} // namespace

void simplify(Path &path, double tolerance)
{
    // The Ramer-Douglas-Peucker method. A closed path goes round to its first point again.
    std::vector<Vec> points = path.points;
    if (path.enclosesArea())
        points.push_back(points.front());
    std::vector<bool> kept(points.size());
    kept.front() = kept.back() = true;
    keepFarthest(points, tolerance, kept);

    std::vector<Vec> simpler;
    for (std::size_t i = 0; i < path.points.size(); ++i) {
        if (kept[i])
            simpler.push_back(points[i]);
    }
    if (simpler.size() >= (path.enclosesArea() ? 3 : 2))
        path.points = std::move(simpler);
}

} // namespace sw
