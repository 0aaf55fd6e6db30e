#include "editor/playtest/Runner.h"

#include <QtConcurrentMap>

namespace sw {

std::vector<Trial> trialsFor(std::span<const Skill> skills, int games, std::uint64_t firstSeed, int seconds)
{
    std::vector<Trial> trials;
    for (int game = 0; game < games; ++game) {
        for (const Skill skill : skills)
            trials.push_back({skill, firstSeed + game, seconds});
    }
    return trials;
}

Runner::Runner(int threads)
{
    if (threads > 0)
        m_pool.setMaxThreadCount(threads);
    else
        m_pool.setThreadPriority(QThread::IdlePriority);
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, this, &Runner::progressed);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &Runner::finished);
}

void Runner::start(const ProjectPointer &project, std::vector<Trial> trials)
{
    cancel();
    m_cancelled = false;
    m_rulebook = std::make_unique<Rulebook>(project);
    m_trialCount = static_cast<int>(trials.size());
    m_watcher.setFuture(QtConcurrent::mapped(&m_pool, std::move(trials), [this](const Trial &trial) {
        const GameReport report = playTrial(*m_rulebook, trial, [this](const auto &...) { return !m_cancelled; });
        return m_cancelled ? std::nullopt : std::optional(report);
    }));
}

void Runner::cancel()
{
    m_cancelled = true;
    m_watcher.cancel();
    wait();
}

std::vector<GameReport> Runner::reports() const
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
