#include "app/play/SettingsStorage.h"

#include "engine/formats/Files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace sw {

QString SettingsStorage::replayPath(const std::string &name)
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/replays/" +
           QString::fromStdString(name);
}

Storage::Texts SettingsStorage::read(const std::string &key) const
{
    // A new QSettings sees what another window has written.
    Texts texts;
    for (const QString &text : QSettings().value(QString::fromStdString(key)).toStringList())
        texts.push_back(text.toStdString());
    return texts;
}

void SettingsStorage::write(const std::string &key, const Texts &texts)
{
    QStringList list;
    std::ranges::transform(texts, std::back_inserter(list), QString::fromStdString);
    m_writer.setValue(QString::fromStdString(key), list.size() == 1 ? QVariant(list.front()) : list);
}

std::string SettingsStorage::digest(std::string_view text) const
{
    return QCryptographicHash::hash(text, QCryptographicHash::Sha1).toHex().toStdString();
}

std::string SettingsStorage::addReplay(std::string_view text)
{
    std::string name = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString() + ".json";
    // The score counts even if its replay cannot be kept. Watching it then says that the file is missing.
    if (!text.empty() && QFileInfo(replayPath(name)).dir().mkpath("."))
        std::ignore = saveAtomically(replayPath(name), text);
    return name;
}

void SettingsStorage::removeReplay(const std::string &name)
{
    QFile::remove(replayPath(name));
}

} // namespace sw
