#include "app/files/ProjectFiles.h"

#include "editor/document/Edits.h"
#include "editor/widgets/Widgets.h"
#include "engine/formats/Files.h"
#include "engine/formats/Import.h"
#include "engine/formats/PresetTexts.h"
#include "engine/formats/ProjectWriter.h"

#include <QApplication>
#include <QFileDialog>
#include <QPointer>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSettings>

namespace sw {
namespace {

constexpr auto recentKey = "files/recent";
constexpr qsizetype mostRecent = 8;

QString filter()
{
    return ProjectFiles::tr("Starwright projects (*.json *.JSON);;All files (*)");
}

} // namespace

QString displayName(const QString &source)
{
    if (source.isEmpty())
        return ProjectFiles::tr("Untitled");
    const QString preset = source.section(u':', 1);
    return isPreset(source) ? shownText(QString(preset.left(1).toUpper() + preset.mid(1)).toStdString())
                            : QFileInfo(source).fileName();
}

ProjectFiles::ProjectFiles(QWidget *window, Document &document)
    : m_window(window), m_document(document), m_recovery(document)
{
    connect(&m_watch, &FileWatch::changed, this, &ProjectFiles::reload);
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

void ProjectFiles::setSource(const QString &source)
{
    m_source = source.isEmpty() || isPreset(source) ? source : QFileInfo(source).absoluteFilePath();
    m_recovery.setSource(m_source);
    m_watch.watch(hasFile() ? m_source : QString());
    if (hasFile()) {
        m_lastFile = m_source;
        QStringList files = QStringList(m_source) + recent();
        files.removeDuplicates();
        QSettings().setValue(recentKey, files.mid(0, mostRecent));
    }
    Q_EMIT sourceChanged();
}

void ProjectFiles::create()
{
    Project project;
    spellOut(project);
    // Read back, its shapes are its own and no longer the built-in ones.
    adopt(readProject(writeProject(project)), {});
}

void ProjectFiles::chooseAndOpen()
{
    const QString path =
        QFileDialog::getOpenFileName(m_window, tr("Open a Project"), QFileInfo(recent().value(0)).path(), filter());
    if (!path.isEmpty())
        open(path);
}

bool ProjectFiles::open(const QString &source)
{
    if (isArtwork(source)) {
        Q_EMIT artworkChosen(source);
        return false;
    }
    ReadResult read = loadProject(source);
    if (!read.isAReplay())
        return adopt(std::move(read), source);
    Q_EMIT replayChosen(source);
    return false;
}

bool ProjectFiles::mendOrRefuse(ReadResult &read, const QString &name)
{
    if (read.isValid())
        return true;
    const QString problems = describe(read.problems, name).mid(0, 8).join(u'\n');
    if (!read.needsFitting()) {
        PlainMessage(m_window, QMessageBox::Warning, tr("%1 cannot be opened.\n\n%2").arg(name, problems),
                     QMessageBox::Ok)
            .exec();
        return false;
    }
    PlainMessage question(
        m_window, QMessageBox::Question,
        tr("%1\n\nScale such shapes to fit [-1..1]? The file changes only when you save.").arg(problems),
        QMessageBox::Cancel);
    question.setDefaultButton(question.addButton(tr("Fit"), QMessageBox::AcceptRole));
    if (question.exec() == QMessageBox::Cancel)
        return false;
    read.fitShapes();
    return true;
}

bool ProjectFiles::adopt(ReadResult read, const QString &source)
{
    const bool fitted = read.needsFitting();
    const bool reopening = hasFile() && m_document.isModified() && QFileInfo(source) == QFileInfo(m_source);
    if (!mendOrRefuse(read, displayName(source)) || !mayDropEdits())
        return false;
    if (reopening && !m_document.isModified())
        return true; // It has just been saved, and what was read before that is out of date.
    m_document.open(std::move(read.project));
    m_document.setModified(fitted);
    m_recovery.discard();
    setSource(source);
    Q_EMIT noticed(describe(read.problems, displayName(source)).mid(0, 3).join(u'\n'));
    return true;
}

void ProjectFiles::openNeighbour(int step)
{
    const QStringList sources = m_lastFile.isEmpty() ? presets() : presets() << m_lastFile;
    open(sources[(sources.indexOf(m_source) + step + sources.size()) % sources.size()]);
}

void ProjectFiles::finishEditing()
{
    m_document.cancelGesture();
    m_document.finishDraft();
    if (QWidget *field = QApplication::focusWidget(); field && field->inherits("QLineEdit")) {
        // A table's cell closes as it loses the focus, and the table then takes that.
        QWidget *holder = field->parentWidget();
        const QPointer<QWidget> guard(field);
        field->clearFocus();
        (guard && guard->isVisible() ? field : holder)->setFocus();
    }
}

bool ProjectFiles::save()
{
    return hasFile() ? saveTo(m_source) : saveAs();
}

bool ProjectFiles::saveAs()
{
    finishEditing();
    const QString suggestion =
        hasFile() ? m_source : QFileInfo(recent().value(0)).dir().absoluteFilePath(tr("my-game") + ".json");
    QFileDialog dialog(m_window, tr("Save the Project"), suggestion, filter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("json");
    return dialog.exec() == QDialog::Accepted && saveTo(dialog.selectedFiles().front());
}

bool ProjectFiles::saveTo(const QString &path)
{
    finishEditing();
    const QByteArray bytes = writeProject(m_document.project());
    if (bytes.size() > limits::fileBytes) {
        PlainMessage(
            m_window, QMessageBox::Warning,
            tr("The project would take over %1 MiB, and so could not be opened again. Delete a mesh or a level first.")
                .arg(limits::fileBytes >> 20),
            QMessageBox::Ok)
            .exec();
        return false;
    }
    while (const std::optional<QString> reason = saveAtomically(path, bytes)) {
        PlainMessage question(
            m_window, QMessageBox::Warning,
            tr("%1 could not be saved: %2\n\nThe file is as it was, and your edits are still here.").arg(path, *reason),
            QMessageBox::Retry | QMessageBox::Cancel);
        const QPushButton *elsewhere = question.addButton(tr("Save As…"), QMessageBox::ActionRole);
        if (question.exec() != QMessageBox::Retry)
            return question.clickedButton() == elsewhere && saveAs();
    }
    m_document.setModified(false);
    setSource(path);
    Q_EMIT noticed({});
    return true;
}

bool ProjectFiles::mayDropEdits()
{
    finishEditing();
    if (!m_document.isModified())
        return true;
    PlainMessage question(m_window, QMessageBox::Question, tr("Save your edits to %1?").arg(displayName(m_source)),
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
        project = std::move(other);
    });
}

void ProjectFiles::reload()
{
    if (m_askingToReload)
        return;
    const QString name = displayName(m_source);
    if (m_document.isModified() && loadProject(m_source).isValid()) {
        const QScopedValueRollback asking(m_askingToReload, true);
        PlainMessage question(
            m_window, QMessageBox::Question,
            tr("%1 has changed on disk, and you have unsaved edits here.\n\nIf you reload it, Undo brings your edits back.")
                .arg(name));
        const QPushButton *reloading = question.addButton(tr("Reload"), QMessageBox::AcceptRole);
        question.setDefaultButton(question.addButton(tr("Keep Mine"), QMessageBox::RejectRole));
        question.exec();
        if (question.clickedButton() != reloading) {
            m_document.setModified(true); // No step of the history matches the file any more.
            return;
        }
    }

    ReadResult read = loadProject(m_source);
    const QString problems = describe(read.problems, name).mid(0, 3).join(u'\n');
    if (!read.isValid()) {
        Q_EMIT noticed(tr("%1 has changed on disk, but was not reloaded:\n%2").arg(name, problems));
        return;
    }
    replaceWith(std::move(read.project), tr("Reload"));
    m_document.setModified(false);
    Q_EMIT noticed(problems);
}

/// The copy goes on top of the file as an undo step, so that whatever the file has gained since is not lost.
bool ProjectFiles::restore(const RecoveryCopy &copy)
{
    ReadResult kept = loadProject(copy.projectPath());
    const ReadResult saved = loadProject(copy.source());
    if (!mendOrRefuse(kept, copy.projectPath()) || !adopt(saved.isValid() ? saved : kept, copy.source()))
        return false;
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
        QString text = tr("Starwright did not close properly. It kept your unsaved edits to %1, from %2.")
                           .arg(displayName(copy->source()), QLocale().toString(copy->time(), QLocale::ShortFormat));
        if (QFileInfo(copy->source()).lastModified() > copy->time())
            text +=
                "\n\n" +
                tr("The file has changed since then. If you restore the edits, Undo goes back to the file as it is now.");
        PlainMessage question(m_window, QMessageBox::Question, text);
        QPushButton *restoring = question.addButton(tr("Restore"), QMessageBox::AcceptRole);
        const QPushButton *discard = question.addButton(tr("Discard"), QMessageBox::DestructiveRole);
        question.addButton(tr("Ask Next Time"), QMessageBox::RejectRole);
        question.setDefaultButton(restoring);
        question.exec();
        if (question.clickedButton() == discard) {
            copy->remove();
        } else if (question.clickedButton() == restoring && restore(*copy)) {
            if (copy != copies.back())
                Q_EMIT noticed(
                    tr("Another window's edits were kept too. They are under File > Recover Unsaved Edits."));
            return;
        }
    }
}

} // namespace sw
