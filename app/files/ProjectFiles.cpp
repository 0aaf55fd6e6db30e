#include "app/files/ProjectFiles.h"

#include "app/files/NewProjectDialog.h"
#include "editor/document/Edits.h"
#include "editor/widgets/PendingInput.h"
#include "editor/widgets/SaveDialog.h"
#include "editor/widgets/Widgets.h"
#include "engine/content/Sharing.h"
#include "engine/formats/Files.h"
#include "engine/json/ProjectWriter.h"
#include "engine/text/PresetTexts.h"

#include <QApplication>
#include <QCryptographicHash>
#include <QFileDialog>
#include <QPushButton>
#include <QSettings>

#include <utility>

namespace sw {
namespace {

constexpr auto recentKey = "files/recent";
constexpr qsizetype mostRecent = 8;

/// The SHA-256 of the bytes in hexadecimal, or empty if there is no file.
QByteArray digestOf(const FileBytes &bytes)
{
    return bytes ? QCryptographicHash::hash(*bytes, QCryptographicHash::Sha256).toHex() : QByteArray();
}

bool holds(const QString &path, const QByteArray &digest)
{
    Problems problems;
    return !digest.isEmpty() && digestOf(loadBytes(path, problems)) == digest;
}

bool hasChangedSince(const RecoveryCopy &copy)
{
    const RecoverySource source = copy.source();
    const QFileInfo file(source.path);
    if (!file.isFile())
        return false;
    return source.digest.isEmpty() ? file.lastModified() > copy.time() : !holds(source.path, source.digest);
}

} // namespace

QString displayName(const QString &source)
{
    if (source.isEmpty())
        return ProjectFiles::tr("Untitled");
    const QString preset = source.section(u':', 1);
    return isPreset(source)
               ? QString::fromStdString(shownText(QString(preset.left(1).toUpper() + preset.mid(1)).toStdString()))
               : QFileInfo(source).fileName();
}

ProjectFiles::ProjectFiles(QWidget *window, Document &document)
    : m_window(window), m_document(document), m_recovery(document)
{
    connect(&m_watch, &FileWatch::changed, this, &ProjectFiles::followFile);
    connect(&m_recovery, &Recovery::failed, this, [this](const QString &reason) {
        Q_EMIT noticed(tr("The recovery copy cannot be written, so save often: %1").arg(reason));
    });
}

bool ProjectFiles::hasFile() const
{
    return !m_source.isEmpty() && !isPreset(m_source);
}

QStringList ProjectFiles::recent() const
{
    return QSettings().value(recentKey).toStringList();
}

void ProjectFiles::setSource(const QString &source, const FileBytes &bytes)
{
    m_loaded = m_seen = bytes;
    m_reloadWaits = false;
    m_source = source.isEmpty() || isPreset(source) ? source : QFileInfo(source).absoluteFilePath();
    m_recovery.setSource({m_source, digestOf(bytes)});
    m_watch.watch(hasFile() ? m_source : QString());
    if (hasFile()) {
        m_lastFile = {displayName(m_source).toStdString(), m_source.toStdString(), m_document.projectPointer()};
        QStringList files = QStringList(m_source) + recent();
        files.removeDuplicates();
        QSettings().setValue(recentKey, files.mid(0, mostRecent));
    }
    Q_EMIT sourceChanged();
}

void ProjectFiles::create()
{
    const std::optional<StartingPoint> start = askForStartingPoint(m_window);
    if (start && mayEndGame() && adopt({{start->project}}, {}) && start->isEmpty)
        Q_EMIT startedEmpty();
}

void ProjectFiles::chooseAndOpen()
{
    const QString path = QFileDialog::getOpenFileName(
        m_window, tr("Open a Project"), QFileInfo(recent().value(0)).path(),
        tr("Starwright projects and web pages (*.json *.html *.JSON *.HTML);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

bool ProjectFiles::open(const QString &source)
{
    if (isArtwork(source)) {
        Q_EMIT artworkChosen(source);
        return false;
    }
    Imported read = loadAsProject(source);
    if (read.format != Format::Replay)
        return (!read.isValid() || mayEndGame()) && adopt(std::move(read), source);
    Q_EMIT replayChosen(source);
    return false;
}

bool ProjectFiles::refuse(QWidget *window, const QString &name, const QStringList &reasons)
{
    warn(window, tr("%1 cannot be opened.\n\n%2").arg(name, reasons.mid(0, 8).join(u'\n')));
    return false;
}

bool ProjectFiles::mendOrRefuse(ReadResult &read, const QString &name)
{
    if (read.isValid())
        return true;
    if (!read.needsFitting())
        return refuse(m_window, name, describe(read.problems, name));
    const QString problems = describe(read.problems, name).mid(0, 8).join(u'\n');
    const QString text = tr("%1\n\nScale such shapes to fit [-1..1]? The file changes only when you save.");
    if (ask(m_window, text.arg(problems), {{tr("Fit")}}) != 0)
        return false;
    read.fitShapes();
    return true;
}

bool ProjectFiles::adopt(Imported read, const QString &source)
{
    const bool fitted = read.needsFitting();
    const FileBytes loaded = m_loaded;
    if (!mendOrRefuse(read, displayName(source)) || !mayDropEdits())
        return false;
    if (m_loaded != loaded && QFileInfo(source) == QFileInfo(m_source))
        return true; // The user has just saved to this same file, so `read` is out of date.
    m_document.open(std::move(read.project));
    m_document.setModified(fitted);
    m_recovery.discard();
    // The project in a web page has no file of its own: saving it there would destroy the page.
    const bool isInAPage = read.format == Format::Page;
    setSource(isInAPage ? QString() : source, isPreset(source) || isInAPage ? FileBytes() : read.bytes);
    Q_EMIT noticed(describe(read.problems, displayName(source)).mid(0, 3).join(u'\n'));
    return true;
}

std::vector<Offer> ProjectFiles::offers() const
{
    static QHash<QString, ProjectPointer> loaded;
    std::vector<Offer> offers;
    const auto offer = [&offers](const QString &name, const QString &preset) {
        if (!loaded.contains(preset))
            loaded[preset] = std::make_shared<const Project>(loadProject(preset).project);
        offers.push_back({name.toStdString(), preset.toStdString(), loaded[preset]});
    };
    const std::vector<PresetGroup> &groups = presetGroups();
    const auto holdsTheOpenOne = [this](const PresetGroup &group) { return group.sources.contains(m_source); };
    const std::size_t open = (std::ranges::find_if(groups, holdsTheOpenOne) - groups.begin()) % groups.size();
    for (const QString &preset : groups[open].sources)
        offer(displayName(preset), preset);
    // Each of the other groups appears as one picture. Opening that group's first game offers the rest of the group.
    for (std::size_t step = 1; step < groups.size(); ++step) {
        const PresetGroup &other = groups[(open + step) % groups.size()];
        offer(translated(other.title) + "...", other.sources.front());
    }
    if (m_lastFile)
        offers.push_back(*m_lastFile);
    return offers;
}

void ProjectFiles::finishEditing()
{
    finishPendingInput();
    m_document.cancelGesture();
    m_document.finishDraft();
}

bool ProjectFiles::save()
{
    // A project may have been read from a pipe, where saving would wait for a reader that never comes.
    return hasFile() && !isStream(m_source) ? saveTo(m_source) : saveAs();
}

bool ProjectFiles::saveAs()
{
    finishEditing();
    const QString suggestion =
        hasFile() ? m_source : QFileInfo(recent().value(0)).dir().absoluteFilePath(tr("my-game") + ".json");
    const std::optional<QString> path = chooseSavePath(
        m_window, tr("Save the Project"), suggestion, tr("Starwright projects (*.json *.JSON);;All files (*)"), "json");
    return path && saveTo(*path);
}

bool ProjectFiles::saveTo(const QString &path)
{
    finishEditing();
    const std::string bytes = writeProject(m_document.project());
    if (bytes.size() > limits::fileBytes) {
        warn(m_window,
             tr("The project would take over %1 MiB, and so could not be opened again. Delete a mesh or a level first.")
                 .arg(limits::fileBytes >> 20));
        return false;
    }
    if (QFileInfo(path).isFile() && QFileInfo(path) == QFileInfo(m_source) &&
        !holds(path, m_recovery.source().digest)) {
        const QString text =
            tr("%1 has changed on disk since it was loaded.\n\nIf you overwrite it, those changes are lost.");
        const int answer =
            ask(m_window, text.arg(displayName(path)),
                {{tr("Overwrite"), QMessageBox::DestructiveRole}, {tr("Save As…"), QMessageBox::ActionRole}});
        if (answer != 0)
            return answer == 1 && saveAs();
    }
    if (const std::optional<QString> reason = saveAtomically(path, bytes)) {
        PlainMessage question(
            m_window, QMessageBox::Warning,
            tr("%1 could not be saved: %2\n\nThe file is as it was, and your edits are still here.").arg(path, *reason),
            QMessageBox::Retry | QMessageBox::Cancel);
        const QPushButton *elsewhere = question.addButton(tr("Save As…"), QMessageBox::ActionRole);
        if (question.exec() == QMessageBox::Retry)
            return saveTo(path);
        return question.clickedButton() == elsewhere && saveAs();
    }
    m_document.setModified(false);
    setSource(path, QByteArray::fromStdString(bytes));
    Q_EMIT noticed({});
    return true;
}

bool ProjectFiles::mayDropEdits()
{
    finishEditing();
    const bool isMissing = m_loaded && !QFileInfo::exists(m_source);
    if (isMissing)
        followFile(); // The file watch may not have noticed yet.
    if (!m_document.isModified())
        return true;
    const QString text = isMissing ? tr("%1 has been moved or deleted. Save it again?") : tr("Save your edits to %1?");
    PlainMessage question(m_window, QMessageBox::Question, text.arg(displayName(m_source)),
                          QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    question.button(QMessageBox::Discard)->setText(tr("Discard"));
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool ProjectFiles::mayClose()
{
    if (!mayDropEdits())
        return false;
    m_recovery.discard();
    return true;
}

void ProjectFiles::replaceWith(Project other, const QString &undoText)
{
    m_document.edit(undoText, {}, [&other](Project &project) {
        keepIds(other, project);
        shareUnchanged(other, project);
        project = std::move(other);
    });
}

/// An open modal dialog counts as an edit, since it acts on the project as it was when the dialog opened.
bool ProjectFiles::isEditUnderWay() const
{
    return m_document.hasDraft() || m_document.isInGesture() || hasPendingInput() || QApplication::activeModalWidget();
}

void ProjectFiles::followFile()
{
    if (m_reloadWaits && isEditUnderWay()) {
        m_watch.repeat();
        return;
    }
    const QString name = displayName(m_source);
    const bool exists = QFileInfo(m_source).isFile();
    Problems problems;
    const FileBytes bytes = exists ? loadBytes(m_source, problems) : std::nullopt;
    const bool waited = std::exchange(m_reloadWaits, false);
    if (std::exchange(m_seen, bytes) == bytes && !waited)
        return;

    m_document.setFileDiffers(bytes != m_loaded);
    if (!exists) {
        Q_EMIT noticed(tr("%1 has been moved or deleted. Save to keep the project.").arg(name));
    } else if (bytes && bytes == m_loaded) {
        Q_EMIT noticed({});
    } else if (isEditUnderWay()) {
        m_reloadWaits = true;
        m_watch.repeat();
        Q_EMIT noticed(tr("%1 has changed on disk. Reloading waits until you finish what you are doing.").arg(name));
    } else {
        reload(bytes ? readProject(*bytes) : ReadResult{{}, problems});
    }
}

void ProjectFiles::reload(ReadResult read)
{
    const QString name = displayName(m_source);
    const QString problems = describe(read.problems, name).mid(0, 3).join(u'\n');
    if (!read.isValid()) {
        Q_EMIT noticed(tr("%1 has changed on disk, but was not reloaded:\n%2").arg(name, problems));
        return;
    }
    Q_EMIT noticed({});
    const FileBytes bytes = m_seen; // The file may change again while the question is open.
    if (m_document.history().hasEdits()) {
        const QString text = tr(
            "%1 has changed on disk, and you have unsaved edits here.\n\nIf you reload it, Undo brings your edits back.");
        if (ask(m_window, text.arg(name), {{tr("Keep Mine"), QMessageBox::RejectRole}, {tr("Reload")}}) != 1)
            return;
    }
    replaceWith(std::move(read.project), tr("Reload"));
    m_loaded = bytes;
    m_recovery.setSource({m_source, digestOf(bytes)});
    m_document.setModified(false);
    Q_EMIT sourceChanged();
    Q_EMIT noticed(problems);
}

/// Opens the file, and then applies the recovery copy as an undo step. Undo can then bring back any changes that the
/// file has had since the copy was made.
bool ProjectFiles::restore(const RecoveryCopy &copy)
{
    ReadResult kept = loadProject(copy.projectPath());
    const RecoverySource source = copy.source();
    const bool canBeRead = !source.path.isEmpty() && !isStream(source.path);
    const Imported saved = canBeRead ? loadAsProject(source.path) : Imported{kept};
    if (!mendOrRefuse(kept, copy.projectPath()) || !adopt(saved.isValid() ? saved : Imported{kept}, source.path))
        return false;
    // The recovered edits lack any later changes to the file. So Save must compare the file with the version that the
    // edits began from.
    m_recovery.setSource({m_source, source.digest});
    replaceWith(std::move(kept.project), tr("Restore"));
    if (!m_document.isModified())
        m_document.setModified(true);
    if (m_recovery.flush())
        copy.remove();
    return true;
}

void ProjectFiles::offerRecovery()
{
    const std::vector<std::unique_ptr<RecoveryCopy>> copies = Recovery::orphans();
    for (const std::unique_ptr<RecoveryCopy> &copy : copies) {
        QString text =
            tr("Starwright did not close properly. It kept your unsaved edits to %1, from %2.")
                .arg(displayName(copy->source().path), QLocale().toString(copy->time(), QLocale::ShortFormat));
        if (hasChangedSince(*copy))
            text +=
                "\n\n" +
                tr("The file has changed since then. If you restore the edits, Undo goes back to the file as it is now.");
        const int answer = ask(m_window, text,
                               {{tr("Restore")},
                                {tr("Discard"), QMessageBox::DestructiveRole},
                                {tr("Ask Next Time"), QMessageBox::RejectRole}});
        if (answer == 1) {
            copy->remove();
        } else if (answer == 0 && restore(*copy)) {
            if (copy != copies.back())
                Q_EMIT noticed(
                    tr("Another window's edits were kept too. They are under File > Recover Unsaved Edits."));
            return;
        }
    }
}

} // namespace sw
