#include "editor/kinds/States.h"

#include "editor/document/Edits.h"
#include "editor/kinds/Mentions.h"
#include "editor/kinds/StateMentions.h"
#include "editor/sentences/NameParts.h"
#include "engine/content/Validation.h"
#include "engine/qt/QtText.h"

namespace sw {
namespace {

bool meet(const std::set<Kind> &a, const std::set<Kind> &b)
{
    return std::ranges::any_of(a, [&b](Kind kind) { return b.contains(kind); });
}

/// The kinds in which the state must be renamed: `kind`, and any other kind with a state of that name that the same
/// mention could refer to.
std::set<Kind> kindsToRename(Project project, Kind kind, const std::string &state)
{
    const Names names(project);
    std::set<Kind> kinds{kind};
    for (std::size_t before = 0; std::exchange(before, kinds.size()) != kinds.size();) {
        forEachStateMention(project, [&](const std::set<Kind> &meant, const std::string &name) {
            if (name == state && meet(meant, kinds))
                std::ranges::copy_if(meant, std::inserter(kinds, kinds.end()),
                                     [&](Kind each) { return std::ranges::count(names.statesOf(each), state) > 0; });
        });
    }
    return kinds;
}

/// Changes the first state of the kind's overrides and placed bodies from `state` to `by`. If `by` has no value, they
/// no longer state a first state.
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

/// The track that a kind follows, or else a track that one of its placed bodies follows.
std::optional<Value> trackOf(const Project &project, Kind kind)
{
    if (const Properties &values = project.findKind(kind)->values; values.has(Property::Along))
        return values.value(Property::Along);
    for (const Shared<Level> &level : project.levels) {
        for (const PlacedBody &body : level->bodies) {
            if (body.kind == kind && body.values.has(Property::Along))
                return body.values.value(Property::Along);
        }
    }
    return {};
}

/// If the kind follows a track, gives `state` a rule that returns to the track, because other states may leave it.
void rejoinTheTrackIn(const std::string &state, Project &project, Kind kind)
{
    const std::optional<Value> track = trackOf(project, kind);
    if (!track)
        return;
    const Effect follow{Verb::Set, {{Property::Set, std::string(infoOf(Property::Along).key)}, {Property::To, *track}}};
    const Rule rule{project.unusedRuleId(), Trigger::Start, {{Property::In, state}}, {}, {follow}};
    editKind(project, kind).rules.push_back(rule);
}

} // namespace

std::string addState(Project &project, Kind kind)
{
    const Names names(project);
    NameList &states = editKind(project, kind).states;
    for (std::size_t number = states.size() + 1;; ++number) {
        const std::string name = Text::tr("state%1", "the name of a new state").arg(number).toStdString();
        if (names.isAState(name))
            continue;
        states.push_back(name);
        if (states.size() == 1)
            rejoinTheTrackIn(name, project, kind);
        return name;
    }
}

QString whyNoStateIsNamed(const Project &project, Kind kind, const std::string &from, const std::string &name)
{
    if (name.empty())
        return Text::tr("It needs a name.");
    const std::set<Kind> renamed = kindsToRename(project, kind, from);
    for (const Shared<KindDefinition> &each : project.kinds) {
        if (renamed.contains(each->id) && std::ranges::count(each->states, name) > 0)
            return Text::tr("\"%1\" has a state of that name already.").arg(QString::fromStdString(each->name));
    }
    // Try the renaming, because a name can clash with a quantity: a state called "speed" would be misread in `speed ==
    // state`.
    const Change renaming = [&](Project &edited) { renameState(edited, kind, from, name); };
    return errorFrom(renaming, Vocabulary(std::make_shared<const Project>(project)))
               ? Text::tr("\"%1\" already means something else in the rules.").arg(QString::fromStdString(name))
               : QString();
}

void renameState(Project &project, Kind kind, const std::string &from, const std::string &to)
{
    const std::set<Kind> kinds = kindsToRename(project, kind, from);
    forEachStateMention(project, [&](const std::set<Kind> &meant, std::string &name) {
        if (name == from && meet(meant, kinds))
            name = to;
    });
    for (const Kind each : kinds) {
        KindDefinition &definition = editKind(project, each);
        std::ranges::replace(definition.states, from, to);
        if (definition.values.text(Property::State) == from)
            definition.values.set(Property::State, to);
        replaceFirstState(project, each, from, to);
    }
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

NameList idleStatesOf(const Project &project, const Names &names, Kind kind)
{
    const auto entry =
        std::ranges::find(project.kinds, kind, [](const Shared<KindDefinition> &each) { return each->id; });
    const std::string path = pathTo("kinds", static_cast<std::size_t>(entry - project.kinds.begin()));
    Problems problems;
    warnOfIdleRules(project, names, problems);
    NameList idle;
    for (const Problem &each : problems) {
        if (each.code == problem::stateNeverEntered && each.path.starts_with(path))
            idle.push_back(std::get<std::string>(each.arguments.front()));
    }
    return idle;
}

std::string_view groupOf(const Rule &rule)
{
    const std::span<const std::string> states = rule.values.names(Property::In);
    return states.size() == 1 ? states.front() : std::string_view();
}

} // namespace sw
