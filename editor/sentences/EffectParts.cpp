#include "editor/sentences/EffectParts.h"

#include "editor/sentences/PropertyParts.h"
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

/// The effects to try when a verb is chosen, best first. The later ones need no body.
List firstEffectsOf(Verb verb)
{
    using enum Property;
    if (verb == Verb::Spawn)
        return {{verb, {{Spawn, "bullet"}, {Speed, 200.0}}},
                {verb, {{Spawn, "asteroid"}, {Speed, 60.0}, {At, static_cast<double>(SpawnPlace::Edge)}}}};
    if (verb == Verb::Pick)
        return {{verb, {}, firstEffectsOf(Verb::Say)}};
    List effects;
    for (const Value &subject : firstValuesOf(infoOf(verb).subject)) {
        Effect &effect = effects.emplace_back(Effect{verb, {{infoOf(verb).subject, subject}}});
        if (const std::optional<Property> argument = requiredArgumentOf(infoOf(verb)))
            effect.values.set(*argument, firstValuesOf(*argument).front());
    }
    return effects;
}

Options verbOptions(const Editable<Effect> &effect, std::optional<Verb> current)
{
    Options options;
    for (int index = 0; const VerbInfo &info : verbTable) {
        const auto verb = static_cast<Verb>(index++);
        Change change;
        for (const Effect &first : verb == current ? List{*effect} : firstEffectsOf(verb))
            change = change ? change : effect.to(first);
        options.add(outlineOf(translated(infoOf(info.subject).phrase)), change, verb == current,
                    translated(infoOf(info.subject).help));
    }
    return options;
}

/// A value for a `set` of something that is no number.
std::string firstTextFor(const ValueInfo &info, const Names &names)
{
    if (info.type == ValueType::Colour)
        return "#ffd060";
    if (!info.choices.empty())
        return std::string(info.choices.front().key);
    const std::vector<std::string> known = names.all(info.type);
    return known.empty() ? std::string() : known.back();
}

/// When another variable is chosen, the rest of its effect follows, so that every variable can be offered.
Editable<Properties> valuesOf(const Editable<Effect> &effect, const Vocabulary &vocabulary)
{
    using enum Property;
    const bool hasBody = effect.to({Verb::Remove, {{Remove, std::string(infoOf(Who::Which::Self).key)}}}) != nullptr;
    return effect.piece(effect->values, [vocabulary, hasBody](Effect &whole, const Properties &values) {
        const Property subject = infoOf(whole.verb).subject;
        const bool isAnother =
            infoOf(subject).type == ValueType::Variable && values.text(subject) != whole.values.text(subject);
        whole.values = values;
        if (!isAnother)
            return;
        const QuantityRef variable =
            vocabulary.names->quantity(values.text(subject)).value_or(QuantityRef{Quantity::Counter});
        whole.values.erase(Of);
        if (variable.holder() == Holder::Body && !hasBody)
            whole.values.set(Of, "ship");
        if (subject == Set && variable.quantity == Quantity::Setting)
            whole.values.set(To, vocabulary.project->settings.number(SettingKey(variable.index)));
        else if (subject == Set && !variable.isANumber())
            whole.values.set(To, firstTextFor(variable.declaration(), *vocabulary.names));
        else if (subject == Set && !std::get_if<double>(values.find(To)))
            whole.values.set(To, 0.0);
    });
}

/// An effect without its details.
Sentence mainParts(const Editable<Effect> &effect, const Vocabulary &vocabulary, const Part &words = {})
{
    const Editable<Properties> values = valuesOf(effect, vocabulary);
    const VerbInfo &verb = infoOf(effect->verb);
    std::vector<Sentence> fillings =
        effect->verb == Verb::Pick ? std::vector<Sentence>{effectsParts(effect.member(&Effect::parts), vocabulary)}
                                   : fillingsOf(values, verb.subject, vocabulary);
    if (const std::optional<Property> argument = requiredArgumentOf(verb))
        fillings.push_back(fillingsOf(values, *argument, vocabulary).front());
    return filled(translated(infoOf(verb.subject).phrase), fillings, words);
}

