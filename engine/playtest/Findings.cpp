#include "engine/playtest/Findings.h"

#include <set>

namespace sw {
namespace {

using Type = Finding::Type;

bool wins(const std::vector<Effect> &effects)
{
    return std::ranges::any_of(effects, [](const Effect &effect) {
        return (effect.verb == Verb::End && effect.values.choice<End>(Property::End) == End::Win) || wins(effect.parts);
    });
}

Finding whyNobodyWins(LevelId level, int games, std::span<const GameReport> reports)
{
    const auto search = std::ranges::find_if(
        reports, [level](const GameReport &report) { return report.trial.isASearch && report.trial.level == level; });
    if (search == reports.end())
        return {Type::NobodyWins, {level}, games};
    return {.type = search->proof ? Type::OnlyTheSearchWins : Type::NotEvenTheSearchWins,
            .subject = {level},
            .games = games,
            .search = &*search};
}

/// A single win by doing nothing is worth reporting. Any other habit may win now and then by luck.
std::optional<Finding> dullestWayToWin(LevelId level, std::span<const GameReport> reports)
{
    for (std::size_t index = 0; index < habitTable.size(); ++index) {
        const auto habit = static_cast<Habit>(index);
        const auto [tries, won] = recordOf(habit, level, reports);
        if (won > 0 && (habit == Habit::Nothing || 4 * won >= tries))
            return Finding{Type::WonByAHabit, {level}, tries, won, habit};
    }
    return {};
}

void addRulesThatNeverFired(std::vector<Finding> &findings, const std::vector<RuleOwner> &owners, int games,
                            std::span<const GameReport> reports, const Project &project)
{
    std::set<RuleKey> fired;
    for (const GameReport &report : reports)
        fired.insert(report.fired.begin(), report.fired.end());
    for (const RuleOwner &owner : owners) {
        for (const Rule &rule : project.rulesOf(owner)) {
            if (!rule.values.flag(Property::Off) && !fired.contains({owner, rule.id}))
                findings.push_back({Type::NeverFired, {owner, rule.id}, games});
        }
    }
}

} // namespace

bool canBeWon(const Level &level, const Project &project)
{
    const auto anyWins = [](const Rules &rules) {
        return std::ranges::any_of(rules, [](const Rule &rule) { return wins(rule.effects) || wins(rule.otherwise); });
    };
    return level.goal.type != GoalType::None || anyWins(level.rules) || anyWins(project.rules) ||
           std::ranges::any_of(project.kinds, [&](const auto &kind) { return anyWins(kind->rules); });
}

PilotSummary::LevelRecord recordOf(Habit habit, LevelId level, std::span<const GameReport> reports)
{
    PilotSummary::LevelRecord record;
    for (const GameReport &report : reports) {
        if (report.trial.habit == habit && report.trial.level == level) {
            ++record.tries;
            record.wins += report.ending == Ending::Won && report.winner.value_or(0) == 0 ? 1 : 0;
        }
    }
    return record;
}

std::vector<Finding> findingsIn(std::span<const GameReport> reports, const Project &project)
{
    std::vector<PilotSummary::LevelRecord> records(project.levels.size());
    int games = 0;
    for (const Skill skill : allSkills) {
        const PilotSummary pilot(reports, skill, project);
        games += pilot.games;
        for (std::size_t i = 0; i < records.size(); ++i)
            records[i] = {records[i].tries + pilot.levels[i].tries, records[i].wins + pilot.levels[i].wins};
    }
    std::vector<Finding> findings;
    if (games == 0)
        return findings;
    if (std::ranges::none_of(reports, &GameReport::foundAControl))
        findings.push_back({Type::NoControlWorks, {LevelId::None}, games});

    std::vector<RuleOwner> owners{LevelId::None};
    for (std::size_t i = 0; i < records.size(); ++i) {
        const Level &level = *project.levels[i];
        if (records[i].tries > 0)
            owners.emplace_back(level.id);
        // An endless field is not meant to be won, but one that stands before another level is.
        if (records[i].tries > 0 && records[i].wins == 0 && (canBeWon(level, project) || i + 1 < records.size()))
            findings.push_back(whyNobodyWins(level.id, records[i].tries, reports));
        if (const std::optional<Finding> dull = dullestWayToWin(level.id, reports))
            findings.push_back(*dull);
    }
    for (const Shared<KindDefinition> &kind : project.kinds)
        owners.emplace_back(kind->id);
    addRulesThatNeverFired(findings, owners, games, reports, project);
    return findings;
}

} // namespace sw
