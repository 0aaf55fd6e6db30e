#include "app/files/FileWatch.h"

#include "engine/formats/Files.h"

#include <QFile>

#include <sys/stat.h>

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
    Stamp stamp{};
    if (struct stat file{}; stat(QFile::encodeName(m_path).constData(), &file) == 0)
        stamp = {static_cast<std::int64_t>(file.st_dev), static_cast<std::int64_t>(file.st_ino), file.st_size,
                 file.st_ctim.tv_sec, file.st_ctim.tv_nsec};
    if (std::exchange(m_latest, stamp) == stamp && std::exchange(m_reported, stamp) != stamp)
        Q_EMIT changed();
}

} // namespace sw
