#include "engine/playtest/Playtest.h"

#include "engine/arcade/Levels.h"
#include "engine/playtest/Habits.h"
#include "engine/playtest/WinSearch.h"
#include "engine/playtest/pilot/Simulator.h"

namespace sw {
namespace {

Cause causeOf(const Body &ship, const Events &events, bool wasInHyperspace)
{
    const auto end = std::ranges::find_if(
        events, [&ship](const Event &event) { return event.type == EventType::Destroyed && event.body.id == ship.id; });
    if (end == events.end())
        return ship.ticksLeft.value_or(1) <= 0 ? Cause::Lifetime : Cause::Rule;
    const Body &culprit = end->other;
    if (culprit.id == BodyId::None)
        return wasInHyperspace ? Cause::Hyperspace : Cause::Rule;
    if (!isBuiltIn(culprit.kind) || culprit.side == Side::Player)
        return Cause::Other;
    if (culprit.has(Property::Shot))
        return Cause::Shot;
    if (culprit.has(Property::Raid))
        return Cause::Saucer;
    return culprit.has(Property::Indestructible) ? Cause::Wall : Cause::Rock;
}

std::optional<Kind> killerIn(const Body &ship, const Events &events)
{
    std::optional<Kind> killer;
    for (const Event &event : events) {
        if (event.type == EventType::Touched && (event.body.id == ship.id || event.other.id == ship.id))
            killer = (event.body.id == ship.id ? event.other : event.body).kind;
        if (event.type == EventType::Destroyed && event.body.id == ship.id && event.other.id != BodyId::None) {
            const bool wasShot = event.other.has(Property::Shot) && event.other.spawner != BodyId::None;
            return wasShot ? event.other.spawnerKind : event.other.kind;
        }
    }
    return killer;
}

void noteLoss(GameReport &report, const Loss &loss)
{
    ++report.deaths[static_cast<std::size_t>(loss.cause)];
    report.losses.push_back(loss);
}

void noteFirings(std::vector<RuleKey> &fired, const Events &events)
{
    for (const RuleReport &report : events.rules.reports()) {
        const auto place = std::ranges::lower_bound(fired, report.rule);
        if (report.outcome == RuleReport::Outcome::Fired && (place == fired.end() || *place != report.rule))
            fired.insert(place, report.rule);
    }
}

void noteLimits(GameReport &report, const Events &events, const World &world)
{
    for (std::size_t i = 0; i < limitTable.size(); ++i) {
        if (!report.limitsMet[i] && has(events, limitTable[i].type))
            report.limitsMet[i] = world.tick;
    }
}

} // namespace

std::string_view killerOf(const Loss &loss, const Project &project)
{
    return loss.killer && !isBuiltIn(*loss.killer) ? project.nameOf(*loss.killer)
                                                   : causeTable[static_cast<std::size_t>(loss.cause)].key;
}

GameReport playTrial(const GameConfig &gameConfig, const Trial &trial, const TickVisitor &visit)
{
    if (trial.isASearch)
        return searchForAWin(gameConfig, trial, visit);
    GameReport report{trial};
    World world = startGame(gameConfig, trial.start(gameConfig.project()), trial.seed);
    Crew crew = trial.habit ? Crew() : Crew(trial.skill, trial.seed);
    std::optional<HabitualPlayer> habitual;
    if (trial.habit)
        habitual.emplace(*trial.habit, trial.seed);
    Workspace workspace;
    const auto timeIsUp = [&] {
        return world.phase == Phase::Playing && world.progress.ticks >= trial.seconds * ticksPerSecond;
    };
    const auto isDone = [&] { return trial.level != LevelId::None && world.isWon(); };
    for (bool goOn = true; goOn && !world.isFinished() && !timeIsUp() && !isDone();) {
        const Inputs inputs = habitual ? habitual->decide(world, gameConfig) : crew.decide(world, gameConfig);
        std::array<bool, limits::players> away{};
        for (std::size_t player = 0; player < world.players.size(); ++player)
            away[player] = world.players[player].state == ShipState::InHyperspace || inputs[player].hyperspace;
        const Events &events = step(world, gameConfig, inputs, workspace);
        for (const Event &event : events) {
            if (event.type == EventType::LifeLost) {
                const Cause cause = causeOf(event.body, events, away[event.body.owner]);
                noteLoss(report, {world.progress.level, event.body.position, cause, killerIn(event.body, events)});
            } else if (event.type == EventType::LifeTaken) {
                noteLoss(report, {world.progress.level, event.body.position, Cause::Rule});
            }
            report.levelsWon += event.type == EventType::LevelWon ? 1 : 0;
        }
        report.work += Simulator::workOfATick(world);
        noteFirings(report.fired, events);
        noteLimits(report, events, world);
        goOn = !visit || visit(inputs, events, world);
    }
    report.work += crew.work();
    report.foundAControl = crew.hasFoundAControl();
    report.score = world.score();
    report.ticks = world.tick;
    report.winner = winnerOf(world, gameConfig.forLevel(world.progress.level));
    report.lastLevel = world.progress.level;
    report.ending = world.phase == Phase::GameOver
                        ? Ending::Died
                        : (world.phase == Phase::Victory || isDone() ? Ending::Won : Ending::Time);
    return report;
}

Replay replayOf(const GameConfig &gameConfig, const Trial &trial, const TickVisitor &visit)
{
    Replay replay = Replay::of(gameConfig, trial.start(gameConfig.project()), trial.seed);
    playTrial(gameConfig, trial, [&](const Inputs &inputs, const Events &events, const World &world) {
        replay.record(inputs, world);
        replay.lastHash = stateHash(world);
        return (!visit || visit(inputs, events, world)) && replay.ticks < Replay::mostTicks;
    });
    return replay;
}

PilotSummary::PilotSummary(std::span<const GameReport> reports, Skill skill, const Project &project)
    : levels(project.levels.size())
{
    std::vector<GameReport> own;
    std::ranges::copy_if(reports, std::back_inserter(own), [skill](const GameReport &report) {
        return report.trial.skill == skill && report.trial.isAPilots();
    });
    games = static_cast<int>(own.size());
    if (own.empty())
        return;
    for (const GameReport &report : own) {
        timeUps += report.ending == Ending::Time ? 1 : 0;
        std::ranges::transform(deaths, report.deaths, deaths.begin(), std::plus());
        wins += report.ending == Ending::Won ? 1 : 0;
        if (report.winner)
            ++duelsWon[*report.winner];
        lengths.push_back(toSeconds(report.ticks));
        scores.push_back(static_cast<double>(report.score));
        const bool isAlone = report.trial.level != LevelId::None;
        // A duel can be won with levels to spare.
        const int reached = report.levelsWon + (report.ending == Ending::Won ? 0 : 1);
        for (int level = 0; level < std::ssize(levels); ++level) {
            if (isAlone ? project.levels[level]->id == report.trial.level : level < reached) {
                ++levels[level].tries;
                levels[level].wins += (isAlone ? 0 : level) < report.levelsWon ? 1 : 0;
            }
        }
    }
    std::ranges::sort(lengths);
    std::ranges::sort(scores);

    std::ranges::sort(own, {}, [](const GameReport &report) { return std::pair(report.ticks, report.ending); });
    const auto firstCut = std::ranges::find(own, Ending::Time, &GameReport::ending) - own.begin();
    for (int quarter = 1; quarter <= 3; ++quarter) {
        const int index = games * quarter / 4;
        length[quarter - 1] = {toSeconds(own[index].ticks), index >= firstCut};
    }

    std::ranges::sort(own, {}, [](const GameReport &report) { return std::pair(report.score, report.ending); });
    medianScore = own[games / 2].score;
    survival.emplace_back(0, 1);
    for (int i = 0; i < games; ++i)
        survival.emplace_back(own[i].score,
                              survival.back().y * (own[i].ending == Ending::Died ? 1 - 1.0 / (games - i) : 1));
}

std::vector<Trial> trialsFor(std::span<const Skill> skills, int games, std::uint64_t firstSeed, int seconds,
                             LevelId level)
{
    std::vector<Trial> trials;
    for (int game = 0; game < games; ++game) {
        for (const Skill skill : skills)
            trials.push_back({skill, firstSeed + game, seconds, level});
    }
    return trials;
}

} // namespace sw
