// Keeps a copy of unsaved work, apart from the user's file, and finds the copies that a crash left behind.
// Each window has its own copy and holds a lock on it, so a copy whose lock can be taken has lost its window.
#pragma once

#include "editor/document/Document.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

namespace sw {

/// The file or preset that the unsaved work began from.
struct RecoverySource {
    QString path; ///< A file's path or a preset.
    /// The digest of the file's contents when the work began. It is empty if there was no file, or if the contents are
    /// not known.
    QByteArray digest;
};

/// A copy and the lock on it.
class RecoveryCopy
{
public:
    explicit RecoveryCopy(const QString &stem);

    bool lock() { return m_lock.isLocked() || m_lock.tryLock(0); }

    QString projectPath() const { return m_stem + ".json"; }
    QDateTime time() const;

    RecoverySource source() const;

    [[nodiscard]] std::optional<QString> write(QByteArrayView project, const RecoverySource &source) const;
    void remove() const;

private:
    QString m_stem;
    QLockFile m_lock;
};

class Recovery : public QObject
{
    Q_OBJECT

public:
    explicit Recovery(const Document &document);

    const RecoverySource &source() const { return m_source; }
    void setSource(const RecoverySource &source) { m_source = source; }

    /// Updates the copy at once: writes it, or removes it if there is no unsaved work. Returns whether that worked.
    bool flush();

    /// Removes the copy. Call it when the work is saved, or the user has chosen to drop it.
    void discard();

    /// The copies whose windows are gone, newest first. Each stays locked while the caller holds it, so that two
    /// windows do not offer the same copy.
    static std::vector<std::unique_ptr<RecoveryCopy>> orphans();

Q_SIGNALS:
    void failed(const QString &reason);

private:
    void flushSoon();
    Project workToKeep() const;

    const Document &m_document;
    RecoveryCopy m_copy;
    RecoverySource m_source;
    QTimer m_timer;
    bool m_failing = false;
};

} // namespace sw
