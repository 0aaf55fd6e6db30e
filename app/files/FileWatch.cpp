#include "app/files/FileWatch.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace sw {
namespace {

/// An editor may save in several steps, and only the last is worth reading.
constexpr int settlingMilliseconds = 200;

/// Empty for a file that is not there.
QByteArray digestOf(const QString &path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result()
                                                                                             : QByteArray();
}

} // namespace

FileWatch::FileWatch()
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(settlingMilliseconds);
    m_settling.callOnTimeout(this, &FileWatch::look);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    // Many editors replace the file, which ends the watch on it. The folder tells when it is back.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_settling.isActive() && m_watcher.files().isEmpty())
            m_settling.start();
    });
}

void FileWatch::watch(const QString &path)
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    m_path = path;
    m_digest = digestOf(path);
    if (!path.isEmpty())
        m_watcher.addPaths({path, QFileInfo(path).absolutePath()});
}

void FileWatch::look()
{
    if (m_path.isEmpty() || !QFileInfo::exists(m_path))
        return;
    const QByteArray known = m_digest;
    watch(m_path);
    if (m_digest != known)
        Q_EMIT changed();
}

} // namespace sw
