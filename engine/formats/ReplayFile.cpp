#include "engine/formats/ReplayFile.h"

#include "engine/formats/Files.h"
#include "engine/formats/JsonSyntax.h"
#include "engine/qt/QtText.h"

namespace sw {

std::optional<Replay> readReplay(QByteArrayView bytes, Problems &problems)
{
    std::optional<Replay> replay;
    const Problems all =
        readJson(bytes, [&replay](const JsonCursor &root, Problems &found) { replay = readReplay(root, found); });
    problems.insert(problems.end(), all.begin(), all.end());
    return replay;
}

std::optional<Replay> loadReplay(const QString &path, Problems &problems)
{
    const std::optional<QByteArray> bytes = loadBytes(path, problems);
    return bytes ? readReplay(*bytes, problems) : std::nullopt;
}

QString explainDivergence(const Replay &replay, std::int64_t tick)
{
    if (revision::isKnown(replay.revision))
        return Text::tr("The replay has been altered or damaged: the game first differs from it at tick %1.").arg(tick);
    return Text::
        tr("The replay was recorded under revision %1 of the rules, and these are revision %2: the game first differs from it at tick %3.")
            .arg(replay.revision)
            .arg(revision::latest)
            .arg(tick);
}

} // namespace sw
