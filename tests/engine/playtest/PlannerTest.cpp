#include "engine/formats/Files.h"
#include "engine/playtest/Playtest.h"
#include "tests/support/RandomGames.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

#include <QDir>

namespace sw {
namespace {

QFileInfoList gamesIn(const QString &folder)
{
    return QDir(SOURCE_FOLDER "/tests/games/" + folder).entryInfoList(QDir::Files);
}

PilotSummary play(const QFileInfo &file, Skill skill, int games)
{
    const GameConfig gameConfig(loadProject(file.filePath()).project);
    std::vector<GameReport> reports;
    for (const Trial &trial : trialsFor(std::span(&skill, 1), games, 1, 90))
        reports.push_back(playTrial(gameConfig, trial));
    return {reports, skill, gameConfig.project()};
}

class PlannerTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theExpertWinsEightInTenOfEachGameThatItWasBuiltFor()
    {
        QCOMPARE(gamesIn("tuned").size(), 12);
        for (const QFileInfo &file : gamesIn("tuned")) {
            QVERIFY2(play(file, Skill::Expert, 5).wins >= 4, qPrintable(file.fileName()));
            const GameConfig gameConfig(loadProject(file.filePath()).project);
            QVERIFY2(playTrial(gameConfig, {.seconds = 60, .isIdle = true}).ending != Ending::Won,
                     qPrintable(file.fileName()));
        }
    }

    void andEightInTenOverGamesThatItWasNot()
    {
        int wins = 0;
        for (const QFileInfo &file : gamesIn("fresh"))
            wins += play(file, Skill::Expert, 3).wins;
        QVERIFY2(wins >= 20 && gamesIn("fresh").size() == 8, QByteArray::number(wins));
    }

    void noviceAverageAndExpertRankInThatOrder()
    {
        std::array<std::size_t, allSkills.size()> lost{};
        for (const char *name : {"tuned/boss-behind-armour", "tuned/turrets", "fresh/meteor-rain"}) {
            for (const Skill skill : allSkills) {
                for (const int ships :
                     play(QFileInfo(SOURCE_FOLDER "/tests/games/" + QString(name) + ".json"), skill, 6).deaths)
                    lost[static_cast<std::size_t>(skill)] += ships;
            }
        }
        QVERIFY(lost[0] > lost[1] && lost[1] > lost[2]);
    }

    void theExpertBeatsTheNoviceOnEitherSideOfADuel()
    {
        for (const std::size_t side : {0, 1}) {
            int wins = 0;
            for (std::uint64_t seed = 1; seed <= 5; ++seed) {
                Flight flight(game("'game': {'players': 2, 'versus': true}, 'hyperspace': {'enabled': false}",
                                   "{'kind': 'ship', 'position': [-300, 0]}, {'kind': 'ship', 'position': [300, 0]}"),
                              seed);
                Crew expert(Skill::Expert, seed);
                Crew novice(Skill::Novice, seed);
                expert.dismiss(1 - side);
                novice.dismiss(side);
                while (!flight.world.isFinished() && flight.world.tick < 10'000)
                    flight.runBoth(1, expert.decide(flight.world, flight.gameConfig(),
                                                    novice.decide(flight.world, flight.gameConfig())));
                wins += flight.world.players[1 - side].isOut() && !flight.world.players[side].isOut() ? 1 : 0;
            }
            QVERIFY2(wins >= 4, QByteArray::number(wins));
        }
    }

    void itNeverSeesTheRealFuture()
    {
        Flight flight(loadProject(SOURCE_FOLDER "/tests/games/fresh/meteor-rain.json").project);
        Crew honest(Skill::Expert, 1);
        Crew misled(Skill::Expert, 1);
        for (int tick = 0; tick < 900; ++tick) {
            World otherLuck = flight.world;
            otherLuck.random = Random(99);
            const Inputs inputs = honest.decide(flight.world, flight.gameConfig());
            QVERIFY(misled.decide(otherLuck, flight.gameConfig()) == inputs);
            flight.runBoth(1, inputs);
        }
    }

    void itFliesAnyValidProjectAlikeEachTime()
    {
        int flown = 0;
        for (int seed = 1; seed <= 25; ++seed) {
            // The pilot looks seconds ahead, many times over, which takes minutes in a game that fills its field.
            Flight trial(randomProject(seed));
            const auto isCrowded = [&trial] { return trial.world.bodies.size() >= 100; };
            if (trial.runUntil(isCrowded, 240, {.turn = 1, .thrust = true, .fire = true, .special = true}) >= 0)
                continue;
            ++flown;
            const GameConfig &gameConfig = trial.gameConfig();
            const auto hashOfAGame = [&gameConfig] {
                return replayOf(gameConfig, {Skill::Expert},
                                [](const Inputs &, const Events &, const World &world) {
                                    return world.tick < 60 && world.bodies.size() < 100;
                                })
                    .lastHash;
            };
            QCOMPARE(hashOfAGame(), hashOfAGame());
        }
        QVERIFY2(flown >= 8, QByteArray::number(flown));
    }
};

SW_TEST(PlannerTest)

} // namespace
} // namespace sw

#include "PlannerTest.moc"
