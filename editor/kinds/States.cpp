#include "editor/kinds/States.h"

#include "editor/document/Edits.h"
#include "editor/kinds/Mentions.h"
#include "editor/sentences/NameParts.h"
#include "engine/content/formulas/FormulaTexts.h"
#include "engine/qt/QtText.h"

namespace sw {
namespace {

/// Whether it reads or sets the state of any body but its own.
bool reachesOtherStates(Rule rule, const Names &names)
{
    bool reaches = false;
    forEachFormula(rule, names, [&reaches](std::string &, const ParsedFormula &parsed) {
        reaches = reaches || std::ranges::any_of(parsed.formula.program, [](const Instruction &each) {
                      return each.quantity.quantity == Quantity::State && each.who.value_or(Who()) != Who();
                  });
    });
    const auto setsAState = [&names](const Effect &effect) {
        return declarationIn(effect.values, Property::To, names).type == ValueType::State;
    };
    forEachEffect(rule, [&](const Effect &effect) {
        reaches = reaches || (effect.values.has(Property::Of) && setsAState(effect)) ||
                  (effect.verb == Verb::Spawn && std::ranges::any_of(effect.parts, setsAState));
    });
    return reaches;
}

bool isNamedAcrossKinds(const Project &project, const std::string &state)
{
    const Names names(project);
    bool found = false;
    forEachRule(project, [&](Rule rule) {
        if (reachesOtherStates(rule, names))
            forEachMention(rule, names, [&](NameSpace space, const std::string &name) {
                found = found || (space == NameSpace::States && name == state);
            });
    });
    return found;
}

/// Gives another first state to the kind's overrides and placed bodies that begin in `state`, or takes that away.
void replaceFirstState(Project &project, Kind kind, const std::string &state, const std::optional<std::string> &by)
{
    const auto beginsInIt = [&](const PlacedBody &body) {
        return body.kind == kind && body.values.text(Property::State) == state;
    };
    const auto replace = [&by](Properties &values) {
        if (by)
            values.set(Property::State, *by);
        else
            values.erase(Property::State);
    };
    for (Shared<Level> &level : project.levels) {
        if (const KindOverride *changed = level->findOverride(kind);
            changed && changed->values.text(Property::State) == state)
            replace(level.edit().editOverride(kind).values);
        if (std::ranges::none_of(level->bodies, beginsInIt))
            continue;
        level.edit().bodies.edit([&](std::vector<PlacedBody> &bodies) {
            for (PlacedBody &body : bodies) {
                if (beginsInIt(body))
                    replace(body.values);
            }
        });
    }
}

} // namespace

std::string addState(Project &project, Kind kind)
{
    const Names names(project);
    NameList &states = editKind(project, kind).states;
    for (std::size_t number = states.size() + 1;; ++number) {
        const std::string name = Text::tr("state%1", "the name of a new state").arg(number).toStdString();
        if (!names.isAState(name))
            return states.emplace_back(name);
    }
}

QString whyNoStateIsNamed(const Project &project, Kind kind, const std::string &from, const std::string &name)
{
    if (name.empty())
        return Text::tr("It needs a name.");
    const bool spreads = isNamedAcrossKinds(project, from);
    for (const Shared<KindDefinition> &each : project.kinds) {
        const bool isRenamed = each->id == kind || (spreads && std::ranges::count(each->states, from) > 0);
        if (isRenamed && std::ranges::count(each->states, name) > 0)
            return Text::tr("\"%1\" has a state of that name already.").arg(QString::fromStdString(each->name));
    }
    // In `speed == state`, the name would be taken for the quantity.
    const Change renaming = [&](Project &edited) { renameState(edited, kind, from, name); };
    return errorFrom(renaming, Vocabulary(std::make_shared<const Project>(project)))
               ? Text::tr("\"%1\" already means something else in the rules.").arg(QString::fromStdString(name))
               : QString();
}

void renameState(Project &project, Kind kind, const std::string &from, const std::string &to)
{
    Project everywhere = project;
    renameMentions(everywhere, NameSpace::States, from, to);
    if (isNamedAcrossKinds(project, from)) {
        project = std::move(everywhere);
        return;
    }
    editKind(project, kind) = *everywhere.findKind(kind);
    replaceFirstState(project, kind, from, to);
}

void deleteState(Project &project, Kind kind, const std::string &name)
{
    KindDefinition &definition = editKind(project, kind);
    std::erase(definition.states, name);
    if (definition.values.text(Property::State) == name)
        definition.values.erase(Property::State);
    std::erase_if(definition.rules, [&name](const Rule &rule) { return groupOf(rule) == name; });
    for (Rule &rule : definition.rules) {
        NameList states(rule.values.names(Property::In).begin(), rule.values.names(Property::In).end());
        if (std::erase(states, name) > 0)
            rule.values.set(Property::In, valueOfNames(std::move(states)));
    }
    replaceFirstState(project, kind, name, {});
    dropInvalid(project);
}

std::string_view groupOf(const Rule &rule)
{
    const std::span<const std::string> states = rule.values.names(Property::In);
    return states.size() == 1 ? states.front() : std::string_view();
}

} // namespace sw
