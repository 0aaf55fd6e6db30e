#include "editor/sentences/TopicSentence.h"

#include "editor/document/Edits.h"
#include "editor/kinds/Mentions.h"
#include "editor/sentences/PropertyParts.h"
#include "editor/shapes/Library.h"
#include "engine/content/Validation.h"
#include "engine/qt/QtText.h"

namespace sw {
namespace {

Sentence withAdder(const std::vector<Sentence> &phrases, std::function<Options()> options)
{
    const bool hasMore = !options().empty();
    const Part adder = adderPart("+", Text::tr("Adds a property."), std::move(options));
    return hasMore ? filled("%1 %2", {listed(phrases), {adder}}) : listed(phrases);
}

/// Whether a tag is valid depends on all the rules that name it, so the whole project is checked.
Change ifValid(const Vocabulary &vocabulary, const Change &change)
{
    Project edited = *vocabulary.project;
    change(edited);
    Problems problems;
    validateRules(edited, problems);
    return hasErrors(problems) ? Change() : change;
}

Sentence tagPhrase(Kind id, const std::string &tag, const Vocabulary &vocabulary)
{
    const auto renaming = [tag, vocabulary](const QString &typed) {
        return ifValid(vocabulary, [tag, name = typed.toStdString()](Project &project) {
            renameMentions(project, NameSpace::Kinds, tag, name);
        });
    };
    const auto removal = [=] {
        return ifValid(vocabulary, [id, tag](Project &project) { std::erase(editKind(project, id).tags, tag); });
    };
    const QString name = QString::fromStdString(tag);
    const Part value{.text = name,
                     .look = Part::Look::Value,
                     .help = Text::tr("A tag. In a rule it stands for every kind that has it."),
                     .removal = removal,
                     .field = Part::Line{name, renaming}};
    return filled(Text::tr("tagged %1"), {{value}});
}

Options tagOptions(const KindDefinition &kind, const Vocabulary &vocabulary)
{
    const Names &names = *vocabulary.names;
    Options options;
    const auto offer = [&](const QString &text, const std::string &tag) {
        if (!names.kind(tag) && std::ranges::count(kind.tags, tag) == 0)
            options.add(text, [id = kind.id, tag](Project &project) { editKind(project, id).tags.push_back(tag); });
    };
    for (const std::string &tag : names.all(ValueType::Kinds))
        offer(QString::fromStdString(tag), tag);
    offer(Text::tr("New Tag"), uniqueName(Text::tr("group").toStdString(), [&names](const std::string &name) {
              return names.selector(name).has_value();
          }));
    return options;
}

Sentence shapePhrase(const KindDefinition &kind, const Vocabulary &vocabulary)
{
    const auto options = [id = kind.id, current = vocabulary.project->shapeOf(kind).id, vocabulary] {
        Options all;
        for (const Shared<Shape> &shape : libraryOf(*vocabulary.project))
            all.add(
                QString::fromStdString(shape->name),
                [id, chosen = shape->id](Project &project) { editKind(project, id).shape = chosen; },
                shape->id == current);
        return all;
    };
    const Part value{.text = QString::fromStdString(vocabulary.project->shapeOf(kind).name),
                     .look = Part::Look::Value,
                     .options = options};
    return filled(Text::tr("Shape %1"), {{value}});
}

Sentence kindSentence(Kind id, const Vocabulary &vocabulary)
{
    using enum Property;
    const KindDefinition *stated = vocabulary.project->findKind(id);
    const KindDefinition kind = stated ? *stated : KindDefinition{id};
    const Editable<Properties> values(
        kind.values,
        [id](const Properties &edited) -> Change {
            return [=](Project &project) { editKind(project, id).values = edited; };
        },
        [vocabulary](const Properties &edited) {
            return isValid(KindDefinition{.values = edited}, *vocabulary.names);
        });
    const std::vector<Property> always = isBuiltIn(id) ? std::vector{Health} : std::vector{Size, Colour, Side};
    std::vector<Sentence> phrases = phrasesOf(values, kind.properties().all(), always, vocabulary);
    if (!isBuiltIn(id))
        phrases.insert(phrases.begin(), shapePhrase(kind, vocabulary));
    for (const std::string &tag : kind.tags)
        phrases.push_back(tagPhrase(id, tag, vocabulary));
    return withAdder(phrases, [=] {
        Options options = additionsTo(values, kind.properties().all(), always);
        options.addSubmenu(outlineOf(Text::tr("tagged %1")), tagOptions(kind, vocabulary));
        return options;
    });
}

Sentence counterSentence(CounterId id, const Vocabulary &vocabulary)
{
    using enum Property;
    const Editable<Properties> values(
        std::ranges::find(vocabulary.project->counters, id, &Counter::id)->values,
        [id](const Properties &edited) -> Change {
            return [=](Project &project) { std::ranges::find(project.counters, id, &Counter::id)->values = edited; };
        },
        [vocabulary](const Properties &edited) { return isValid(Counter{.values = edited}, *vocabulary.names); });
    const std::vector always{Start, Per, Reset, Show};
    return withAdder(phrasesOf(values, Counter::properties.all(), always, vocabulary),
                     [=] { return additionsTo(values, Counter::properties.all(), always); });
}

Sentence soundSentence(const std::string &name, const Vocabulary &vocabulary)
{
    // Its fields and menus keep each value in its range, and no value depends on another.
    const Editable<Properties> values(
        std::ranges::find(vocabulary.project->sounds, name, &AddedSound::name)->values,
        [name](const Properties &edited) -> Change {
            return
                [=](Project &project) { std::ranges::find(project.sounds, name, &AddedSound::name)->values = edited; };
        },
        [](const Properties &) { return true; });
    return listed(phrasesOf(values, AddedSound::properties.all(), AddedSound::properties.all(), vocabulary));
}

} // namespace

Sentence sentenceOf(const Topic &topic, const Vocabulary &vocabulary)
{
    if (const Kind *kind = std::get_if<Kind>(&topic))
        return kindSentence(*kind, vocabulary);
    if (const CounterId *counter = std::get_if<CounterId>(&topic))
        return counterSentence(*counter, vocabulary);
    const auto *sound = std::get_if<std::string>(&topic);
    return sound ? soundSentence(*sound, vocabulary) : Sentence();
}

} // namespace sw
