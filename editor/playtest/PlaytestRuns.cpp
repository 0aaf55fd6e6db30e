#include "editor/playtest/PlaytestRuns.h"

#include "engine/playtest/Rounds.h"

namespace sw {
namespace {

constexpr qint64 reportMilliseconds = 1000;

} // namespace

PlaytestRuns::PlaytestRuns(const Document &document) : m_document(document)
{
    connect(&m_runner, &PlaytestRunner::progressed, this, [this] {
        if (m_isRunning && m_clock.elapsed() - m_latest.milliseconds > reportMilliseconds)
            collect();
    });
    connect(&m_runner, &PlaytestRunner::finished, this, [this] {
        // The signal of a round that was cancelled may come after the next run has begun.
        if (m_isRunning && !m_runner.isRunning())
            startARound();
    });
    connect(&document, &Document::opened, this, [this] {
        cancel();
        m_latest = m_previous = {};
        level = LevelId::None;
        Q_EMIT reported();
    });
}

void PlaytestRuns::start()
{
    if (isRunning())
        return;
    level = m_document.project().findLevel(level) ? level : LevelId::None;
    if (m_latest.isWhole)
        m_previous = std::move(m_latest);
    if (m_previous.level != level || m_previous.seconds != seconds)
        m_previous = {};
    m_latest = {m_document.projectPointer(), level, seconds};
    m_earlierReports = 0;
    m_isRunning = true;
    m_clock.start();
    m_runner.start(m_latest.project, nextRound({}, *m_latest.project, level, seconds));
    collect();
}

void PlaytestRuns::cancel()
{
    if (!std::exchange(m_isRunning, false))
        return;
    m_runner.cancel();
    collect();
}

void PlaytestRuns::startARound()
{
    collect();
    std::vector<Trial> trials = nextRound(m_latest.reports, *m_latest.project, m_latest.level, m_latest.seconds);
    if (trials.empty()) {
        m_isRunning = false;
        m_latest.isWhole = true;
        Q_EMIT reported();
        return;
    }
    m_earlierReports = m_latest.reports.size();
    m_runner.start(m_latest.project, std::move(trials));
}

void PlaytestRuns::collect()
{
    m_latest.reports.resize(m_earlierReports);
    std::ranges::move(m_runner.reports(), std::back_inserter(m_latest.reports));
    m_latest.milliseconds = m_clock.elapsed();
    Q_EMIT reported();
}

} // namespace sw
