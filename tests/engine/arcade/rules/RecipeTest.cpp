// Plays the recipes of docs/rules.md, as they stand there.
#include "engine/formats/Files.h"
#include "engine/playtest/Pilot.h"
#include "engine/qt/QtText.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

#include <QFile>

namespace sw {
namespace {

Project recipe(const QByteArray &heading)
{
    QFile file(SOURCE_FOLDER "/docs/rules.md");
    const QByteArray page = file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
    const QByteArray rest = page.mid(page.indexOf("```json", page.indexOf("### " + heading)) + 7);
    const ReadResult read = readProject(rest.left(rest.indexOf("```")));
    if (!read.problems.empty() || !page.contains("### " + heading))
        qFatal("%s: %s", heading.data(), qPrintable(describe(read.problems, "rules.md").join(u'\n')));
    return read.project;
}

class RecipeTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aPickup()
    {
        Flight flight(recipe("A pickup"));
        flight.run(1);
        while (flight.count("charm") == 0)
            flight.shoot(flight.first("asteroid"));
        flight.world.ship()->position = flight.first("charm").position;
        flight.run(1);
        QCOMPARE(flight.world.progress.message.filledIn(), "Auto-fire");
        flight.run(25, {.holdFire = true});
        QCOMPARE(flight.count(EventType::Fired), 3);
    }

    void crates()
    {
        Flight flight(recipe("Crates"));
        flight.run(600, {.stick = {1, 0}});
        QVERIFY(flight.world.isWon());
        SW_NEAR(flight.first("tug").position.x, 236, 1e-6);
    }

    void aTurret()
    {
        Flight idle(recipe("A turret"));
        QVERIFY(idle.runUntil([&] { return idle.count(EventType::LifeLost) > 0; }, 300) > 0);
        Flight armed(recipe("A turret"));
        armed.run(3, {.fire = true});
        armed.run(60);
        QVERIFY(armed.world.phase == Phase::Victory && armed.world.score() == 250);
    }

    void aBoss()
    {
        Project project = recipe("A boss");
        project.settings.set("game.lives", 50);
        Flight flight(project);
        Pilot pilot(Skill::Expert, 1);
        flight.run(1);
        QCOMPARE(flight.count("gun"), 2);
        int mostBullets = 0;
        while (!flight.world.isFinished() && flight.world.tick < 20'000) {
            flight.run(1, pilot.decide(flight.world, flight.config()));
            mostBullets = std::max(mostBullets, flight.count("saucerBullet"));
        }
        QCOMPARE(flight.world.phase, Phase::Victory);
        QVERIFY(mostBullets >= 12 && flight.world.score() >= 5000 && flight.count("gun") == 0);
    }

    void aDoorAndAKey()
    {
        Flight flight(recipe("A door and a key"));
        flight.run(300, {.thrust = true});
        QVERIFY(flight.world.ship()->position.y > 20);
        flight.world.ship()->position = flight.first("key").position;
        flight.run(1);
        QCOMPARE(flight.counter("keys"), 1);
        flight.world.ship()->position = {0, 100};
        flight.run(300, {.thrust = true});
        QVERIFY(flight.world.phase == Phase::Victory && flight.counter("keys") == 0);
    }

    void aLandingPad()
    {
        Flight falling(recipe("A landing pad"));
        falling.run(1800);
        QCOMPARE(falling.world.phase, Phase::GameOver);

        Flight flight(recipe("A landing pad"));
        while (!flight.world.isFinished() && flight.world.ship())
            flight.run(1, {.thrust = flight.world.ship()->velocity.y > 40});
        QCOMPARE(flight.world.phase, Phase::Victory);
        QVERIFY(flight.counter("fuel") < 100);
        QCOMPARE(flight.world.score(), std::llround(10 * flight.counter("fuel")));
        flight.run(300);
        QVERIFY(flight.world.ship() && flight.world.ship()->position.y < 294);
    }
};

SW_TEST(RecipeTest)

} // namespace
} // namespace sw

#include "RecipeTest.moc"
