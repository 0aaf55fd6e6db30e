#include "editor/widgets/CheckedEdit.h"

#include "editor/widgets/Widgets.h"
#include "engine/content/Checker.h"

namespace sw {
namespace {

Problems limitsPassedBy(const Project &project)
{
    Problems problems;
    const auto check = [checker = Checker(problems)](const auto &list, std::size_t most, Label what) {
        checker.checkCount(list.size(), 0, most, what, "");
    };
    check(project.shapes, limits::shapes, Label::tr("shapes"));
    check(project.levels, limits::levels, Label::tr("levels"));
    check(project.kinds, limits::kinds, Label::tr("kinds"));
    check(project.counters, limits::counters, Label::tr("counters"));
    const auto ofBodies = static_cast<std::size_t>(std::ranges::count(
        project.counters, Per::Body, [](const Counter &counter) { return counter.values.choice<Per>(Property::Per); }));
    Checker(problems).checkCount(ofBodies, 0, limits::bodyCounters, Label::tr("counters for each body"), "");
    check(project.tunes, limits::tunes, Label::tr("tunes"));
    check(project.settings.ownCurves, limits::ownCurves, Label::tr("curves"));
    const auto addedSounds =
        static_cast<std::size_t>(std::ranges::count_if(project.settings.sounds, &SoundDefinition::isAdded));
    Checker(problems).checkCount(addedSounds, 0, limits::sounds, Label::tr("sounds"), "");
    check(project.rules, limits::rulesPerList, Label::tr("rules"));
    for (const Shared<Shape> &shape : project.shapes)
        Checker(problems).checkCount(shape->pointCount(), 0, limits::pointsPerShape, Label::tr("points"), "");
    for (const Shared<KindDefinition> &kind : project.kinds) {
        check(kind->rules, limits::rulesPerList, Label::tr("rules"));
        check(kind->tags, limits::tagsPerKind, Label::tr("tags"));
        check(kind->states, limits::statesPerKind, Label::tr("states"));
    }
    for (const Shared<Level> &level : project.levels) {
        check(level->rules, limits::rulesPerList, Label::tr("rules"));
        check(level->bodies, limits::bodiesPerLevel, Label::tr("bodies"));
    }
    return problems;
}

} // namespace

bool editWithinLimits(QWidget *widget, Document &document, const QString &text, const Place &place,
                      const Change &change)
{
    Problems problems;
    document.edit(text, place, [&](Project &project) {
        Project edited = project;
        change(edited);
        problems = limitsPassedBy(edited);
        if (problems.empty())
            project = std::move(edited);
    });
    if (!problems.empty())
        tell(widget, describe(problems, text).front());
    return problems.empty();
}

} // namespace sw
