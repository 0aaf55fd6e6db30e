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
        ProjectPointer project; ///< Null if there has been none.
        LevelId level = LevelId::None;
        int seconds = 0;
        std::vector<GameReport> reports; ///< So far.
        qint64 milliseconds = 0;
        bool isWhole = false; ///< It has played all its rounds.
    };

    explicit PlaytestRuns(const Document &document);

    // For the next run.
    LevelId level = LevelId::None;
    int seconds = Trial::usualSeconds;

    void start();
    void cancel();
    bool isRunning() const { return m_isRunning; }

    const Run &latest() const { return m_latest; }
    /// Only one of the same level, with the same time cap, is kept to compare with.
    const Run &previous() const { return m_previous; }

Q_SIGNALS:
    /// At the start, about once a second, and at the end.
    void reported();

private:
    void startARound();
    void collect();

    const Document &m_document;
    PlaytestRunner m_runner;
    QElapsedTimer m_clock;
    bool m_isRunning = false;
    std::size_t m_earlierReports = 0; ///< How many of the latest run's are from rounds that are over.
    Run m_latest;
    Run m_previous;
};

} // namespace sw
