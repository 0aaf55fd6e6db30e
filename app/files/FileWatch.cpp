#include "app/files/FileWatch.h"

#include "engine/formats/Files.h"

#include <QFileInfo>

#include <utility>

namespace sw {
namespace {

/// The time between checks. An editor may save in several steps, so a change is reported only once the file has stayed
/// the same for this long.
constexpr int pollMilliseconds = 150;

} // namespace

FileWatch::FileWatch(QObject *parent) : QObject(parent)
{
    m_timer.callOnTimeout(this, &FileWatch::look);
}

void FileWatch::watch(const QString &path)
{
    m_path = path;
    repeat();
    // A pipe can be read only once.
    if (path.isEmpty() || isStream(path))
        m_timer.stop();
    else
        m_timer.start(pollMilliseconds);
}

void FileWatch::look()
{
    const QFileInfo file(m_path);
    const Stamp stamp{file.canonicalFilePath(), file.size(), file.lastModified(), file.metadataChangeTime()};
    if (std::exchange(m_latest, stamp) == stamp && std::exchange(m_reported, stamp) != stamp)
        Q_EMIT changed();
}

} // namespace sw
