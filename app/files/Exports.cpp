#include "app/files/Exports.h"

#include "editor/exchange/ClipDialog.h"
#include "editor/exchange/ExportDialog.h"
#include "editor/widgets/SaveDialog.h"
#include "editor/widgets/Widgets.h"
#include "engine/formats/Files.h"
#include "engine/formats/gif/Clip.h"
#include "engine/formats/web/PageWriter.h"

#include <QDesktopServices>
#include <QDir>
#include <QProgressDialog>
#include <QPushButton>
#include <QUrl>

namespace sw {

Exports::Exports(QWidget *window, const ProjectPointer &project, const QString &source, const QString &folder)
    : m_window(window), m_project(project)
{
    const QFileInfo file(source);
    const QString name = project->title.empty() ? tr("my-game") : fileNameFor(project->title);
    m_stem = source.isEmpty() || isPreset(source) ? QDir(folder).absoluteFilePath(name)
                                                  : file.dir().absoluteFilePath(file.completeBaseName());
}

std::optional<QString> Exports::save(const WrittenPage &page, const QString &title, const QString &extension,
                                     const QString &filter) const
{
    if (page.bytes.isEmpty()) {
        warn(m_window, page.refusal);
        return {};
    }
    return saveThroughDialog(m_window, title, m_stem + extension, filter, page.bytes);
}

void Exports::webPage(GameId game) const
{
    const WrittenPage page = writePage(*m_project, game);
    const std::optional<QString> path = save(page, tr("Export as a Web Page"), ".html", tr("Web pages (*.html)"));
    if (!path)
        return;
    const QString size = QLocale().formattedDataSize(page.bytes.size(), 0, QLocale::DataSizeSIFormat);
    const QString done =
        tr("%1 is the whole game, in %2. A computer can open it as a file. A phone needs it at a web address, so upload it as it is.")
            .arg(QFileInfo(*path).fileName(), size);
    PlainMessage question(m_window, page.warning.isEmpty() ? QMessageBox::Information : QMessageBox::Warning,
                          (done + "\n\n" + page.warning).trimmed(), QMessageBox::Close);
    question.setDefaultButton(question.addButton(tr("Open in the Browser"), QMessageBox::AcceptRole));
    if (question.exec() != QMessageBox::Close && !QDesktopServices::openUrl(QUrl::fromLocalFile(*path)))
        warn(m_window, tr("No browser could be started. Open %1 in one yourself.").arg(*path));
}

void Exports::zip(GameId game) const
{
    const WrittenPage zip = writePage(*m_project, game, {}, PageForm::Zip);
    const std::optional<QString> path = save(zip, tr("Export as a Zip"), ".zip", tr("Zip archives (*.zip)"));
    if (!path)
        return;
    const QString done =
        tr("Upload %1 as a game that is played in the browser. It holds the game as index.html, and cover.png for the site’s listing.")
            .arg(QFileInfo(*path).fileName());
    inform(m_window, (done + "\n\n" + zip.warning).trimmed());
}

void Exports::clip(const Timeline &timeline) const
{
    // The history is copied, since the game keeps running behind the dialogs.
    const History history = timeline.history(); // NOLINT(performance-unnecessary-copy-initialization)
    if (history.begin() == history.end()) {
        inform(m_window, tr("The timeline is empty. Let the game run first."));
        return;
    }
    const std::optional<TickRange> clip = askForClip(m_window, {history.begin(), history.end()}, timeline.world().tick);
    if (!clip)
        return;

    QProgressDialog progress(tr("Drawing the clip…"), tr("Cancel"), 0, static_cast<int>(clip->second - clip->first) + 1,
                             m_window);
    progress.setWindowModality(Qt::WindowModal);
    progress.show();
    const QByteArray bytes = writeClip(history, m_project, clip->first, clip->second, [&](std::int64_t tick) {
        progress.setValue(static_cast<int>(tick - clip->first));
        QCoreApplication::processEvents(); // The dialog would do this itself only after its first four seconds.
        return !progress.wasCanceled();
    });
    progress.hide();
    if (!bytes.isEmpty())
        saveThroughDialog(m_window, Text::tr("Export a Clip"), m_stem + ".gif", tr("GIF animations (*.gif)"), bytes);
}

} // namespace sw
