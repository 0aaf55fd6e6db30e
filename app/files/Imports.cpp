#include "app/files/Imports.h"

#include "editor/exchange/ImportDialog.h"
#include "editor/widgets/Widgets.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>

namespace sw {
namespace {

bool isMoreThanShapes(const Project &project)
{
    return !project.levels.empty() || !project.settings.sounds.empty() || !project.tunes.empty() ||
           std::ranges::any_of(project.settings.values, &std::optional<Value>::has_value);
}

} // namespace

QStringList localFilesIn(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            paths += url.toLocalFile();
    }
    return paths;
}

Imports::Imports(QWidget *window, Document &document, ProjectFiles &files)
    : m_window(window), m_document(document), m_files(files)
{
    connect(&files, &ProjectFiles::artworkChosen, this, &Imports::importFile);
}

QString Imports::folder() const
{
    return m_folder.isEmpty() ? QFileInfo(m_files.recent().value(0)).path() : m_folder;
}

void Imports::chooseAndImport()
{
    const QString filter = tr(
        "Drawings, models, vertex lists and projects (*.svg *.svgz *.obj *.txt *.csv *.tsv *.json *.SVG *.SVGZ *.OBJ *.TXT *.CSV *.TSV *.JSON);;All files (*)");
    if (const QString path = QFileDialog::getOpenFileName(m_window, tr("Import"), folder(), filter); !path.isEmpty())
        importFile(path);
}

void Imports::offerFile(Imported imported, const QString &path)
{
    m_folder = QFileInfo(path).path();
    offer(std::move(imported), displayName(path));
}

void Imports::takeDropped(const QStringList &paths)
{
    for (const QString &path : paths) {
        Imported imported = sw::importFile(path);
        const Project &project = imported.project;
        bool opens = imported.format == Format::Replay || imported.format == Format::Page ||
                     (imported.format == Format::Json && project.shapes.empty() && project.meshes.empty());
        if (!opens && imported.isValid() && isMoreThanShapes(project)) {
            const QString text = tr("Open %1, or import its shapes into this project?").arg(displayName(path));
            const int answer = ask(m_window, text, {{tr("Open")}, {tr("Import…")}});
            if (answer < 0)
                return;
            opens = answer == 0;
        }
        if (opens)
            m_files.open(path);
        else
            offer(std::move(imported), displayName(path));
    }
}

void Imports::paste()
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    if (const QStringList paths = data ? localFilesIn(*data) : QStringList(); !paths.isEmpty()) {
        for (const QString &path : paths)
            importFile(path);
        return;
    }
    QByteArray bytes = data ? data->data("image/svg+xml") : QByteArray();
    if (bytes.isEmpty())
        bytes = QGuiApplication::clipboard()->text().toUtf8();
    if (const std::optional<Format> format = formatOf({}, bytes))
        offer(importBytes(bytes, *format, tr("pasted")), tr("Clipboard"));
    else
        inform(m_window, tr("The clipboard holds no SVG, OBJ, JSON or vertex list, and no file."));
}

void Imports::offer(Imported imported, const QString &name)
{
    if (!m_files.mendOrRefuse(imported, name))
        return;
    m_files.finishEditing();
    if (imported.project.shapes.empty() && imported.project.meshes.empty())
        inform(m_window, tr("%1 has no shapes or meshes of its own.").arg(name));
    else
        ImportDialog(m_window, m_document, std::move(imported), name).exec();
}

} // namespace sw
