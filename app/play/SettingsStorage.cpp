#include "app/play/SettingsStorage.h"

#include "engine/formats/Files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>
#include <QUuid>

#include <utility>

namespace sw {

SettingsStorage::SettingsStorage()
{
    m_flush.setSingleShot(true);
    m_flush.callOnTimeout(this, &SettingsStorage::flush);
    // Flush once at the start, so that unwritable settings are reported before there is a score to lose.
    m_flush.start(0);
}

void SettingsStorage::flush()
{
    m_writer.sync();
    const bool works = m_writer.status() != QSettings::AccessError && m_writer.isWritable();
    if (!works && !std::exchange(m_settingsHaveFailed, true))
        Q_EMIT failed(tr("Scores, voyages and settings will not be kept, because %1 cannot be written.")
                          .arg(m_writer.fileName()));
}

QString SettingsStorage::dataPath(const QString &name)
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + u'/' + name;
}

QString SettingsStorage::replayPath(const std::string &name)
{
    return dataPath("replays/" + QString::fromStdString(name));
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
    m_flush.start(0);
}

Storage::Texts SettingsStorage::groupsIn(const std::string &key) const
{
    QSettings settings;
    settings.beginGroup(QString::fromStdString(key));
    Texts groups;
    for (const QString &group : settings.childGroups())
        groups.push_back(group.toStdString());
    return groups;
}

std::string SettingsStorage::digest(std::string_view text) const
{
    return QCryptographicHash::hash(text, QCryptographicHash::Sha1).toHex().toStdString();
}

std::string SettingsStorage::addReplay(std::string_view text)
{
    std::string name = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString() + ".json";
    // The score counts even if its replay cannot be kept. Watching it then says that the file is missing.
    const QDir folder = QFileInfo(replayPath(name)).dir();
    const bool isLost = !text.empty() && (!folder.mkpath(".") || saveAtomically(replayPath(name), text));
    if (isLost && !m_settingsHaveFailed && !std::exchange(m_replaysHaveFailed, true))
        Q_EMIT failed(
            tr("The replays of high scores will not be kept, because %1 cannot be written.").arg(folder.path()));
    return name;
}

void SettingsStorage::removeReplay(const std::string &name)
{
    QFile::remove(replayPath(name));
}

} // namespace sw
