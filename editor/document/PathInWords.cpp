#include "editor/document/PathInWords.h"

#include "editor/kinds/Topics.h"
#include "engine/qt/QtText.h"

#include <QRegularExpression>

namespace sw {

QString pathInWords(const std::string &path, const Project &project)
{
    const QString whole = QString::fromStdString(path);
    // The index into the list of that key, if the path has one and it is below `count`.
    const auto indexIn = [&whole](const QString &key, std::size_t count) -> std::optional<std::size_t> {
        const QRegularExpressionMatch match = QRegularExpression("\\b" + key + R"(\[(\d+)\])").match(whole);
        const std::size_t index = match.captured(1).toULong();
        return match.hasMatch() && index < count ? std::optional(index) : std::nullopt;
    };
    QStringList words;
    if (const std::optional<std::size_t> index = indexIn("^levels", project.levels.size())) {
        const Level &level = *project.levels[*index];
        if (const std::optional<std::size_t> placed = indexIn("bodies", level.bodies.size())) {
            const PlacedBody &body = level.bodies[*placed];
            words += Text::tr("%1 at (%2, %3)", "a kind, and a body's x and y")
                         .arg(titleOf(project, body.kind), QString::number(std::lround(body.position.x)),
                              QString::number(std::lround(body.position.y)));
        } else {
            words += titleOf(project, level.id);
        }
    } else if (const std::optional<std::size_t> kind = indexIn("^kinds", project.kinds.size())) {
        words += titleOf(project, project.kinds[*kind]->id);
    } else if (const std::optional<std::size_t> shape = indexIn("^shapes", project.shapes.size())) {
        words += QString::fromStdString(project.shapes[*shape]->name);
    } else if (const std::optional<std::size_t> counter = indexIn("^counters", project.counters.size())) {
        words += QString::fromStdString(project.counters[*counter].name);
    }
    if (const std::optional<std::size_t> rule = indexIn("rules", limits::rulesPerList))
        words += Text::tr("Rule %1").arg(*rule + 1);
    return words.isEmpty() ? whole : words.join(", ");
}

} // namespace sw
