#include "editor/playtest/ReportTables.h"

#include "editor/playtest/Survival.h"
#include "engine/qt/QtText.h"
#include "engine/text/PresetTexts.h"
#include "engine/text/Text.h"

#include <QHeaderView>
#include <QTreeWidget>

#include <numeric>

namespace sw {
namespace {

QString lengthText(const PilotSummary::Quantile &length)
{
    const QString time = QString::fromStdString(clockText(toTicks(length.seconds)));
    return length.orMore ? Text::tr("%1+").arg(time) : time;
}

QString shareText(int part, int whole)
{
    return whole > 0 ? Text::tr("%1 %").arg(std::lround(100.0 * part / whole)) : "–";
}

} // namespace

void fillSummary(QTreeWidget &table, const std::vector<PilotSummary> &pilots, const Project &project)
{
    table.clear();
    table.setHeaderLabels(QStringList(Text::tr("Simulated players")));
    for (std::size_t i = 0; i < pilots.size(); ++i) {
        table.headerItem()->setText(static_cast<int>(i) + 1, translated(skillTable[i].label));
        table.headerItem()->setForeground(static_cast<int>(i) + 1, colourOf(static_cast<Skill>(i)));
    }
    const auto addRow = [&](const QString &name, const std::function<QString(const PilotSummary &)> &cell) {
        QStringList cells(name);
        for (const PilotSummary &pilot : pilots)
            cells += pilot.games > 0 ? cell(pilot) : QString();
        table.addTopLevelItem(new QTreeWidgetItem(cells));
    };
    addRow(Text::tr("Median length"), [](const PilotSummary &pilot) { return lengthText(pilot.length[1]); });
    addRow(Text::tr("The middle half"), [](const PilotSummary &pilot) {
        return pilot.length[0].orMore
                   ? lengthText(pilot.length[0])
                   : Text::tr("%1 to %2").arg(lengthText(pilot.length[0]), lengthText(pilot.length[2]));
    });
    addRow(Text::tr("Median score"),
           [](const PilotSummary &pilot) { return QLocale().toString(static_cast<qlonglong>(pilot.medianScore)); });
    addRow(Text::tr("Cut off by the time cap"),
           [](const PilotSummary &pilot) { return shareText(pilot.timeUps, pilot.games); });
    if (std::ranges::any_of(pilots, [](const PilotSummary &pilot) { return pilot.overloaded > 0; })) {
        addRow(Text::tr("Games in which circles decided a heap"),
               [](const PilotSummary &pilot) { return Text::tr("%1 of %2").arg(pilot.overloaded).arg(pilot.games); });
    }
    for (std::size_t cause = 0; cause < causeTable.size(); ++cause) {
        if (std::ranges::any_of(pilots, [cause](const PilotSummary &pilot) { return pilot.deaths[cause] > 0; })) {
            addRow(Text::tr("Ships lost to %1").arg(translated(causeTable[cause].label)),
                   [cause](const PilotSummary &pilot) {
                       return shareText(pilot.deaths[cause],
                                        std::accumulate(pilot.deaths.begin(), pilot.deaths.end(), 0));
                   });
        }
    }
    for (std::size_t level = 0; level < project.levels.size(); ++level) {
        addRow(Text::tr("Won: %1").arg(QString::fromStdString(shownText(project.levels[level]->name))),
               [level](const PilotSummary &pilot) {
                   const PilotSummary::LevelRecord record = pilot.levels[level];
                   return record.tries > 0
                              ? Text::tr("%1 of %2").arg(shareText(record.wins, record.tries)).arg(record.tries)
                              : Text::tr("not reached");
               });
    }
    table.header()->resizeSections(QHeaderView::ResizeToContents);
    for (int column = 0; column + 1 < table.columnCount(); ++column)
        table.setColumnWidth(column, table.columnWidth(column) + 14);
}

void fillGames(QTreeWidget &table, std::span<const GameReport> reports)
{
    const std::array endings{Text::tr("Died"), Text::tr("Won"), Text::tr("Time up")};
    table.clear();
    table.setHeaderLabels(
        {Text::tr("Seed"), Text::tr("Pilot"), Text::tr("Score"), Text::tr("Seconds"), Text::tr("End")});
    QList<QTreeWidgetItem *> items;
    for (const GameReport &report : reports) {
        auto *item = new QTreeWidgetItem;
        item->setData(0, Qt::UserRole, items.size());
        item->setData(0, Qt::DisplayRole, static_cast<qulonglong>(report.trial.seed));
        item->setText(1, translated(skillTable[static_cast<std::size_t>(report.trial.skill)].label));
        item->setData(2, Qt::DisplayRole, static_cast<qlonglong>(report.score));
        item->setData(3, Qt::DisplayRole, static_cast<qlonglong>(report.ticks / ticksPerSecond));
        item->setText(4, endings[static_cast<std::size_t>(report.ending)]);
        items += item;
    }
    table.addTopLevelItems(items);
    table.header()->resizeSections(QHeaderView::ResizeToContents);
}

} // namespace sw
