#include "editor/sentences/SetValues.h"

#include "editor/sentences/FormulaParts.h"
#include "editor/sentences/ValueParts.h"
#include "engine/content/ValueText.h"
#include "engine/content/formulas/FormulaTexts.h"
#include "engine/qt/QtText.h"

namespace sw {
namespace {

constexpr std::array switchChoices{Choice{"0", Label::tr("off", "a switch")}, Choice{"1", Label::tr("on", "a switch")}};

/// The colour that a `set` gives. Choosing no colour gives the body its own colour again.
Part newColourPart(const Editable<Value> &value)
{
    const auto *text = std::get_if<std::string>(&*value);
    return swatchPart(text ? parseColour(*text) : std::nullopt, [value](std::optional<Colour> colour) {
        return value.to(colour ? Value(colourText(*colour)) : Value());
    });
}

/// A property's choice, which a rule gives by its word.
Part wordPart(const Editable<Value> &value, std::span<const Choice> choices)
{
    const auto found = std::ranges::find(choices, *as<std::string>(value), &Choice::key);
    const auto put = [choices](Value &whole, double index) {
        whole = std::string(choices[static_cast<std::size_t>(index)].key);
    };
    return choicePart(value.piece(found == choices.end() ? -1 : static_cast<double>(found - choices.begin()), put),
                      choices);
}

Sentence partsByType(const Editable<Value> &value, const ValueInfo &info, const Vocabulary &vocabulary)
{
    if (info.type == ValueType::Choice || info.type == ValueType::Edges)
        return {wordPart(value, info.choices)};
    if (info.type == ValueType::Kinds && std::holds_alternative<NameList>(*value))
        return listParts(value, info.type, vocabulary);
    if (info.type == ValueType::Text)
        return {textPart(as<std::string>(value), vocabulary)};
    if (info.type == ValueType::Shapes && !namesIn(*value).empty())
        return frameParts(value, vocabulary);
    return {
        namePart(as<std::string>(value), info.type == ValueType::Shapes ? ValueType::Shape : info.type, vocabulary)};
}

/// A switch, and a choice among the settings, are numbers that have names.
Sentence numberParts(const Editable<Value> &value, const ValueInfo &info, bool isASwitch, const Vocabulary &vocabulary)
{
    const std::span<const Choice> choices = isASwitch ? std::span<const Choice>(switchChoices) : info.choices;
    const double number = *as(value, -1.0);
    if (number < 0 || number >= static_cast<double>(choices.size()) || number != std::floor(number))
        return amountParts(value, info, vocabulary);
    Part part = choicePart(as<double>(value), choices);
    part.typing = typingOf(value, info, vocabulary);
    part.options = [value, own = part.options] {
        Options options = own();
        options.add(Text::tr("The Project's Value"), value.to({}));
        return options;
    };
    return {part};
}

} // namespace

Sentence newValueParts(const Editable<Properties> &values, const Vocabulary &vocabulary)
{
    const ValueInfo info = declarationIn(*values, Property::To, *vocabulary.names);
    const Editable<Value> value = values.piece(
        values->value(Property::To), [](Properties &whole, const Value &other) { whole.set(Property::To, other); });
    if (info.type == ValueType::Colour)
        return {newColourPart(value)};
    if (info.type == ValueType::Amount) {
        const std::optional<Instruction> variable = parseVariable(values->text(Property::Set), *vocabulary.names);
        return numberParts(value, info, variable && variable->quantity.declaration().type == ValueType::Flag,
                           vocabulary);
    }
    Sentence parts = partsByType(value, info, vocabulary);
    const Value none = std::string(noneWord);
    const bool canBeNone = info.namesKinds() || info.type == ValueType::Shapes;
    if (*value == Value() || (*value == none && canBeNone))
        parts.front().text = *value == none ? Text::tr("none") : Text::tr("the project's value");
    parts.front().options = [=, own = parts.front().options] {
        Options last;
        if (canBeNone)
            last.add(Text::tr("None"), value.to(none), *value == none);
        last.add(Text::tr("The Project's Value"), value.to({}), *value == Value());
        Options options = own ? own() : Options();
        options.addSection(last);
        return options;
    };
    return parts;
}

Value firstValueFor(QuantityRef variable, const Vocabulary &vocabulary)
{
    const ValueInfo info = variable.declaration();
    if (info.type == ValueType::Colour)
        return "#ff6050";
    if (variable.quantity == Quantity::Setting && variable.isANumber())
        return vocabulary.project->settings.number(SettingKey(variable.index));
    if (info.type == ValueType::Flag || variable.quantity == Quantity::ViewZoom)
        return 1.0;
    // A speed of 0 would read as "stop", with no number in sight.
    if (variable.quantity == Quantity::Speed || variable.quantity == Quantity::Vx || variable.quantity == Quantity::Vy)
        return 200.0;
    if (variable.isANumber())
        return info.sample.value_or(info.standard);
    if (!info.choices.empty())
        return std::string(info.choices.front().key);
    if (const KindDefinition *kind = vocabulary.kind ? vocabulary.project->findKind(*vocabulary.kind) : nullptr;
        kind && info.type == ValueType::Shapes && kind->values.has(Property::FrameShapes))
        return kind->values.value(Property::FrameShapes);
    if (info.type == ValueType::Shape || info.type == ValueType::Shapes)
        return "circle";
    if (info.type == ValueType::Text)
        return Text::tr("Text").toStdString();
    if (info.type == ValueType::State)
        return likelyState(vocabulary);
    return likelyKindFor(variable.quantity == Quantity::Property ? variable.property() : Property::Gun, vocabulary);
}

Editable<Properties> valuesOf(const Editable<Effect> &effect, const Vocabulary &vocabulary)
{
    using enum Property;
    return effect.piece(effect->values, [effect, vocabulary](Effect &whole, const Properties &values) {
        const Names &names = *vocabulary.names;
        const Property subject = infoOf(whole.verb).subject;
        const std::string before(whole.values.text(subject));
        whole.values = values;
        // The speed with which a new `spawn` begins suits only a shot.
        if (subject == Spawn && before == "bullet" && values.value(Speed) == Value(firstShotSpeed)) {
            const std::optional<Kind> kind = names.kind(values.text(Spawn));
            if (!kind || !vocabulary.project->propertiesOf(*kind, LevelId::None).flag(Shot))
                whole.values.erase(Speed);
        }
        if (infoOf(subject).type != ValueType::Variable || values.text(subject) == before)
            return;
        // A counter that is made in the same step is not among the names yet.
        const QuantityRef variable = names.quantity(values.text(subject)).value_or(QuantityRef{Quantity::Counter});
        const QuantityRef earlier = parseVariable(before, names).value_or(Instruction()).quantity;
        if (variable.holder() != earlier.holder())
            whole.values.erase(Of);
        if (!variable.isANumber() && variable.declaration().type != ValueType::Colour)
            whole.values.erase(Over);
        const Value amount = whole.values.value(To);
        if (subject == Set)
            whole.values.set(To, firstValueFor(variable, vocabulary));
        // A rule with no body of its own must say whose variable it changes.
        if (variable.holder() == Holder::Body && !vocabulary.kind && !whole.values.has(Of) && !effect.to(whole))
            whole.values.set(Of, likelyKindFor(Of, vocabulary));
        // An amount that the user gave is kept, if it suits the new variable.
        const bool wasGiven =
            subject == Set && !before.empty() && earlier.isANumber() && amount != firstValueFor(earlier, vocabulary);
        if (wasGiven && variable.isANumber()) {
            Effect keeping = whole;
            keeping.values.set(To, amount);
            if (!names.quantity(values.text(subject)) || effect.to(keeping))
                whole = keeping;
        }
    });
}

Editable<Effect> spawnPartAt(const Editable<Effect> &spawn, std::size_t index)
{
    const auto nameSetBy = [](const Effect &part) { return part.values.text(Property::Set); };
    const auto put = [=](Effect &whole, const Effect &part) {
        if (index < whole.parts.size())
            whole.parts.erase(whole.parts.begin() + static_cast<std::ptrdiff_t>(index));
        // A file holds a spawn's `set` as an object, so no name can come twice.
        std::erase_if(whole.parts, [&](const Effect &other) { return nameSetBy(other) == nameSetBy(part); });
        whole.parts.insert(std::ranges::lower_bound(whole.parts, nameSetBy(part), {}, nameSetBy), part);
    };
    return spawn.piece(index < spawn->parts.size() ? spawn->parts[index] : Effect{Verb::Set}, put);
}

} // namespace sw
