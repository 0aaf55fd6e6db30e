#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace sw {

/// Says when another program has changed what a file holds.
class FileWatch : public QObject
{
    Q_OBJECT

public:
    FileWatch();

    /// Takes what the file holds now as known. An empty path watches nothing.
    void watch(const QString &path);

Q_SIGNALS:
    void changed();

private:
    void look();

    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    QString m_path;
    QByteArray m_digest;
};

} // namespace sw
