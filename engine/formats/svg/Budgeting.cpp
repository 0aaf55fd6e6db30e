#include "engine/formats/svg/Budgeting.h"

#include "engine/collision/Hull.h"

#include <map>
#include <queue>

namespace sw {
namespace {

/// At the usual budget, a curve may stray this far from the drawing, in the shape's units.
constexpr double usualError = 0.006;
/// A corner is worth a vertex when it is this many times nearer to the line than a point of a curve would have to be.
constexpr double cornerWeight = 6;
/// A longer stretch is split near its middle, since a spiral or a zigzag would otherwise take quadratic time.
constexpr std::size_t longStretch = 4'096;

/// A stretch of a trace between two chosen points, and the point that would mend it most. Indices of a closed trace
/// go on past its end.
struct Stretch {
    double error = 0;
    std::size_t trace = 0;
    std::size_t first = 0;
    std::size_t last = 0;
    std::size_t split = 0;

    auto operator<=>(const Stretch &) const = default;
};

/// The Ramer-Douglas-Peucker method, with the worst stretch of all the paths split first.
class Chooser
{
public:
    explicit Chooser(const std::vector<const Trace *> &traces) : m_traces(traces), m_chosen(traces.size())
    {
        // A stretch of no length stands for a trace that has no vertices yet.
        for (std::size_t i = 0; i < traces.size(); ++i)
            m_queue.push({length(traces[i]->path.bounds().size()) / 3 + (i == 0 ? 100 : 0), i});
    }

    /// A path for each trace, which is empty if it got no vertices.
    std::vector<Path> choose(int budget, double error, Colouring colouring)
    {
        while (!m_queue.empty() && budget > 0 && m_queue.top().error > error) {
            const Stretch stretch = m_queue.top();
            m_queue.pop();
            if (stretch.first != stretch.last) {
                split(stretch);
                --budget;
            } else if (budget >= 3) {
                budget -= begin(stretch.trace);
            }
        }
        std::vector<Path> paths;
        for (std::size_t i = 0; i < m_traces.size(); ++i) {
            std::ranges::sort(m_chosen[i]);
            const Path &drawn = m_traces[i]->path;
            Path path{.closed = drawn.closed && m_chosen[i].size() > 2};
            if (colouring == Colouring::OfTheDrawing) {
                path.colour = drawn.colour ? drawn.colour : drawn.fill;
                path.fill = path.closed ? drawn.fill : std::nullopt;
            }
            for (const std::size_t index : m_chosen[i])
                path.points.push_back(drawn.points[index]);
            paths.push_back(std::move(path));
        }
        return paths;
    }

private:
    Stretch stretchOf(std::size_t index, std::size_t first, std::size_t last) const
    {
        const Trace &trace = *m_traces[index];
        const std::vector<Vec> &points = trace.path.points;
        const Segment chord{points[first % points.size()], points[last % points.size()]};
        const std::size_t margin = last - first > longStretch ? (last - first) / 8 : 0;
        Stretch stretch{0, index, first, last, first + (last - first) / 2};
        double best = 0;
        for (std::size_t i = first + 1; i < last; ++i) {
            const std::size_t at = i < points.size() ? i : i - points.size();
            const double error = chord.distanceTo(points[at]) * (trace.corners[at] ? cornerWeight : 1);
            stretch.error = std::max(stretch.error, error);
            if (error > best && i > first + margin && i < last - margin) {
                best = error;
                stretch.split = i;
            }
        }
        return stretch;
    }

    void split(const Stretch &stretch)
    {
        m_chosen[stretch.trace].push_back(stretch.split % m_traces[stretch.trace]->corners.size());
        m_queue.push(stretchOf(stretch.trace, stretch.first, stretch.split));
        m_queue.push(stretchOf(stretch.trace, stretch.split, stretch.last));
    }

    /// Gives a line its ends and an outline a triangle, and returns the vertices that this took.
    int begin(std::size_t index)
    {
        const Path &path = m_traces[index]->path;
        const std::size_t count = path.points.size();
        if (!path.closed) {
            m_chosen[index] = {0, count - 1};
            m_queue.push(stretchOf(index, 0, count - 1));
            return 2;
        }
        // An outline may start anywhere, even in the middle of a side, so the point farthest from there comes first.
        const std::size_t anchor = stretchOf(index, 0, count).split;
        const std::size_t opposite = stretchOf(index, anchor, anchor + count).split;
        m_chosen[index] = {anchor, opposite % count};
        const auto [lesser, greater] =
            std::minmax({stretchOf(index, anchor, opposite), stretchOf(index, opposite, anchor + count)});
        m_queue.push(lesser);
        if (greater.error < 1e-9)
            return 2;
        split(greater);
        return 3;
    }

    const std::vector<const Trace *> &m_traces;
    std::vector<std::vector<std::size_t>> m_chosen;
    std::priority_queue<Stretch> m_queue;
};

bool liesWithin(const Path &path, const Hull &outlines, double slack)
{
    const auto isWithin = [&](Vec point) {
        return outlines.contains(point) ||
               outlines.anyEdgeNear(Box{point, point}.grown(slack),
                                    [&](const Segment &edge) { return edge.distanceTo(point) <= slack; });
    };
    for (std::size_t i = 0; i < path.edgeCount(); ++i) {
        for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
            if (!isWithin(path.edge(i).at(share)))
                return false;
        }
    }
    return true;
}

/// The larger paths come first.
void markDecoration(Shape &shape, double slack)
{
    Shape outlines;
    Hull hull(outlines);
    for (Path &path : shape.paths) {
        path.solid = !liesWithin(path, hull, slack);
        if (path.solid && path.closed) {
            outlines.paths.push_back(path);
            hull = Hull(outlines);
        }
    }
}

void sortByLayer(Shape &shape, const std::vector<const Trace *> &traces)
{
    std::multimap<std::size_t, Path> layers;
    for (std::size_t i = 0; i < traces.size(); ++i)
        layers.emplace(traces[i]->layer, std::move(shape.paths[i]));
    shape.paths.clear();
    for (auto &[layer, path] : layers)
        shape.paths.push_back(std::move(path));
}

} // namespace

Shape shapeWithin(const std::vector<const Trace *> &traces, int budget, Colouring colouring)
{
    Box box;
    for (const Trace *trace : traces)
        box.add(trace->path.bounds());
    // A circle's error falls with the square of its vertices.
    const double scarcity = static_cast<double>(usualBudget) / budget;
    const double error = std::clamp(usualError * scarcity * scarcity, 1e-6, 0.05);
    Shape shape{.paths = Chooser(traces).choose(budget, error * std::max(box.size().x, box.size().y) / 2, colouring)};
    fitToSquare(shape);
    shape.mapPoints([](Vec point) { return glm::round(point * 1e6) / 1e6 + 0.0; }); // The sum turns -0 into 0.
    markDecoration(shape, std::max(2 * error, 0.025));
    if (colouring == Colouring::OfTheDrawing)
        sortByLayer(shape, traces);
    std::erase_if(shape.paths, [](const Path &path) { return path.points.empty(); });
    return shape;
}

} // namespace sw
