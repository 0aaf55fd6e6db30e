#include "app/files/ReplayFiles.h"

#include "app/play/GameInProgress.h"
#include "editor/document/Edits.h"
#include "editor/widgets/SaveDialog.h"
#include "editor/widgets/Widgets.h"
#include "engine/formats/Files.h"
#include "engine/formats/ReplayFile.h"
#include "engine/json/ProjectWriter.h"
#include "engine/player/dangerous/DangerousStage.h"

#include <QEventLoop>
#include <QFileDialog>
#include <QFutureWatcher>
#include <QProgressDialog>
#include <QtConcurrentRun>

namespace sw {
namespace {

constexpr int quietMilliseconds = 400;

QString replayFilter()
{
    return ReplayFiles::tr("Starwright replays (*.json *.JSON);;All files (*)");
}

void watch(Player &player, Timeline timeline)
{
    player.choose(GameId::Asteroids);
    player.asteroids().watch(std::move(timeline));
}

void watch(Player &player, VoyageTimeline timeline)
{
    player.choose(GameId::Dangerous);
    player.dangerous().watch(std::move(timeline));
}

} // namespace

ReplayFiles::ReplayFiles(QWidget *window, Document &document, ProjectFiles &files, PlayerHost &host)
    : m_window(window), m_document(document), m_files(files), m_player(host.player())
{
    connect(&files, &ProjectFiles::replayChosen, this, [this](const QString &path) { open(path, WithProject::Yes); });
    connect(
        &host, &PlayerHost::replayRequested, this,
        [this](const std::string &name) { open(SettingsStorage::replayPath(name), WithProject::No); },
        Qt::QueuedConnection);
}

void ReplayFiles::save()
{
    const auto textOf = [](const auto &replay) { return replay ? writeReplay(*replay) : std::string(); };
    const std::string text = m_player.current() == GameId::Asteroids
                                 ? textOf(m_player.asteroids().session().replay())
                                 : textOf(m_player.dangerous().timeline().wholeReplay());
    if (!text.empty())
        saveThroughDialog(m_window, tr("Save the Replay"),
                          QFileInfo(m_files.recent().value(0)).dir().absoluteFilePath(tr("replay") + ".json"),
                          replayFilter(), text);
    else if (m_player.stage().span().end > Replay::mostTicks)
        warn(m_window, tr("A replay holds up to four hours, and this game is longer."));
    else
        warn(
            m_window,
            tr("A replay holds one version of a project, and this game was edited while it ran. Restart, and the new game can be saved."));
}

void ReplayFiles::chooseAndOpen()
{
    const QString path = QFileDialog::getOpenFileName(m_window, tr("Open a Replay"),
                                                      QFileInfo(m_files.recent().value(0)).path(), replayFilter());
    if (!path.isEmpty())
        open(path, WithProject::Yes);
}

bool ReplayFiles::mayReplaceGame(GameId game)
{
    return mayEndGame(m_window, m_player, game, tr("Watching this ends the game that you are playing."), tr("Watch"));
}

/// Runs `play` on another thread, and records the ticks that it visits. Returns nothing if the user cancels.
// With `class` in place of `typename`, the lupdate of Qt 6.4 would file the texts below under a class named Play.
template <typename Game, typename Play>
std::optional<BasicHistory<Game>> ReplayFiles::simulate(const BasicReplay<Game> &start, std::int64_t ticks,
                                                        const Play &play)
{
    BasicHistory<Game> history = start.emptyHistory(GameConfig(start.project));
    const QFuture<void> future = QtConcurrent::run([&](QPromise<void> &promise) {
        promise.setProgressRange(0, static_cast<int>(ticks));
        play([&](const auto &inputs, const auto &events, const auto &world) {
            history.record(inputs, start.project, events, world);
            promise.setProgressValue(static_cast<int>(world.tick));
            return !promise.isCanceled();
        });
    });

    // Wait a little before showing a progress dialog. Most replays finish so soon that the dialog would only flash.
    QFutureWatcher<void> watcher;
    QEventLoop moment;
    connect(&watcher, &QFutureWatcherBase::finished, &moment, &QEventLoop::quit);
    watcher.setFuture(future);
    QTimer::singleShot(quietMilliseconds, &moment, &QEventLoop::quit);
    moment.exec(QEventLoop::ExcludeUserInputEvents);
    if (!future.isFinished()) {
        QProgressDialog dialog(tr("Playing the replay through…"), tr("Cancel"), 0, static_cast<int>(ticks) + 1,
                               m_window);
        connect(&watcher, &QFutureWatcherBase::progressValueChanged, &dialog, &QProgressDialog::setValue);
        connect(&watcher, &QFutureWatcherBase::finished, &dialog, &QDialog::accept);
        if (dialog.exec() != QDialog::Accepted)
            watcher.cancel();
    }
    watcher.waitForFinished();
    return future.isCanceled() ? std::nullopt : std::optional(std::move(history));
}

bool ReplayFiles::open(const QString &path, WithProject withProject)
{
    const QString name = QFileInfo(path).fileName();
    Problems problems;
    const std::optional<QByteArray> bytes = loadBytes(path, problems);
    if (!bytes)
        return ProjectFiles::refuse(m_window, name, describe(problems, name));
    return withGame(gameOfReplayFile(*bytes),
                    [&]<class Game>(Game) { return openAs<Game>(*bytes, name, withProject); });
}

template <class Game>
bool ReplayFiles::openAs(QByteArrayView bytes, const QString &name, WithProject withProject)
{
    Problems problems;
    std::optional<BasicReplay<Game>> replay = readReplay<Game>(bytes, problems);
    if (!replay)
        return ProjectFiles::refuse(m_window, name, describe(problems, name));
    if (!mayReplaceGame(Game::id))
        return false;

    // The replay's shapes and levels must have the same ids as those in the document.
    Project resolved = m_document.project();
    spellOut(resolved);
    const bool isOpen = writeProject(resolved) == writeProject(*replay->project);
    const bool adopts = !isOpen && withProject == WithProject::Yes;
    if (!adopts) {
        Project project = isOpen ? m_document.project() : *replay->project;
        keepIds(project, m_document.project());
        if constexpr (Game::id == GameId::Asteroids) {
            const Level *level = replay->project->findLevel(replay->level);
            replay->level = level ? project.findLevel(level->name)->id : LevelId::None;
        }
        replay->project = std::make_shared<const Project>(std::move(project));
    }

    std::optional<std::int64_t> divergence;
    auto history = simulate(*replay, replay->ticks, [&](const BasicTickVisitor<Game> &visit) {
        divergence = playBack(*replay, GameConfig(replay->project), visit).divergence;
    });
    if (!history)
        return false;
    const QString notice = divergence ? QString::fromStdString(divergenceText(*replay, *divergence)) : QString();
    if (divergence && replay->hasKnownRevision())
        return ProjectFiles::refuse(m_window, name, {notice});
    if (adopts && !m_files.adopt({{*replay->project}}, {}))
        return false;
    watch(m_player, BasicTimeline<Game>(std::move(*replay), std::move(*history)));
    Q_EMIT m_files.noticed(notice);
    return true;
}

void ReplayFiles::watchTrial(const ProjectPointer &project, const GameReport &game)
{
    if (!mayReplaceGame(GameId::Asteroids))
        return;
    const GameConfig gameConfig(project);
    Replay replay;
    if (std::optional<History> history = simulate(Replay::of(gameConfig, game.trial.start(*project), game.trial.seed),
                                                  game.ticks, [&](const TickVisitor &visit) {
                                                      replay = game.proof ? *game.proof
                                                                          : replayOf(gameConfig, game.trial, visit);
                                                      if (game.proof)
                                                          playBack(replay, gameConfig, visit);
                                                  }))
        watch(m_player, Timeline(std::move(replay), std::move(*history)));
}

} // namespace sw
