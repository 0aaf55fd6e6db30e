#include "engine/formats/Files.h"

#include "engine/formats/JsonSyntax.h"
#include "engine/qt/QtText.h"

#include <QFileInfo>
#include <QSaveFile>

namespace sw {
namespace {

constexpr QLatin1String presetPrefix("preset:");

/// Writing to a pipe waits until the pipe has a reader.
std::optional<QString> writeToStream(const QString &path, QByteArrayView bytes)
{
    QFile stream(path);
    if (stream.open(QIODevice::WriteOnly) && stream.write(bytes.data(), bytes.size()) == bytes.size() && stream.flush())
        return {};
    return stream.errorString();
}

} // namespace

const std::vector<PresetGroup> &presetGroups()
{
    const auto group = [](Label title, QStringList names) {
        for (QString &name : names)
            name.prepend(presetPrefix);
        return PresetGroup{title, names};
    };
    static const std::vector groups{
        group(Label::tr("Games"), {"studio", "bricks", "armada", "salvage", "lander", "fortress", "caverns"}),
        group(Label::tr("More Games"), {"duel", "campaign", "arcade", "endless", "swarm"}),
        group(Label::tr("Examples"),
              {"flap", "rally", "sentinel", "serpent", "crossing", "maze", "putt", "tow", "circuit", "ledges"})};
    return groups;
}

QStringList presets()
{
    QStringList sources;
    for (const PresetGroup &group : presetGroups())
        sources += group.sources;
    return sources;
}

bool isPreset(const QString &source)
{
    return source.startsWith(presetPrefix);
}

ReadResult readProject(QByteArrayView bytes)
{
    ReadResult result;
    result.problems = readJson(
        bytes, [&result](const JsonCursor &root, Problems &found) { result.project = readProject(root, found); });
    return result;
}

ReadResult loadProject(const QString &source)
{
    if (isPreset(source) && !presets().contains(source)) {
        std::vector<std::string> known;
        for (const QString &preset : presets())
            known.push_back(preset.toStdString());
        return {{}, {{problem::unknownChoice, {}, {source.toStdString(), known}}}};
    }
    Problems problems;
    const auto bytes =
        loadBytes(isPreset(source) ? ":/presets/" + source.sliced(presetPrefix.size()) + ".json" : source, problems);
    return bytes ? readProject(*bytes) : ReadResult{{}, problems};
}

std::optional<QByteArray> loadBytes(const QString &path, Problems &problems)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        const bool meansAPreset = !file.exists() && presets().contains(presetPrefix + path);
        const QString reason =
            meansAPreset ? Text::tr("No such file. The preset is preset:%1").arg(path) : file.errorString();
        problems.push_back({problem::unreadable, {}, {reason.toStdString()}});
        return {};
    }
    // A pipe or a device does not tell its size, so the read is bounded too.
    QByteArray bytes = file.size() > limits::fileBytes ? QByteArray() : file.read(limits::fileBytes + 1);
    if (const qint64 size = std::max<qint64>(file.size(), bytes.size()); size > limits::fileBytes) {
        problems.push_back(
            {problem::tooMany, {}, {Label::tr("bytes"), static_cast<double>(size), double{limits::fileBytes}}});
        return {};
    }
    return bytes;
}

bool isStream(const QString &path)
{
    const QFileInfo file(path);
    return file.exists() && !file.isFile() && !file.isDir();
}

std::optional<QString> saveAtomically(const QString &path, QByteArrayView bytes)
{
    if (isStream(path))
        return writeToStream(path, bytes);
    QSaveFile file(path);
    // Qt 6.4's commit() does not notice when the last buffered bytes fail to go out, so they are flushed first.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes.data(), bytes.size()) == bytes.size() && file.flush() &&
        file.commit())
        return {};
    return file.errorString();
}

} // namespace sw
