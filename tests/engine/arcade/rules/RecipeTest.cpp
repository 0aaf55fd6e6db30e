// Plays the recipes of docs/rules.md, as they stand there.
#include "engine/formats/Files.h"
#include "engine/playtest/Crew.h"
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
        Crew crew(Skill::Expert, 1);
        flight.run(1);
        QCOMPARE(flight.count("gun"), 2);
        int mostBullets = 0;
        while (!flight.world.isFinished() && flight.world.tick < 20'000) {
            flight.runBoth(1, crew.decide(flight.world, flight.gameConfig()));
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

    void bricks()
    {
        Flight idle(recipe("Bricks"));
        idle.run(30, {.stick = {1, 0}});
        QVERIFY(idle.count("brick") == 30 && idle.first("paddle").position.x > 250);
        SW_NEAR(idle.first("ball").position.x, idle.first("paddle").position.x, 10);
        idle.run(1, {.fire = true});
        QVERIFY(idle.runUntil([&] { return idle.world.players[0].lives == 2; }, 300, {.stick = {-1, 0}}) > 0);
        QVERIFY(idle.count("brick") < 30 && idle.count("paddle") == 1);

        Flight flight(recipe("Bricks"));
        while (!flight.world.isFinished() && flight.world.tick < 36'000) {
            const double offCentre = static_cast<double>(flight.world.tick / 200 % 5) * 15 - 30;
            const double gap = flight.first("ball").position.x + offCentre - flight.first("paddle").position.x;
            flight.run(1, {.fire = true, .stick = {std::clamp(gap / 10, -1.0, 1.0), 0}});
        }
        QVERIFY(flight.world.phase == Phase::Victory && flight.world.score() == 300);
    }

    void twoPaddles()
    {
        Flight idle(recipe("Two paddles"));
        idle.runUntil([&] { return idle.world.isFinished(); }, 6000, {.stick = {0, -1}});
        QCOMPARE(idle.world.phase, Phase::GameOver);
        QCOMPARE(idle.world.progress.lastWords.filledIn(), "East wins 5 to 0");

        Flight flight(recipe("Two paddles"));
        while (!flight.world.isFinished() && flight.world.tick < 36'000) {
            const double gap = flight.first("ball").position.y + 30 - flight.first("bat").position.y;
            flight.run(1, {.stick = {0, std::clamp(gap / 8, -1.0, 1.0)}});
        }
        QVERIFY(flight.world.phase == Phase::Victory && flight.counter("west") == 5);
    }

    void oneButton()
    {
        Flight idle(recipe("One button"));
        idle.run(300);
        QCOMPARE(idle.world.phase, Phase::GameOver);

        Flight flight(recipe("One button"));
        while (flight.world.ship() && flight.world.score() < 10) {
            const std::vector<Body> posts = flight.bodies("post");
            const auto upper = std::ranges::find_if(posts, [](const Body &post) { return post.position.x > -305; });
            const double gap = upper == posts.end() ? 0 : upper->position.y + 390;
            flight.run(1, {.fire = flight.world.ship()->position.y > gap + 35});
        }
        QCOMPARE(flight.world.score(), 10);
        QVERIFY(flight.count("post") <= 8);
    }

    void aFormation()
    {
        Project project = recipe("A formation");
        project.settings.set("game.lives", 50);
        Flight flight(project);
        flight.runUntil([&] { return flight.count("saucerBullet") > 0; }, 600);
        QVERIFY(flight.first("saucerBullet").position.y > -130);
        flight.run(420 - static_cast<int>(flight.world.tick));
        QCOMPARE(flight.counter("way"), -1);
        SW_NEAR(flight.first("raider").position.y, -246, 1e-6);
        flight.runUntil([&] { return flight.world.isFinished(); }, 20'000);
        QCOMPARE(flight.world.progress.lastWords.filledIn(), "They have landed");

        Flight firing(project);
        while (!firing.world.isFinished())
            firing.run(1, {.fire = firing.world.tick % 10 == 0});
        QVERIFY(firing.world.phase == Phase::Victory && firing.world.score() == 640);
    }

    void aPatrol()
    {
        Flight flight(recipe("A patrol"));
        flight.run(120);
        SW_NEAR(glm::length(flight.first("guard").position), 200, 2);
        QVERIFY(flight.runUntil([&] { return flight.count(EventType::LifeLost) > 0; }, 400) > 0);
        QVERIFY(glm::length(flight.first("guard").position) > 250);
        flight.run(200);
        SW_NEAR(glm::length(flight.first("guard").position), 200, 2);
    }

    void aLoadOnARod()
    {
        Flight flight(recipe("A load on a rod"));
        QVERIFY(flight.runUntil([&] { return !flight.world.ties.empty(); }, 300) > 0);
        flight.run(90, {.thrust = true});
        SW_NEAR(glm::distance(flight.world.ship()->position, flight.first("pod").position), 90, 1);
        flight.run(600, {.thrust = true});
        QCOMPARE(flight.world.phase, Phase::Victory);
    }

    void aPointer()
    {
        Flight flight(recipe("A pointer"));
        flight.run(240);
        const Vec ahead = flight.first("meteor").position + Vec(0, 30);
        flight.run(2, {.pointer = ahead});
        flight.run(40, {.fire = true});
        QCOMPARE(flight.world.score(), 80);
        flight.run(1200);
        QCOMPARE(flight.world.phase, Phase::GameOver);
    }
};

SW_TEST(RecipeTest)

} // namespace
} // namespace sw

#include "RecipeTest.moc"
