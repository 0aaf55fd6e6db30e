#include "editor/playtest/ReportTables.h"

#include "editor/kinds/Topics.h"
#include "editor/playtest/Survival.h"
#include "editor/widgets/Theme.h"
#include "engine/playtest/Findings.h"
#include "engine/playtest/Statistics.h"
#include "engine/qt/QtText.h"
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

QString lengthsText(const PilotSummary &pilot)
{
    const Estimate median = medianOf(pilot.lengths);
    const auto clock = [](double seconds) { return QString::fromStdString(clockText(toTicks(seconds))); };
    return pilot.length[1].orMore || pilot.games < fewestForAMedian ? QString()
                                                                    : clock(median.low) + u'–' + clock(median.high);
}

QString scoresText(const PilotSummary &pilot)
{
    if (pilot.games < fewestForAMedian)
        return {};
    const Estimate median = medianOf(pilot.scores);
    return QLocale().toString(std::llround(median.low)) + u'–' + QLocale().toString(std::llround(median.high));
}

QString winsText(const PilotSummary::LevelRecord &record)
{
    if (record.tries == 0)
        return {};
    const Estimate share = shareOf(record.wins, record.tries);
    return Text::tr("%1–%2 %").arg(std::floor(share.low)).arg(std::ceil(share.high));
}

using Cell = std::function<QString(const PilotSummary &)>;
using Test = std::function<bool(const PilotSummary &, const PilotSummary &)>;

struct Summary {
    QTreeWidget &table;
    std::vector<PilotSummary> now;
    std::vector<PilotSummary> before;

    void addRow(const QString &name, const Cell &cell) const
    {
        QStringList cells(name);
        for (const PilotSummary &pilot : now)
            cells += pilot.games > 0 ? cell(pilot) : QString();
        table.addTopLevelItem(new QTreeWidgetItem(cells));
    }

    /// `interval` is empty where there is none.
    void addComparedRow(const QString &name, const Cell &cell, const Cell &interval, const Test &differs) const
    {
        addRow(name, cell);
        addRow("    " + Text::tr("likely between"), interval);
        for (int column = 0; column < table.columnCount(); ++column)
            table.topLevelItem(table.topLevelItemCount() - 1)->setForeground(column, theme::faint);
        if (before.empty())
            return;
        auto *item = new QTreeWidgetItem(&table, {"    " + Text::tr("the run before")});
        item->setForeground(0, theme::faint);
        for (int column = 1; column <= std::ssize(now); ++column) {
            const bool isReal = differs(now[column - 1], before[column - 1]);
            item->setText(
                column,
                (isReal ? Text::tr("%1: a real change") : Text::tr("%1: within chance")).arg(cell(before[column - 1])));
            item->setForeground(column, isReal ? theme::warning : theme::faint);
        }
    }
};

void addLosses(const Summary &summary, const PlaytestRuns::Run &run)
{
    std::map<QString, std::array<int, allSkills.size()>> counts;
    for (const GameReport &game : run.reports) {
        for (const Loss &loss : game.trial.isAPilots() ? game.losses : std::span<const Loss>())
            ++counts[killerText(loss, *run.project)][static_cast<std::size_t>(game.trial.skill)];
    }
    for (const auto &entry : counts) {
        summary.addRow(Text::tr("Ships lost to: %1").arg(entry.first), [&](const PilotSummary &pilot) {
            return shareText(entry.second[&pilot - summary.now.data()],
                             std::accumulate(pilot.deaths.begin(), pilot.deaths.end(), 0));
        });
    }
}

} // namespace

QString shareText(int part, int whole)
{
    if (whole == 0)
        return "–";
    const double share = 100.0 * part / whole;
    const bool isNearAnEnd = part != 0 && part != whole && (share < 1 || share > 99);
    return Text::tr("%1 of %2 (%3 %)")
        .arg(part)
        .arg(whole)
        .arg(isNearAnEnd ? QLocale().toString(std::clamp(share, 0.1, 99.9), 'f', 1)
                         : QString::number(std::lround(share)));
}

QString killerText(const Loss &loss, const Project &project)
{
    if (loss.cause == Cause::Other && loss.killer && isBuiltIn(*loss.killer))
        return Text::tr("the other player");
    return loss.killer && !isBuiltIn(*loss.killer) ? titleOf(project, *loss.killer) : labelOf(causeTable, loss.cause);
}

