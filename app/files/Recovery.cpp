#include "app/files/Recovery.h"

#include "engine/content/Validation.h"
#include "engine/formats/Files.h"
#include "engine/json/ProjectWriter.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

#include <utility>

namespace sw {
namespace {

/// The wait before the copy is written. It counts from the first edit that the copy lacks, so that steady editing
/// cannot postpone the write.
constexpr int delayMilliseconds = 1500;

QDir folder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

RecoveryCopy::RecoveryCopy(const QString &stem) : m_stem(stem), m_lock(stem + ".lock")
{
    m_lock.setStaleLockTime(0); // The lock is stale only when its process has gone, however old the lock is.
}

QDateTime RecoveryCopy::time() const
{
    return QFileInfo(projectPath()).lastModified();
}

RecoverySource RecoveryCopy::source() const
{
    return {QString::fromUtf8(contentsOf(m_stem + ".source")), contentsOf(m_stem + ".digest")};
}

std::optional<QString> RecoveryCopy::write(QByteArrayView project, const RecoverySource &source) const
{
    if (std::optional<QString> failure = saveAtomically(m_stem + ".source", source.path.toUtf8()))
        return failure;
    if (std::optional<QString> failure = saveAtomically(m_stem + ".digest", source.digest))
        return failure;
    return saveAtomically(projectPath(), project);
}

void RecoveryCopy::remove() const
{
    QFile::remove(projectPath());
    QFile::remove(m_stem + ".source");
    QFile::remove(m_stem + ".digest");
}

Recovery::Recovery(const Document &document)
    : m_document(document), m_copy(folder().filePath(QUuid::createUuid().toString(QUuid::WithoutBraces)))
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(delayMilliseconds);
    m_timer.callOnTimeout(this, &Recovery::flush);
    const auto follow = [this] {
        if (m_document.isModified() || m_document.hasDraft())
            flushSoon();
        else
            discard();
    };
    connect(&document.history(), &UndoHistory::indexChanged, this, follow);
    connect(&document.history(), &UndoHistory::cleanChanged, this, follow);
    // Do not discard the copy when a draft ends, since the edit that finishes the draft may be about to arrive.
    connect(&document, &Document::draftChanged, this, &Recovery::flushSoon);
}

void Recovery::flushSoon()
{
    if (!m_timer.isActive())
        m_timer.start();
}

/// An unfinished outline is included as if it were finished, unless that would make the project invalid.
Project Recovery::workToKeep() const
{
    if (!m_document.hasDraft())
        return m_document.project();
    const Project withDraft = m_document.projectWithDraft();
    return hasErrors(validate(withDraft)) ? m_document.project() : withDraft;
}

bool Recovery::flush()
{
    const Project work = workToKeep();
    if (!m_document.isModified() && work == m_document.project()) {
        discard();
        return true;
    }
    folder().mkpath(".");
    m_copy.lock();
    const std::optional<QString> failure = m_copy.write(writeProject(work), m_source);
    if (!std::exchange(m_failing, failure.has_value()) && failure)
        Q_EMIT failed(*failure);
    return !failure;
}

void Recovery::discard()
{
    m_timer.stop();
    m_copy.remove();
}

std::vector<std::unique_ptr<RecoveryCopy>> Recovery::orphans()
{
    std::vector<std::unique_ptr<RecoveryCopy>> copies;
    for (const QFileInfo &file : folder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        if (auto copy = std::make_unique<RecoveryCopy>(folder().filePath(file.completeBaseName())); copy->lock())
            copies.push_back(std::move(copy));
    }
    return copies;
}

} // namespace sw
