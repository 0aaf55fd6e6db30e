#include "engine/arcade/Census.h"

#include <utility>

namespace sw {

void Census::start(const World &world, const KindTable &kinds, Budget &budget)
{
    m_world = &world;
    m_kinds = &kinds;
    m_budget = &budget;
    ++m_starts;
    ++m_moves;
    m_counted = 0;
    m_counts.assign(kinds.rows().size(), 0);
    m_breakableRocks = 0;
    m_selections.resize(kinds.names().selectors().size());
}

bool Census::noteNextStep()
{
    m_moves += m_anyJumped ? 1 : 0;
    return std::exchange(m_anyJumped, false);
}

void Census::tally(const Body &body, int change)
{
    m_counts[m_kinds->indexOf(body.kind)] += change;
    m_breakableRocks += body.isBreakableRock() ? change : 0;
}

void Census::countNewBodies()
{
    for (; m_counted < m_world->bodies.size(); ++m_counted)
        tally(m_world->bodies[m_counted], m_world->bodies[m_counted].gone ? 0 : 1);
}

void Census::noteGone(const Body &body)
{
    ++m_removals;
    if (m_world->indexOf(body) < m_counted)
        tally(body, -1);
}

void Census::noteChange(const Body &body, PropertySet before)
{
    const bool wasARock = before.has(Property::Splits) && !before.has(Property::Indestructible);
    if (m_world->indexOf(body) < m_counted)
        m_breakableRocks += (body.isBreakableRock() ? 1 : 0) - (wasARock ? 1 : 0);
}

int Census::breakableRocks()
{
    countNewBodies();
    return m_breakableRocks;
}

int Census::count(std::size_t selector)
{
    countNewBodies();
    const std::vector<Kind> &kinds = m_kinds->names().selectors()[selector];
    m_budget->spend(std::ssize(kinds) / 4);
    int sum = 0;
    for (const Kind kind : kinds)
        sum += m_counts[static_cast<std::size_t>(kind)];
    return sum;
}

std::span<const std::uint32_t> Census::members(std::size_t selector)
{
    Selection &selection = m_selections[selector];
    if (std::exchange(selection.start, m_starts) != m_starts) {
        selection.members.clear();
        selection.bodiesSeen = selection.membersGone = 0;
    }
    const std::vector<Body> &bodies = m_world->bodies;
    if (selection.bodiesSeen < bodies.size() &&
        m_budget->spend(static_cast<std::int64_t>(bodies.size() - selection.bodiesSeen))) {
        for (std::size_t &i = selection.bodiesSeen; i < bodies.size(); ++i) {
            if (m_kinds->selects(selector, bodies[i].kind))
                selection.members.push_back(static_cast<std::uint32_t>(i));
        }
    }
    return selection.members;
}

std::optional<std::uint32_t> Census::oldest(std::size_t selector)
{
    const std::span<const std::uint32_t> all = members(selector);
    std::size_t &first = m_selections[selector].membersGone;
    while (first < all.size() && m_world->bodies[all[first]].gone)
        ++first;
    return first < all.size() ? std::optional(all[first]) : std::nullopt;
}

} // namespace sw
