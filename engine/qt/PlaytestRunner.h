#pragma once

#include "engine/playtest/Playtest.h"

#include <QFutureWatcher>
#include <QThreadPool>

#include <atomic>

namespace sw {

/// Plays trials on several threads.
class PlaytestRunner : public QObject
{
    Q_OBJECT

public:
    /// By default it uses every core, at a low priority so that the window stays responsive.
    explicit PlaytestRunner(int threads = 0);
    ~PlaytestRunner() override { cancel(); }

    void start(const ProjectPointer &project, std::vector<Trial> trials);
    /// Stops within a tick. The reports of finished games are kept.
    void cancel();
    void wait() { m_watcher.waitForFinished(); }

    bool isRunning() const { return m_watcher.isRunning(); }
    /// The finished games, in the order of their trials.
    std::vector<GameReport> reports() const;
    /// The config that was built by the last call of `start`.
    const GameConfig &gameConfig() const { return *m_gameConfig; }

Q_SIGNALS:
    void progressed(int games);
    void finished();

private:
    QThreadPool m_pool;
    QFutureWatcher<std::optional<GameReport>> m_watcher;
    std::unique_ptr<const GameConfig> m_gameConfig;
    int m_trialCount = 0;
    std::atomic<bool> m_cancelled = false;
};

} // namespace sw
