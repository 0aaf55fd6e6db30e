#pragma once

#include "app/files/ProjectFiles.h"
#include "engine/formats/Import.h"

class QMimeData;

namespace sw {

/// Brings drawings, models and other projects' shapes into the document: from the menu, a drop or the clipboard.
class Imports : public QObject
{
    Q_OBJECT

public:
    Imports(QWidget *window, Document &document, ProjectFiles &files);

    /// Where the last import came from, or else the last project.
    QString folder() const;

    void chooseAndImport();
    void importFile(const QString &path) { offerFile(sw::importFile(path), path); }
    /// The same, for a file that has been read.
    void offerFile(Imported imported, const QString &path);
    /// A replay or a page is opened, a whole game is opened or imported from as the user says, and the rest is
    /// imported.
    void takeDropped(const QStringList &paths);
    void paste();

private:
    void offer(Imported imported, const QString &name);

    QWidget *m_window;
    Document &m_document;
    ProjectFiles &m_files;
    QString m_folder;
};

QStringList localFilesIn(const QMimeData &data);

} // namespace sw