void fillSummary(QTreeWidget &table, const PlaytestRuns::Run &run, const PlaytestRuns::Run &before)
{
    table.clear();
    table.setHeaderLabels(QStringList(Text::tr("Simulated players")));
    if (!run.project)
        return;
    const Project &project = *run.project;
    const bool compares = run.isWhole && before.project &&
                          std::ranges::equal(project.levels, before.project->levels, {}, &Level::id, &Level::id);
    Summary summary{table};
    for (int column = 1; const Skill skill : allSkills) {
        table.headerItem()->setText(column, labelOf(skillTable, skill));
        table.headerItem()->setForeground(column++, colourOf(skill));
        summary.now.emplace_back(run.reports, skill, project);
        if (compares)
            summary.before.emplace_back(before.reports, skill, project);
    }
    summary.addComparedRow(
        Text::tr("Median length"), [](const PilotSummary &pilot) { return lengthText(pilot.length[1]); }, lengthsText,
        [](const PilotSummary &a, const PilotSummary &b) { return valuesDiffer(a.lengths, b.lengths); });
    summary.addRow(Text::tr("The middle half"), [](const PilotSummary &pilot) {
        return pilot.length[0].orMore
                   ? lengthText(pilot.length[0])
                   : Text::tr("%1 to %2").arg(lengthText(pilot.length[0]), lengthText(pilot.length[2]));
    });
    const bool isADuel = project.settings.flag("game.versus") && project.settings.integer("game.players") == 2;
    for (std::size_t player = 0; isADuel && run.level == LevelId::None && player < limits::players; ++player) {
        summary.addRow(Text::tr("Won by player %1").arg(player + 1),
                       [player](const PilotSummary &pilot) { return shareText(pilot.duelsWon[player], pilot.games); });
    }
    for (std::size_t level = 0; level < project.levels.size(); ++level) {
        const bool isEndless =
            level + 1 == project.levels.size() && !isADuel && !canBeWon(*project.levels[level], project);
        if (isEndless || (run.level != LevelId::None && run.level != project.levels[level]->id))
            continue;
        summary.addComparedRow((isADuel ? Text::tr("Round decided: %1") : Text::tr("Won: %1"))
                                   .arg(titleOf(project, project.levels[level]->id)),
                               [level](const PilotSummary &pilot) {
                                   return pilot.levels[level].tries > 0
                                              ? shareText(pilot.levels[level].wins, pilot.levels[level].tries)
                                              : Text::tr("not reached");
                               },
                               [level](const PilotSummary &pilot) { return winsText(pilot.levels[level]); },
                               [level](const PilotSummary &a, const PilotSummary &b) {
                                   return sharesDiffer(a.levels[level].wins, a.levels[level].tries,
                                                       b.levels[level].wins, b.levels[level].tries);
                               });
    }
    addLosses(summary, run);
    summary.addComparedRow(
        Text::tr("Median score"),
        [](const PilotSummary &pilot) { return QLocale().toString(static_cast<qlonglong>(pilot.medianScore)); },
        scoresText, [](const PilotSummary &a, const PilotSummary &b) { return valuesDiffer(a.scores, b.scores); });
    summary.addRow(Text::tr("Cut off by the time cap"),
                   [](const PilotSummary &pilot) { return shareText(pilot.timeUps, pilot.games); });
    table.header()->resizeSections(QHeaderView::ResizeToContents);
    for (int column = 0; column + 1 < table.columnCount(); ++column)
        table.setColumnWidth(column, table.columnWidth(column) + 8);
}

void fillGames(QTreeWidget &table, std::span<const GameReport> reports)
{
    const std::array endings{Text::tr("Died"), Text::tr("Won"), Text::tr("Time up")};
    table.clear();
    table.setHeaderLabels(
        {Text::tr("Seed"), Text::tr("Pilot"), Text::tr("Score"), Text::tr("Seconds"), Text::tr("End")});
    QList<QTreeWidgetItem *> items;
    for (const GameReport &report : reports) {
        if (!report.trial.isAPilots())
            continue;
        auto *item = new QTreeWidgetItem;
        item->setData(0, Qt::UserRole, static_cast<int>(&report - reports.data()));
        item->setData(0, Qt::DisplayRole, static_cast<qulonglong>(report.trial.seed));
        item->setText(1, labelOf(skillTable, report.trial.skill));
        item->setData(2, Qt::DisplayRole, static_cast<qlonglong>(report.score));
        item->setData(3, Qt::DisplayRole, static_cast<qlonglong>(report.ticks / ticksPerSecond));
        item->setText(4, report.winner ? Text::tr("Won by player %1").arg(*report.winner + 1)
                                       : endings[static_cast<std::size_t>(report.ending)]);
        items += item;
    }
    table.addTopLevelItems(items);
    table.header()->resizeSections(QHeaderView::ResizeToContents);
}

} // namespace sw
