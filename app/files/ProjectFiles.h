// Ties the document to its file: New, Open, Save, reloading and recovery, with the questions that they ask.
#pragma once

#include "app/files/FileWatch.h"
#include "app/files/Recovery.h"
#include "engine/formats/Import.h"
#include "engine/player/Shell.h"

namespace sw {

/// What a path or a preset is called in menus and titles.
QString displayName(const QString &source);

class ProjectFiles : public QObject
{
    Q_OBJECT

public:
    ProjectFiles(QWidget *window, Document &document);

    /// A path, a preset, or empty for a new project.
    const QString &source() const { return m_source; }
    QStringList recent() const;

    void create();
    void chooseAndOpen();

    /// Each of these four returns false if it failed or the user cancelled. The document is then unchanged.
    bool open(const QString &source);
    bool adopt(Imported read, const QString &source);
    bool save();
    bool saveAs();

    /// Says why a file cannot be opened, and returns false.
    static bool refuse(QWidget *window, const QString &name, const QStringList &reasons);
    /// Says why a file cannot be used, or offers to fit its shapes. Returns whether it can be used now.
    bool mendOrRefuse(ReadResult &read, const QString &name);

    /// Commits text that is being typed and an outline that is being drawn, and cancels an unfinished drag.
    void finishEditing();

    /// Asks about unsaved edits.
    bool mayClose();

    /// The projects that the title screen offers: the open preset's group, the other groups, and the file that was
    /// opened or saved last.
    std::vector<Offer> offers() const;

    void offerRecovery();

    /// Reloads the file if it has changed, or tells the user why it was not reloaded. The file watch calls this.
    void followFile();

    /// Called before another project is opened or created, since that ends the running games. Returning false cancels.
    std::function<bool()> mayEndGame = [] { return true; };

Q_SIGNALS:
    void sourceChanged();
    /// The new project has nothing to play yet.
    void startedEmpty();
    /// A file that was to be opened is a replay.
    void replayChosen(const QString &path);
    /// A file that was to be opened is a drawing or a model.
    void artworkChosen(const QString &path);

    /// A notice for the user that needs no answer. An empty text withdraws the notice.
    void noticed(const QString &text);

private:
    bool hasFile() const;
    void setSource(const QString &source, const FileBytes &bytes);
    bool mayDropEdits();
    bool saveTo(const QString &path);
    void replaceWith(Project other, const QString &undoText);
    bool isEditUnderWay() const;
    void reload(ReadResult read);
    bool restore(const RecoveryCopy &copy);

    QWidget *m_window;
    Document &m_document;
    QString m_source;
    std::optional<Offer> m_lastFile;
    FileWatch m_watch{this};
    Recovery m_recovery;
    FileBytes m_loaded; ///< The file's contents when it was last loaded or saved.
    FileBytes m_seen; ///< The file's contents when it was last checked, so that each change is reported once.
    bool m_reloadWaits = false;
};

} // namespace sw
