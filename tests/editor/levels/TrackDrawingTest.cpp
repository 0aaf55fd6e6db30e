#include "editor/document/ConfigOf.h"
#include "editor/levels/Tracks.h"
#include "engine/playtest/LevelWarnings.h"
#include "engine/recording/Trail.h"
#include "tests/editor/levels/LevelDesk.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

/// Draws a track with the pen, while the body with the index `rider` is selected.
void drawTrackFor(const Desk &desk, std::size_t rider, const Points &corners)
{
    desk.tool().select({rider});
    click(desk["Track"]);
    for (const Vec corner : corners)
        desk.clickAt(corner);
    tap(Qt::Key_Return);
}

LevelPreview previewIn(const Project &project)
{
    return previewOf(GameConfig(project), project.firstLevel());
}

class TrackDrawingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theSelectedBodyFollowsAPenLineInOneStepAndItsTrailShowsThat()
    {
        Desk desk(game("'kinds': [{'name': 'boss'}]", "{'kind': 'ship'}, {'kind': 'boss', 'position': [300, 300]}"),
                  Place::Panel::Levels);
        drawTrackFor(desk, 1, {{-200, -200}, {0, -200}, {0, -300}});
        QCOMPARE(desk.steps(), 1);
        QCOMPARE(trackKindsOf(desk.project()), std::set{bodiesIn(desk)[2].kind});
        SW_NEAR(length(*previewIn(desk.project()).trails[1].places[150] - Vec(0, -250)), 0, 1);

        choose(desk["Walls"], "Reverse the Track");
        QCOMPARE(desk.steps(), 2);
        SW_NEAR(length(*previewIn(desk.project()).trails[1].places[30] - Vec(0, -250)), 0, 3);

        // A second track is of the same kind.
        drawTrackFor(desk, 1, {{-300, 200}, {-100, 200}});
        QCOMPARE(bodiesIn(desk)[3].kind, bodiesIn(desk)[2].kind);
        SW_NEAR(length(*previewIn(desk.project()).trails[1].places[60] - Vec(-200, 200)), 0, 1);
    }

    void aTrackRoundTheShipIsNoCaveAndIsNotCut()
    {
        Desk desk(squareShip(), Place::Panel::Levels);
        drawTrackFor(desk, 0, {{-200, -200}, {200, -200}, {200, 200}, {-200, 200}, {-200, -200}});
        QCOMPARE(bodiesIn(desk)[0], shipAt({0, 0}));
        QCOMPARE(bodiesIn(desk)[1].values.number(Property::Size), 200);
        QVERIFY(closedWallsAmong({1}, configOf(desk.document).forLevel(desk.project().firstLevel())).empty());
    }

    void aTrackRoundAnIslandIsNotTakenAsBuriedInIt()
    {
        const PlacedBody island{.kind = Kind::Wall, .shape = squareShape, .values = {{Property::Size, 80.0}}};
        Desk desk(squareShip({shipAt({0, 300}), island}), Place::Panel::Levels);
        drawTrackFor(desk, 0, {{-200, -200}, {200, -200}, {200, 200}, {-200, 200}, {-200, -200}});
        QCOMPARE(bodiesIn(desk).size(), 3U);
        QVERIFY(levelWarnings(desk.project()).empty());
    }

    void reversingATrackTurnsItsArrowheadsRound()
    {
        Desk desk(squareShip(), Place::Panel::Levels);
        drawTrackFor(desk, 0, {{-200, -200}, {-100, -200}});
        // The wings of the only arrowhead lie behind its tip, which is in the middle.
        const auto brightness = [&desk](double dx) {
            desk.tool().select({});
            const QImage picture = desk.canvas().grab().toImage();
            int most = 0;
            for (const int dy : {-4, -3, 3, 4})
                most = std::max(most, qGray(picture.pixel((desk.at({-150, -200}) + QPointF(dx, dy)).toPoint())));
            return most;
        };
        QVERIFY(brightness(-6) > brightness(6) + 50);
        desk.tool().select({1});
        choose(desk["Walls"], "Reverse the Track");
        QVERIFY(brightness(6) > brightness(-6) + 50);
    }

    void thePreviewHoldsWhatStartRulesSpawnAndNothingElse()
    {
        Project project = game(
            "'kinds': [{'name': 'tile'}, {'name': 'dust'}, {'name': 'nest', 'rules': [{'on': 'start', 'do': [{'wait': 1}, "
            "{'spawn': 'tile', 'speed': 300}]}, {'on': 'always', 'do': [{'spawn': 'dust'}]}]}]",
            "{'kind': 'ship'}, {'kind': 'nest', 'position': [200, 0]}",
            "'rules': [{'on': 'start', 'do': [{'spawn': 'tile', 'count': 2, 'set': {'x': 'index * 50', 'y': -200, 'vx': 90}}]}]");
        project.levels[0].edit().spawn = true;
        Points places;
        for (const Body &body : previewIn(project).spawned)
            places.push_back(roundTo(body.position, Vec(1e-6)));
        QCOMPARE(places, (Points{{0, -200}, {50, -200}, {200, 0}}));
    }

    void aTrailFollowsAFormula()
    {
        const Project project = game(
            "'kinds': [{'name': 'moth', 'rules': [{'on': 'always', 'do': [{'set': 'y', 'to': '100 * sin(time * 90)'}]}]}]",
            "{'kind': 'ship'}, {'kind': 'moth', 'position': [200, 0]}");
        SW_NEAR(previewIn(project).trails[1].places[60]->y, 100, 0.1);
    }

    void theBodyFormGivesABodysCounterItsStart()
    {
        Desk desk(game("'counters': [{'name': 'worth', 'per': 'body', 'start': 5}], 'kinds': [{'name': 'gem'}]",
                       "{'kind': 'gem'}"),
                  Place::Panel::Levels);
        desk.tool().select({0});
        desk["More properties"].setFocus();
        tap(Qt::Key_Return);
        chooseInPopup({"its worth starts at …"});
        desk["More properties"].setFocus();
        tap(Qt::Key_Home);
        tap(Qt::Key_Up);
        QVERIFY(bodiesIn(desk)[0].counters.size() == 1 && bodiesIn(desk)[0].counters[0].second > 5);
        tap(Qt::Key_Delete);
        QVERIFY(bodiesIn(desk)[0].counters.empty());
        QCOMPARE(desk.steps(), 3);
    }
};

SW_TEST(TrackDrawingTest)

} // namespace
} // namespace sw

#include "TrackDrawingTest.moc"
