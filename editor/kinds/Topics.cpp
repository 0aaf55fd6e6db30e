#include "editor/kinds/Topics.h"

#include "editor/document/Edits.h"
#include "editor/kinds/Mentions.h"
#include "editor/kinds/Transfer.h"
#include "editor/kinds/Tunes.h"
#include "editor/sentences/RuleSentence.h"
#include "editor/shapes/Library.h"
#include "engine/content/Names.h"
#include "engine/qt/QtText.h"
#include "engine/text/PresetTexts.h"
#include "engine/text/Utf8.h"

namespace sw {
namespace {

/// The arrival kind that is stated by the level `scope` itself, or by the whole game for `LevelId::None`.
std::optional<Value> arrivalIn(const Project &project, LevelId scope)
{
    const Settings &stated = scope == LevelId::None ? project.settings : project.findLevel(scope)->overrides;
    return stated.values[SettingKey("arrival.kind").index];
}

} // namespace

std::vector<Topic> topicsOf(const Project &project)
{
    std::vector<Topic> topics{LevelId::None};
    std::ranges::copy(project.allKinds(), std::back_inserter(topics));
    for (const Counter &counter : project.counters)
        topics.emplace_back(counter.id);
    for (const SoundDefinition &sound : project.settings.sounds) {
        if (sound.isAdded())
            topics.emplace_back(sound.name);
    }
    for (const Tune &tune : project.tunes)
        topics.emplace_back(TuneName{tune.name});
    return topics;
}

bool isOwn(const Topic &topic)
{
    const Kind *kind = std::get_if<Kind>(&topic);
    return kind ? !isBuiltIn(*kind) : !std::holds_alternative<LevelId>(topic);
}

std::string nameOf(const Project &project, const Topic &topic)
{
    if (const Kind *kind = std::get_if<Kind>(&topic))
        return std::string(project.nameOf(*kind));
    if (const CounterId *counter = std::get_if<CounterId>(&topic))
        return std::ranges::find(project.counters, *counter, &Counter::id)->name;
    if (const auto *tune = std::get_if<TuneName>(&topic))
        return tune->text;
    const auto *sound = std::get_if<std::string>(&topic);
    return sound ? *sound : std::string();
}

QString titleOf(const Project &project, const Topic &topic)
{
    if (const LevelId *id = std::get_if<LevelId>(&topic)) {
        const Level *level = project.findLevel(*id);
        return level ? QString::fromStdString(shownText(level->name)) : Text::tr("Game");
    }
    return isOwn(topic) ? QString::fromStdString(nameOf(project, topic)) : labelOf(builtInKinds, std::get<Kind>(topic));
}

Topic topicOf(const RuleOwner &owner)
{
    return std::visit([](auto id) { return Topic(id); }, owner);
}

std::optional<RuleOwner> ownerOf(const Topic &topic)
{
    if (const Kind *kind = std::get_if<Kind>(&topic))
        return *kind;
    const LevelId *level = std::get_if<LevelId>(&topic);
    return level ? std::optional<RuleOwner>(*level) : std::nullopt;
}

QString whyNotNamed(const Project &project, const Topic &topic, const std::string &name)
{
    const Names names(project);
    const QString shown = QString::fromStdString(name);
    if (name.empty())
        return Text::tr("It needs a name.");
    bool isFree = !names.sound(name) && mayNameAnAddedSound(name);
    if (std::holds_alternative<Kind>(topic))
        isFree = !names.selector(name) && !isReservedForBodies(name) && !names.quantity("count:" + name) &&
                 !names.quantity("distance:" + name);
    else if (std::holds_alternative<CounterId>(topic))
        isFree = !names.quantity(name) && !name.starts_with("count:") && !name.starts_with("distance:");
    else if (std::holds_alternative<TuneName>(topic))
        isFree = !names.isATune(name);
    return isFree ? QString() : Text::tr("\"%1\" already means something else in the rules.").arg(shown);
}

Topic renameTopic(Project &project, const Topic &topic, const std::string &name)
{
    const std::string before = nameOf(project, topic);
    if (const Kind *kind = std::get_if<Kind>(&topic)) {
        renameMentions(project, NameSpace::Kinds, before, name);
        editKind(project, *kind).name = name;
        if (const Shared<Shape> *shape = project.findShape(before);
            shape && (*shape)->id == project.findKind(*kind)->shape && !project.findShape(name))
            renameShape(project, (*shape)->id, name);
        return topic;
    }
    if (const CounterId *counter = std::get_if<CounterId>(&topic)) {
        renameMentions(project, NameSpace::Counters, before, name);
        std::ranges::find(project.counters, *counter, &Counter::id)->name = name;
        return topic;
    }
    if (std::holds_alternative<TuneName>(topic)) {
        renameMentions(project, NameSpace::Tunes, before, name);
        editTune(project, before).name = name;
        return TuneName{name};
    }
    forEachSettings(project, [&](Settings &settings) {
        if (settings.findSound(before))
            settings.editSound(before).name = name;
        std::ranges::sort(settings.sounds, {}, &SoundDefinition::name);
    });
    renameMentions(project, NameSpace::Sounds, before, name);
    return name;
}

Topic duplicateTopic(Project &project, const Topic &topic)
{
    const Project before = project;
    const std::string original = nameOf(before, topic);
    if (const Kind *kind = std::get_if<Kind>(&topic)) {
        const std::vector<PlacedBody> sample{{.kind = *kind}};
        const Kind copy = transfer(project, before, sample, Namesake::IsAnother).front().kind;
        // A copy of a ship is meant to be flown, so coins and enemies must react to the copy too.
        if (Names(project).isControlled(copy))
            lookForBoth(project, original, nameOf(project, copy));
        return copy;
    }
    const std::string name = freeName(before, topic, QString::fromStdString(original));
    if (const CounterId *counter = std::get_if<CounterId>(&topic)) {
        project.counters.push_back(
            {before.unusedCounterId(), name, std::ranges::find(before.counters, *counter, &Counter::id)->values});
        return project.counters.back().id;
    }
    if (std::holds_alternative<TuneName>(topic)) {
        project.tunes.emplace_back(*before.findTune(original)).name = name;
        return TuneName{name};
    }
    project.settings.editSound(name).values = before.settings.findSound(original)->values;
    return name;
}

void deleteTopic(Project &project, const Topic &topic)
{
    std::erase_if(project.kinds, [&](const Shared<KindDefinition> &kind) { return topic == Topic(kind->id); });
    std::erase_if(project.counters, [&](const Counter &counter) { return topic == Topic(counter.id); });
    std::erase_if(project.tunes, [&](const Tune &tune) { return topic == Topic(TuneName{tune.name}); });
    forEachSettings(project, [&](Settings &settings) {
        std::erase_if(settings.sounds, [&](const SoundDefinition &sound) { return topic == Topic(sound.name); });
    });
    const auto isOfIt = [&topic](const PlacedBody &body) { return topic == Topic(body.kind); };
    for (Shared<Level> &level : project.levels) {
        if (std::ranges::any_of(level->bodies, isOfIt))
            level.edit().bodies.edit([&](std::vector<PlacedBody> &bodies) { std::erase_if(bodies, isOfIt); });
        if (const Kind *kind = std::get_if<Kind>(&topic); kind && level->findOverride(*kind))
            std::erase_if(level.edit().kinds, [kind](const KindOverride &changed) { return changed.id == *kind; });
    }
    dropInvalid(project);
}

QStringList usesOf(const ProjectPointer &project, const Topic &topic)
{
    return lossesFrom([&topic](Project &edited) { deleteTopic(edited, topic); }, project, topic);
}

QString consequenceOfDeleting()
{
    return Text::tr(
        "If you delete it, each of these loses the part that needs it. A rule that cannot do without it goes altogether.");
}

QStringList lossesFrom(const Change &deletion, const ProjectPointer &project, const std::optional<Topic> &deleted)
{
    Project after = *project;
    deletion(after);
    const Vocabulary vocabulary(project);
    QStringList uses;
    for (const RuleOwner &owner : ruleOwnersOf(*project)) {
        if (topicOf(owner) == deleted)
            continue;
        const auto add = [&](const QString &what) {
            uses += Text::tr("%1 — %2").arg(titleOf(*project, topicOf(owner)),
                                            QString::fromStdString(elided(what.toStdString(), 240)));
        };
        if (const Kind *kind = std::get_if<Kind>(&owner)) {
            const Properties lost = project->findKind(*kind)->values.differenceFrom(after.findKind(*kind)->values);
            if (lost.states(Property::Target))
                add(Text::tr("turns towards it"));
            if (lost.states(Property::Along))
                add(Text::tr("moves along it"));
            if (lost.states(Property::Gun))
                add(Text::tr("fires it"));
        } else if (arrivalIn(*project, std::get<LevelId>(owner)) != arrivalIn(after, std::get<LevelId>(owner))) {
            add(Text::tr("it arrives in waves"));
        } else if (musicOf(*project, std::get<LevelId>(owner)) != musicOf(after, std::get<LevelId>(owner))) {
            add(Text::tr("it is the music there"));
        }
        if (const LevelId *id = std::get_if<LevelId>(&owner); id && *id != LevelId::None) {
            if (const std::size_t count = project->findLevel(*id)->bodies.size() - after.findLevel(*id)->bodies.size())
                add(Text::tr("%n placed bodies", nullptr, static_cast<int>(count)));
        }
        const Rules &rules = project->rulesOf(owner);
        for (std::size_t i = 0; i < rules.size(); ++i) {
            if (std::ranges::count(after.rulesOf(owner), rules[i]) == 0)
                add(textOf(sentenceOf(owner, i, vocabulary)));
        }
    }
    return uses;
}

} // namespace sw
