#pragma once

#include <QFile>
#include <QTemporaryDir>

namespace sw {

/// A folder that lasts as long as a test.
class Scratch
{
public:
    QString folder() const { return m_folder.path(); }
    QString path(const QString &name) const { return m_folder.filePath(name); }

    /// Returns the file's path.
    QString write(const QString &name, QByteArrayView bytes) const
    {
        QFile file(path(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), bytes.size()) != bytes.size())
            qFatal("%s", qPrintable(file.errorString()));
        return path(name);
    }

    QByteArray read(const QString &name) const
    {
        QFile file(path(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private:
    QTemporaryDir m_folder;
};

} // namespace sw
