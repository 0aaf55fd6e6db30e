#include "engine/render/Scrolling.h"
#include "tests/engine/player/Console.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

QByteArray wide(const QByteArray &wrap)
{
    return "'field': {'width': 4000, 'height': 3000, 'wrap': '" + wrap + "'}, 'view': {'width': 1024, 'height': 768}";
}

class ViewTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theViewFollowsSmoothlyAndStopsAtAnEdge()
    {
        Console console(
            game(wide("classic") + ", 'kinds': [{'name': 'ship', 'edge': 'stop'}]", "{'kind': 'ship', 'angle': 90}"));
        console.tap(Key::Return);
        console.player.press(Switch::of(Key::Up));
        double speed = 0;
        for (int tick = 0; tick < 500; ++tick) {
            console.run(1);
            const Vec centre = console.stage.moment(1).viewpoint.centre;
            QVERIFY(std::abs(console.stage.session().world().ship()->position.x - centre.x) <= 512);
            const double before = std::exchange(speed, centre.x - console.stage.moment(0).viewpoint.centre.x);
            QVERIFY(speed >= 0 && speed - before < 0.5);
        }
        QCOMPARE(console.stage.moment(1).viewpoint.centre, Vec(2000 - 512, 0));
        QCOMPARE(console.stage.field().extent, Vec(1024, 768));
    }

    void theViewGoesThroughAPortalAndTheMouseAimsThere()
    {
        Console console(game(wide("portal") + ", 'ship': {'drag': 1, 'mouseAim': true}",
                             "{'kind': 'ship', 'position': [1800, 0], 'velocity': [120, 0]}"));
        console.tap(Key::Return);
        console.stage.pointAt({400, 0});
        for (int tick = 0; tick < 200; ++tick) {
            console.run(1);
            const Body &ship = *console.stage.session().world().ship();
            QVERIFY(length(console.stage.config().field().offset(console.stage.moment(1).viewpoint.centre,
                                                                 ship.position)) < 60);
            QCOMPARE(ship.angle, 90);
        }
    }

    void theViewZoomsOutToHoldTwoAndTheHudKeepsItsSize()
    {
        const auto scoreBox = [](const QByteArray &x, double leastZoom) {
            Console console(game(wide("classic") + ", 'game': {'players': 2}",
                                 "{'kind': 'ship'}, {'kind': 'ship', 'position': [" + x + ", 0]}"));
            console.tap(Key::Return);
            console.run(5);
            console.words();
            const auto captions = console.frame.drawing.captions();
            return console.stage.moment(1).viewpoint.zoom >= leastZoom
                       ? std::ranges::find(captions, "0", &Drawing::Caption::text)->box.size()
                       : Vec(0, 0);
        };
        QVERIFY(scoreBox("100", 1).y > 0);
        QCOMPARE(scoreBox("1900", 1900.0 / 1024), scoreBox("100", 1));
    }

    void arrowsPointToWhatMattersBeyondTheRim()
    {
        const Flight flight(game(
            wide("classic") +
                ", 'kinds': [{'name': 'decor'}, {'name': 'key', 'rules': [{'on': 'touch', 'with': 'ship', 'do': []}]}]",
            "{'kind': 'asteroid', 'position': [1500, 0]}, {'kind': 'key', 'position': [0, -1000]}, {'kind': 'asteroid', 'position': [-300, 0]},"
            "{'kind': 'decor', 'position': [-1500, 0]}, {'kind': 'saucerBullet', 'position': [0, 1000]}"));
        Drawing drawing;
        drawArrows(drawing, flight.world, flight.config(), {});
        QCOMPARE(drawing.strokes().size(), 2);
        SW_NEAR(length(drawing.pointsOf(drawing.strokes()[0])[0] - Vec(0, -384)), 0, 10);
        SW_NEAR(length(drawing.pointsOf(drawing.strokes()[1])[0] - Vec(512, 0)), 0, 10);
    }

    void countersPowersAndWhatARuleSaysAreOnTheScreen()
    {
        Console console(game(
            "'counters': [{'name': 'gems', 'start': 7, 'show': 'number'}, {'name': 'secret'}, {'name': 'air', 'per': 'game', 'show': 'bar'}],"
            "'rules': [{'on': 'start', 'do': [{'say': '<b>Go %1'}, {'set': 'bullets.autoFire', 'to': 1, 'for': 5}]}]"));
        console.tap(Key::Return);
        console.run(70);
        QString words = console.words();
        for (const char *text : {"gems 7", "air", "<b>Go %1", "Auto-fire: 4 s"})
            QVERIFY2(words.contains(text), text);
        QVERIFY(!words.contains("secret"));
        console.run(240);
        words = console.words();
        QVERIFY(!words.contains("Go %1") && !words.contains("Auto-fire"));
    }

    void aLongSayingIsBrokenIntoLines()
    {
        Console console(game("'rules': [{'on': 'start', 'do': [{'say': 'The door to the north has opened'}]}]"));
        console.tap(Key::Return);
        console.run(1);
        QVERIFY(console.words().contains("The door to the north\nhas opened"));
    }

    void aHurtBodyFlashesAndShowsABar()
    {
        Flight flight(game("'kinds': [{'name': 'a', 'side': 'enemy', 'health': 4, 'colour': '#f00'}]",
                           "{'kind': 'ship'}, {'kind': 'a', 'position': [200, 0]}"));
        Drawing drawing;
        const auto draw = [&] {
            drawing.clear();
            drawWorld(drawing, flight.world, flight.config(), {});
            return drawing.strokes().size();
        };
        const std::size_t plain = draw();
        flight.shoot(flight.first("a"));
        QCOMPARE(draw(), plain + 2);
        QCOMPARE(drawing.strokes()[0].ink.line, 0xffffffff);
        const auto widthOf = [&](std::size_t stroke) {
            return drawing.pointsOf(drawing.strokes()[stroke])[1].x - drawing.pointsOf(drawing.strokes()[stroke])[0].x;
        };
        SW_NEAR(widthOf(1) / widthOf(2), 0.75, 1e-9);
        flight.run(10);
        draw();
        QCOMPARE(drawing.strokes()[0].ink.line, 0xffff0000);
    }

    void theSecondShipLooksUnlikeTheFirstInEveryPreset()
    {
        for (const char *name : {"studio", "arcade", "endless", "campaign", "swarm"}) {
            Project project = preset(name);
            project.settings.set("game.players", 2);
            const Flight flight(project);
            Drawing drawing;
            drawWorld(drawing, flight.world, flight.config(), {});
            const std::size_t paths = flight.config().figureOf(*flight.world.ship()).shape->paths.size();
            const auto ships = drawing.strokes().last(2 * paths);
            for (std::size_t i = 0; i < paths; ++i)
                QVERIFY2(static_cast<int>(ships[i].ink.line & 0xff) -
                                 static_cast<int>(ships[paths + i].ink.line & 0xff) >
                             64,
                         name);
        }
    }

    void anAddedSoundIsHeard()
    {
        const auto loudness = [](const QByteArray &volume) {
            Console console(game("'sounds': {'zap': {'volume': " + volume +
                                 "}}, 'rules': [{'on': 'start', 'do': [{'sound': 'zap'}]}]"));
            console.tap(Key::Return);
            console.run(1);
            std::vector<float> samples(9600);
            console.player.mixer().render(samples, 48'000);
            return std::ranges::max(samples);
        };
        QVERIFY(loudness("80") > 0.05 && loudness("0") == 0);
    }
};

SW_TEST(ViewTest)

} // namespace
} // namespace sw

#include "ViewTest.moc"
