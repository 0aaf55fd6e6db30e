#include "editor/playtest/PlaytestPanel.h"

#include "editor/playtest/ReportTables.h"
#include "editor/widgets/NumberField.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QSplitter>
#include <QToolButton>
#include <QTreeWidget>

namespace sw {
namespace {

constexpr qint64 reportMilliseconds = 1000;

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

PlaytestPanel::PlaytestPanel(Document &document)
    : m_document(document),
      m_run(labelledButton("playtest", {})),
      m_progress(new QProgressBar),
      m_cap(new NumberField(tr("Time cap"))),
      m_state(plainLabel(theme::faint)),
      m_summary(makeTable(tr("Summary"))),
      m_games(makeTable(tr("Games")))
{
    m_progress->setRange(0, gamesAPilot * static_cast<int>(allSkills.size()));
    m_progress->setFixedWidth(120);
    m_cap->setRange({1, 3600}, true);
    m_cap->setValue(m_seconds);
    m_cap->setStatusTip(tr("A game is cut off after this many seconds in one level."));
    m_state->setWordWrap(false);
    m_summary->setSelectionMode(QAbstractItemView::NoSelection);
    m_games->setSortingEnabled(true);
    m_games->sortByColumn(0, Qt::AscendingOrder);
    m_games->setStatusTip(tr("Click a game to open it in the timeline, or a heading to sort."));
    auto *tables = new QSplitter;
    tables->addWidget(m_summary);
    tables->addWidget(m_games);
    tables->setSizes({600, 400});
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 4);
    layout->setSpacing(3);
    layout->addLayout(row({m_run, m_progress, m_state, new QLabel(tr("Time cap, s")), m_cap}));
    layout->addWidget(tables, 1);

    connect(m_run, &QToolButton::clicked, this, [this] { m_runner.isRunning() ? m_runner.cancel() : start(); });
    connect(m_cap, &NumberField::entered, this,
            [this](double seconds) { m_cap->setValue(m_seconds = static_cast<int>(seconds)); });
    connect(&m_runner, &PlaytestRunner::progressed, this, [this](int games) {
        m_progress->setValue(games);
        if (m_clock.isValid() && m_clock.elapsed() - m_reportedAt > reportMilliseconds)
            report();
    });
    connect(&m_runner, &PlaytestRunner::finished, this, &PlaytestPanel::report);
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(m_games, signal, this, [this](const QTreeWidgetItem *item) {
            Q_EMIT gameChosen(ProjectPointer(m_runner.gameConfig().projectPointer()),
                              GameReport(m_reports[item->data(0, Qt::UserRole).toInt()]));
        });
    }
    connect(&document, &Document::opened, this, &PlaytestPanel::forget);
    connect(&document, &Document::changed, this, &PlaytestPanel::showState);
    forget();
}

void PlaytestPanel::start()
{
    if (m_runner.isRunning())
        return;
    if (std::ssize(m_reports) == m_progress->maximum())
        m_survival.previous = m_survival.latest;
    m_progress->setValue(0);
    m_clock.start();
    // The same seeds each time, so that two runs differ by the edit and not by luck.
    m_runner.start(m_document.projectPointer(), trialsFor(allSkills, gamesAPilot, 1, m_seconds));
    report();
}

void PlaytestPanel::forget()
{
    m_runner.cancel();
    m_clock.invalidate();
    m_survival = {};
    report();
}

void PlaytestPanel::report()
{
    const bool started = m_clock.isValid();
    const Project &project = started ? m_runner.gameConfig().project() : m_document.project();
    m_reportedAt = started ? m_clock.elapsed() : 0;
    m_reports = started ? m_runner.reports() : std::vector<GameReport>();
    std::vector<PilotSummary> pilots;
    for (const Skill skill : allSkills)
        m_survival.latest[static_cast<std::size_t>(skill)] =
            pilots.emplace_back(m_reports, skill, project.levels.size()).survival;
    fillSummary(*m_summary, pilots, project);
    fillGames(*m_games, m_reports);
    showState();
    Q_EMIT survivalChanged(m_survival);
}

void PlaytestPanel::showState()
{
    const bool running = m_runner.isRunning();
    m_run->setText(running ? tr("Cancel") : tr("Play %n Games a Pilot", nullptr, gamesAPilot));
    m_run->setAccessibleName(m_run->text());
    m_progress->setVisible(running);
    m_cap->setEnabled(!running);
    QStringList notes{tr("These players are simulated: people will differ.")};
    if (m_clock.isValid() && !running)
        notes.prepend((std::ssize(m_reports) < m_progress->maximum()
                           ? tr("Cancelled after %n games, in %1 s.", nullptr, static_cast<int>(m_reports.size()))
                           : tr("%n games in %1 s.", nullptr, static_cast<int>(m_reports.size())))
                          .arg(QLocale().toString(static_cast<double>(m_reportedAt) / 1000, 'f', 1)));
    if (std::ranges::any_of(m_reports, &GameReport::overloaded))
        notes.prepend(tr("A heap used up the collision budget, so circles decided some hits."));
    if (m_clock.isValid() && m_runner.gameConfig().projectPointer() != m_document.projectPointer())
        notes.prepend(tr("Edited since."));
    m_state->setText(notes.join(u' '));
}

} // namespace sw
