#include "editor/document/Edits.h"
#include "editor/kinds/States.h"
#include "editor/levels/Placing.h"
#include "editor/levels/TemplatePlacing.h"
#include "engine/formats/Files.h"
#include "engine/playtest/LevelWarnings.h"
#include "tests/editor/Desk.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

std::vector<Template> allTemplates()
{
    std::vector<Template> all = playerTemplates();
    std::ranges::move(kindTemplates(), std::back_inserter(all));
    return all;
}

/// A field with just a ship, to which these templates are added in turn. It has been saved and opened.
Project startedWith(const QStringList &titles, const std::vector<PlacedBody> &more = {}, Vec field = {1024, 768})
{
    static const std::vector<Template> templates = allTemplates();
    Project project = scene({shipAt({0, 200})});
    project.settings.set("respawn.godMode", 0);
    project.settings.set("field.width", field.x);
    project.settings.set("field.height", field.y);
    for (const QString &title : titles) {
        const GameConfig config(project);
        const Template::Made made = std::ranges::find(templates, title, &Template::title)->make(project);
        placeTemplate(project, project.firstLevel(), made, {Vec(-infinity), Vec(infinity)}, config);
    }
    for (const PlacedBody &body : more)
        project.levels[0].edit().bodies.push_back(body);
    return readProject(writeProject(project)).project;
}

PlacedBody wallAt(Vec position, double size)
{
    return {.kind = Kind::Wall, .shape = squareShape, .position = position, .values = {{Property::Size, size}}};
}

constexpr Input firePressed{.fire = true, .holdFire = true};

class StarterTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachPlayerReplacesTheShipAndNamesItsKeys()
    {
        for (const Template &player : playerTemplates()) {
            const Project project = startedWith({player.title});
            const Flight flight(project);
            QVERIFY2(flight.count(Kind::Ship) == 0 && flight.world.ship(), qPrintable(player.title));
            QCOMPARE(project.controls == ControlNames(), player.title == "Blank Player");
            QVERIFY(readProject(writeProject(project)).problems.empty() && levelWarnings(project).empty());
        }
    }

    void aPlayerIsOneUndoStepAndTakesTheShipsPartInEarlierRules()
    {
        Desk desk(startedWith({"Coin", "Key and Door", "Turret"}), Place::Panel::Kinds);
        choose(desk["New"], "Car");
        QCOMPARE(desk.steps(), 1);
        Flight flight(desk.project());
        for (const char *kind : {"coin", "key", "door"}) {
            flight.world.ship()->position = flight.first(kind).position;
            flight.run(2);
            QVERIFY2(flight.count(kind) == 0, kind);
        }
        flight.world.ship()->position = flight.first("turret").position + Vec(0, 200);
        QVERIFY(flight.runUntil([&] { return flight.count(Kind::SaucerBullet) > 0; }, 120) >= 0);
    }

    void aPlacedKindThatIsGivenControlReplacesTheShip()
    {
        Project project = startedWith({"Coin", "Blank Kind"});
        const Kind thing = project.kinds.back()->id;
        editKind(project, thing).values.set(Property::Control, choiceValue(Control::Rules));
        takeOverFromTheShip(project, thing);
        Flight flight(project);
        QVERIFY(flight.count(Kind::Ship) == 0 && flight.world.ship()->kind == thing);
        flight.world.ship()->position = flight.first("coin").position;
        flight.run(2);
        QCOMPARE(flight.count("coin"), 0);
    }

    void aGameForOneTakesASecondPaddleButNoThird()
    {
        Project project = startedWith({"Paddle"});
        const LevelId level = project.firstLevel();
        const PlacedBody paddle = project.levels[0]->bodies[placedShipsOf(project, level).front()];
        for (int i = 0; i < 2; ++i)
            placeAside(project, level, {paddle});
        QCOMPARE(placedShipsOf(project, level).size(), 2U);
    }

    void aCountdownRunsDownByItself()
    {
        Project project = startedWith({});
        const std::vector<Template> counters = counterTemplates();
        std::ranges::find(counters, "Countdown", &Template::title)->make(project);
        Flight flight(readProject(writeProject(project)).project);
        flight.run(3 * ticksPerSecond + 1);
        QCOMPARE(flight.counter("countdown"), 57);
    }

    void aPaddleSlidesAndStopsAtTheEdge()
    {
        Flight flight(startedWith({"Paddle"}));
        flight.run(10, {.stick = {1, -1}});
        SW_NEAR(length(flight.world.ship()->position - Vec(100, 330)), 0, 1e-6);
        flight.run(120, {.stick = {-1, 0}});
        SW_NEAR(flight.world.ship()->position.x, -512, 1);
    }

    void aCrosshairHitsOnlyWhatIsClicked()
    {
        Flight flight(startedWith({"Crosshair"}, {squareAt({200, 100}, 10), squareAt({-200, 100}, 10)}));
        flight.run(5, {.pointer = Vec(-200, 100)});
        flight.run(5, {.pointer = Vec(200, 100)});
        QVERIFY(flight.world.ship()->position == Vec(200, 100) && flight.count(EventType::Hit) == 0);
        flight.tick(firePressed);
        flight.run(3);
        QVERIFY(flight.world.score() > 0 && flight.count(EventType::LifeLost) == 0);
        QCOMPARE(flight.first("asteroid").position, Vec(-200, 100));
    }

    void aCarSteersOnlyWhileItRollsReversesAndIsStoppedByAWall()
    {
        Flight flight(startedWith({"Car"}, {wallAt({0, -100}, 100)}));
        flight.run(20, {.stick = {1, 0}});
        QVERIFY(flight.world.ship()->angle == 0 && flight.world.ship()->position == Vec(0, 200));
        flight.run(120, {.stick = {0, -1}});
        SW_NEAR(flight.world.ship()->position.y, 20, 2);
        flight.run(80, {.stick = {0, 1}});
        QVERIFY(flight.world.ship()->position.y > 60 && flight.count(EventType::LifeLost) == 0);

        Flight turning(startedWith({"Car"}));
        turning.run(50, {.stick = {1, -1}});
        QVERIFY(turning.world.ship()->angle > 45 && turning.world.ship()->position.x > 30);
        SW_NEAR(heading(turning.world.ship()->velocity), turning.world.ship()->angle, 4);
    }

    void aFlapperWaitsThenFallsAndCanBeFlownThroughPipes()
    {
        Flight idle(startedWith({"Flapper"}));
        idle.run(60);
        QCOMPARE(idle.world.ship()->position.y, 0);
        idle.tick(firePressed);
        idle.run(15);
        QVERIFY(idle.world.ship()->position.y < -40);
        QVERIFY(idle.runUntil([&] { return idle.count(EventType::LifeLost) > 0; }, 120) >= 0);

        Flight waiting(startedWith({"Flapper", "Pipes"}));
        waiting.run(20 * ticksPerSecond);
        QVERIFY(waiting.count(EventType::LifeLost) == 0 && waiting.world.score() == 0);

        const auto scoreWhenAiming = [](double offset) {
            Flight flight(startedWith({"Flapper", "Pipes"}));
            for (int tick = 0; tick < 14 * ticksPerSecond && flight.world.ship(); ++tick) {
                const Body bird = *flight.world.ship();
                const std::vector<Body> pipes = flight.bodies("pipe");
                const auto next = std::ranges::find_if(
                    pipes, [&bird](const Body &pipe) { return pipe.position.x > bird.position.x - 60; });
                const bool flaps = tick % 2 == 0 && (tick == 0 || bird.position.y > next->position.y + 35 + offset);
                flight.tick(flaps ? firePressed : Input());
            }
            return flight.world.score();
        };
        QCOMPARE(scoreWhenAiming(0), 6);
        QCOMPARE(scoreWhenAiming(-150), 0);
    }

    void aFollowersFirstStateBringsItBackToItsTrack()
    {
        Project project = startedWith({"Moving Platform"});
        const Kind platform = (*std::ranges::find(project.kinds, "platform", &KindDefinition::name))->id;
        addState(project, platform);
        addState(project, platform);
        Flight flight(readProject(writeProject(project)).project);
        QCOMPARE(project.findKind(platform)->rules.size(), 1);
        QCOMPARE(project.findKind(platform)->rules[0].effects.at(0).values.text(Property::To), "rail");
        flight.run(2);
        QVERIFY(flight.first("platform").isOnTrack());
    }

    void aWalkerWalksAndJumpsOnlyFromTheGround()
    {
        Flight flight(startedWith({"Walker"}, {wallAt({0, 140}, 200)}));
        flight.run(40);
        const double floor = flight.world.ship()->position.y;
        SW_NEAR(floor, 321, 2);
        flight.run(60, {.stick = {1, 0}});
        SW_NEAR(flight.world.ship()->position.x, -210, 2);
        // The walker cannot jump off the wall that it leans on.
        double top = floor;
        for (int tick = 0; tick < 150; ++tick) {
            flight.tick({.holdFire = true, .stick = {1, 0}});
            top = std::min(top, flight.world.ship()->position.y);
        }
        SW_NEAR(floor - top, 620.0 * 620 / (2 * 22 * ticksPerSecond), 6);
    }

    void aPlatformGoesToAndFroAndCarriesAWalker()
    {
        Flight flight(startedWith({"Walker", "Moving Platform"}));
        flight.world.ship()->position = {-90, 205};
        flight.run(3 * ticksPerSecond);
        SW_NEAR(flight.first("platform").position.x, 170, 2);
        SW_NEAR(flight.world.ship()->position.x, 170, 20);
        flight.run(3 * ticksPerSecond);
        SW_NEAR(flight.first("platform").position.x, -40, 2);
        SW_NEAR(length(flight.world.ship()->position - Vec(-40, 211)), 0, 20);
    }

    void breakoutFitsAFieldOfAnotherSize()
    {
        for (const Vec field : {Vec(600, 480), Vec(1600, 1200)}) {
            const Project project = startedWith({"Paddle", "Ball", "Wall of Bricks"}, {}, field);
            QVERIFY(levelWarnings(project).empty());
            Flight flight(project);
            QCOMPARE(flight.world.ship()->position.y, field.y / 2 - 54);
            flight.run(30);
            QCOMPARE(flight.world.players[0].lives, 3);
            flight.run(1, firePressed);
            flight.run(toTicks(12), {.stick = {-1, 0}});
            QVERIFY(flight.world.score() > 0 && flight.world.players[0].lives == 2);
        }
    }

    void aMoverInCellsRestsOnlyInCellsAndNotInAWall()
    {
        Flight flight(startedWith({"Mover in Cells"}, {wallAt({160, 0}, 20)}));
        const auto placeAfter = [&flight](int ticks, Vec stick) {
            flight.run(ticks, {.stick = stick});
            flight.run(12);
            return roundTo(flight.world.ship()->position, Vec(1e-6));
        };
        QCOMPARE(placeAfter(1, {1, 0}), Vec(40, 0));
        QCOMPARE(placeAfter(90, {1, 0}), Vec(120, 0));
        QCOMPARE(placeAfter(1, {1, -1}), Vec(120, -40));
        QCOMPARE(placeAfter(150, {0, -1}), Vec(120, -384));
        QCOMPARE(placeAfter(1, {0, 1}), Vec(120, -344));
    }

    void aBallWaitsForItsServeAndAMissCostsALife()
    {
        Flight flight(startedWith({"Ball", "Paddle"}));
        flight.run(10, {.stick = {1, 0}});
        flight.run(1);
        SW_NEAR(flight.first("ball").position.x, 100, 1e-6);
        flight.tick(firePressed);
        QVERIFY(flight.runUntil([&] { return flight.world.players[0].lives == 2; }, 600, {.stick = {-1, 0}}) >= 0);
        flight.run(2);
        SW_NEAR(length(flight.first("ball").position - flight.world.ship()->position), 26, 11);
    }

    void aPaddleABallAndAWallOfBricksAreAGameThatCanBeWon()
    {
        Flight flight(startedWith({"Paddle", "Ball", "Wall of Bricks"}));
        const int bricks = flight.count("brick");
        flight.run(2);
        flight.tick(firePressed);
        for (int tick = 0; tick < 600 * ticksPerSecond && flight.world.phase == Phase::Playing; ++tick) {
            // The paddle takes the ball now on one side and now on the other.
            const double aim = flight.first("ball").position.x + (tick / 200 % 7 - 3) * 12;
            flight.tick({.stick = {std::clamp((aim - flight.world.ship()->position.x) / 10, -1.0, 1.0), 0}});
        }
        QVERIFY(flight.world.isWon() && flight.world.players[0].lives >= 3);
        QCOMPARE(flight.world.score(), 50 * bricks);
    }

    void aFallingPowerUpWidensThePaddleForAWhile()
    {
        Flight flight(startedWith({"Paddle", "Falling Power-up"}));
        QVERIFY(flight.runUntil([&] { return flight.count("capsule") == 0; }, 300) >= 0);
        QCOMPARE(flight.world.ship()->size, 80);
        flight.run(10 * ticksPerSecond + 1);
        QCOMPARE(flight.world.ship()->size, 55);
    }

    void aFormationMarchesTurnsStepsDownAndDropsBombs()
    {
        Flight flight(startedWith({"Marching Formation"}));
        const Vec start = flight.first("marcher").position;
        QVERIFY(flight.runUntil([&] { return flight.first("marcher").velocity.x < 0; }, 600) >= 0);
        flight.run(20);
        QVERIFY(flight.first("marcher").position.x > start.x + 200);
        SW_NEAR(flight.first("marcher").position.y, start.y + 24, 1e-6);
        SW_NEAR(length(flight.bodies("marcher").back().position - flight.first("marcher").position - Vec(490, 100)), 0,
                2);
        QVERIFY(flight.runUntil([&] { return flight.count("bomb") > 0; }, 300) >= 0);
        QVERIFY(flight.first("bomb").velocity.y > 0 && flight.first("bomb").position.y > start.y + 100);
    }

    void aPatrolGoesRoundItsTrack()
    {
        Flight flight(startedWith({"Patrol"}));
        Box covered = Box::between({0, -200}, {0, -200});
        for (int tick = 0; tick < 12 * ticksPerSecond; ++tick) {
            flight.tick();
            covered.add(flight.first("guard").position);
        }
        SW_NEAR(length(covered.size() - Vec(600, 210)), 0, 1);
    }
};

SW_TEST(StarterTest)

} // namespace
} // namespace sw

#include "StarterTest.moc"
