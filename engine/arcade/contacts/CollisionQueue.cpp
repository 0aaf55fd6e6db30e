#include "engine/arcade/contacts/CollisionQueue.h"

#include <cassert>
#include <tuple>
#include <utility>

namespace sw {
namespace {

constexpr std::size_t mostSummaryLines = 500;

bool isLater(const Collision &x, const Collision &y)
{
    return std::tuple(x.contact.time, x.a, x.b, x.search) > std::tuple(y.contact.time, y.a, y.b, y.search);
}

} // namespace

void CollisionQueue::clear()
{
    m_heap.clear();
    m_tested.clear();
    m_searches.clear();
    m_deflected.clear();
    m_now = 0;
    m_search = 0;
    m_swept = 0;
}

void CollisionQueue::fillGrid(Grid::Groups groups)
{
    if (groups != ~Grid::Groups{})
        std::erase_if(m_circles, [groups](const Circle &circle) { return (groups & Grid::only(circle.group)) == 0; });
    grid.sort(m_circles, m_field);
}

void CollisionQueue::add(Grid::Pair pair, std::optional<Collision> collision)
{
    assert(pair.first < pair.second);
    if (isFirstSearch())
        m_tested.push_back(pair);
    if (!collision)
        return;
    std::tie(collision->a, collision->b) = pair;
    collision->search = m_search;
    collision->contact.time = m_now + collision->contact.time * (1 - m_now);
    m_heap.push_back(*collision);
    std::ranges::push_heap(m_heap, isLater);
}

/// Starts the next search. Returns the bodies whose new paths it must sweep, each once.
std::span<const std::uint32_t> CollisionQueue::beginSearch()
{
    ++m_search;
    m_toSweep.clear();
    for (; m_swept < m_deflected.size(); ++m_swept) {
        if (std::exchange(m_searches[m_deflected[m_swept]], m_search) != m_search)
            m_toSweep.push_back(m_deflected[m_swept]);
    }
    return m_toSweep;
}

/// Takes the earliest collision off the heap. Returns nothing if it was found along a path that has changed since.
std::optional<Collision> CollisionQueue::pop()
{
    std::ranges::pop_heap(m_heap, isLater);
    const Collision collision = m_heap.back();
    m_heap.pop_back();
    if (!m_searches.empty() && collision.search < std::max(m_searches[collision.a], m_searches[collision.b]))
        return {};
    assert(collision.contact.time >= m_now);
    m_now = collision.contact.time;
    return collision;
}

bool CollisionQueue::deflect(std::uint32_t body)
{
    if (body >= m_motions.size())
        return false;
    m_searches.resize(m_motions.size());
    m_deflected.push_back(body);
    return true;
}

void CollisionQueue::forget(std::uint32_t body)
{
    m_searches.resize(m_motions.size());
    m_searches[body] = m_search + 1;
}

void CollisionQueue::straightenPaths(World &world) const
{
    for (const std::uint32_t index : m_deflected) {
        Body &body = world.bodies[index];
        body.travel = body.position - m_motions[index].start.position;
        body.turn = turnBetween(m_motions[index].start.angle, body.angle);
    }
}

CollisionQueue::Summary CollisionQueue::summary() const
{
    Summary summary{static_cast<int>(m_motions.size()), static_cast<int>(m_tested.size()), {}, grid.cellSize()};
    for (const auto &[a, b] : std::span(m_tested).first(std::min(m_tested.size(), mostSummaryLines))) {
        const Vec from = m_motions[a].at(1).position;
        summary.lines.push_back({from, from + m_field.offset(from, m_motions[b].at(1).position)});
    }
    return summary;
}

} // namespace sw
