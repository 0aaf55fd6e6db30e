#include "editor/sentences/TopicSentence.h"

#include "editor/document/Edits.h"
#include "editor/kinds/Mentions.h"
#include "editor/kinds/Templates.h"
#include "editor/kinds/Topics.h"
#include "editor/kinds/Tunes.h"
#include "editor/levels/TemplatePlacing.h"
#include "editor/sentences/PropertyParts.h"
#include "editor/shapes/Library.h"
#include "engine/content/Validation.h"
#include "engine/qt/QtText.h"

namespace sw {
namespace {

/// The options to give the kind a tag that it lacks, in place of `replaced` if it has that one. Whether a tag is valid
/// depends on all the rules that name it, so the whole project is checked.
Options tagOptions(const KindDefinition &kind, const Vocabulary &vocabulary, const std::string &replaced = {})
{
    const Names &names = *vocabulary.names;
    Options options;
    const auto offer = [&](const QString &text, const std::string &tag) {
        const Change change = [id = kind.id, tag, replaced](Project &project) {
            NameList &tags = editKind(project, id).tags;
            tags.insert(std::ranges::find(tags, replaced), tag);
            std::erase(tags, replaced);
        };
        if (!names.kind(tag) && std::ranges::count(kind.tags, tag) == 0)
            options.add(text, replaced.empty() ? change : ifValid(vocabulary, change));
    };
    for (const std::string &tag : names.all(ValueType::Kinds))
        offer(QString::fromStdString(tag), tag);
    offer(Text::tr("New Tag"), uniqueName(Text::tr("group").toStdString(), [&names](const std::string &name) {
              return names.selector(name).has_value();
          }));
    return options;
}

Sentence tagPhrase(const KindDefinition &kind, const std::string &tag, const Vocabulary &vocabulary)
{
    const auto renaming = [tag, vocabulary](const QString &typed) {
        return ifValid(vocabulary, [tag, name = typed.toStdString()](Project &project) {
            renameMentions(project, NameSpace::Kinds, tag, name);
        });
    };
    const auto removal = [id = kind.id, tag, vocabulary] {
        return ifValid(vocabulary, [id, tag](Project &project) { std::erase(editKind(project, id).tags, tag); });
    };
    const QString name = QString::fromStdString(tag);
    const Part value{.text = name,
                     .look = Part::Look::Value,
                     .help = Text::tr("A tag. In a rule it stands for every kind that has it."),
                     .options = [kind, vocabulary, tag] { return tagOptions(kind, vocabulary, tag); },
                     .removal = removal,
                     .field = Part::Line{Text::tr("Rename the tag in every kind and rule:"), name, renaming}};
    return filled(Text::tr("tagged %1"), {{value}});
}

/// `choose` gives the change for another shape.
Sentence shapePhrase(const QString &pattern, const Shape &current, const std::function<Change(ShapeId)> &choose,
                     const Vocabulary &vocabulary, const std::function<Change()> &removal = {})
{
    const auto options = [id = current.id, choose, vocabulary] {
        Options all;
        for (const Shared<Shape> &shape : shapesOnOffer(*vocabulary.project))
            all.add(QString::fromStdString(shape->name), choose(shape->id), shape->id == id);
        return all;
    };
    return filled(pattern, {{{.text = QString::fromStdString(current.name),
                              .look = Part::Look::Value,
                              .options = options,
                              .removal = removal}}});
}

/// The properties that a built-in kind begins with, except those that only repeat a default.
Properties inheritedBy(Kind id, const Project &project)
{
    return initialProperties(id, project.settings).differenceFrom({});
}

/// All the properties of a kind, whether it states them or begins with them. An edit stores only those that differ from
/// what the kind begins with.
Editable<Properties> valuesOfKind(const KindDefinition &kind, const Vocabulary &vocabulary)
{
    Properties inherited = inheritedBy(kind.id, *vocabulary.project);
    // A kind that a player controls is on that player's side, unless it states another.
    if (!isBuiltIn(kind.id) && kind.values.choice<Control>(Property::Control) != Control::None)
        inherited.set(Property::Side, choiceValue(Side::Player));
    Properties all = inherited;
    all.overrideWith(kind.values);
    const bool wasControlled = all.choice<Control>(Property::Control) != Control::None;
    const auto store = [id = kind.id, shape = kind.shape, inherited,
                        wasControlled](const Properties &edited) -> Change {
        Properties stated = edited.differenceFrom(inherited);
        for (const auto &[property, value] : edited.entries()) {
            if (!inherited.states(property) && edited.has(property))
                stated.set(property, value);
        }
        const bool gainsControl = !wasControlled && edited.choice<Control>(Property::Control) != Control::None;
        return [=](Project &project) {
            restateKind(project, id, shape, stated);
            if (gainsControl)
                takeOverFromTheShip(project, id);
        };
    };
    // Rules for the keys would not be valid in a kind that nobody flies.
    const bool needsControl =
        std::ranges::any_of(kind.rules, [](const Rule &rule) { return infoOf(rule.trigger).needs == Needs::Control; });
    const auto accepts = [vocabulary, needsControl](const Properties &edited) {
        return isValid(edited, *vocabulary.names) &&
               (!needsControl || edited.choice<Control>(Property::Control) != Control::None);
    };
    return {all, store, accepts};
}

Sentence kindSentence(Kind id, Vocabulary vocabulary)
{
    using enum Property;
    vocabulary.kind = id;
    const Project &project = *vocabulary.project;
    const KindDefinition kind = project.findKind(id) ? *project.findKind(id) : KindDefinition{id};
    const Editable<Properties> values = valuesOfKind(kind, vocabulary);
    const std::vector<Property> always =
        isBuiltIn(id) ? std::vector{Size, Colour, Side, Health} : std::vector{Size, Colour, Side};
    std::vector<Sentence> phrases = phrasesOf(values, bodyProperties.all(), always, vocabulary);

    const auto choose = [kind](ShapeId shape) -> Change {
        return [=](Project &edited) {
            restateKind(edited, kind.id, shape, kind.values);
            dropUnusedPlaceholder(edited, kind.shape);
        };
    };
    // A built-in kind's shapes are those of its role, which the Shapes tab gives out.
    if (!isBuiltIn(id) || kind.shape != ShapeId::None) {
        const auto removal =
            isBuiltIn(id) ? std::function<Change()>([choose] { return choose(ShapeId::None); }) : nullptr;
        phrases.insert(phrases.begin(),
                       shapePhrase(Text::tr("Shape %1"), project.shapeOf(kind), choose, vocabulary, removal));
    }
    for (const std::string &tag : kind.tags)
        phrases.push_back(tagPhrase(kind, tag, vocabulary));
    // In the order in which a newcomer wants them. The parts of a seek or a follow are offered once there is one.
    const std::vector common{Solid,  Fixed,    Bounciness, Edge,        Health,   Points, Control,
                             Gun,    Lifetime, Spin,       Fill,        Weight,   Target, TurnRate,
                             Thrust, TopSpeed, Along,      FollowSpeed, FollowEnd};
    return withAdder(phrases, [=] {
        Options options = additionsTo(values, common, always, {}, likelyNames(vocabulary));
        const PropertyRun cosmetic{Opacity, Trail};
        std::vector<Property> rest = bodyProperties.all();
        std::erase_if(rest, isCosmetic);
        std::erase_if(rest, [&common](Property property) { return std::ranges::count(common, property) > 0; });
        if (isBuiltIn(id) && infoOf(id).borrowsRole && kind.shape == ShapeId::None)
            options.add(outlineOf(Text::tr("shape %1")), choose(vocabulary.project->shapesOf(infoOf(id).role).front()));
        options.addSubmenu(outlineOf(Text::tr("tagged %1")), tagOptions(kind, vocabulary));
        options.addSubmenu(Text::tr("Appearance"),
                           additionsTo(values, cosmetic.all(), always, {}, likelyNames(vocabulary)));
        options.addSubmenu(Text::tr("More"), additionsTo(values, rest, always, {}, likelyNames(vocabulary)));
        return options;
    });
}

Editable<KindOverride> overrideOf(Kind id, LevelId level, const Vocabulary &vocabulary)
{
    const KindOverride *stated = vocabulary.project->findLevel(level)->findOverride(id);
    const auto store = [level](const KindOverride &edited) -> Change {
        return [=](Project &project) {
            Level &own = editLevel(project, level);
            own.editOverride(edited.id) = edited;
            std::erase(own.kinds, KindOverride{edited.id});
        };
    };
    return {stated ? *stated : KindOverride{id}, store,
            [vocabulary](const KindOverride &edited) { return isValid(edited.values, *vocabulary.names); }};
}

Options additionsToAnOverride(Kind id, LevelId level, Vocabulary vocabulary)
{
    vocabulary.kind = id;
    const Project &project = *vocabulary.project;
    const Editable<KindOverride> changed = overrideOf(id, level, vocabulary);
    Options options = additionsTo(changed.member(&KindOverride::values), bodyProperties.all(), {},
                                  project.propertiesOf(id, level), likelyNames(vocabulary));
    const ShapeId shape =
        isBuiltIn(id) ? project.shapesOf(infoOf(id).role).front() : project.shapeOf(*project.findKind(id)).id;
    if (changed->shape == ShapeId::None)
        options.add(outlineOf(Text::tr("shape %1")), changed.member(&KindOverride::shape).to(shape));
    return options;
}

Sentence overrideSentence(Kind id, LevelId level, const Vocabulary &vocabulary)
{
    const Editable<KindOverride> changed = overrideOf(id, level, vocabulary);
    std::vector<Sentence> phrases =
        phrasesOf(changed.member(&KindOverride::values), bodyProperties.all(), {}, vocabulary);
    if (const Shared<Shape> *shape = vocabulary.project->findShape(changed->shape)) {
        const auto choose = [own = changed.member(&KindOverride::shape)](ShapeId other) { return own.to(other); };
        phrases.insert(phrases.begin(), shapePhrase(Text::tr("shape %1"), **shape, choose, vocabulary,
                                                    [choose] { return choose(ShapeId::None); }));
    }
    return filled(Text::tr("%1: %2", "a kind and what a level changes of it"),
                  {{{.text = titleOf(*vocabulary.project, id)}},
                   withAdder(phrases, [=] { return additionsToAnOverride(id, level, vocabulary); })});
}

/// A counter's start and limits push each other along, so that they can be changed in any order.
void putInOrder(Properties &counter, const Properties &edited)
{
    constexpr std::array rising{Property::Least, Property::Start, Property::Most};
    const auto changed = std::ranges::find_if(rising, [&](Property each) {
        return (each == Property::Start || counter.has(each)) && edited.has(each) &&
               counter.number(each) != edited.number(each);
    });
    counter = edited;
    if (changed == rising.end())
        return;
    const double value = edited.number(*changed);
    for (auto other = rising.begin(); other != rising.end(); ++other) {
        if (other < changed ? edited.number(*other) > value : edited.number(*other) < value)
            counter.set(*other, value);
    }
}

Sentence counterSentence(CounterId id, const Vocabulary &vocabulary)
{
    using enum Property;
    const Properties &stated = std::ranges::find(vocabulary.project->counters, id, &Counter::id)->values;
    const auto store = [id](const Properties &edited) -> Change {
        return [=](Project &project) { std::ranges::find(project.counters, id, &Counter::id)->values = edited; };
    };
    const auto accepts = [vocabulary, store, per = stated.number(Per)](const Properties &edited) {
        if (edited.number(Per) == per)
            return isValid(Counter{.values = edited}, *vocabulary.names);
        // Which rules and placed bodies can name a counter depends on whose it is.
        Project project = *vocabulary.project;
        store(edited)(project);
        return !hasErrors(validate(project));
    };
    const Editable<Properties> values = Editable<Properties>(stated, store, accepts).piece(stated, putInOrder);
    const std::vector always{Start, Per, Reset, Show};
    return withAdder(phrasesOf(values, Counter::properties.all(), always, vocabulary),
                     [=] { return additionsTo(values, Counter::properties.all(), always); });
}

Sentence soundSentence(const std::string &name, const Vocabulary &vocabulary)
{
    // The sentence's fields and menus keep each value in its range, and no value depends on another.
    const Editable<Properties> values(
        vocabulary.project->settings.findSound(name)->values,
        [name](const Properties &edited) -> Change {
            return [=](Project &project) { project.settings.editSound(name).values = edited; };
        },
        [](const Properties &) { return true; });
    return listed(phrasesOf(values, SoundDefinition::properties.all(), SoundDefinition::properties.all(), vocabulary));
}

/// The tune's voices are not in the sentence, since they have buttons beside their notes.
Sentence tuneSentence(const std::string &name, const Vocabulary &vocabulary)
{
    const Editable<Properties> values(
        vocabulary.project->findTune(name)->values,
        [name](const Properties &edited) -> Change {
            return [=](Project &project) { editTune(project, name).values = edited; };
        },
        [](const Properties &) { return true; });
    const std::vector<Property> shown = PropertyRun{Property::Mood, Property::TuneVolume}.all();
    return listed(phrasesOf(values, shown, shown, vocabulary));
}

} // namespace

Sentence sentenceOf(const Topic &topic, const Vocabulary &vocabulary)
{
    if (const Kind *kind = std::get_if<Kind>(&topic))
        return kindSentence(*kind, vocabulary);
    if (const CounterId *counter = std::get_if<CounterId>(&topic))
        return counterSentence(*counter, vocabulary);
    if (const auto *tune = std::get_if<TuneName>(&topic))
        return tuneSentence(tune->text, vocabulary);
    const auto *sound = std::get_if<std::string>(&topic);
    return sound ? soundSentence(*sound, vocabulary) : Sentence();
}

Sentence overridesSentenceOf(LevelId level, const Vocabulary &vocabulary)
{
    const Level *stated = vocabulary.project->findLevel(level);
    if (!stated)
        return {};
    std::vector<Sentence> kinds;
    for (const KindOverride &kind : stated->kinds)
        kinds.push_back(overrideSentence(kind.id, level, vocabulary));
    kinds.push_back({adderPart(
        Text::tr("Change a kind here…"), Text::tr("Gives a kind another property in this level alone."), [=] {
            Options options;
            for (const Kind kind : vocabulary.project->allKinds())
                options.addSubmenu(titleOf(*vocabulary.project, kind), additionsToAnOverride(kind, level, vocabulary));
            return options;
        })});
    return listed(kinds, "%1; %2");
}

} // namespace sw
