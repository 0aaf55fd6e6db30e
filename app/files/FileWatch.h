#pragma once

#include <QTimer>

#include <array>
#include <cstdint>
#include <optional>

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
    /// A file's identity, size and time of change, or zeros if there is none.
    using Stamp = std::array<std::int64_t, 5>;

    void look();

    QTimer m_timer;
    QString m_path;
    Stamp m_latest{};
    std::optional<Stamp> m_reported;
};

} // namespace sw
