#include "app/play/Records.h"

#include "engine/formats/Files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

namespace sw {
namespace {

constexpr auto lastInitials = "game/initials";

} // namespace

Records::Records(const QString &project)
    : m_group("records/" + QCryptographicHash::hash(project.toUtf8(), QCryptographicHash::Sha1).toHex())
{
    load();
}

void Records::load()
{
    QSettings settings;
    settings.beginGroup(m_group);
    m_reached = settings.value("reached").toStringList();
    m_scores.resize(std::min<qsizetype>(settings.beginReadArray("scores"), tableSize));
    for (int i = 0; i < m_scores.size(); ++i) {
        settings.setArrayIndex(i);
        m_scores[i] = {settings.value("initials").toString(), settings.value("score").toLongLong(),
                       settings.value("replay").toString()};
    }
}

void Records::save() const
{
    QSettings settings;
    settings.beginGroup(m_group);
    settings.setValue("reached", m_reached);
    settings.beginWriteArray("scores", static_cast<int>(m_scores.size()));
    for (int i = 0; i < m_scores.size(); ++i) {
        settings.setArrayIndex(i);
        settings.setValue("initials", m_scores[i].initials);
        settings.setValue("score", m_scores[i].score);
        settings.setValue("replay", m_scores[i].replay);
    }
    settings.endArray();
}

QString Records::replayPath(const HighScore &entry)
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/replays/" + entry.replay;
}

// Each change reads first, since another window may have written in the meantime.

std::optional<qsizetype> Records::enter(qint64 score, QByteArrayView replay)
{
    load();
    const qsizetype place =
        std::ranges::count_if(m_scores, [score](const HighScore &entry) { return entry.score >= score; });
    if (score <= 0 || place >= tableSize)
        return {};
    const HighScore entry{QSettings().value(lastInitials, "AAA").toString(), score,
                          QUuid::createUuid().toString(QUuid::WithoutBraces) + ".json"};
    // The score counts even if its replay cannot be kept. Watching it then says that the file is missing.
    if (!replay.isEmpty() && QFileInfo(replayPath(entry)).dir().mkpath("."))
        std::ignore = saveAtomically(replayPath(entry), replay);
    m_scores.insert(place, entry);
    if (m_scores.size() > tableSize)
        QFile::remove(replayPath(m_scores.takeLast()));
    save();
    return place;
}

void Records::sign(qsizetype place, const QString &initials)
{
    const HighScore own = m_scores.value(place);
    load();
    const auto entry = std::find_if(m_scores.rbegin(), m_scores.rend(), [&](const HighScore &other) {
        return other.score == own.score && other.initials == own.initials;
    });
    if (entry != m_scores.rend())
        entry->initials = initials;
    QSettings().setValue(lastInitials, initials);
    save();
}

void Records::reach(const QString &level)
{
    load();
    if (hasReached(level))
        return;
    m_reached += level;
    save();
}

} // namespace sw
