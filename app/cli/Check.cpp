#include "app/cli/Commands.h"
#include "engine/arcade/contacts/StartOverlaps.h"
#include "engine/content/JsonNode.h"
#include "engine/formats/Files.h"
#include "engine/playtest/LevelWarnings.h"
#include "engine/qt/QtText.h"

namespace sw {
namespace {

JsonNode overlapsOf(Project project, std::optional<std::size_t> method)
{
    if (method) {
        for (Shared<Level> &level : project.levels)
            level.edit().overrides.choose("collision.method", static_cast<Method>(*method));
    }
    const GameConfig gameConfig(std::move(project));
    JsonNode levels = JsonNode::object();
    for (const Shared<Level> &level : gameConfig.project().levels) {
        JsonNode &pairs = levels.add(level->name, JsonNode::line());
        const auto overlaps = overlapsAtStart(gameConfig.forLevel(level->id), Budget(limits::overlapSteps));
        if (!overlaps)
            fail(Text::tr("The bodies of \"%1\" lie in too deep a heap to list: the limit is about a million pairs.")
                     .arg(QString::fromStdString(level->name)));
        for (const auto &[first, second] : *overlaps)
            pairs.add(JsonNode::line({first, second}));
    }
    return levels;
}

/// Returns whether the file can be opened.
bool checkAndReport(const QString &file)
{
    std::optional<Project> project = loadAndReport(file);
    if (!project)
        return false;
    std::ranges::for_each(describe(levelWarnings(std::move(*project)), file), printMessage);
    return true;
}

} // namespace

void check(Call &call)
{
    call.addOption("overlaps", {},
                   Text::tr("Print which placed bodies touch at the start of each level. Takes one file."));
    call.addOption("method", "M", Text::tr("Decide overlaps by pixel, exact or circle, whatever the project says."));
    QStringList files = call.parse("[FILE...]", 0, std::numeric_limits<qsizetype>::max());
    const std::optional<std::size_t> method = call.choice("method", keysOf(methodChoices));
    if (files.isEmpty())
        files += defaultPreset;

    if (call.has("overlaps")) {
        if (files.size() > 1)
            call.refuse(Text::tr("--overlaps takes one file."));
        printResult(overlapsOf(loadOrFail(files.front()), method).toBytes());
    } else if (std::ranges::count_if(files, checkAndReport) < files.size()) {
        throw Exit{Failure};
    }
}

} // namespace sw
