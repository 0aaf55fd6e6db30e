#include "engine/formats/Files.h"
#include "engine/formats/ReplayFile.h"
#include "engine/playtest/Crew.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

void flyToTheEnd(Flight &flight, Crew crew, int minutes)
{
    while (!flight.world.isFinished() && flight.world.tick < std::int64_t{minutes} * 60 * ticksPerSecond)
        flight.tick(crew.decide(flight.world, flight.gameConfig())[0]);
}

bool isSound(const Body &body, const LevelConfig &config)
{
    return std::isfinite(body.velocity.x + body.velocity.y + body.angle + body.spin) && body.size > 0 &&
           config.field().box().grown(2 * config.reachOf(body) + 100).contains(body.position);
}

class PilotTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theExpertWinsEveryLevelOfTheReleasedCampaign()
    {
        Problems problems;
        const QByteArray file = loadBytes(SOURCE_FOLDER "/tests/released/0.1/replays/campaign.json", problems).value();
        const Project campaign = *readReplay(file, problems).value().project;
        QCOMPARE(campaign.levels.size(), 10);
        for (const Shared<Level> &level : campaign.levels) {
            Project alone = campaign;
            alone.levels = {level};
            for (std::uint64_t seed = 1; seed <= 3; ++seed) {
                Flight flight(alone, seed);
                flyToTheEnd(flight, {Skill::Expert, seed}, 10);
                QVERIFY2(flight.world.phase == Phase::Victory, level->name.c_str());
            }
        }
    }

    void aBetterPilotScoresMore()
    {
        std::int64_t worse = 0;
        for (const Skill skill : {Skill::Novice, Skill::Average, Skill::Expert}) {
            std::int64_t total = 0;
            for (std::uint64_t seed = 1; seed <= 8; ++seed) {
                Flight flight(preset("arcade"), seed);
                flyToTheEnd(flight, {skill, seed}, 10);
                total += flight.world.players[0].score;
            }
            QVERIFY(total > worse * 3 / 2);
            worse = total;
        }
    }

    void longPlayKeepsTheInvariants_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("ticks");
        for (const char *name : {"studio", "arcade", "endless"})
            QTest::newRow(name) << name << 500'000;
        // Its walls make a tick cost more.
        QTest::newRow("campaign") << "campaign" << 100'000;
    }

    void longPlayKeepsTheInvariants()
    {
        QFETCH(QString, name);
        QFETCH(int, ticks);
        const Project project = preset(name);
        std::uint64_t seed = 0;
        for (std::int64_t left = ticks; left > 0;) {
            Flight flight(project, ++seed);
            Crew crew(static_cast<Skill>(seed % 3), seed);
            for (const World &world = flight.world; !world.isFinished() && left > 0; --left) {
                const std::int64_t score = world.players[0].score;
                flight.tick(crew.decide(world, flight.gameConfig())[0]);
                const LevelConfig &config = flight.config();
                const bool holds =
                    world.bodies.size() < 500 && world.players[0].score >= score &&
                    (world.players[0].lives > 0) == (world.phase != Phase::GameOver) &&
                    std::ranges::is_sorted(world.bodies, {}, &Body::id) &&
                    std::ranges::all_of(world.bodies, [&](const Body &body) { return isSound(body, config); });
                if (!holds)
                    QFAIL(qPrintable(QString("seed %1, tick %2").arg(seed).arg(world.tick)));
            }
        }
    }
};

SW_TEST(PilotTest)

} // namespace
} // namespace sw

#include "PilotTest.moc"
