#pragma once

#include <QDateTime>
#include <QTimer>

#include <optional>
#include <tuple>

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
    /// Where a file really is, its size, and when its content and its attributes last changed.
    using Stamp = std::tuple<QString, qint64, QDateTime, QDateTime>;

    void look();

    QTimer m_timer;
    QString m_path;
    Stamp m_latest;
    std::optional<Stamp> m_reported;
};

} // namespace sw
