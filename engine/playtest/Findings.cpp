#include "engine/playtest/Findings.h"

#include <set>

namespace sw {
namespace {

bool wins(const std::vector<Effect> &effects)
{
    return std::ranges::any_of(effects, [](const Effect &effect) {
        return (effect.verb == Verb::End && effect.values.choice<End>(Property::End) == End::Win) || wins(effect.parts);
    });
}

bool canBeWon(const Level &level, const Project &project)
{
    const auto anyWins = [](const Rules &rules) {
        return std::ranges::any_of(rules, [](const Rule &rule) { return wins(rule.effects) || wins(rule.otherwise); });
    };
    return level.goal.type != GoalType::None || anyWins(level.rules) || anyWins(project.rules) ||
           std::ranges::any_of(project.kinds, [&](const auto &kind) { return anyWins(kind->rules); });
}

} // namespace

std::vector<Trial> idleTrialsFor(const Project &project, LevelId level, int seconds)
{
    std::vector<Trial> trials;
    for (const Shared<Level> &each : project.levels) {
        const bool isTried = (level == LevelId::None || level == each->id) && canBeWon(*each, project);
        for (std::uint64_t seed = 1; seed <= idleGames && isTried; ++seed)
            trials.push_back({.seed = seed, .seconds = seconds, .level = each->id, .isIdle = true});
    }
    return trials;
}

std::vector<Finding> findingsIn(std::span<const GameReport> reports, const Project &project)
{
    std::vector<Finding> findings;
    std::vector<RuleOwner> owners{LevelId::None};
    std::vector<PilotSummary::LevelRecord> records(project.levels.size());
    int games = 0;
    for (const Skill skill : allSkills) {
        const PilotSummary pilot(reports, skill, project);
        games += pilot.games;
        for (std::size_t i = 0; i < records.size(); ++i)
            records[i] = {records[i].tries + pilot.levels[i].tries, records[i].wins + pilot.levels[i].wins};
    }
    for (std::size_t i = 0; i < records.size(); ++i) {
        const Level &level = *project.levels[i];
        if (records[i].tries > 0)
            owners.emplace_back(level.id);
        // An endless field is not meant to be won, but one that stands before another level is.
        if (records[i].tries > 0 && records[i].wins == 0 && (canBeWon(level, project) || i + 1 < records.size()))
            findings.push_back({Finding::Type::NobodyWins, {level.id}, records[i].tries});
        const auto idleWins = std::ranges::count_if(reports, [&level](const GameReport &report) {
            return report.trial.isIdle && report.trial.level == level.id && report.ending == Ending::Won;
        });
        if (idleWins > 0)
            findings.push_back({Finding::Type::WonByDoingNothing, {level.id}, static_cast<int>(idleWins)});
    }

    std::set<RuleKey> fired;
    for (const GameReport &report : reports)
        fired.insert(report.fired.begin(), report.fired.end());
    for (const Shared<KindDefinition> &kind : project.kinds)
        owners.emplace_back(kind->id);
    for (const RuleOwner &owner : owners) {
        for (const Rule &rule : project.rulesOf(owner)) {
            if (games > 0 && !rule.values.flag(Property::Off) && !fired.contains({owner, rule.id}))
                findings.push_back({Finding::Type::NeverFired, {owner, rule.id}, games});
        }
    }
    return findings;
}

} // namespace sw
