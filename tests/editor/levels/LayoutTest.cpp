#include "editor/document/ConfigOf.h"
#include "editor/levels/Arranging.h"
#include "engine/formats/Screenshot.h"
#include "engine/playtest/LevelWarnings.h"
#include "tests/editor/levels/LevelDesk.h"
#include "tests/support/Test.h"

#include <QListWidget>

namespace sw {
namespace {

/// The places of all bodies but the first, which is the ship.
Points placesIn(const Desk &desk)
{
    Points places;
    for (std::size_t i = 1; i < bodiesIn(desk).size(); ++i)
        places.push_back(bodiesIn(desk)[i].position);
    return places;
}

class LayoutTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void fortyBricksAreOneRepeatThatShowsAtOnceAndIsOneStep()
    {
        Desk desk(squareShip(), Place::Panel::Levels);
        choose(desk["New Kind"], "Brick");
        desk.tool().moveTo({-270, -300});
        const int steps = desk.steps();
        fillDialog(desk, {{"Columns", 10}, {"Rows", 4}}, [&] { QCOMPARE(bodiesIn(desk).size(), 41); });
        choose(desk["Repeat"], "Repeat in Rows and Columns…");
        Points wanted;
        for (int row = 0; row < 4; ++row) {
            for (int column = 0; column < 10; ++column)
                wanted.emplace_back(-270 + 60 * column, -300 + 30 * row);
        }
        QCOMPARE(placesIn(desk), wanted);
        QCOMPARE(desk.tool().selection().size(), 40);
        QCOMPARE(desk.steps(), steps + 1);
        QVERIFY(levelWarnings(desk.project()).empty());
    }

    void copiesThatWouldLeaveTheFieldGoOnTheOtherSideAndShipsAreNotRepeated()
    {
        Desk desk(squareShip({shipAt({0, 0}), squareAt({400, 350}, 20)}), Place::Panel::Levels);
        desk.tool().selectAll();
        fillDialog(desk,
                   {{"Columns", 3}, {"Rows", 2}, {"Column spacing", 60}, {"Row spacing", 40}, {"Stagger, %", 50}});
        choose(desk["Repeat"], "Repeat in Rows and Columns…");
        QCOMPARE(placesIn(desk), (Points{{400, 350}, {370, 310}, {430, 310}, {490, 310}, {340, 350}, {460, 350}}));
    }

