#include "engine/formats/ReplayFile.h"

#include "engine/formats/Files.h"
#include "engine/formats/JsonSyntax.h"
#include "engine/formats/json/Divergence.h"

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
    return QString::fromStdString(divergenceText(replay, tick));
}

} // namespace sw
