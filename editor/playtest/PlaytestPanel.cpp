#include "editor/playtest/PlaytestPanel.h"

#include "editor/playtest/BalanceDialog.h"
#include "editor/playtest/ReportTables.h"

#include <QTabWidget>
#include <QTreeWidget>

namespace sw {
namespace {

QTreeWidget *makeTable(const QString &name)
{
    auto *table = new QTreeWidget;
    table->setAccessibleName(name);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setFocusPolicy(Qt::TabFocus);
    return table;
}

} // namespace

PlaytestPanel::PlaytestPanel(Document &document, PlaytestRuns &runs)
    : m_document(document), m_runs(runs), m_summary(makeTable(tr("Summary"))), m_games(makeTable(tr("Games")))
{
    m_scope->setAccessibleName(tr("Level to playtest"));
    m_scope->setToolTip(tr("Play the whole game, or one level alone"));
    m_scope->setScope(runs.level);
    m_progress->setFixedWidth(90);
    m_progress->setRange(0, 0); // The number of games is not known, since it depends on what they show.
    m_map->setCheckable(true);
    m_map->setStatusTip(tr("Marks on the level where ships were lost, and to what."));
    m_balance->setStatusTip(tr("Finds the value of a setting that gives a wanted length of game or rate of wins."));
    m_cap->setValue(runs.seconds);
    m_cap->setStatusTip(tr("A game is cut off after this many seconds in one level."));
    m_summary->setSelectionMode(QAbstractItemView::NoSelection);
    m_games->setSortingEnabled(true);
    m_games->sortByColumn(0, Qt::AscendingOrder);
    m_games->setStatusTip(tr("Click a game to open it in the timeline, or a heading to sort."));
    auto *tables = new QTabWidget;
    tables->setDocumentMode(true);
    for (QTreeWidget *table : {m_summary, m_games})
        tables->addTab(table, table->accessibleName());
    m_state->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QLayout *controls =
        row({m_run, m_scope, m_progress, nullptr, m_map, m_balance, new QLabel(tr("Time cap, s")), m_cap});
    QLayout *figures = column({{tables, 1}, m_state}, {.margins = {}, .between = 2});
    setLayout(column({controls, {row({{figures, 5}, {m_findings, 2}}), 1}}, {.margins = {4, 2, 4, 4}, .between = 3}));
    connectControls();
}

void PlaytestPanel::connectControls()
{
    connect(m_run, &QToolButton::clicked, this, [this] { m_runs.isRunning() ? m_runs.cancel() : m_runs.start(); });
    connect(m_scope, &ScopeBox::scopeChanged, this, [this] { m_runs.level = m_scope->scope(); });
    connect(m_cap, &NumberField::entered, this,
            [this](double seconds) { m_cap->setValue(m_runs.seconds = static_cast<int>(seconds)); });
    connect(m_map, &QToolButton::toggled, this, [this](bool on) {
        showDeaths();
        std::map<LevelId, std::size_t> counts;
        for (const GameReport &game : m_runs.latest().reports) {
            for (const Loss &loss : game.trial.isAPilots() ? game.losses : std::span<const Loss>())
                ++counts[loss.level];
        }
        if (on && !counts.empty())
            Q_EMIT mapRequested(
                std::ranges::max_element(counts, {}, [](const auto &entry) { return entry.second; })->first);
    });
    connect(m_balance, &QToolButton::clicked, this,
            [this] { BalanceDialog(this, m_document, m_scope->scope()).exec(); });
    connect(&m_runs, &PlaytestRuns::reported, this, &PlaytestPanel::report);
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(m_games, signal, this, [this](const QTreeWidgetItem *item) {
            const PlaytestRuns::Run &run = m_runs.latest();
            Q_EMIT gameChosen(ProjectPointer(run.project),
                              GameReport(run.reports[item->data(0, Qt::UserRole).toInt()]));
        });
    }
    connect(m_findings, &FindingList::placeChosen, this, &PlaytestPanel::findingChosen);
    connect(m_findings, &FindingList::proofChosen, this,
            [this](const GameReport &search) { Q_EMIT gameChosen(ProjectPointer(m_runs.latest().project), search); });
    connect(m_findings, &FindingList::mapChosen, this, [this](LevelId level) {
        m_map->setChecked(true);
        Q_EMIT mapRequested(level);
    });
    connect(&m_document, &Document::changed, this, &PlaytestPanel::showState);
}

void PlaytestPanel::report()
{
    const PlaytestRuns::Run &run = m_runs.latest();
    const PlaytestRuns::Run &before = m_runs.previous();
    const Project &project = run.project ? *run.project : m_document.project();
    Survival survival;
    for (const Skill skill : allSkills) {
        survival.latest[static_cast<std::size_t>(skill)] = PilotSummary(run.reports, skill, project).survival;
        survival.previous[static_cast<std::size_t>(skill)] = PilotSummary(before.reports, skill, project).survival;
    }
    fillSummary(*m_summary, run, before);
    fillGames(*m_games, run.reports);
    m_findings->fill(run);
    m_findings->setVisible(m_findings->count() > 0);
    showState();
    showDeaths();
    Q_EMIT survivalChanged(survival);
}

void PlaytestPanel::showDeaths()
{
    const PlaytestRuns::Run &run = m_runs.latest();
    DeathMap deaths;
    for (const GameReport &game : run.reports) {
        for (const Loss &loss : game.trial.isAPilots() ? game.losses : std::span<const Loss>())
            deaths[loss.level].places[killerText(loss, *run.project)].push_back(loss.position);
        if (!game.unreached.empty())
            deaths[game.lastLevel].unreached = game.unreached;
    }
    m_map->setEnabled(!deaths.empty());
    Q_EMIT deathsChanged(m_map->isChecked() ? deaths : DeathMap());
}

void PlaytestPanel::showState()
{
    const PlaytestRuns::Run &run = m_runs.latest();
    const bool running = m_runs.isRunning();
    m_run->setText(running ? tr("Cancel") : tr("Start a Playtest"));
    m_run->setAccessibleName(m_run->text());
    m_progress->setVisible(running);
    for (QWidget *control : std::initializer_list<QWidget *>{m_cap, m_scope, m_balance})
        control->setEnabled(!running);
    QStringList notes{tr("These players are simulated: people will differ.")};
    const auto games = static_cast<int>(
        std::ranges::count_if(run.reports, [](const GameReport &game) { return game.trial.isAPilots(); }));
    const QString seconds = QLocale().toString(static_cast<double>(run.milliseconds) / 1000, 'f', 1);
    if (running)
        notes.prepend(tr("%n games so far.", nullptr, games));
    else if (run.isWhole)
        notes.prepend(tr("%n games in %1 s.", nullptr, games).arg(seconds));
    else if (run.project)
        notes.prepend(tr("Cancelled after %n games, in %1 s.", nullptr, games).arg(seconds));
    if (run.project && run.project != m_document.projectPointer())
        notes.prepend(tr("Edited since."));
    m_state->setText(notes.join(u' '));
}

} // namespace sw
