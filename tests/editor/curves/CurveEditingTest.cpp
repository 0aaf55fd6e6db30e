#include "editor/curves/CurvePresets.h"
#include "editor/curves/CurvesPanel.h"
#include "editor/document/ConfigOf.h"
#include "engine/content/Validation.h"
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
};

SW_TEST(CurveEditingTest)

} // namespace
} // namespace sw

#include "CurveEditingTest.moc"
