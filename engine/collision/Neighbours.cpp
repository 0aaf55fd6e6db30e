#include "engine/collision/Neighbours.h"

namespace sw {
namespace {

/// A smaller tree stays in the cache anyway.
constexpr std::size_t fewestPoints = 1000;

/// All answers are computed once one point in this many has asked.
constexpr std::size_t pointsForAnAsker = 64;

/// The answers are stored by index. If the indices are further apart than this on average, nothing is cached.
constexpr std::size_t widestSpacing = 8;

/// Several times what a search usually takes. It limits the work spent on answers that may never be asked for.
constexpr std::int64_t mostStepsForAPoint = 300;

} // namespace

void Neighbours::forget()
{
    m_askers = 0;
    m_answers.clear();
}

std::optional<PointTree::Nearest> Neighbours::nearestTo(const PointTree::Point &asker, const PointTree &tree,
                                                        const Field &field, Budget &budget)
{
    const std::size_t points = tree.points().size();
    const auto [first, last] = tree.indices();
    const bool mayBeAPoint = asker.index >= first && asker.index <= last;
    if (points >= fewestPoints && mayBeAPoint && ++m_askers == points / pointsForAnAsker)
        answerAll(tree, field);
    m_lastAsked = std::size_t{asker.index} - first;
    if (m_lastAsked >= m_answers.size())
        return {};
    const Answer &answer = m_answers[m_lastAsked];
    if (answer.from != asker.position || answer.steps > budget.left())
        return {};
    budget.spend(answer.steps);
    return answer.nearest;
}

std::optional<std::uint32_t> Neighbours::laterAnswer() const
{
    constexpr std::size_t lead = 4;
    return m_lastAsked + lead < m_answers.size() ? m_answers[m_lastAsked + lead].nearest.index : std::nullopt;
}

void Neighbours::answerAll(const PointTree &tree, const Field &field)
{
    const std::span<const PointTree::Point> points = tree.points();
    const auto [first, last] = tree.indices();
    if (last - first > widestSpacing * points.size())
        return;
    m_answers.resize(last - first + 1);
    Budget budget(mostStepsForAPoint * std::ssize(points));
    for (const PointTree::Point &point : points) {
        // Prefetch the answer's memory while the search runs.
        Answer &answer = m_answers[point.index - first];
        __builtin_prefetch(&answer.from, 1);
        __builtin_prefetch(&answer.steps, 1);
        const std::int64_t before = budget.left();
        PointTree::Nearest nearest;
        tree.search(point.position, field, nearest, budget,
                    [&point](std::uint32_t index) { return index != point.index; });
        if (budget.isSpent())
            return;
        answer = {point.position, nearest, before - budget.left()};
    }
}

} // namespace sw
