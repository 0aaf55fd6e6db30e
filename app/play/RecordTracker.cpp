#include "app/play/RecordTracker.h"

#include "app/play/SettingsStorage.h"
#include "engine/formats/Files.h"
#include "engine/formats/ReplayFile.h"
#include "engine/json/ProjectWriter.h"

#include <QCoreApplication>
#include <QDir>

namespace sw {
namespace {

QString copyPath(const Records &records, int players)
{
    return SettingsStorage::dataPath(QString("projects/%1-%2.json").arg(records.id().c_str()).arg(players));
}

/// A text that identifies this release. It also differs between two builds whose settings or format versions differ.
std::string releaseMark(const Storage &storage)
{
    return QCoreApplication::applicationVersion().toStdString() + ' ' + Records::fingerprintOf(storage, {}, 1);
}

std::string releaseKey(const std::string &id)
{
    return "records/" + id + "/release";
}

/// The fingerprint that this release gives to the records' project. It is empty if neither a copy of the project nor a
/// replay can be read.
std::string presentFingerprint(const Storage &storage, const Records &records)
{
    for (int players = 1; players <= int{limits::players}; ++players) {
        if (ReadResult copy = loadProject(copyPath(records, players)); copy.isValid())
            return Records::fingerprintOf(storage, std::move(copy.project), players);
    }
    for (const HighScore &entry : records.scores()) {
        Problems problems;
        const std::optional<QByteArray> bytes = loadBytes(SettingsStorage::replayPath(entry.replay), problems);
        if (const std::optional<Replay> replay = bytes ? readReplay(*bytes, problems) : std::nullopt)
            return Records::fingerprintOf(storage, *replay->project, replay->players);
    }
    return {};
}

} // namespace

RecordTracker::RecordTracker(Storage &storage, const Document &document) : m_storage(storage), m_document(document)
{
    connect(&document, &Document::opened, this, [this] { m_isAnotherProject = true; });
    renewFingerprints();
}

void RecordTracker::renewFingerprints()
{
    const std::string release = releaseMark(m_storage);
    std::vector<std::pair<Records, std::string>> renewed;
    for (const std::string &id : m_storage.groupsIn("records")) {
        if (m_storage.text(releaseKey(id)) == release)
            continue;
        const Records records = Records::withId(m_storage, id);
        renewed.emplace_back(records, presentFingerprint(m_storage, records));
    }
    // All writes come after all reads, since a read between two writes would flush each write to the disk separately.
    for (auto &[records, fingerprint] : renewed) {
        records.setFingerprint(fingerprint);
        m_storage.write(releaseKey(records.id()), {release});
    }
}

void RecordTracker::noteProject()
{
    if (m_source.empty())
        return;
    for (int players = 1; players <= int{limits::players}; ++players) {
        Records records(m_storage, m_source, players);
        if (records.isEmpty())
            continue;
        const std::string fingerprint = Records::fingerprintOf(m_storage, *m_saved, players);
        const QString path = copyPath(records, players);
        if (fingerprint == records.fingerprint() && QFileInfo::exists(path))
            continue;
        records.setFingerprint(fingerprint);
        m_storage.write(releaseKey(records.id()), {releaseMark(m_storage)});
        // A failure is ignored: without the copy, the next release takes the project from a score's replay.
        if (QFileInfo(path).dir().mkpath("."))
            std::ignore = saveAtomically(path, writeProject(*m_saved));
    }
}

void RecordTracker::follow(const QString &source)
{
    const bool isTheSameProject = !std::exchange(m_isAnotherProject, false);
    if (!isTheSameProject || source.toStdString() != m_source)
        noteProject();
    const std::string former = std::exchange(m_source, source.toStdString());
    m_saved = m_document.projectPointer();
    if (m_source.empty())
        return;
    for (int players = 1; players <= int{limits::players}; ++players) {
        Records records(m_storage, m_source, players);
        if (isTheSameProject && former != m_source)
            records.absorb(Records(m_storage, former, players));
        records.gather(Records::fingerprintOf(m_storage, *m_saved, players));
    }
    noteProject();
}

} // namespace sw
