#pragma once

#include "engine/asteroids/Playtest.h"

#include <QFutureWatcher>
#include <QThreadPool>

#include <atomic>

namespace sw {

/// `games` for each pilot, with seeds from `firstSeed` up. The pilots take turns, so a part of the list is a fair
/// sample.
std::vector<Trial> trialsFor(std::span<const Skill> skills, int games, std::uint64_t firstSeed, int seconds);

/// Plays trials on several threads.
class Runner : public QObject
{
    Q_OBJECT

public:
    /// By default it uses every core, at a priority that leaves the window its share.
    explicit Runner(int threads = 0);
    ~Runner() override { cancel(); }

    void start(const ProjectPointer &project, std::vector<Trial> trials);
    /// Stops within a tick. The games that were finished stay.
    void cancel();
    void wait() { m_watcher.waitForFinished(); }

    bool isRunning() const { return m_watcher.isRunning(); }
    /// The finished games, in the order of their trials.
    std::vector<GameReport> reports() const;
    /// Of the last start.
    const Rulebook &rulebook() const { return *m_rulebook; }

Q_SIGNALS:
    void progressed(int games);
    void finished();

private:
    QThreadPool m_pool;
    QFutureWatcher<std::optional<GameReport>> m_watcher;
    std::unique_ptr<const Rulebook> m_rulebook;
    int m_trialCount = 0;
    std::atomic<bool> m_cancelled = false;
};

} // namespace sw
