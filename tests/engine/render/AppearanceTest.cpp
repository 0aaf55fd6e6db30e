#include "engine/formats/Screenshot.h"
#include "engine/render/BodyPainter.h"
#include "engine/render/CosmeticDrawing.h"
#include "engine/render/Hud.h"
#include "engine/render/Morph.h"
#include "tests/engine/player/Console.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

constexpr auto plainLook = "'look': {'glow': 0, 'lineWidth': 4}, 'colours': {'background': '#000'}, ";
constexpr auto unseenShip = "{'kind': 'ship', 'position': [0, 300], 'opacity': 0}";

/// The pixel of a screenshot at a point of the view.
QRgb pixelOf(const Flight &flight, int x, int y)
{
    return screenshot(flight.world, flight.config(), Banners::Hidden).pixel(512 + x, 384 + y) & 0xffffff;
}

/// The box around the lines of this colour in the picture.
Box boundsOfLines(const Flight &flight, Colour rgb, const Moment &moment = {})
{
    Drawing drawing;
    drawing.setViewpoint(moment.viewpoint.centre, moment.viewpoint.zoom);
    drawWorld(drawing, flight.world, flight.config(), moment);
    Box box;
    for (const Drawing::Stroke &stroke : drawing.strokes()) {
        for (const Vec point : drawing.pointsOf(stroke)) {
            if ((stroke.ink.line & 0xffffff) == rgb)
                box.add(point);
        }
    }
    return box;
}

bool isAbout(Vec a, Vec b)
{
    return length(a - b) < 0.01;
}

std::size_t hudStrokesOf(const Flight &flight)
{
    Drawing drawing;
    Page page(drawing, flight.config());
    drawHud(page, flight.world, flight.config());
    return drawing.strokes().size();
}

class AppearanceTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aHigherLayerCoversTheLinesOfALowerOneInAnyOrder()
    {
        const auto over = [](const QByteArray &cover) {
            return Flight(game(
                plainLook +
                    QByteArray(
                        "'kinds': [{'name': 'a', 'size': 50, 'colour': '#fff'}, {'name': 'b', 'colour': '#00f', ") +
                    cover + "}]",
                "{'kind': 'b'}, {'kind': 'a'}, " + QByteArray(unseenShip)));
        };
        QCOMPARE(pixelOf(over("'size': 80, 'fill': '#f00'"), 50, 0), 0xffffffU);
        QCOMPARE(pixelOf(over("'size': 80, 'fill': '#f00', 'layer': -1"), 50, 0), 0xffffffU);
        QCOMPARE(pixelOf(over("'size': 80, 'fill': '#f00', 'layer': 1"), 50, 0), 0xff0000U);
        QCOMPARE(pixelOf(over("'size': 50, 'layer': 1"), 50, 0), 0x0000ffU);
        QVERIFY(std::abs(qGreen(pixelOf(over("'size': 80, 'fill': '#f00', 'layer': 1, 'opacity': 0.5"), 50, 0)) -
                         128) <= 2);
    }

    void aFarBodyFollowsAShareOfTheViewsMoveAndZoom()
    {
        for (const double parallax : {0.0, 0.5, 1.0}) {
            const Flight flight(game(
                "'field': {'width': 4000, 'height': 4000}, 'view': {'width': 1024, 'height': 768}, 'kinds': [{'name': 'a', 'size': 10, 'colour': '#123456', 'parallax': " +
                    QByteArray::number(parallax) + "}]",
                "{'kind': 'a', 'position': [100, 0]}"));
            const Box shown = boundsOfLines(flight, 0x123456, {.viewpoint = {{400, 200}, 2}});
            QVERIFY(isAbout(shown.centre(), (Vec(100, 0) - Vec(400, 200) * parallax) / (1 + parallax)));
            QVERIFY(isAbout(shown.size(), Vec(20 / (1 + parallax))));
        }
    }

    void aFarBodyDoesNotJumpAsTheViewPassesAPortal()
    {
        const Flight flight(game(
            "'field': {'width': 4000, 'wrap': 'portal'}, 'view': {'width': 1024, 'height': 768}, 'kinds': [{'name': 'a', 'colour': '#123456', 'parallax': 0.3}]",
            "{'kind': 'a', 'position': [500, 0]}"));
        for (const double x : {-2000, 2000})
            QVERIFY(isAbout(boundsOfLines(flight, 0x123456, {.viewpoint = {{x, 0}}}).centre(), {-100, 0}));
    }

    void aTextIsCentredAsHighAsItsSizeAndFollowsItsFormula()
    {
        Flight flight = flightOfOne(
            "'text': 'H{n}H', 'size': 30, 'colour': '#123456', 'rules': [{'on': 'always', 'do': [{'add': 'n', 'by': 4}]}]");
        flight.run(3);
        QCOMPARE(BodyPainter(flight.world, flight.config()).textOf(flight.first("a")), "H12H");
        const Box shown = boundsOfLines(flight, 0x123456);
        QVERIFY(isAbout(shown.centre(), {0, 0}) && qFuzzyCompare(shown.size().y, 30));
    }

    void framesComeInTurnOrBlendWhileTheShapeStillCollides()
    {
        const auto widthAfter = [](int ticks, const QByteArray &blend) {
            Project project = game(
                "'kinds': [{'name': 'a', 'size': 100, 'colour': '#123456', 'frames': {'shapes': ['box', 'square'], 'seconds': 2, 'blend': " +
                    blend + "}}]",
                "{'kind': 'a'}");
            project.shapes[0].edit().paths = (*project.findShape("box"))->paths;
            project.shapes[0].edit().mapPoints([](Vec point) { return point / 2.0; });
            Flight flight(project);
            flight.run(ticks);
            return flight.config().hullOf(flight.first("a")).box().max.x == 0.5
                       ? std::lround(boundsOfLines(flight, 0x123456).size().x)
                       : -1;
        };
        QCOMPARE((QList{widthAfter(30, "false"), widthAfter(60, "false"), widthAfter(120, "false")}),
                 (QList{200L, 100L, 200L}));
        QCOMPARE((QList{widthAfter(15, "true"), widthAfter(60, "true"), widthAfter(90, "true")}),
                 (QList{175L, 100L, 150L}));
    }

    void resamplingKeepsBothEndsAndDoesNotTwist()
    {
        Random random;
        const auto polygon = [&random](int corners) {
            const double start = random.within(180);
            const double way = random.sign();
            Path path;
            for (int i = 0; i < corners; ++i)
                path.points.push_back(direction(start + way * 360 * i / corners));
            return std::vector{path};
        };
        for (int round = 0; round < 100; ++round) {
            const std::vector<Path> from = polygon(random.integer(3, 8));
            const std::vector<Path> to = polygon(random.integer(9, 20));
            const auto areaAt = [&](double share) { return std::abs(morph(from, to, share, 0, 0)[0].area()); };
            QVERIFY(std::abs(areaAt(0) - std::abs(from[0].area())) < 1e-9);
            QVERIFY(std::abs(areaAt(1) - std::abs(to[0].area())) < 1e-9);
            QVERIFY(areaAt(0.5) > 0.9 * areaAt(0));
        }
    }

    void aPathWithNoPartnerFades()
    {
        const std::vector<Path> one{{.points = {{0, 0}, {1, 1}}, .closed = false}};
        const std::vector<Path> two{one[0], one[0]};
        QCOMPARE(morph(one, two, 0.25, 0xff102030, 0)[1].colour, 0x40102030U);
        QCOMPARE(morph(two, one, 0.25, 0xff102030, 0)[1].colour, 0xbf102030U);
    }

    void aTrailIsAsLongAsItsSecondsAndIsNotDrawnAcrossAWrap()
    {
        const auto moving = [](int x) {
            Flight flight(game("'kinds': [{'name': 'a', 'size': 1, 'colour': '#123456', 'trail': 1.5}]",
                               "{'kind': 'a', 'velocity': [100, 0], 'position': [" + QByteArray::number(x) + ", 0]}, " +
                                   unseenShip));
            flight.run(120);
            return flight;
        };
        QVERIFY(isAbout(boundsOfLines(moving(0), 0x123456).min, {50, -1}));
        const Flight wrapped = moving(400);
        QVERIFY(qBlue(pixelOf(wrapped, 500, 0)) > qBlue(pixelOf(wrapped, 0, 0)));
        QCOMPARE(pixelOf(wrapped, 0, 0), pixelOf(wrapped, 0, 100));
    }

    void aBurstShowsWithoutTheScreensHelpAndThenGoesOut()
    {
        Flight flight = flightOfOne(
            "'rules': [{'on': 'start', 'do': [{'burst': 50, 'colour': '#123456', 'speed': 400}, {'remove': 'self'}]}]");
        flight.run(15);
        const Box sparks = boundsOfLines(flight, 0x123456);
        QVERIFY(sparks.encloses({Vec(-40), Vec(40)}) && (Box{Vec(-110), Vec(110)}.encloses(sparks)));
        flight.run(Burst::longestTicks);
        QVERIFY(boundsOfLines(flight, 0x123456).isEmpty() && flight.world.progress.bursts.empty());
    }

    void theBodiesOfADeletedKindAreNotDrawn()
    {
        Flight flight(
            game("'kinds': [{'name': 'a', 'control': 'rules'}]", "{'kind': 'a'}, {'kind': 'a', 'position': [99, 0]}"));
        flight.edit([](Project &project) {
            project.kinds.clear();
            project.levels[0].edit().bodies = {};
        });
        Drawing drawing;
        drawWorld(drawing, flight.world, flight.config(), {});
        QVERIFY(drawing.strokes().empty());
    }

    void aPictureBetweenAnEditAndTheNextTickIsSafe()
    {
        Flight flight(
            game("'counters': [{'name': 'n', 'start': 7}], 'kinds': [{'name': 'a', 'text': '{n}', 'trail': 1}]",
                 "{'kind': 'a', 'velocity': [9, 0]}, {'kind': 'a', 'text': 'own {n}'}"));
        flight.run(2);
        flight.edit([](Project &project) {
            project.counters.clear();
            project.kinds[0].edit().values = {{Property::Colour, double{0xff123456}}};
            project.levels[0].edit().bodies = {};
        });
        QVERIFY(isAbout(boundsOfLines(flight, 0x123456).size() * Vec(0, 1), {0, 32}));
        for (int tick = 0; tick < 2; ++tick, flight.run(1))
            QCOMPARE(BodyPainter(flight.world, flight.config()).textOf(flight.bodies("a")[1]), "own 0");
    }

    void aShakeDiesDown()
    {
        Flight flight = flightOfOne("'rules': [{'on': 'start', 'do': [{'shake': 10}, {'shake': 2}]}]");
        flight.run(1);
        QVERIFY(std::abs(length(shakeOf(flight.world, flight.config())) - 10) < 1e-6);
        flight.run(30);
        QCOMPARE(length(shakeOf(flight.world, flight.config())), 0);
    }

    void theCalmSwitchStopsARulesShake()
    {
        for (const bool calm : {false, true}) {
            Console console(game("'rules': [{'on': 'always', 'do': [{'shake': 20}]}]"));
            console.player.setPreferences({.calm = calm});
            console.tap(Key::Enter);
            console.run(5);
            QCOMPARE(console.stage.moment(1).shake == Vec(0, 0), calm);
        }
    }

    void theTitleScreenHasTheIntroAndTheGamesOwnWordsForItsKeys()
    {
        Console console(
            game(R"('intro': 'Mind the pipes\nGood luck', 'controls': {'fire': 'Flap'}, 'kinds': [{'name': 'bird',
                                'control': 'rules', 'rules': [{'on': 'press', 'key': 'fire', 'do': [{'set': 'vy', 'to': -9}]}]}])",
                 "{'kind': 'bird'}"));
        const QString words = console.words();
        QVERIFY2(words.contains("\nMind the pipes\nGood luck\n") && words.contains("flap", Qt::CaseInsensitive),
                 qPrintable(words));
        QVERIFY2(!words.contains("thrust", Qt::CaseInsensitive), qPrintable(words));
    }

    void theHudHidesWhatTheGameTurnsOff()
    {
        const auto strokesWith = [](const QByteArray &hud) {
            return hudStrokesOf(Flight(game("'hud': {" + hud + "}")));
        };
        const std::size_t neither = strokesWith("'score': false, 'lives': false");
        QVERIFY(strokesWith("'score': false") > neither && strokesWith("'lives': false") > neither);
        QCOMPARE(strokesWith("'score': false") + strokesWith("'lives': false") - neither, strokesWith({}));
    }

    void aTimedSetGoesByItsLabel()
    {
        const auto strokesWith = [](const QByteArray &effects) {
            Flight flight(game("'rules': [{'on': 'start', 'do': [" + effects + "]}]"));
            flight.run(2);
            return hudStrokesOf(flight);
        };
        const std::size_t usual = strokesWith("{'set': 'ship.size', 'to': 30, 'for': 5}");
        QVERIFY(usual > strokesWith({}));
        QCOMPARE(strokesWith("{'set': 'ship.size', 'to': 30, 'for': 5, 'label': ''}"), strokesWith({}));
        // Two things under one label are one power, also when they are a body's.
        QCOMPARE(strokesWith("{'set': 'size', 'of': 'ship', 'to': 30, 'for': 5, 'label': 'Ship size'},"
                             "{'set': 'mass', 'of': 'ship', 'to': 30, 'for': 5, 'label': 'Ship size'}"),
                 usual);
    }
};

SW_TEST(AppearanceTest)

} // namespace
} // namespace sw

#include "AppearanceTest.moc"
