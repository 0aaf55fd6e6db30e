#include "editor/sentences/EffectParts.h"

#include "editor/sentences/PlainEffects.h"
#include "editor/sentences/PlainParts.h"
#include "editor/sentences/PropertyParts.h"
#include "editor/sentences/SetValues.h"
#include "engine/qt/QtText.h"

namespace sw {
namespace {

using List = std::vector<Effect>;

std::optional<Property> requiredArgumentOf(const VerbInfo &verb)
{
    const std::vector<Property> arguments = verb.arguments();
    const auto found = std::ranges::find_if(arguments, [](Property property) { return infoOf(property).required; });
    return found == arguments.end() ? std::nullopt : std::optional(*found);
}

/// The effects to try when a verb is chosen, best first.
List firstEffectsOf(Verb verb, const Vocabulary &vocabulary)
{
    using enum Property;
    if (verb == Verb::Spawn && vocabulary.kind)
        return {{verb, {{Spawn, "bullet"}, {Speed, firstShotSpeed}}}};
    if (verb == Verb::Spawn)
        return {{verb, {{Spawn, "asteroid"}, {Speed, 60.0}, {At, static_cast<double>(SpawnPlace::Edge)}}}};
    if (verb == Verb::Pick)
        return {{verb, {}, firstEffectsOf(Verb::Say, vocabulary)}};
    if (const std::vector<Tune> &tunes = vocabulary.project->tunes; verb == Verb::Music)
        return {{verb, {{Music, tunes.empty() ? Value() : Value(tunes.back().name)}}}};
    if (const std::vector<SoundDefinition> &sounds = vocabulary.project->settings.sounds; verb == Verb::Sound) {
        if (const auto own = std::ranges::find_if(sounds, &SoundDefinition::isAdded); own != sounds.end())
            return {{verb, {{Sound, own->name}}}};
    }
    if (verb == Verb::Tie) {
        const std::string nearest =
            std::string(infoOf(Who::Which::Nearest).key) + ':' + likelyKindFor(With, vocabulary);
        return {{verb, {{Tie, std::string(infoOf(Who::Which::Other).key)}}}, {verb, {{Tie, nearest}}}};
    }
    List effects;
    for (const Value &subject : firstValuesOf(infoOf(verb).subject)) {
        Effect &effect = effects.emplace_back(Effect{verb, {{infoOf(verb).subject, subject}}});
        if (const std::optional<Property> argument = requiredArgumentOf(infoOf(verb)))
            effect.values.set(*argument, firstValuesOf(*argument).front());
    }
    return effects;
}

/// In the order in which a newcomer wants them.
constexpr std::array commonVerbs{Verb::Destroy, Verb::Spawn, Verb::Add, Verb::Set, Verb::Sound, Verb::Wait, Verb::End};
constexpr std::array rareVerbs{Verb::Remove, Verb::Say,    Verb::Music, Verb::Burst,
                               Verb::Shake,  Verb::Bounce, Verb::Pick,  Verb::Tie};
static_assert(commonVerbs.size() + rareVerbs.size() == verbTable.size());

Options verbOptions(const Editable<Effect> &effect, std::span<const Verb> verbs, std::optional<Verb> current,
                    const Vocabulary &vocabulary)
{
    Options options;
    for (const Verb verb : verbs) {
        const ValueInfo &subject = infoOf(infoOf(verb).subject);
        Change change;
        for (const Effect &first : verb == current ? List{*effect} : firstEffectsOf(verb, vocabulary))
            change = change ? change : effect.to(first);
        options.add(outlineOf(translated(subject.phrase)), change, verb == current, translated(subject.help),
                    subject.key);
    }
    return options;
}

bool cutsTies(const Effect &effect)
{
    return effect.verb == Verb::Tie && !effect.values.has(Property::Tie);
}

/// An option for each variable that a `set` or an `add` could be given.
Options variableOptions(const Editable<Effect> &effect, const Vocabulary &vocabulary)
{
    const auto put = [subject = infoOf(effect->verb).subject](Properties &whole, const std::string &name) {
        whole.set(subject, name);
    };
    return nameOptions(valuesOf(effect, vocabulary).piece(std::string(), put), ValueType::Variable, vocabulary);
}

/// The effects that few games need, and short cuts to those that take a second choice, so that a search finds them.
Options moreOptions(const Editable<Effect> &effect, std::optional<Verb> current, const Vocabulary &vocabulary)
{
    Options options = verbOptions(effect, rareVerbs, current, vocabulary);
    options.add(Text::tr("cut its rods"), effect.to({Verb::Tie, {{Property::Tie, Value()}}}));
    std::ranges::move(rarePlainOptions(effect, vocabulary), std::back_inserter(options));
    Options shortCuts;
    const auto replace = [](Effect &whole, const Effect &other) { whole = other; };
    shortCuts.addSubmenu(Text::tr("Set a Value To"),
                         variableOptions(effect.piece(Effect{Verb::Set}, replace), vocabulary));
    shortCuts.addSubmenu(Text::tr("Add to a Value"),
                         variableOptions(effect.piece(Effect{Verb::Add, {{Property::By, 1.0}}}, replace), vocabulary));
    for (double index = 0; const Choice &ending : endChoices)
        shortCuts.add(translated(infoOf(Property::End).phrase).arg(translated(ending.label)),
                      effect.to({Verb::End, {{Property::End, index++}}}), false, {}, ending.key);
    options.addSection(shortCuts);
    return options;
}

/// An option for everything that the effect could be. `current` is the verb that it reads as now.
Options effectOptions(const Editable<Effect> &effect, std::optional<Verb> current, const Vocabulary &vocabulary)
{
    Options verbs = verbOptions(effect, commonVerbs, current, vocabulary);
    verbs.addSubmenu(Text::tr("More"), moreOptions(effect, current, vocabulary));
    Options options = plainOptions(effect, vocabulary);
    options.addSection(verbs);
    return options;
}

Sentence effectListParts(const Editable<List> &effects, const Vocabulary &vocabulary,
                         const std::function<Options()> &more);

/// The effects among which a `pick` chooses. It runs just one of them, so none may be a folded pair.
Sentence pickParts(const Editable<Effect> &pick, const Vocabulary &vocabulary)
{
    const Editable<List> all = pick.member(&Effect::parts);
    const Editable<List> choices(
        *all, [all](const List &edited) { return all.toUnchecked(edited); },
        [all](const List &edited) { return std::ranges::none_of(edited, isFolded) && all.to(edited); });
    Sentence parts = effectListParts(choices, vocabulary, {});
    for (Part &part : parts)
        ++part.depth;
    return parts;
}

Editable<List> foldedListOf(const Editable<List> &effects, const Names &names)
{
    return effects.piece(folded(*effects, names), [](List &whole, const List &shown) { whole = unfolded(shown); });
}

/// An effect without its details, in the words of its verb.
Sentence verbParts(const Editable<Effect> &effect, const Vocabulary &vocabulary, const Part &words = {})
{
    if (cutsTies(*effect))
        return filled(Text::tr("cut its rods"), {}, words);
    const Editable<Properties> values = valuesOf(effect, vocabulary);
    const VerbInfo &verb = infoOf(effect->verb);
    std::vector<Sentence> fillings = effect->verb == Verb::Pick ? std::vector<Sentence>{pickParts(effect, vocabulary)}
                                                                : fillingsOf(values, verb.subject, vocabulary);
    if (const std::optional<Property> argument = requiredArgumentOf(verb))
        fillings.push_back(fillingsOf(values, *argument, vocabulary).front());
    return filled(translated(infoOf(verb.subject).phrase), fillings, words);
}

QString titleOfEffect(const Editable<Effect> &effect, const Vocabulary &vocabulary)
{
    constexpr qsizetype mostLetters = 40;
    const Sentence plain = plainParts(effect, vocabulary, {});
    const QString text = textOf(plain.empty() ? verbParts(effect, vocabulary) : plain);
    return text.size() > mostLetters ? text.left(mostLetters) + "…" : text;
}

/// The vocabulary for sentences about the body that a `spawn` makes.
Vocabulary vocabularyOfTheNew(const Effect &spawn, Vocabulary vocabulary)
{
    vocabulary.kind = vocabulary.names->kind(spawn.values.text(Property::Spawn));
    return vocabulary;
}

Options detailOptions(const Editable<Effect> &effect, const Vocabulary &vocabulary)
{
    Properties preferred = likelyNames(vocabulary);
    if (effect->verb == Verb::End)
        preferred.set(Property::Of, std::string(infoOf(Who::Which::Player1).key));
    if (effect->verb == Verb::End && effect->values.choice<End>(Property::End) == End::Lose)
        preferred.set(Property::EndText, Text::tr("Better luck next time").toStdString());
    std::vector<Property> arguments = infoOf(effect->verb).arguments();
    if (!effect->values.has(Property::For))
        std::erase(arguments, Property::TimerLabel);
    Options options = additionsTo(valuesOf(effect, vocabulary), arguments, {}, {}, preferred);
    if (effect->verb != Verb::Spawn)
        return options;
    options.addSubmenu(Text::tr("Set in Each New Body"), variableOptions(spawnPartAt(effect, effect->parts.size()),
                                                                         vocabularyOfTheNew(*effect, vocabulary)));
    return options;
}

Sentence spawnPartParts(const Editable<Effect> &spawn, std::size_t index, const Vocabulary &vocabulary)
{
    const auto removal = [spawn, at = static_cast<std::ptrdiff_t>(index)] {
        return spawn.changed([at](Effect &edited) { edited.parts.erase(edited.parts.begin() + at); });
    };
    const Part words{.help = Text::tr("It is worked out for each new body. In a formula, index counts those from 0."),
                     .removal = removal,
                     .continues = true};
    return verbParts(spawnPartAt(spawn, index), vocabularyOfTheNew(*spawn, vocabulary), words);
}

Sentence effectParts(const Editable<List> &list, std::size_t index, const Vocabulary &vocabulary)
{
    const Editable<Effect> effect = list.item(index);
    const Editable<Properties> values = valuesOf(effect, vocabulary);
    const VerbInfo &verb = infoOf(effect->verb);
    const auto at = static_cast<std::ptrdiff_t>(index);
    const auto shifted = [list, at](int by) {
        const bool fits = at + by >= 0 && at + by < std::ssize(*list);
        return fits ? list.changed([&](List &edited) { std::swap(edited[at], edited[at + by]); }) : Change();
    };
    const auto options = [=] {
        Options more;
        more.addSubmenu(Text::tr("Add a Detail"), detailOptions(effect, vocabulary));
        more.add(Text::tr("Do It Earlier"), shifted(-1), false, Text::tr("Alt+← does this too."));
        more.add(Text::tr("Do It Later"), shifted(1), false, Text::tr("Alt+→ does this too."));
        more.add(Text::tr("Duplicate the Effect"),
                 list.changed([&](List &edited) { edited.insert(edited.begin() + at, *effect); }));
        const bool readsAsItsVerb = plainParts(effect, vocabulary, {}).empty() && !cutsTies(*effect);
        Options all = effectOptions(effect, readsAsItsVerb ? std::optional(effect->verb) : std::nullopt, vocabulary);
        all.addSection(more);
        return all;
    };
    const auto removal = [list, at] { return list.changed([at](List &edited) { edited.erase(edited.begin() + at); }); };
    const Part words{
        .help = translated(infoOf(verb.subject).help), .options = options, .removal = removal, .shift = shifted};

    Sentence main = plainParts(effect, vocabulary, words);
    std::vector<Property> arguments = verb.arguments();
    if (main.empty())
        main = verbParts(effect, vocabulary, words);
    else
        std::erase(arguments, Property::Of); // The plain words have already named the body.
    std::vector<Sentence> details = phrasesOf(values, arguments, {}, vocabulary);
    for (std::size_t i = 0; effect->verb == Verb::Spawn && i < effect->parts.size(); ++i)
        details.push_back(spawnPartParts(effect, i, vocabulary));
    return details.empty() ? main : filled(Text::tr("%1 (%2)", "an effect and its details"), {main, listed(details)});
}

bool removesItself(const Effect &effect)
{
    return effect.verb == Verb::Remove && effect.values.text(Property::Remove) == infoOf(Who::Which::Self).key;
}

Options appendingOptions(const Editable<List> &effects, const Vocabulary &vocabulary)
{
    const auto append = [](List &whole, const Effect &effect) {
        // What comes after a body has gone does nothing, so "remove itself" stays last.
        const bool endsWithRemoval = !whole.empty() && removesItself(whole.back());
        whole.insert(whole.end() - (endsWithRemoval && effect.verb != Verb::Remove ? 1 : 0), effect);
    };
    const auto appendAll = [append](List &whole, const List &more) {
        for (const Effect &effect : more)
            append(whole, effect);
    };
    Options options = effectOptions(effects.piece(Effect(), append), {}, vocabulary);
    // Wherever a body can charge it can move, and those effects are the first submenu.
    for (Option &option : chargeOptions(effects.piece(List(), appendAll), vocabulary))
        options.front().submenu.push_back(std::move(option));
    return options;
}

Sentence effectListParts(const Editable<List> &effects, const Vocabulary &vocabulary,
                         const std::function<Options()> &more)
{
    const Part adder =
        adderPart(effects->empty() ? Text::tr("do what?") : "+",
                  more ? Text::tr("Adds an effect, a condition or a limit to the rule.") : Text::tr("Adds an effect."),
                  [effects, vocabulary, more] {
                      Options options = appendingOptions(effects, vocabulary);
                      Options details;
                      for (std::size_t i = 0; i < effects->size(); ++i)
                          details.addSubmenu(titleOfEffect(effects.item(i), vocabulary),
                                             detailOptions(effects.item(i), vocabulary));
                      Options ofOne;
                      if (details.size() == 1)
                          ofOne.push_back({.text = Text::tr("A Detail of “%1”").arg(details.front().text),
                                           .submenu = details.front().submenu});
                      else
                          ofOne.addSubmenu(Text::tr("A Detail Of"), details);
                      options.addSection(ofOne);
                      options.addSection(more ? more() : Options());
                      return options;
                  });
    std::vector<Sentence> items;
    for (std::size_t i = 0; i < effects->size(); ++i)
        items.push_back(effectParts(effects, i, vocabulary));
    return items.empty() ? Sentence{adder} : filled("%1 %2", {listed(items), {adder}});
}

} // namespace

Options newEffectOptions(const Editable<List> &effects, const Vocabulary &vocabulary)
{
    return appendingOptions(foldedListOf(effects, *vocabulary.names), vocabulary);
}

Sentence effectsParts(const Editable<List> &effects, const Vocabulary &vocabulary, const std::function<Options()> &more)
{
    return effectListParts(foldedListOf(effects, *vocabulary.names), vocabulary, more);
}

bool fitsInAFile(const List &effects, std::size_t depth)
{
    return effects.size() <= limits::effectsPerList && std::ranges::all_of(effects, [depth](const Effect &effect) {
               return effect.verb != Verb::Pick || (depth < limits::pickDepth && fitsInAFile(effect.parts, depth + 1));
           });
}

} // namespace sw
