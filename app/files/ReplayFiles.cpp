#include "app/files/ReplayFiles.h"

#include "editor/document/Edits.h"
#include "editor/widgets/SaveDialog.h"
#include "editor/widgets/Widgets.h"
#include "engine/formats/ReplayFile.h"
#include "engine/formats/json/ProjectWriter.h"

#include <QFileDialog>

namespace sw {
namespace {

QString filter()
{
    return ReplayFiles::tr("Starwright replays (*.json *.JSON);;All files (*)");
}

} // namespace

ReplayFiles::ReplayFiles(QWidget *window, Document &document, ProjectFiles &files, Game &game)
    : m_window(window), m_document(document), m_files(files), m_game(game)
{
    connect(&files, &ProjectFiles::replayChosen, this, [this](const QString &path) { open(path, WithProject::Yes); });
    connect(
        &game.asteroids().screens(), &Screens::replayRequested, this,
        [this](const QString &path) { open(path, WithProject::No); }, Qt::QueuedConnection);
}

void ReplayFiles::refuse(const QString &text) const
{
    PlainMessage(m_window, QMessageBox::Warning, text, QMessageBox::Ok).exec();
}

void ReplayFiles::save()
{
    if (const std::optional<Replay> replay = m_game.session().replay())
        saveThroughDialog(m_window, tr("Save the Replay"),
                          QFileInfo(m_files.recent().value(0)).dir().absoluteFilePath(tr("replay") + ".json"), filter(),
                          writeReplay(*replay));
    else if (m_game.session().history().end() > Replay::mostTicks)
        refuse(tr("A replay holds up to four hours, and this game is longer."));
    else
        refuse(tr(
            "A replay holds one version of a project, and this game was edited while it ran. Restart, and the new game can be saved."));
}

void ReplayFiles::chooseAndOpen()
{
    const QString path = QFileDialog::getOpenFileName(m_window, tr("Open a Replay"),
                                                      QFileInfo(m_files.recent().value(0)).path(), filter());
    if (!path.isEmpty())
        open(path, WithProject::Yes);
}

bool ReplayFiles::open(const QString &path, WithProject withProject)
{
    const QString name = QFileInfo(path).fileName();
    Problems problems;
    std::optional<Replay> replay = loadReplay(path, problems);
    QString divergence;
    if (replay) {
        if (const auto tick = playBack(*replay, Rulebook(replay->project)).divergence)
            divergence = explainDivergence(*replay, *tick);
    }
    if (!replay || (!divergence.isEmpty() && replay->rules == rulesRevision)) {
        refuse(tr("%1 cannot be opened.\n\n%2")
                   .arg(name, replay ? divergence : describe(problems, name).mid(0, 8).join(u'\n')));
        return false;
    }

    Project resolved = m_document.project();
    spellOut(resolved);
    const bool isOpen = writeProject(resolved) == writeProject(*replay->project);
    if (!isOpen && withProject == WithProject::Yes && !m_files.adopt({{*replay->project}}, {}))
        return false;

    const Level *level = replay->project->findLevel(replay->level);
    const std::string levelName = level ? level->name : std::string();
    Project project = isOpen ? m_document.project() : *replay->project;
    keepIds(project, m_document.project());
    replay->level = level ? project.findLevel(levelName)->id : LevelId::None;
    replay->project = std::make_shared<const Project>(std::move(project));
    watch(*replay);
    Q_EMIT m_files.noticed(divergence);
    return true;
}

void ReplayFiles::watch(const Replay &replay)
{
    m_game.choose(GameId::Asteroids);
    m_game.session().watch(replay);
}

} // namespace sw
