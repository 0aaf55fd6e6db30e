#include "editor/curves/OwnCurves.h"

#include "editor/curves/CurveKeys.h"
#include "editor/document/Edits.h"
#include "editor/kinds/Mentions.h"
#include "editor/kinds/Topics.h"
#include "engine/content/Spelling.h"
#include "engine/qt/QtText.h"

namespace sw {

std::string newCurveName(const Project &project)
{
    const auto isTaken = [&project](const std::string &each) { return !whyNoCurveIsNamed(project, each).isEmpty(); };
    const std::string wanted = Text::tr("pace", "the name of a new curve").toStdString();
    // With a hyphen before its number, the name would need quotes in a formula.
    return uniqueName(wanted, isTaken, "");
}

void addOwnCurve(Project &project, const std::string &name)
{
    stateCurve(project.settings, name, {.points = {{0, 100}, {60, 200}}, .followsTime = true});
}

QString whyNoCurveIsNamed(const Project &project, const std::string &name)
{
    // In a project file, such a name would be read as a comment or as a built-in curve.
    const auto isIt = [&name](const CurveInfo &builtIn) { return isSameButForCase(builtIn.key, name); };
    if (name.starts_with('$') || std::ranges::any_of(curveTable, isIt))
        return Text::tr("\"%1\" already means something else in the rules.").arg(QString::fromStdString(name));
    return whyNotNamed(project, CounterId::None, name);
}

void renameOwnCurve(Project &project, const std::string &from, const std::string &to)
{
    renameMentions(project, NameSpace::Counters, from, to);
    forEachSettings(project, [&](Settings &settings) {
        if (settings.findOwnCurve(from))
            settings.editOwnCurve(from).name = to;
        std::ranges::sort(settings.ownCurves, {}, &OwnCurve::name);
    });
}

void deleteOwnCurve(Project &project, const std::string &name)
{
    forEachSettings(project, [&name](Settings &settings) { unstateCurve(settings, name); });
    dropInvalid(project);
}

} // namespace sw
