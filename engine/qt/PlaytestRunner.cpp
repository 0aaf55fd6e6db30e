#include "engine/qt/PlaytestRunner.h"

#include <QtConcurrentMap>

namespace sw {

PlaytestRunner::PlaytestRunner(int threads)
{
    if (threads > 0)
        m_pool.setMaxThreadCount(threads);
    else
        m_pool.setThreadPriority(QThread::IdlePriority);
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, this, &PlaytestRunner::progressed);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &PlaytestRunner::finished);
}

void PlaytestRunner::start(const ProjectPointer &project, std::vector<Trial> trials)
{
    cancel();
    m_cancelled = false;
    m_gameConfig = std::make_unique<GameConfig>(project);
    m_trialCount = static_cast<int>(trials.size());
    m_watcher.setFuture(QtConcurrent::mapped(&m_pool, std::move(trials), [this](const Trial &trial) {
        const GameReport report = playTrial(*m_gameConfig, trial, [this](const auto &...) { return !m_cancelled; });
        return m_cancelled ? std::nullopt : std::optional(report);
    }));
}

void PlaytestRunner::cancel()
{
    m_cancelled = true;
    m_watcher.cancel();
    wait();
}

std::vector<GameReport> PlaytestRunner::reports() const
{
    std::vector<GameReport> reports;
    const auto future = m_watcher.future();
    for (int i = 0; i < m_trialCount; ++i) {
        if (const std::optional<GameReport> report = future.isResultReadyAt(i) ? future.resultAt(i) : std::nullopt)
            reports.push_back(*report);
    }
    return reports;
}

} // namespace sw
