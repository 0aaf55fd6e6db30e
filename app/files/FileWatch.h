#pragma once

#include <QDateTime>
#include <QTimer>

#include <optional>
#include <tuple>

namespace sw {

/// Says when what is at a path may have changed, gone or come back. It polls, since the system's notifications follow a
/// file and not its path, and so end when a folder above it or a link's target is replaced.
class FileWatch : public QObject
{
    Q_OBJECT

public:
    explicit FileWatch(QObject *parent);

    /// It reports once at the start, since the file may have changed since it was read. An empty path watches nothing.
    void watch(const QString &path);

    /// Reports again at the next look, changed or not.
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
