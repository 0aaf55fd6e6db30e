#pragma once

#include "editor/document/Document.h"
#include "engine/qt/PlaytestRunner.h"

#include <QElapsedTimer>

namespace sw {

/// The latest playtest of a document, and the whole one before it. It outlives the panel that shows it, and plays the
/// project as it was at the start, whatever is edited meanwhile.
class PlaytestRuns : public QObject
{
    Q_OBJECT

public:
    struct Run {
        ProjectPointer project; ///< Null if there has been no run.
        LevelId level = LevelId::None;
        int seconds = 0;
        std::vector<GameReport> reports; ///< The games that have been played so far.
        qint64 milliseconds = 0;
        bool isWhole = false; ///< The run has played all its rounds.
    };

    explicit PlaytestRuns(const Document &document);

    // The settings of the next run.
    LevelId level = LevelId::None;
    int seconds = Trial::usualSeconds;

    void start();
    void cancel();
    bool isRunning() const { return m_isRunning; }

    const Run &latest() const { return m_latest; }
    /// The run to compare with. A run is kept for that only if it had the same level and the same time cap.
    const Run &previous() const { return m_previous; }

Q_SIGNALS:
    /// Emitted at the start of a run, about once a second, and at the end.
    void reported();

private:
    void startARound();
    void collect();

    const Document &m_document;
    PlaytestRunner m_runner;
    QElapsedTimer m_clock;
    bool m_isRunning = false;
    std::size_t m_earlierReports = 0; ///< How many of the latest run's reports are from rounds that are over.
    Run m_latest;
    Run m_previous;
};

} // namespace sw
