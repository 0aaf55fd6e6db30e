#include "editor/curves/CurvePresets.h"
#include "editor/curves/CurvesPanel.h"
#include "editor/document/ConfigOf.h"
#include "engine/content/Validation.h"
#include "engine/formats/Files.h"
#include "tests/editor/Desk.h"
#include "tests/support/Test.h"

#include <QLabel>
#include <QSignalSpy>

namespace sw {
namespace {

Project threePoints()
{
    Project project = squareShip();
    project.settings.setCurve(CurveId::RockCount, {{{0, 2}, {10'000, 6}, {20'000, 12}}});
    project.levels[0].edit().spawn = true;
    return project;
}

const Curve &curveOf(const Desk &desk)
{
    return configOf(desk.document).forLevel(LevelId{1}).curve(CurveId::RockCount);
}

class CurveEditingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aPointDraggedPastItsNeighbourIsTheSameAfterTheRelease()
    {
        Desk desk(threePoints(), Place::Panel::Curves);
        press(desk.canvas(), desk.at({10'000, 6}));
        moveTo(desk.canvas(), desk.at({24'000, 9}));
        const Curve held = curveOf(desk);
        release(desk.canvas(), desk.at({24'000, 9}));
        QVERIFY(curveOf(desk) == held);
        QCOMPARE(desk.tool().handles(), (Points{{0, 2}, {19'999, 9}, {20'000, 12}}));
        QCOMPARE(Flight(desk.project()).config().difficulty(CurveId::RockCount, 19'999), 9);
    }

    void aCurveFollowsTheLevelsTimeAndIsSavedAsVersion2()
    {
        Desk desk(threePoints(), Place::Panel::Curves);
        pick(desk["Follows"], "Follow the level's time");
        QCOMPARE(desk.tool().handles(), (Points{{0, 2}, {60, 6}, {120, 12}}));
        const Project saved = readProject(writeProject(desk.project())).project;
        Flight flight(saved, 1, 20'000);
        flight.world.progress.ticks = 30 * ticksPerSecond;
        QCOMPARE(flight.config().difficulty(CurveId::RockCount, flight.world), 4);
        pick(desk["Follows"], "Follow the score");
        QVERIFY(desk.project() == desk.document.original());
    }

    void aCurveOpensOnTheScoresThatGamesReachAndHomeShowsTheRest()
    {
        Project project = threePoints();
        project.settings.setCurve(CurveId::RockCount, {{{0, 6}, {5'000'000, 12}}});
        Desk desk(project, Place::Panel::Curves);
        const auto rightEdge = [&desk] { return desk.tool().viewport.toModel(Vec(desk.canvas().width(), 0)).x; };
        const auto score = static_cast<double>(playTrial(configOf(desk.document), {}).score);
        QVERIFY(rightEdge() > score && rightEdge() < 500'000);
        desk.canvas().setFocus();
        tap(Qt::Key_Home);
        QVERIFY(rightEdge() > 5'000'000);
    }

    void theAxisLeavesRoomForItsLongestLabel()
    {
        Project project = threePoints();
        project.settings.setCurve(CurveId::RockCount, {{{0, 100'000}}});
        const Desk desk(project, Place::Panel::Curves);
        QVERIFY(desk.at({0, 0}).x() - 8 > desk.canvas().fontMetrics().horizontalAdvance("100000"));
    }

    void pointsSegmentsAndTheEndingAreTyped()
    {
        Desk desk(threePoints(), Place::Panel::Curves);
        desk.clickAt({10'000, 6});
        typeInto(desk["Point's x"], "5000");
        typeInto(desk["Point's y"], "4,5");
        pick(desk["Segment after the point"], "Step");
        pick(desk["Past the last point"], "Extend the last slope");
        QVERIFY((curveOf(desk) == Curve{{{0, 2}, {5'000, 4.5, Easing::Step}, {20'000, 12}}, true}));
    }

    void aLevelGetsACurveOfItsOwnAndTheGamesThenSaysThatItIsIgnored()
    {
        Desk desk(threePoints(), Place::Panel::Curves);
        const auto notice = [&desk] {
            return whyIgnored(CurveId::RockCount, LevelId::None, configOf(desk.document).forLevel(LevelId{1}));
        };
        QCOMPARE(notice(), "");
        pick(desk["Applies to"], "Only in: scene");
        choose(desk["Presets"], "Steeper");
        QCOMPARE(curveOf(desk).points.back().y, 17);
        QCOMPARE(desk.project().settings.curve(CurveId::RockCount).points.back().y, 12);
        QVERIFY(notice().contains("has its own"));
    }

    void thePanelWarnsWhenTheRunningLevelSpawnsNothing()
    {
        Desk desk(squareShip(), Place::Panel::Curves);
        desk.editor.curves().reveal(LevelId::None, CurveId::RockCount);
        desk.editor.follow(Flight(desk.project()).world, 1);
        QVERIFY(std::ranges::any_of(desk.editor.findChildren<QLabel *>(), [](const QLabel *label) {
            return label->isVisible() && label->text().startsWith("\"scene\" ignores this curve");
        }));
    }

    void playStartsFromTheSelectedPointsScore()
    {
        Desk desk(threePoints(), Place::Panel::Curves);
        const QSignalSpy requests(&desk.editor, &Editor::playRequested);
        desk.clickAt({10'000, 6});
        click(desk["Play from Score 10000"]);
        QCOMPARE(requests.value(0).value(1).toLongLong(), 10'000);
    }

    void withNoPointSelectedPlayStartsFromAScoreOnTheChart()
    {
        Desk desk(preset("studio"), Place::Panel::Curves);
        const QSignalSpy requests(&desk.editor, &Editor::playRequested);
        for (QToolButton *button : desk.editor.findChildren<QToolButton *>()) {
            if (button->text().startsWith("Play from Score"))
                click(*button);
        }
        const double score = requests.value(0).value(1).toDouble();
        QVERIFY(score > 0 && desk.at({score, 0}).x() < desk.canvas().width());
    }

    void theChosenCurveStaysChosenWhenAnotherComes()
    {
        Desk desk(game("'curves': {'wind': {'points': [[0, 1], [100, 2]]}}"), Place::Panel::Curves);
        pick(desk["Curve"], "wind");
        desk.document.edit("Add", {}, [](Project &project) { stateCurve(project.settings, "tide", {{{0, 0}}}); });
        pick(desk["Follows"], "Follow the level's time");
        QVERIFY(curveIn(desk.project().settings, "wind").followsTime);
        QCOMPARE(desk.project().settings.ownCurves.size(), 2);
    }

    void aCurveOfTheProjectsOwnIsAddedNamedAndEdited()
    {
        Desk desk(squareShip(), Place::Panel::Curves);
        click(desk["Add a curve for your rules to read"]);
        typeInto(desk["Curve's name"], "wind");
        desk.clickAt({60, 200});
        typeInto(desk["Point's y"], "-50");
        QVERIFY(desk.canvas().rect().contains(desk.at({60, -50}).toPoint()));
        pick(desk["Follows"], "Follow the score");
        const ReadResult read = readProject(writeProject(desk.project()));
        QVERIFY(read.problems.empty());
        QVERIFY((curveIn(read.project.settings, "wind") == Curve{{{0, 100}, {10'000, -50}}}));
        QCOMPARE(desk.steps(), 4);
        while (desk.steps() > 0)
            desk.document.undo();
        QCOMPARE(named<QComboBox>(desk.editor, "Curve").count(), 5);
    }

    void aCurvesNameFollowsIntoFormulasAndLevelsAndDeletingItAsks()
    {
        const auto naming = [](const QByteArray &name, const QByteArray &spelled) {
            return game("'curves': {'" + name + "': {'points': [[0, 1]]}}, 'rules': [{'on': 'start', 'do': [" +
                            "{'add': 'score', 'by': '2 * " + spelled + "'}, {'add': 'lives', 'by': 1}]}]",
                        "{'kind': 'ship'}", "'overrides': {'curves': {'" + name + "': {'points': [[0, 5]]}}}");
        };
        Desk desk(naming("pace", "pace"), Place::Panel::Curves);
        pick(desk["Curve"], "pace");
        for (const char *taken : {"score", "ROCKCOUNT", "$a", ""})
            typeInto(desk["Curve's name"], taken);
        QCOMPARE(desk.steps(), 0);
        typeInto(desk["Curve's name"], "top pace");
        QCOMPARE(writeProject(desk.project()), writeProject(naming("top pace", "\\u0027top pace\\u0027")));
        desk.document.undo();
        QCOMPARE(named<QComboBox>(desk.editor, "Curve").currentText(), "pace");

        desk.answers.expect("Delete");
        click(desk["Delete the curve"]);
        QVERIFY2(desk.answers.lastMessage.contains("add 2 * pace to the score"), qPrintable(desk.answers.lastMessage));
        QVERIFY(writeProject(desk.project()).find("pace") == std::string::npos);
        QCOMPARE(desk.project().rules.at(0).effects.size(), 1U);
    }

    void aLevelOverridesACurveOfTheProjectsOwn()
    {
        Desk desk(game("'curves': {'pace': {'points': [[0, 10], [100, 20]]}}"), Place::Panel::Curves);
        pick(desk["Curve"], "pace");
        pick(desk["Applies to"], "Only in: scene");
        choose(desk["Presets"], "Steeper");
        QCOMPARE(curveIn(desk.project().levels[0]->overrides, "pace").points.back().y, 25);
        QCOMPARE(curveIn(desk.project().settings, "pace").points.back().y, 20);
        choose(desk["Presets"], "Use the Whole Game's Curve");
        QVERIFY(desk.project() == desk.document.original());
    }

    void everyPresetOfEveryCurveIsValid()
    {
        for (std::size_t i = 0; i < curveTable.size(); ++i) {
            const auto id = static_cast<CurveId>(i);
            const Range &range = infoOf(id).y.range;
            for (const Curve &start :
                 {Curve{{{0, range.min}}}, Curve{{{3, range.max}, {10, range.min}}}, Settings().curve(id)}) {
                for (const CurvePreset &preset : presetsFor(id, start)) {
                    Project project;
                    project.settings.setCurve(id, preset.curve);
                    QVERIFY2(validate(project).empty(), qPrintable(preset.name));
                }
            }
        }
    }

    void aGameWithoutRocksOpensOnItsOwnCurveOrOnNone()
    {
        const QByteArray paddle = "'kinds': [{'name': 'paddle', 'control': 'rules'}]";
        Desk desk(game(paddle, "{'kind': 'paddle'}"), Place::Panel::Curves);
        const auto &list = *desk.editor.curves().findChild<CurveChooser *>()->findChild<QComboBox *>();
        QVERIFY(list.currentIndex() == -1 && !desk.canvas().isVisible());
        doubleClick(desk["Add a curve for your rules to read"], {8, 8});
        QCOMPARE(desk.project().settings.ownCurves.size(), 1);
        QVERIFY(list.currentText() == "pace" && desk.canvas().isVisible());

        const Project withItsOwn = desk.project();
        desk.document.open(threePoints());
        QCOMPARE(list.currentText(), "Rock count");
        desk.document.open(withItsOwn);
        QCOMPARE(list.currentText(), "pace");
    }

    void everyPlaceThatAPointSnapsToHasALine()
    {
        Desk desk(threePoints(), Place::Panel::Curves);
        const Vec step = desk.tool().gridStep();
        const QImage image = desk.canvas().grab().toImage();
        const auto lightAt = [&](double column) {
            const QPoint pixel = desk.at({column * step.x, 13.5}).toPoint();
            return std::max(qGray(image.pixel(pixel)), qGray(image.pixel(pixel - QPoint(1, 0))));
        };
        for (const double column : {1, 2, 3, 4})
            QVERIFY(lightAt(column) > lightAt(column + 0.5));
    }
};

SW_TEST(CurveEditingTest)

} // namespace
} // namespace sw

#include "CurveEditingTest.moc"
