// Finds rules and curves that are valid but can never do anything.
#include "engine/content/Checker.h"
#include "engine/content/Spelling.h"
#include "engine/content/Validation.h"
#include "engine/content/formulas/FormulaTexts.h"

namespace sw {
namespace {

/// Visits the properties that any body of a kind can begin with, beyond the kind's own.
void forEachVariant(const Project &project, Kind kind, const std::function<void(const Properties &)> &visit)
{
    for (const Shared<Level> &level : project.levels) {
        if (const KindOverride *changed = level->findOverride(kind))
            visit(changed->values);
        for (const PlacedBody &body : level->bodies) {
            if (body.kind == kind)
                visit(body.values);
        }
    }
}

/// The states that the project's rules set, and whether any rule sets a gun.
struct SetNames {
    SetNames(const Project &project, const Names &names)
    {
        forEachRule(project, [&](const Rule &rule) {
            forEachEffect(rule, [&](const Effect &effect) {
                if (effect.verb != Verb::Set || effect.values.text(Property::To).empty())
                    return;
                const ValueType type = declarationIn(effect.values, Property::To, names).type;
                if (type == ValueType::State)
                    states.emplace_back(effect.values.text(Property::To));
                aGun = aGun || type == ValueType::Kind;
            });
        });
    }

    NameList states;
    bool aGun = false;
};

void warnOfKind(const KindDefinition &kind, const Project &project, const SetNames &set, const Checker &checker,
                const std::string &path)
{
    if (kind.states.size() < 2 && std::ranges::count(kind.rules, Trigger::Fire, &Rule::trigger) == 0)
        return;
    std::vector<bool> isEntered(kind.states.size());
    bool hasAGun = set.aGun;
    const auto note = [&](const Properties &values) {
        for (std::size_t i = 0; i < kind.states.size(); ++i)
            isEntered[i] = isEntered[i] || values.text(Property::State) == kind.states[i];
        hasAGun = hasAGun || values.has(Property::Gun);
    };
    note(project.propertiesOf(kind.id));
    forEachVariant(project, kind.id, note);
    for (std::size_t i = 1; i < kind.states.size(); ++i) {
        const bool hasRules = std::ranges::any_of(kind.rules, [&state = kind.states[i]](const Rule &rule) {
            return std::ranges::count(rule.values.names(Property::In), state) > 0;
        });
        if (hasRules && !isEntered[i] && std::ranges::count(set.states, kind.states[i]) == 0)
            checker.report(problem::stateNeverEntered, pathTo(pathTo(path, "states"), i), {kind.states[i]});
    }
    for (std::size_t i = 0; i < kind.rules.size() && !hasAGun; ++i) {
        if (kind.rules[i].trigger == Trigger::Fire)
            checker.report(problem::firesNothing, pathTo(pathTo(pathTo(path, "rules"), i), "on"));
    }
}

bool isRead(const OwnCurve &curve, const Project &project, const Names &names)
{
    bool found = false;
    forEachRule(project, [&](Rule rule) {
        forEachFormula(rule, names, [&](std::string &, const ParsedFormula &parsed) {
            found = found || std::ranges::count(parsed.pieces, curve.name, &ParsedFormula::Piece::name) > 0;
        });
    });
    return found;
}

} // namespace

void warnOfIdleRules(const Project &project, const Names &names, Problems &problems)
{
    constexpr std::size_t mostSlips = 2; // The edit distance, in letters.
    const Checker checker(problems);
    const SetNames set(project, names);
    for (std::size_t i = 0; i < project.kinds.size(); ++i)
        warnOfKind(*project.kinds[i], project, set, checker, pathTo("kinds", i));
    for (const OwnCurve &own : project.settings.ownCurves) {
        const auto isNear = [&own](const CurveInfo &builtIn) {
            return editDistance(own.name, builtIn.key) <= mostSlips;
        };
        if (const auto near = std::ranges::find_if(curveTable, isNear);
            near != curveTable.end() && !isRead(own, project, names))
            checker.report(problem::curveNeverRead, pathTo("curves", own.name), {std::string(near->key)});
    }
}

} // namespace sw
