#include "app/files/Recovery.h"

#include "engine/formats/Files.h"
#include "engine/json/ProjectWriter.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

#include <utility>

namespace sw {
namespace {

/// From the first edit that the copy lacks, not the last, so that steady editing cannot put it off.
constexpr int delayMilliseconds = 1500;

QDir folder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

} // namespace

RecoveryCopy::RecoveryCopy(const QString &stem) : m_stem(stem), m_lock(stem + ".lock")
{
    m_lock.setStaleLockTime(0); // Stale only when its process has gone, however old it is.
}

QDateTime RecoveryCopy::time() const
{
    return QFileInfo(projectPath()).lastModified();
}

QString RecoveryCopy::source() const
{
    QFile file(m_stem + ".source");
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

std::optional<QString> RecoveryCopy::write(QByteArrayView project, const QString &source) const
{
    const std::optional<QString> failure = saveAtomically(m_stem + ".source", source.toUtf8());
    return failure ? failure : saveAtomically(projectPath(), project);
}

void RecoveryCopy::remove() const
{
    QFile::remove(projectPath());
    QFile::remove(m_stem + ".source");
}

Recovery::Recovery(const Document &document)
    : m_document(document), m_copy(folder().filePath(QUuid::createUuid().toString(QUuid::WithoutBraces)))
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(delayMilliseconds);
    m_timer.callOnTimeout(this, &Recovery::flush);
    const auto follow = [this] {
        if (!m_document.isModified())
            discard();
        else if (!m_timer.isActive())
            m_timer.start();
    };
    connect(&document.history(), &UndoHistory::indexChanged, this, follow);
    connect(&document.history(), &UndoHistory::cleanChanged, this, follow);
}

bool Recovery::flush()
{
    if (!m_document.isModified()) {
        discard();
        return true;
    }
    folder().mkpath(".");
    m_copy.lock();
    const std::optional<QString> failure = m_copy.write(writeProject(m_document.project()), m_source);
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