    void aRepeatThatIsCancelledOrPastTheLimitAddsNothing()
    {
        Desk desk(squareShip({shipAt({0, 0}), squareAt({200, 0}, 20)}), Place::Panel::Levels);
        desk.tool().select({1});
        desk.answers.expect([](QDialog &dialog) { dialog.reject(); });
        choose(desk["Repeat"], "Repeat in Rows and Columns…");
        QCOMPARE(desk.tool().selection(), Selection{1});
        Project project = desk.project();
        QVERIFY(!repeat(project, configOf(desk.document).forLevel(project.firstLevel()), {1},
                        RowsAndColumns{1'000, 200, {1, 1}}));
        QVERIFY(project == desk.document.original() && desk.project() == project && desk.steps() == 0);
    }

    void copiesRoundACentreAreTurnedWithTheirVelocities()
    {
        Desk desk(squareShip({shipAt({0, 0}), squareAt({50, -100}, 20, {30, 0})}), Place::Panel::Levels);
        desk.tool().select({1});
        fillDialog(desk, {{"Count", 4}, {"Centre x", 50}});
        choose(desk["Repeat"], "Repeat Round a Centre…");
        QCOMPARE(placesIn(desk), (Points{{50, -100}, {150, 0}, {50, 100}, {-50, 0}}));
        QCOMPARE(bodiesIn(desk)[2].angle, 90);
        QCOMPARE(bodiesIn(desk)[2].velocity, Vec(0, 30));

        desk.document.undo();
        desk.tool().select({1});
        fillDialog(desk, {{"Count", 3}, {"Centre x", 50}, {"Arc, degrees", 180}});
        choose(desk["Repeat"], "Repeat Round a Centre…");
        QCOMPARE(placesIn(desk), (Points{{50, -100}, {150, 0}, {50, 100}}));
    }

    void bodiesAreAlignedAndDistributed_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<Points>("places");
        const auto add = [](const char *command, const Points &places) { QTest::newRow(command) << command << places; };
        add("Align Left", {{-200, -100}, {-180, 200}, {-190, 0}});
        add("Align Centres", {{60, -100}, {60, 200}, {60, 0}});
        add("Align Right", {{320, -100}, {300, 200}, {310, 0}});
        add("Align Top", {{-200, -100}, {300, -80}, {-100, -90}});
        add("Align Middles", {{-200, 60}, {300, 60}, {-100, 60}});
        add("Align Bottom", {{-200, 220}, {300, 200}, {-100, 210}});
        add("Distribute Across", {{-200, -100}, {300, 200}, {40, 0}});
        add("Distribute Down", {{-200, -100}, {300, 200}, {-100, 40}});
        add("Centre Across the Field", {{-260, -100}, {240, 200}, {-160, 0}});
    }

    void bodiesAreAlignedAndDistributed()
    {
        QFETCH(QString, command);
        QFETCH(Points, places);
        Desk desk(
            squareShip({shipAt({0, 0}), squareAt({-200, -100}, 10), squareAt({300, 200}, 30), squareAt({-100, 0}, 20)}),
            Place::Panel::Levels);
        desk.tool().select({1, 2, 3});
        choose(desk["Align"], command);
        QCOMPARE(placesIn(desk), places);
        QCOMPARE(desk.steps(), 1);
    }

    void duplicateRepeatsTheLastOffset()
    {
        Desk desk(squareShip({shipAt({0, 0}), squareAt({-400, -200}, 20)}), Place::Panel::Levels);
        desk.clickAt({-400, -200});
        tap(Qt::Key_D, Qt::ControlModifier);
        desk.dragFrom(bodiesIn(desk)[2].position, {-340, -220});
        for (int copies = 0; copies < 2; ++copies)
            tap(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(placesIn(desk), (Points{{-400, -200}, {-340, -220}, {-280, -240}, {-220, -260}}));

        // The offset would hide this one's copy under the second body.
        desk.clickAt({-400, -200});
        tap(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(placesIn(desk).back(), Vec(-360, -160));
    }

    void paintLaysTilesRoundWhatIsThereAsOneStep()
    {
        PlacedBody tile = squareAt({-200, -200}, 20);
        tile.values.set(Property::Fixed, 1.0);
        Desk desk(squareShip({shipAt({0, 0}), tile}), Place::Panel::Levels);
        desk.clickAt({-200, -200});
        click(desk["Paint"]);
        press(desk.canvas(), desk.at({-125, 8}));
        moveTo(desk.canvas(), desk.at({125, -8}));
        const Points row{{-200, -200}, {-120, 0}, {-80, 0}, {-40, 0}, {40, 0}, {80, 0}, {120, 0}};
        QCOMPARE(placesIn(desk), row);
        release(desk.canvas(), desk.at({125, -8}));
        desk.dragFrom({-125, 0}, {125, 0});
        QCOMPARE(placesIn(desk), row);
        QCOMPARE(desk.steps(), 1);

        press(desk.canvas(), desk.at({0, 200}));
        tap(Qt::Key_Escape);
        release(desk.canvas(), desk.at({0, 200}));
        QCOMPARE(placesIn(desk), row);
    }

    void paintKeepsTheGapsOfARow()
    {
        Desk desk(squareShip({shipAt({0, 0}), squareAt({-260, -200}, 5), squareAt({-200, -200}, 5)}),
                  Place::Panel::Levels);
        desk.clickAt({-200, -200});
        click(desk["Paint"]);
        desk.dragFrom({-135, -145}, {-15, -135});
        QCOMPARE(placesIn(desk), (Points{{-260, -200}, {-200, -200}, {-140, -140}, {-80, -140}, {-20, -140}}));
    }

    void aSelectedBodyShowsItsHaloOverAFilledOne()
    {
        PlacedBody under = squareAt({0, 0}, 300);
        under.values.set(Property::Fill, double{0xff101010});
        const Desk desk(squareShip({shipAt({-450, 0}), under, squareAt({0, 0}, 60)}), Place::Panel::Levels);
        const auto besideItsEdge = [&desk] {
            return qGray(desk.canvas().grab().toImage().pixel(desk.at({60, 25}).toPoint() + QPoint(2, 0)));
        };
        const int plain = besideItsEdge();
        desk.tool().select({0, 2});
        QVERIFY(besideItsEdge() > plain + 20);
    }

    void aClickPicksTheBodyThatShowsOnTopAndItsGripsStayNearIt()
    {
        PlacedBody road = squareAt({0, 0}, 380);
        road.values.set(Property::Layer, -1.0);
        PlacedBody track = squareAt({0, 0}, 300);
        track.values.overrideWith({{Property::Fixed, 1.0}, {Property::Fill, 0.0}});
        const Desk desk(squareShip({shipAt({-450, 0}), squareAt({100, 100}, 50), road, track}), Place::Panel::Levels);
        desk.clickAt({130, 130});
        QCOMPARE(desk.tool().selection(), Selection{1});
        QVERIFY(length(desk.tool().grips().front().position - Vec(100, 100)) < 100);
    }

    void aBodyThatIsGivenAShapeIsNotDrawnInItsKindsFrames()
    {
        const Desk desk(game("'kinds': [{'name': 'drone', 'frames': {'shapes': ['box', 'circle']}}]",
                             "{'kind': 'ship'}, {'kind': 'drone', 'position': [200, 0]}"),
                        Place::Panel::Levels);
        const auto isAnimated = [&desk] {
            return Flight(readProject(writeProject(desk.project())).project).first("drone").has(Property::FrameShapes);
        };
        desk.clickAt({200, 0});
        pick(desk["Shape"], "saucer");
        QVERIFY(!isAnimated());
        pick(desk["Shape"], "Its kind's shape");
        QVERIFY(isAnimated());
    }

    void paintTakesItsKindFromThePaletteAndMakesTheFirstLevel()
    {
        Desk desk({}, Place::Panel::Levels);
        click(desk["Paint"]);
        auto &palette = named<QListWidget>(desk.editor, "Palette");
        click(*palette.viewport(), palette.visualItemRect(palette.item(3)).center());
        QCOMPARE(desk.steps(), 0);
        desk.dragFrom({-300, -200}, {300, -200});
        QVERIFY(bodiesIn(desk).size() > 5 && desk.steps() == 1);
        QVERIFY(std::ranges::all_of(bodiesIn(desk), [](const PlacedBody &body) { return body.kind == Kind::Saucer; }));
    }

    void looseBodiesArePaintedClearOfEachOther()
    {
        for (const Kind kind : {Kind::Asteroid, Kind::Bullet, Kind::Saucer}) {
            Desk desk(squareShip(), Place::Panel::Levels);
            click(desk["Paint"]);
            desk.editor.levelView().useKind(kind);
            desk.dragFrom({-400, -300}, {400, 300});
            QVERIFY(bodiesIn(desk).size() > 4);
            QCOMPARE(desk.canvas().accessibleDescription(), "");
        }
    }

    void aDraggedBodyLandsOnALineThatTheGridShows()
    {
        Desk desk(squareShip({shipAt({0, 0}), squareAt({-400, -200}, 20)}), Place::Panel::Levels);
        const QImage image = desk.canvas().grab().toImage();
        const auto brightness = [&](double x) {
            const QPoint pixel = desk.at({x, 210}).toPoint();
            return std::max(qGray(image.pixel(pixel)), qGray(image.pixel(pixel - QPoint(1, 0))));
        };
        for (const double x : {113.0, 127.0, 144.0, 166.0}) {
            desk.dragFrom(bodiesIn(desk)[1].position, {x, -200});
            const double landed = bodiesIn(desk)[1].position.x;
            QVERIFY(brightness(landed) > brightness(landed + desk.tool().gridStep().x / 2));
        }
    }

    /// The ship is placed first and the opaque rock over it, and the game still shows the ship.
    void theLevelViewPaintsInTheOrderOfTheGame()
    {
        PlacedBody ship = shipAt({0, 0});
        ship.values = {{Property::Size, 100.0}, {Property::Fill, double{0xff00ff00}}};
        PlacedBody cover = squareAt({0, 0}, 200);
        cover.values.overrideWith({{Property::Fill, double{0xffff0000}}, {Property::Side, choiceValue(Side::None)}});
        const Desk desk(squareShip({ship, cover}), Place::Panel::Levels);
        const Flight flight(desk.project());
        const QImage game = screenshot(flight.world, flight.config());
        const QImage view = desk.canvas().grab().toImage();
        for (const QPoint point : {QPoint(10, 30), QPoint(150, 110)})
            QCOMPARE(view.pixel(desk.at(toVec(point)).toPoint()), game.pixel(point + QPoint(512, 384)));
        QCOMPARE(game.pixel(522, 414), 0xff00ff00);
    }

    void undoAndRedoOfARepeatBringTheirSelectionsBack()
    {
        Desk desk(squareShip({shipAt({0, 0}), squareAt({200, 0}, 20)}), Place::Panel::Levels);
        desk.tool().select({1});
        fillDialog(desk, {{"Columns", 3}, {"Rows", 1}});
        choose(desk["Repeat"], "Repeat in Rows and Columns…");
        desk.document.undo();
        QCOMPARE(desk.tool().selection(), Selection{1});
        desk.document.redo();
        QCOMPARE(desk.tool().selection(), (Selection{1, 2, 3}));
    }

    void draggingTheShipThatTheGameBringsPlacesItInOneStep()
    {
        for (const Project &project : {Project(), scene({})}) {
            Desk desk(project, Place::Panel::Levels);
            desk.clickAt({0, 0});
            QCOMPARE(desk.steps(), 0);
            desk.dragFrom({3, 3}, {203, 103});
            QCOMPARE(desk.steps(), 1);
            QCOMPARE(bodiesIn(desk).size(), 1);
            QVERIFY(bodiesIn(desk)[0].kind == Kind::Ship && bodiesIn(desk)[0].position == Vec(200, 100));
            QCOMPARE(desk.tool().selection(), Selection{0});
        }
    }
};

SW_TEST(LayoutTest)

} // namespace
} // namespace sw

#include "LayoutTest.moc"
