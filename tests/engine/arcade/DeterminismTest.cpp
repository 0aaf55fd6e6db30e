#include "engine/formats/Files.h"
#include "engine/formats/ReplayFile.h"
#include "engine/json/ProjectWriter.h"
#include "engine/playtest/pilot/Pilot.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

/// Inputs that depend on the tick alone, so that a better pilot does not change the pinned hashes.
void flyByScript(Flight &flight, int ticks)
{
    for (int i = 0; i < ticks; ++i) {
        Random random(static_cast<std::uint64_t>(flight.world.tick / 10));
        flight.tick({.turn = random.within(1),
                     .thrust = random.chance(0.3),
                     .fire = flight.world.tick % 9 == 0,
                     .hyperspace = flight.world.tick % 700 == 699});
    }
}

Project busyGame(Method method, Wrap wrap)
{
    Project project;
    project.settings.set("game.lives", 100);
    project.settings.set("collision.rockBounce", 1);
    project.settings.choose("collision.method", method);
    project.settings.choose("field.wrap", wrap);
    return project;
}

constexpr std::size_t billiards = 3; ///< This level's index in the campaign.

class DeterminismTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    // A row is never changed. A new rule belongs behind a setting, and a corrected fault in a new revision.
    void theStateHashIsPinned_data()
    {
        QTest::addColumn<int>("revision");
        QTest::addColumn<QString>("classicHash");
        QTest::addColumn<QString>("portalHash");
        QTest::newRow("1") << 1 << "fce114005b02b7da" << "73fd7cbe47952c3f";
        QTest::newRow("2") << 2 << "fce114005b02b7da" << "73fd7cbe47952c3f";
        QTest::newRow("3") << 3 << "93c1ac3e4a000695" << "bf9042863a2002b9";
    }

    void theStateHashIsPinned()
    {
        QFETCH(int, revision);
        const auto hashOf = [revision](Method method, Wrap wrap) {
            Flight flight(busyGame(method, wrap), 1, 0, 0, revision);
            flyByScript(flight, 6000);
            return QString::number(stateHash(flight.world), 16);
        };
        QTEST(hashOf(Method::Pixel, Wrap::Classic), "classicHash");
        QTEST(hashOf(Method::Exact, Wrap::Portal), "portalHash");
    }

    // The open field above has no walls, and there revisions 1 and 2 go alike.
    void eachRevisionHasItsOwnHashAmongWalls_data()
    {
        QTest::addColumn<int>("revision");
        QTest::addColumn<QString>("hash");
        QTest::newRow("1") << 1 << "6a62d38ccb00fb9";
        QTest::newRow("2") << 2 << "7905fc132107fd12";
        QTest::newRow("3") << 3 << "6eba9f5f7bd85079";
    }

    void eachRevisionHasItsOwnHashAmongWalls()
    {
        QFETCH(int, revision);
        Problems problems;
        const QByteArray file = loadBytes(SOURCE_FOLDER "/tests/released/0.1/replays/campaign.json", problems).value();
        Project project = *readReplay(file, problems).value().project;
        project.settings.set("game.lives", 100);
        Flight flight(project, 1, 0, billiards, revision);
        flyByScript(flight, 3000);
        QTEST(QString::number(stateHash(flight.world), 16), "hash");
    }

    void aCopyOfAWorldAndItsPilotGoesOnAlike()
    {
        Flight original(preset("studio"));
        Pilot pilot(skillTable[1], 1, 0);
        const auto fly = [](Flight &flight, Pilot &flyer) {
            for (int i = 0; i < 2000; ++i)
                flight.tick(flyer.decide(flight.world, flight.gameConfig()));
        };
        fly(original, pilot);
        const World copy = original.world;
        Pilot copilot = pilot;
        fly(original, pilot);
        const std::uint64_t end = stateHash(std::exchange(original.world, copy));
        QVERIFY(stateHash(copy) != end);
        fly(original, copilot);
        QCOMPARE(stateHash(original.world), end);
    }

    void aProjectPlaysAlikeOnceSpeltOutAndSaved()
    {
        Project project = busyGame(Method::Pixel, Wrap::Portal);
        Flight before(project);
        spellOut(project);
        Flight after(readProject(writeProject(project)).project);
        flyByScript(before, 2000);
        flyByScript(after, 2000);
        QCOMPARE(stateHash(after.world), stateHash(before.world));
    }
};

SW_TEST(DeterminismTest)

} // namespace
} // namespace sw

#include "DeterminismTest.moc"