Sentence effectParts(const Editable<List> &list, std::size_t index, const Vocabulary &vocabulary)
{
    const Editable<Effect> effect = list.item(index);
    const Editable<Properties> values = valuesOf(effect, vocabulary);
    const VerbInfo &verb = infoOf(effect->verb);
    const auto at = static_cast<std::ptrdiff_t>(index);
    const auto options = [=, arguments = verb.arguments()] {
        const auto shifted = [&](std::ptrdiff_t by) {
            const bool fits = at + by >= 0 && at + by < std::ssize(*list);
            return fits ? list.changed([&](List &edited) { std::swap(edited[at], edited[at + by]); }) : Change();
        };
        Options more;
        more.addSubmenu(Text::tr("Add a Detail"), additionsTo(values, arguments));
        more.add(Text::tr("Do It Earlier"), shifted(-1));
        more.add(Text::tr("Do It Later"), shifted(1));
        Options all = verbOptions(effect, effect->verb);
        all.addSection(more);
        return all;
    };
    const Part words{.help = translated(infoOf(verb.subject).help), .options = options, .removal = [list, at] {
                         return list.changed([at](List &edited) { edited.erase(edited.begin() + at); });
                     }};

    const Sentence main = mainParts(effect, vocabulary, words);
    std::vector<Sentence> details = phrasesOf(values, verb.arguments(), {}, vocabulary);
    for (std::size_t i = 0; effect->verb == Verb::Spawn && i < effect->parts.size(); ++i)
        details.push_back(mainParts(effect.member(&Effect::parts).item(i), vocabulary));
    return details.empty() ? main : filled(Text::tr("%1 (%2)", "an effect and its details"), {main, listed(details)});
}

} // namespace

Options newEffectOptions(const Editable<List> &effects)
{
    const auto append = [](List &whole, const Effect &effect) {
        // What comes after a body has gone does nothing, so a closing `remove` stays last.
        const bool endsWithRemoval = !whole.empty() && whole.back().verb == Verb::Remove;
        whole.insert(whole.end() - (endsWithRemoval && effect.verb != Verb::Remove ? 1 : 0), effect);
    };
    return verbOptions(effects.piece(Effect(), append), {});
}

Sentence effectsParts(const Editable<List> &effects, const Vocabulary &vocabulary, const std::function<Options()> &more)
{
    const Part adder = adderPart(
        effects->empty() ? Text::tr("do what?") : "+",
        more ? Text::tr("Adds an effect, a condition or a limit to the rule.") : Text::tr("Adds an effect."),
        [effects, vocabulary, more] {
            Options options = newEffectOptions(effects);
            Options details;
            for (std::size_t i = 0; i < effects->size(); ++i) {
                const VerbInfo &verb = infoOf((*effects)[i].verb);
                details.addSubmenu(Text::tr("A Detail of “%1”").arg(textOf(mainParts(effects.item(i), vocabulary))),
                                   additionsTo(valuesOf(effects.item(i), vocabulary), verb.arguments()));
            }
            options.addSection(details);
            options.addSection(more ? more() : Options());
            return options;
        });
    std::vector<Sentence> items;
    for (std::size_t i = 0; i < effects->size(); ++i)
        items.push_back(effectParts(effects, i, vocabulary));
    return items.empty() ? Sentence{adder} : filled("%1 %2", {listed(items), {adder}});
}

bool fitsInAFile(const List &effects, std::size_t depth)
{
    return effects.size() <= limits::effectsPerList && std::ranges::all_of(effects, [depth](const Effect &effect) {
               return effect.verb != Verb::Pick || (depth < limits::pickDepth && fitsInAFile(effect.parts, depth + 1));
           });
}

} // namespace sw
