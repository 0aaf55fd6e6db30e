#include "engine/arcade/contacts/Groups.h"

#include <bit>

namespace sw {

void Groups::clear(const LevelConfig &config, bool versus)
{
    m_facts.groups.resize(std::min(config.kinds().rows().size(), Grid::mostGroups));
    for (std::size_t group = 0; Members & members : m_facts.groups)
        members = {config.kinds().touchedGroups(group++)};
    m_facts.versus = versus;
    m_facts.rocksBounce = config.flag("collision.rockBounce");
}

bool Groups::Members::mayHit(const Members &others, bool versus) const
{
    constexpr unsigned harmless = 1U << static_cast<unsigned>(Side::None);
    constexpr unsigned players = 1U << static_cast<unsigned>(Side::Player);
    const unsigned own = sides & ~harmless;
    const unsigned theirs = others.sides & ~harmless;
    const bool areOnOneSide = std::has_single_bit(own | theirs) && !(versus && own == players);
    return own != 0 && theirs != 0 && !areOnOneSide && !(all & others.all).has(Property::Shot);
}

bool Groups::Members::mayHaveBarriers() const
{
    return any.has(Property::Solid) && any.hasAnyOf({Property::Fixed, Property::Kinematic, Property::Along});
}

std::optional<Groups::Reason> Groups::Facts::reasonToMeet(std::size_t a, std::size_t b) const
{
    const Members &first = groups[a];
    const Members &second = groups[b];
    const bool anyMoves = !(first.all & second.all).has(Property::Fixed);
    if (anyMoves && (first.mayHaveBarriers() || second.mayHaveBarriers()))
        return Walls;
    if (first.mayHit(second, versus) || (first.touched & Grid::only(b)) != 0)
        return Hits;
    if (anyMoves && (first.any | second.any).has(Property::Solid))
        return Solids;
    if (anyMoves && (first.any & second.any).has(Property::Splits) && rocksBounce)
        return Rocks;
    return {};
}

void Groups::join(std::size_t a, std::size_t b, Reason reason)
{
    m_meetings[reason].resize(m_facts.groups.size());
    for (const auto &[own, other] : {std::pair(a, b), std::pair(b, a)}) {
        m_meetings[reason][own] |= Grid::only(other);
        m_partners[own] |= reason == Rocks ? 0 : Grid::only(other);
    }
}

void Groups::findMeetings()
{
    if (m_facts == m_lastFacts)
        return;
    m_lastFacts = m_facts;
    m_partners = {};
    for (std::vector<Grid::Groups> &meetings : m_meetings)
        meetings.clear();
    Grid::Groups occupied = 0;
    Grid::Groups meeting = 0;
    for (std::size_t a = 0; a < m_facts.groups.size(); ++a) {
        if (m_facts.groups[a].sides == 0)
            continue;
        occupied |= Grid::only(a);
        for (Grid::Groups rest = occupied; rest != 0; rest &= rest - 1) {
            const auto b = static_cast<std::size_t>(std::countr_zero(rest));
            if (const std::optional<Reason> reason = m_facts.reasonToMeet(a, b)) {
                join(a, b, *reason);
                meeting |= Grid::only(a) | Grid::only(b);
            }
        }
    }
    m_needed = meeting | ~occupied;
}

} // namespace sw
