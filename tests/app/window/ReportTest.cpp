#include "editor/levels/LevelCanvas.h"
#include "editor/playtest/BalancePlot.h"
#include "editor/playtest/ReportTables.h"
#include "tests/app/Studio.h"
#include "tests/support/Test.h"

#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QLabel>
#include <QListWidget>
#include <QRegularExpression>
#include <QTreeWidget>

namespace sw {
namespace {

/// The first level wins itself. In the second a trap takes the only ship, unless chance has won the level first.
Project trap()
{
    Project project = game(
        "'game': {'lives': 1}, 'hyperspace': {'enabled': false}, 'kinds': [{'name': 'trap', 'size': 90, 'rules': [{'on': 'start', 'chance': 30, 'do': [{'end': 'win'}]}, "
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

QStringList column(Studio &studio, int index)
{
    QStringList cells;
    for (const auto &table = named<QTreeWidget>(studio.window, "Summary"); cells.size() < table.topLevelItemCount();)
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
        QCOMPARE(column(studio, 0).mid(3, 3), (QStringList{"Won: pit", "likely between", "Ships lost to: trap"}));
        QVERIFY(named<QListWidget>(studio.window, "Findings")
                    .item(0)
                    ->text()
                    .startsWith("\"pit\" is won by doing nothing"));
        const QString before = column(studio, 1)[3];
        QVERIFY(column(studio, 1)[4].contains(QRegularExpression(R"(^\d+–\d+ %$)")));

        click(named(studio.window, "Map of Deaths"));
        const DeathMap &deaths = named<LevelCanvas>(studio.window, "Level canvas").deaths();
        QCOMPARE(std::ssize(deaths.at(LevelId{2}).places.at("trap")), 3 * (100 - before.section(u' ', 0, 0).toInt()));

        playtest(studio);
        QCOMPARE(column(studio, 1)[6], before + ": within chance");
        studio.window.document().edit(
            {}, {}, [](Project &project) { project.kinds[0].edit().rules[0].values.set(Property::Chance, 60.0); });
        playtest(studio);
        const QStringList compared = column(studio, 1);
        QCOMPARE(compared[6], before + ": a real change");
        studio.window.setLanguage("en");
        QCoreApplication::processEvents();
        QCOMPARE(column(studio, 1), compared);
    }

    void aSearchsWinIsWatchedFromItsFindingWhichIsShownWhole()
    {
        Studio studio(game("'rules': [{'on': 'when', 'if': ['fire and time < 0.06'], 'do': [{'end': 'win'}]}, "
                           "{'on': 'when', 'if': ['time > 0.1'], 'do': [{'end': 'lose'}]}]"));
        playtest(studio);
        auto &findings = named<QListWidget>(studio.window, "Findings");
        const QListWidgetItem *first = findings.item(0);
        QVERIFY(first->text().contains("it can be won"));
        const QRect room = findings.visualItemRect(first);
        QVERIFY(findings.viewport()->rect().contains(room));
        QVERIFY(findings.fontMetrics().boundingRect(room, Qt::TextWordWrap, first->text()).height() <= room.height());
        studio.answers.acceptAll();
        click(*findings.viewport(), room.center());
        QVERIFY(studio.session().isWatching());
        studio.run(10);
        QVERIFY(studio.world().isWon());
    }

    void balanceOpensOnANumberThatHasAnEffect()
    {
        Studio studio(preset("lander"));
        studio.window.playtestDock().show();
        QString offered;
        studio.answers.expect([&offered](QDialog &dialog) {
            offered = named<QComboBox>(dialog, "Number to vary").currentText();
            dialog.reject();
        });
        click(named(studio.window, "Balance…"));
        QVERIFY2(offered.contains("gravity", Qt::CaseInsensitive), qPrintable(offered));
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
