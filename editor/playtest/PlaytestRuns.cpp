#include "editor/playtest/PlaytestRuns.h"

#include "engine/playtest/Findings.h"

namespace sw {
namespace {

constexpr qint64 reportMilliseconds = 1000;

} // namespace

PlaytestRuns::PlaytestRuns(const Document &document) : m_document(document)
{
    connect(&m_runner, &PlaytestRunner::progressed, this, [this](int games) {
        Q_EMIT progressed(games);
        if (m_latest.project && m_clock.elapsed() - m_latest.milliseconds > reportMilliseconds)
            collect();
    });
    connect(&m_runner, &PlaytestRunner::finished, this, &PlaytestRuns::collect);
    connect(&document, &Document::opened, this, [this] {
        m_runner.cancel();
        m_latest = m_previous = {};
        level = LevelId::None;
        Q_EMIT reported();
    });
}

void PlaytestRuns::start()
{
    if (isRunning())
        return;
    const Project &project = m_document.project();
    level = project.findLevel(level) ? level : LevelId::None;
    if (m_latest.isWhole())
        m_previous = std::move(m_latest);
    if (m_previous.level != level || m_previous.seconds != seconds)
        m_previous = {};
    // The same seeds each time, so that an edit that changes nothing gives the same games.
    std::vector<Trial> trials = idleTrialsFor(project, level, seconds);
    std::ranges::copy(trialsFor(allSkills, gamesAPilot, 1, seconds, level), std::back_inserter(trials));
    m_latest = {m_document.projectPointer(), level, seconds, trials.size()};
    m_clock.start();
    m_runner.start(m_latest.project, std::move(trials));
    collect();
}

void PlaytestRuns::collect()
{
    if (m_latest.project) {
        m_latest.reports = m_runner.reports();
        m_latest.milliseconds = m_clock.elapsed();
    }
    Q_EMIT reported();
}

} // namespace sw
