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

    /// Each of these returns false if it failed or the user backed out, and the document is then as it was.
    bool open(const QString &source);
    bool adopt(Imported read, const QString &source);
    bool save();
    bool saveAs();

    /// Says why a file cannot be opened, and returns false.
    static bool refuse(QWidget *window, const QString &name, const QStringList &reasons);
    /// Says why a file cannot be used, or offers to fit its shapes. Returns whether it can be used now.
    bool mendOrRefuse(ReadResult &read, const QString &name);

    /// Text that is typed and corners that are placed count, and a drag that is not finished does not.
    void finishEditing();

    /// Asks about unsaved edits.
    bool mayClose();

    /// For the title screen: the open preset's group, the other groups, and the file that was opened or saved last.
    std::vector<Offer> offers() const;

    void offerRecovery();

    /// Reloads the file if it has changed, or says why not. The watch calls this by itself.
    void followFile();

    /// Is asked before another project is opened or made, which ends the games that are under way.
    std::function<bool()> mayEndGame = [] { return true; };

Q_SIGNALS:
    void sourceChanged();
    /// The new project has nothing to play yet.
    void startedEmpty();
    /// A file that was to be opened is a replay.
    void replayChosen(const QString &path);
    /// It is a drawing or a model.
    void artworkChosen(const QString &path);

    /// Something worth knowing that needs no answer. An empty text withdraws it.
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
    FileBytes m_loaded; ///< What was last loaded or saved.
    FileBytes m_seen; ///< What the user was last told about.
    bool m_reloadWaits = false;
};

} // namespace sw
