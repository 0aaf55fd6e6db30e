#include "editor/levels/LevelCanvas.h"
#include "editor/playtest/BalancePlot.h"
#include "editor/playtest/ReportTables.h"
#include "tests/app/Studio.h"
#include "tests/support/Test.h"

#include <QDialog>
#include <QDockWidget>
#include <QLabel>
#include <QTreeWidget>

namespace sw {
namespace {

/// The first level wins itself. In the second a trap takes the only ship, unless chance has won the level first.
Project trap()
{
    Project project = game(
        "'game': {'lives': 1}, 'kinds': [{'name': 'trap', 'size': 90, 'rules': [{'on': 'start', 'chance': 30, 'do': [{'end': 'win'}]}, "
        "{'on': 'touch', 'with': 'ship', 'if': [['time', '>', 0.1]], 'do': [{'destroy': 'other'}]}]}]",
        "", "'goal': {'type': 'survive', 'seconds': 1}");
    project.levels.emplace_back(
        Level{.id = LevelId{2}, .name = "pit", .spawn = false, .bodies = {{project.kinds[0]->id}}});
    return project;
}

void playtest(Studio &studio)
{
    tap(Qt::Key_F9);
    QTRY_VERIFY_WITH_TIMEOUT(named(studio.window, "Time cap").isEnabled(), 120'000);
    settleLayouts();
}

QStringList column(Studio &studio, int index, const QString &name = "Summary")
{
    QStringList cells;
    for (const auto &table = named<QTreeWidget>(studio.window, name); cells.size() < table.topLevelItemCount();)
        cells += table.topLevelItem(static_cast<int>(cells.size()))->text(index).trimmed();
    return cells;
}

class ReportTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void onlyAllIsAHundredPerCent()
    {
        QCOMPARE(shareText(199, 200), "199 of 200 (99.5 %)");
        QCOMPARE(shareText(9'999, 10'000), "9999 of 10000 (99.9 %)");
        QCOMPARE(shareText(200, 200), "200 of 200 (100 %)");
    }

    void oneLevelIsPlayedAloneMappedComparedAndKeptThroughAChangeOfLanguage()
    {
        Studio studio(trap());
        studio.window.playtestDock().show();
        QCoreApplication::processEvents();
        pick(named(studio.window, "Level to playtest"), "Only in: pit");
        playtest(studio);
        QCOMPARE(column(studio, 0).mid(2, 2), (QStringList{"Won: pit", "Ships lost to: trap"}));
        QVERIFY(column(studio, 0, "Findings").front().startsWith("\"pit\" is won by doing nothing"));
        const QString before = column(studio, 1)[2];

        click(named(studio.window, "Map of Deaths"));
        const DeathMap &deaths = named<LevelCanvas>(studio.window, "Level canvas").deaths();
        QCOMPARE(std::ssize(deaths.at(LevelId{2}).at("trap")), 3 * (200 - before.section(u' ', 0, 0).toInt()));

        playtest(studio);
        QCOMPARE(column(studio, 1)[4], before + ": within chance");
        studio.window.document().edit(
            {}, {}, [](Project &project) { project.kinds[0].edit().rules[0].values.set(Property::Chance, 60.0); });
        playtest(studio);
        const QStringList compared = column(studio, 1);
        QCOMPARE(compared[4], before + ": a real change");
        studio.window.setLanguage("en");
        QCoreApplication::processEvents();
        QCOMPARE(column(studio, 1), compared);
    }

    void balancePlotsAsItGoesCanBeCancelledAndAppliesOneUndoStep()
    {
        Studio studio(trap());
        studio.window.playtestDock().show();
        QCoreApplication::processEvents();
        pick(named(studio.window, "Level to playtest"), "Only in: pit");
        studio.answers.expect([](QDialog &dialog) {
            pick(named(dialog, "Target"), "should win this many games in 100");
            pick(named(dialog, "Number to vary"), "trap: rule 1, with a chance of … % (now 30)");
            const auto &result = named<QLabel>(dialog, "Result");
            named<QAbstractButton>(dialog, "Find the Value").click();
            named<QAbstractButton>(dialog, "Cancel").click();
            QTRY_COMPARE(result.text(), "Cancelled.");
            named<QAbstractButton>(dialog, "Find the Value").click();
            QTRY_VERIFY_WITH_TIMEOUT(result.text().startsWith("At "), 120'000);
            QVERIFY(dialog.findChild<BalancePlot *>()->samples().size() > 3);
            named<QAbstractButton>(dialog, "Apply").click();
        });
        click(named(studio.window, "Balance…"));
        SW_NEAR(studio.project().kinds[0]->rules[0].values.number(Property::Chance), 60, 8);
        QCOMPARE(studio.window.document().history().index(), 1);
    }
};

SW_TEST(ReportTest)

} // namespace
} // namespace sw

#include "ReportTest.moc"
