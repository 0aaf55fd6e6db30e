#include "engine/playtest/Playtest.h"

#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

PilotSummary play(const Project &project, Skill skill, int games, int seconds = Trial::usualSeconds)
{
    const GameConfig gameConfig(project);
    std::vector<GameReport> reports;
    for (int game = 0; game < games; ++game)
        reports.push_back(playTrial(gameConfig, {skill, static_cast<std::uint64_t>(game), seconds}));
    return {reports, skill, project};
}

class PlaytestTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void thePilotsRankByMedianScore()
    {
        for (const char *name : {"studio", "arcade", "endless"}) {
            const Project project = preset(name);
            QVERIFY(play(project, Skill::Novice, 11).medianScore < play(project, Skill::Average, 11).medianScore);
            QVERIFY(play(project, Skill::Average, 11).medianScore < play(project, Skill::Expert, 11).medianScore);
        }
    }

    void doublingTheRockCountShortensTheMedianGame()
    {
        Project project = preset("studio");
        const double before = play(project, Skill::Novice, 31).length[1].seconds;
        Curve curve = project.settings.curve(CurveId::RockCount);
        for (CurvePoint &point : curve.points)
            point.y *= 2;
        project.settings.setCurve(CurveId::RockCount, curve);
        QVERIFY(play(project, Skill::Novice, 31).length[1].seconds < 0.85 * before);
    }

    void eachLostShipHasItsCause()
    {
        const auto causeWith = [](const std::function<void(PlacedBody &, PlacedBody &)> &change) {
            PlacedBody ship = shipAt({0, 0});
            PlacedBody other = squareAt({0, 0}, 10);
            change(ship, other);
            const auto deaths = play(scene({ship, other}), Skill::Novice, 1, 1).deaths;
            return static_cast<Cause>(std::ranges::find(deaths, 1) - deaths.begin());
        };
        QCOMPARE(causeWith([](PlacedBody &, PlacedBody &) {}), Cause::Rock);
        QCOMPARE(causeWith([](PlacedBody &, PlacedBody &other) { other.kind = Kind::Wall; }), Cause::Wall);
        QCOMPARE(causeWith([](PlacedBody &, PlacedBody &other) { other.kind = Kind::Saucer; }), Cause::Saucer);
        QCOMPARE(causeWith([](PlacedBody &, PlacedBody &other) { other = {.kind = Kind::SaucerBullet}; }), Cause::Shot);
        QCOMPARE(causeWith([](PlacedBody &ship, PlacedBody &other) {
                     ship.values.set(Property::Lifetime, 0.1);
                     other.position = {400, 300};
                 }),
                 Cause::Lifetime);
    }

    void aGameThatWasCutOffIsNoDeath()
    {
        const std::vector<GameReport> reports{{{}, 10, 600, Ending::Died},
                                              {{}, 20, 1200, Ending::Time, 1},
                                              {{}, 30, 1800, Ending::Died, 1},
                                              {{}, 40, 2400, Ending::Won, 2}};
        const PilotSummary summary(reports, Skill::Average, Project{.levels = {Shared(Level()), Shared(Level())}});
        QCOMPARE(summary.survival, std::vector<Vec>({{0, 1}, {10, 0.75}, {20, 0.75}, {30, 0.375}, {40, 0.375}}));
        QVERIFY(summary.length[1].orMore && summary.length[1].seconds == 30);
        QCOMPARE(std::pair(summary.levels[0].wins, summary.levels[0].tries), std::pair(3, 4));
        QCOMPARE(std::pair(summary.levels[1].wins, summary.levels[1].tries), std::pair(1, 3));
        const Project longer{.levels = {Shared(Level()), Shared(Level()), Shared(Level())}};
        QCOMPARE(PilotSummary(reports, Skill::Average, longer).levels[2].tries, 0);
    }

    void aDuelCountsForItsWinner()
    {
        const std::vector<GameReport> reports{{.winner = 1}, {}, {.winner = 0}, {.winner = 1}};
        QCOMPARE(PilotSummary(reports, Skill::Average, {}).duelsWon, (std::array{1, 2}));
    }

    void aLifeThatARuleTakesIsALoss()
    {
        const Project project = game("'rules': [{'on': 'every', 'seconds': 0.1, 'do': [{'add': 'lives', 'by': -1}]}]");
        const GameReport report = playTrial(GameConfig(project), {});
        QCOMPARE(report.losses.size(), 3);
        QCOMPARE(report.deaths[static_cast<std::size_t>(Cause::Rule)], 3);
    }

    void theCapEndsAGameThatCannotEnd()
    {
        const PilotSummary summary = play(scene({shipAt({0, 0})}), Skill::Expert, 2, 5);
        QCOMPARE(summary.timeUps, 2);
        QCOMPARE(summary.length[1].seconds, 5);
    }
};

SW_TEST(PlaytestTest)

} // namespace
} // namespace sw

#include "PlaytestTest.moc"
