#include "editor/sentences/PropertyParts.h"

#include "engine/qt/QtText.h"

namespace sw {
namespace {

/// A flag that is stated as off, or a value that is stated as none, takes away what its kind has.
bool isDenied(const Properties &values, Property property)
{
    const ValueType type = infoOf(property).type;
    return type == ValueType::Flag ? !values.flag(property)
                                   : type != ValueType::Colour && values.states(property) && !values.has(property);
}

QString patternOf(const Properties &values, Property property)
{
    const ValueInfo &info = infoOf(property);
    if (isDenied(values, property))
        return Text::tr("without “%1”").arg(outlineOf(translated(info.phrase)));
    if (info.type == ValueType::Edges && !Edges::from(values.number(property)).isAlikeOnEachAxis())
        return Text::tr("at the left it %1, at the right it %2, at the top it %3, at the bottom it %4");
    return translated(info.phrase);
}

} // namespace

std::vector<Sentence> phrasesOf(const Editable<Properties> &values, const std::vector<Property> &properties,
                                const std::vector<Property> &always, const Vocabulary &vocabulary)
{
    std::vector<Sentence> phrases;
    for (const Property property : properties) {
        const ValueInfo &info = infoOf(property);
        const bool stays = std::ranges::count(always, property) > 0;
        if (!*info.phrase.source || (!stays && !values->states(property)))
            continue;
        const auto removal = [values, property] {
            return values.changed([property](Properties &edited) {
                // The rest of a seek means nothing without its target, nor that of a follow without its track.
                edited.erase(property);
                if (property == Property::For)
                    edited.erase(Property::TimerLabel);
                for (const Property each : bodyProperties.all()) {
                    if (requiredFor(each) == property)
                        edited.erase(each);
                }
            });
        };
        const std::function<Change()> remove = stays ? std::function<Change()>() : removal;
        // A flag is its words alone, so they are its value.
        const bool isWordsAlone = info.type == ValueType::Flag || isDenied(*values, property);
        Part words{.look = isWordsAlone ? Part::Look::Value : Part::Look::Words,
                   .help = translated(info.help),
                   .removal = remove};
        words.continues = !isWordsAlone;
        phrases.push_back(filled(patternOf(*values, property),
                                 isWordsAlone ? std::vector<Sentence>() : fillingsOf(values, property, vocabulary),
                                 words));
    }
    return phrases;
}

std::vector<Value> firstValuesOf(Property property)
{
    using enum Property;
    const ValueInfo &info = infoOf(property);
    switch (info.type) {
    case ValueType::Flag:
        return {1.0};
    case ValueType::Point:
        return {Vec(0, -20)};
    case ValueType::Shapes:
        return {NameList{"box", "circle"}};
    case ValueType::Text:
        if (property == BodyText)
            return {Text::tr("Text").toStdString()};
        if (property == TimerLabel)
            return {Text::tr("Power-up").toStdString()};
        return {Text::tr("Well done").toStdString()};
    case ValueType::Kind:
        return {"bullet"};
    case ValueType::Kinds:
        return {"ship"};
    case ValueType::Who:
        return {std::string(infoOf(property == Of ? Who::Which::Other : Who::Which::Self).key),
                property == Of ? "player" : "asteroid"};
    case ValueType::State:
    case ValueType::States:
        return {}; // The states depend on the kind, so there is no usual one.
    case ValueType::Variable:
        return {"score"};
    case ValueType::Sound:
        return {"extraLife"};
    default:
        // A counter's limit must leave room for its start.
        return {info.sample.value_or(info.standard), info.standard};
    }
}

Options additionsTo(const Editable<Properties> &values, const std::vector<Property> &properties,
                    const std::vector<Property> &always, const Properties &inherited, const Properties &preferred)
{
    Options options;
    for (const Property property : properties) {
        const ValueInfo &info = infoOf(property);
        const bool lacksTarget = requiredFor(property) != property && !values->has(requiredFor(property)) &&
                                 !inherited.has(requiredFor(property));
        if (!*info.phrase.source || values->states(property) || lacksTarget || std::ranges::count(always, property) > 0)
            continue;
        const auto offer = [&](const std::vector<Value> &firstValues) {
            for (const Value &first : firstValues) {
                Properties edited = *values;
                edited.set(property, first);
                if (const Change change = values.to(edited)) {
                    // The phrase of a choice, such as "it is …", says little without the choice.
                    const bool goesByItsLabel = info.type == ValueType::Choice && *info.label.source;
                    options.add(
                        outlineOf(goesByItsLabel ? translated(info.label) + " %1" : patternOf(edited, property)),
                        change, false, translated(info.help), info.key);
                    return;
                }
            }
        };
        // A property starts from its inherited value, and there is also an option to take that away.
        const bool isInherited = inherited.has(property) && !isDenied(inherited, property);
        std::vector<Value> usual = firstValuesOf(property);
        if (preferred.has(property))
            usual.insert(usual.begin(), preferred.value(property));
        if (!isInherited)
            offer(usual);
        else if (info.type == ValueType::Flag)
            offer({0.0});
        else
            offer({inherited.value(property)});
        if (isInherited && info.mayBeNone && info.type != ValueType::Colour)
            offer({Value()});
    }
    return options;
}

Properties likelyNames(const Vocabulary &vocabulary)
{
    using enum Property;
    Properties names;
    for (const Property property : {Target, Along, With, Aim})
        names.set(property, likelyKindFor(property, vocabulary));
    if (const KindDefinition *kind = vocabulary.kind ? vocabulary.project->findKind(*vocabulary.kind) : nullptr;
        kind && vocabulary.project->findShape(kind->shape))
        names.set(FrameShapes, vocabulary.project->shapeOf(*kind).name);
    if (vocabulary.kind && !vocabulary.names->statesOf(*vocabulary.kind).empty()) {
        names.set(In, likelyState(vocabulary));
        names.set(State, vocabulary.names->statesOf(*vocabulary.kind).back());
    }
    return names;
}

Sentence withAdder(const std::vector<Sentence> &phrases, std::function<Options()> options, const QString &ifEmpty)
{
    const bool hasMore = !options().empty();
    const Part adder = adderPart(phrases.empty() ? ifEmpty : "+", Text::tr("Adds a property."), std::move(options));
    if (phrases.empty())
        return {adder};
    return hasMore ? filled("%1 %2", {listed(phrases), {adder}}) : listed(phrases);
}

Part adderPart(const QString &text, const QString &help, std::function<Options()> options)
{
    return {.text = text, .look = Part::Look::Adder, .help = help, .options = std::move(options)};
}

} // namespace sw
