#include "engine/collision/Grid.h"

#include "engine/collision/Pose.h"

#include <array>
#include <bit>
#include <numeric>

namespace sw {
namespace {

/// A found pair costs many steps, because it takes memory and goes on to the narrow phase.
constexpr int stepsForAPair = 100;

/// A circle over this many times the mean radius goes into a later layer. Fewer than half of the circles can be that
/// large, so there are few layers.
constexpr double outsize = 2.5;

/// In a sparse field a cell is up to this many diameters wide, so that a search visits fewer cells.
constexpr double widestCell = 4;

/// Trying this many circles is quicker than finding their cells.
constexpr std::size_t handful = 12;

/// Adding this constant and subtracting it again rounds a double to a whole number.
constexpr double rounder = 0x1.8p52;

} // namespace

std::int64_t Grid::Axis::cellOf(double place) const
{
    // The bias makes the cast round down. It is a multiple of every count.
    constexpr double bias = 0x1p30;
    return static_cast<std::int64_t>(place * cellsPerUnit + bias);
}

std::uint32_t Grid::Layer::cellAt(Vec place) const
{
    return static_cast<std::uint32_t>(down.wrapped(down.cellOf(place.y)) * across.count +
                                      across.wrapped(across.cellOf(place.x)));
}

void Grid::sort(std::span<const Circle> circles, const Field &field)
{
    m_field = field;
    m_perExtent = 1.0 / field.extent;
    m_layersUsed = 0;
    pairs.clear();
    for (std::vector<Circle> &group : m_groups)
        group.clear();
    for (const Circle &circle : circles) {
        if (circle.group >= m_groups.size())
            m_groups.resize(circle.group + std::size_t{1});
        m_groups[circle.group].push_back(circle);
    }

    for (std::vector<Circle> &group : m_groups) {
        for (std::span<Circle> rest = group; !rest.empty();) {
            double sum = 0;
            double largest = 0;
            for (const Circle &circle : rest) {
                sum += circle.radius;
                largest = std::max(largest, circle.radius);
            }
            const double limit =
                rest.size() <= handful ? largest : std::min(outsize * sum / static_cast<double>(rest.size()), largest);
            // The outsize circles are swapped to the front by hand, since the order that std::partition gives differs
            // between libraries.
            std::size_t larger = 0;
            for (std::size_t i = 0; limit < largest && i < rest.size(); ++i) {
                if (rest[i].radius > limit)
                    std::swap(rest[i], rest[larger++]);
            }
            if (m_layersUsed == m_layers.size())
                m_layers.emplace_back();
            fill(m_layers[m_layersUsed++], rest.subspan(larger), limit);
            rest = rest.first(larger);
        }
    }
}

void Grid::fill(Layer &layer, std::span<const Circle> circles, double largestRadius)
{
    layer.group = circles.front().group;
    layer.largestRadius = largestRadius;
    if (circles.size() <= handful) {
        layer.members.assign(circles.rbegin(), circles.rend()); // The order that the counting sort would give.
        return;
    }

    const auto count = static_cast<double>(circles.size());
    const double diameter = std::max(2 * largestRadius, 1.0);
    const double width =
        std::clamp(std::sqrt(m_field.extent.x * m_field.extent.y / count), diameter, widestCell * diameter);
    const auto axisFor = [&](double extent, double mostCells) {
        const double fitting = std::max(std::floor(extent / width), 1.0);
        const double wanted = m_field.wrap == Wrap::Portal ? fitting : 2 * fitting;
        const std::uint64_t cells = std::bit_floor(static_cast<std::uint64_t>(std::clamp(mostCells, 1.0, wanted)));
        // Across a portal field, the table must repeat a whole number of times.
        const auto whole = static_cast<double>(static_cast<std::uint64_t>(fitting) & ~(cells - 1));
        return Axis{m_field.wrap == Wrap::Portal ? whole / extent : 1 / width, static_cast<std::int64_t>(cells)};
    };
    layer.down = axisFor(m_field.extent.y, 2 * std::sqrt(count));
    layer.across = axisFor(m_field.extent.x, 4 * count / static_cast<double>(layer.down.count));

    // A counting sort. Each cell's entry holds first its count, then its end, and at last its start.
    layer.cellStarts.assign(static_cast<std::size_t>(layer.across.count * layer.down.count) + 1, 0);
    m_cells.resize(circles.size());
    for (std::size_t i = 0; i < circles.size(); ++i) {
        m_cells[i] = layer.cellAt(circles[i].centre);
        ++layer.cellStarts[m_cells[i]];
    }
    std::partial_sum(layer.cellStarts.begin(), layer.cellStarts.end(), layer.cellStarts.begin());
    layer.members.resize(circles.size());
    for (std::size_t i = 0; i < circles.size(); ++i)
        layer.members[--layer.cellStarts[m_cells[i]]] = circles[i];
}

/// Searches the cells that a circle could reach. It tries only the layer's members from index `earliest` on.
[[gnu::flatten]] inline void Grid::addPartners(const Circle &circle, const Layer &layer, std::size_t earliest,
                                               std::size_t wanted)
{
    const Vec centre = circle.centre;
    const Vec period = m_field.wrap == Wrap::Portal ? m_field.extent : Vec(0, 0);
    const auto tryMembers = [&](std::size_t from, std::size_t end) {
        const std::size_t first = std::max(from, earliest);
        std::size_t at = first;
        for (; at < end && wanted > 0; ++at) {
            const Circle &other = layer.members[at];
            const double reach = circle.radius + other.radius + touchTolerance;
            // This gives the length of `Field::offset`, without its branches.
            const Vec way = other.centre - centre;
            if (lengthSquared(way - period * (way * m_perExtent + rounder - rounder)) <= reach * reach) {
                pairs.emplace_back(std::minmax(circle.index, other.index));
                wanted = budget.spend(stepsForAPair) ? wanted - 1 : 0;
            }
        }
        budget.spend(static_cast<std::int64_t>(1 + at - first));
    };
    if (layer.members.size() <= handful) {
        tryMembers(0, layer.members.size());
        return;
    }

    // The margin covers the rounding in `cellOf`.
    const double reach = circle.radius + layer.largestRadius + 0.01;
    const std::int64_t left = layer.across.cellOf(circle.centre.x - reach);
    const std::int64_t top = layer.down.cellOf(circle.centre.y - reach);
    const auto columns = static_cast<std::size_t>(layer.across.count);
    const std::size_t first = layer.across.wrapped(left);
    const std::size_t end =
        first + std::min(static_cast<std::size_t>(layer.across.cellOf(circle.centre.x + reach) - left + 1), columns);
    const std::int64_t bottom = std::min(layer.down.cellOf(circle.centre.y + reach), top + layer.down.count - 1);
    for (std::int64_t y = top; y <= bottom; ++y) {
        const std::uint32_t *const starts = &layer.cellStarts[layer.down.wrapped(y) * columns];
        tryMembers(starts[first], starts[std::min(end, columns)]);
        if (end > columns)
            tryMembers(starts[0], starts[end - columns]);
    }
}

void Grid::addPairs(const Layer &few, const Layer &many, std::size_t mostPartners)
{
    if (few.members.size() > many.members.size()) {
        addPairs(many, few, mostPartners);
        return;
    }
    // Within one layer, the earlier circle of a pair finds the later.
    for (std::size_t i = 0; i < few.members.size() && !budget.isSpent(); ++i)
        addPartners(few.members[i], many, &few == &many ? i + 1 : 0, mostPartners);
}

void Grid::addPairsOfGroups(std::span<const Groups> meetings, std::size_t mostPartners)
{
    for (std::size_t i = 0; i < m_layersUsed; ++i) {
        for (std::size_t j = i; j < m_layersUsed; ++j) {
            // The limit applies only within a layer, since a large circle may well have thousands of small partners.
            if (meetings[m_layers[i].group] & only(m_layers[j].group))
                addPairs(m_layers[i], m_layers[j], i == j ? mostPartners : SIZE_MAX);
        }
    }
}

void Grid::addPairsWithin(std::uint8_t group, std::size_t mostPartners)
{
    std::array<Groups, mostGroups> meetings{};
    meetings[group] = only(group);
    addPairsOfGroups(meetings, mostPartners);
}

void Grid::addPairsWith(const Circle &circle, Groups groups)
{
    for (std::size_t i = 0; i < m_layersUsed && !budget.isSpent(); ++i) {
        if (groups >> m_layers[i].group & 1)
            addPartners(circle, m_layers[i], 0, SIZE_MAX);
    }
}

void Grid::prefetch(Vec soon, Vec later) const
{
    for (const Layer &layer : std::span(m_layers).first(m_layersUsed)) {
        if (layer.members.size() <= handful)
            continue;
        const auto cellAt = [&layer](Vec place) { return &layer.cellStarts[layer.cellAt(place)]; };
        for (const double down : {-layer.largestRadius, layer.largestRadius}) {
            const Vec corner(-layer.largestRadius, down);
            __builtin_prefetch(cellAt(later + corner));
            const std::size_t first = *cellAt(soon + corner);
            for (const std::size_t member : {first, first + 2})
                __builtin_prefetch(&layer.members[std::min(member, layer.members.size() - 1)]);
        }
    }
}

std::optional<Vec> Grid::cellSize() const
{
    if (m_layersUsed == 0)
        return {};
    const Layer &fullest = *std::ranges::max_element(std::span(m_layers).first(m_layersUsed), {},
                                                     [](const Layer &layer) { return layer.members.size(); });
    return fullest.members.size() <= handful
               ? std::nullopt
               : std::optional(1.0 / Vec(fullest.across.cellsPerUnit, fullest.down.cellsPerUnit));
}

} // namespace sw
