#include "engine/formats/Files.h"
#include "engine/formats/ReplayFile.h"
#include "engine/json/ProjectWriter.h"
#include "engine/qt/QtText.h"
#include "tests/support/RandomGames.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

bool isSound(const World &world)
{
    const auto isFinite = [](const Body &body) {
        return !body.gone && !body.doomed &&
               std::isfinite(length(body.position) + length(body.velocity) + body.angle + body.spin + body.health);
    };
    return std::ranges::all_of(world.bodies, isFinite) && std::ranges::is_sorted(world.bodies, {}, &Body::id) &&
           std::ranges::all_of(world.counters, [](const CounterValue &counter) {
               return std::isfinite(counter.values[0] + counter.values[1]);
           });
}

class RandomRulesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void randomRulesPlaySaveReopenAndReplayAlike()
    {
        const int games =
            qEnvironmentVariableIsSet("STARWRIGHT_GAMES") ? qEnvironmentVariableIntValue("STARWRIGHT_GAMES") : 60;
        std::int64_t ticks = 0;
        for (int seed = 1; seed <= games; ++seed) {
            const GameConfig config(randomProject(seed));
            bool sound = true;
            const Replay replay = playBriefly(config, [&](const Inputs &, const Events &, const World &world) {
                ticks += world.phase == Phase::Playing ? 1 : 0;
                return sound = isSound(world);
            });
            QVERIFY2(sound, qPrintable(QString("seed %1, tick %2").arg(seed).arg(replay.ticks)));

            Problems problems;
            const std::optional<Replay> read = readReplay(writeReplay(replay), problems);
            QVERIFY2(read, qPrintable(describe(problems, QString::number(seed)).value(0)));
            QVERIFY2(!playBack(*read, GameConfig(read->project)).divergence, QByteArray::number(seed));
            const Project reopened = readProject(writeProject(config.project())).project;
            QVERIFY2(!playBack(replay, GameConfig(reopened)).divergence, QByteArray::number(seed));
        }
        QVERIFY2(ticks > std::int64_t{50} * games, "most games end before they have tried much");
    }

    void randomGamesEndAsWithTheOtherCompilers() { QCOMPARE(hashOfRandomGames(), agreedHashOfRandomGames); }

    void theHashOfAGameWithEveryWordIsPinned()
    {
        Flight flight(loadProject(SOURCE_FOLDER "/tests/fuzz/seeds/project/rules.json").project);
        while (flight.world.tick < 3000)
            flight.runBoth(1, scriptedInputs(flight.world.tick));
        QVERIFY(flight.count(EventType::Touched) > 0 && flight.counter("mines") > 0);
        QCOMPARE(QString::number(stateHash(flight.world), 16), "ffbe115cb942ffe8");
    }
};

SW_TEST(RandomRulesTest)

} // namespace
} // namespace sw

#include "RandomRulesTest.moc"
