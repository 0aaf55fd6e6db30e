#pragma once

#include <QTimer>

#include <array>
#include <cstdint>
#include <optional>

namespace sw {

/// Reports when the file at a path may have changed, disappeared or come back. It polls, because the system's
/// notifications follow a file and not its path. They stop when a parent folder or a link's target is replaced.
class FileWatch : public QObject
{
    Q_OBJECT

public:
    explicit FileWatch(QObject *parent);

    /// Emits `changed` once at the start, since the file may have changed since it was read. An empty path stops the
    /// watching.
    void watch(const QString &path);

    /// Makes the next check emit `changed`, even if the file is still the same.
    void repeat() { m_reported.reset(); }

Q_SIGNALS:
    void changed();

private:
    /// A file's device, inode, size and time of change, or zeros if there is no file.
    using Stamp = std::array<std::int64_t, 5>;

    void look();

    QTimer m_timer;
    QString m_path;
    Stamp m_latest{};
    std::optional<Stamp> m_reported;
};

} // namespace sw
