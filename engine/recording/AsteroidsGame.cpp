#include "engine/recording/AsteroidsGame.h"

#include "engine/asteroids/Levels.h"

namespace sw {

AsteroidsGame::Start AsteroidsGame::startOf(const GameConfig &config, LevelId level, std::uint64_t seed,
                                            std::int64_t score, int players)
{
    return {latestRevision, level, seed, score, players > 0 ? players : config.forLevel(level).integer("game.players")};
}

World AsteroidsGame::firstState(const GameConfig &config, const Start &start)
{
    return startGame(config, start.level, start.seed, start.startScore, start.revision, start.players);
}

TickMarks AsteroidsGame::marksOf(const Events &events)
{
    TickMarks marks{has(events, EventType::Hit), has(events, EventType::LifeLost)};
    for (const RuleReport &report : events.rules.reports()) {
        if (report.outcome == RuleReport::Outcome::Fired && marks.fired.size() < TickMarks::mostFirings)
            marks.fired.push_back(report.rule);
    }
    return marks;
}

} // namespace sw
