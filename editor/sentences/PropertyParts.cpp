#include "editor/sentences/PropertyParts.h"

#include "editor/handles/Viewport.h"
#include "editor/widgets/NumberField.h"
#include "engine/qt/QtText.h"

#include <QColor>

namespace sw {
namespace {

/// The value as one of the types that it can have, or `fallback` while it has another.
template <class T>
Editable<T> as(const Editable<Value> &value, T fallback = {})
{
    const T *held = std::get_if<T>(&*value);
    return value.piece(held ? *held : std::move(fallback), [](Value &whole, const T &other) { whole = other; });
}

Editable<double> axisOf(const Editable<Value> &value, int axis)
{
    const Editable<Vec> pair = as(value, Vec(0, 0));
    return pair.piece((*pair)[axis], [axis](Vec &whole, double other) { whole[axis] = other; });
}

/// The least or the most of a random number. It pushes the other along, so they can be typed in either order.
Editable<double> boundOf(const Editable<Value> &value, int end)
{
    const Editable<Vec> pair = as(value, Vec(0, 0));
    return pair.piece((*pair)[end], [end](Vec &whole, double bound) {
        whole = end == 0 ? Vec(bound, std::max(whole.y, bound)) : Vec(std::min(whole.x, bound), bound);
    });
}

Part numberPart(const Editable<double> &number, const PropertyInfo &info)
{
    const bool whole = info.type == ValueType::Integer || &info == &infoOf(Property::Count);
    return {.text = shownNumber(*number),
            .look = Part::Look::Value,
            .field = Part::Number{*number, info.range, whole, [number](double value) { return number.to(value); }}};
}

Part textPart(const Editable<std::string> &text)
{
    const QString shown = QString::fromStdString(*text);
    return {.text = Text::tr("“%1”").arg(shown),
            .look = Part::Look::Value,
            .field = Part::Line{shown, [text](const QString &typed) { return text.to(typed.toStdString()); }}};
}

Part colourPart(const Editable<Properties> &values, Property property)
{
    const auto to = [values, property](std::optional<Colour> colour) {
        return values.changed([&](Properties &edited) {
            edited.erase(property);
            if (colour)
                edited.set(property, static_cast<double>(*colour));
        });
    };
    const auto colour =
        values->has(property) ? std::optional(static_cast<Colour>(values->number(property))) : std::nullopt;
    return {.text = colour ? QColor::fromRgba(*colour).name() : Text::tr("none"),
            .look = Part::Look::Value,
            .field = Part::Swatch{colour, to}};
}

Sentence placeParts(const Editable<Value> &place, const PropertyInfo &info)
{
    const bool isAPoint = std::holds_alternative<Vec>(*place);
    Part word = choicePart(as(place, -1.0), info.choices);
    word.text = isAPoint ? Text::tr("at a point") : word.text;
    word.options = [place, isAPoint, words = word.options] {
        Options options = words();
        options.add(Text::tr("at a point"), place.to(*as(place, Vec(0, 0))), isAPoint);
        return options;
    };
    if (!isAPoint)
        return {word};
    return filled("%1 %2 %3", {{word}, {numberPart(axisOf(place, 0), info)}, {numberPart(axisOf(place, 1), info)}});
}

/// What a `set` gives a setting is in that setting's range.
PropertyInfo infoIn(const Properties &values, Property property, const Names &names)
{
    PropertyInfo info = infoOf(property);
    const std::optional<QuantityRef> variable = names.quantity(values.text(Property::Set));
    if (property == Property::To && variable && variable->quantity == Quantity::Setting) {
        const SettingInfo &setting = settingTable[variable->index];
        info.range = setting.range;
        info.help = setting.help;
        info.type = setting.type == SettingType::Number ? ValueType::Amount : ValueType::Integer;
    }
    return info;
}

bool isStated(const Properties &values, Property property)
{
    return infoOf(property).type == ValueType::Flag ? values.flag(property) : values.has(property);
}

} // namespace

Part namePart(const Editable<std::string> &name, ValueType type, const Vocabulary &vocabulary)
{
    return {.text = nameText(*name, type, *vocabulary.names), .look = Part::Look::Value, .options = [=] {
                return nameOptions(name, type, vocabulary);
            }};
}

Part choicePart(const Editable<double> &index, std::span<const Choice> choices)
{
    const auto options = [index, choices] {
        Options all;
        for (double each = 0; const Choice &choice : choices) {
            all.add(translated(choice.label), index.to(each), each == *index);
            ++each;
        }
        return all;
    };
    return {.text = *index < 0 ? QString() : labelOf(choices, *index), .look = Part::Look::Value, .options = options};
}

Sentence amountParts(const Editable<Value> &amount, const PropertyInfo &info, const Vocabulary &vocabulary)
{
    const auto options = [amount, vocabulary, range = info.range, standard = info.standard,
                          mayBeNone = info.key == infoOf(Property::To).key] {
        const Vec *pair = std::get_if<Vec>(&*amount);
        const double number = pair ? pair->x : *as(amount, std::clamp(standard, range.min, range.max));
        const Vec between(number, std::min(tidy(number + std::max(std::abs(number), 1.0)), range.max));
        Options all;
        if (!std::holds_alternative<double>(*amount))
            all.add(Text::tr("A Number"), amount.to(number));
        if (!pair)
            all.add(Text::tr("A Random Number"), amount.to(between));
        all.addSubmenu(Text::tr("The Value Of"), nameOptions(as<std::string>(amount), ValueType::Amount, vocabulary));
        if (mayBeNone && amount->index() > 0)
            all.add(Text::tr("The Project's Value"), amount.to({}));
        return all;
    };
    Sentence parts{{.text = Text::tr("the project's value"), .look = Part::Look::Value}};
    if (const auto *name = std::get_if<std::string>(&*amount))
        parts[0].text = nameText(*name, ValueType::Amount, *vocabulary.names);
    else if (std::holds_alternative<double>(*amount))
        parts = {numberPart(as<double>(amount), info)};
    else if (std::holds_alternative<Vec>(*amount))
        parts = filled("%1–%2", {{numberPart(boundOf(amount, 0), info)}, {numberPart(boundOf(amount, 1), info)}});
    for (Part &part : parts) {
        if (part.look == Part::Look::Value)
            part.options = options;
    }
    return parts;
}

std::vector<Sentence> fillingsOf(const Editable<Properties> &values, Property property, const Vocabulary &vocabulary)
{
    const PropertyInfo &info = infoOf(property);
    const PropertyInfo here = infoIn(*values, property, *vocabulary.names);
    const Editable<Value> value =
        values.piece(values->has(property) ? *values->find(property) : Value(info.standard),
                     [property](Properties &whole, const Value &other) { whole.set(property, other); });
    std::vector<Sentence> fillings;
    switch (info.type) {
    case ValueType::Number:
    case ValueType::Integer:
        fillings = {{numberPart(as<double>(value), info)}};
        break;
    case ValueType::Choice:
        fillings = {{choicePart(as<double>(value), info.choices)}};
        break;
    case ValueType::Colour:
        fillings = {{colourPart(values, property)}};
        break;
    case ValueType::Choices:
        fillings = {{choicePart(axisOf(value, 0), info.choices)}, {choicePart(axisOf(value, 1), info.choices)}};
        break;
    case ValueType::Point:
        fillings = {{numberPart(axisOf(value, 0), info)}, {numberPart(axisOf(value, 1), info)}};
        break;
    case ValueType::Place:
        fillings = {placeParts(value, info)};
        break;
    case ValueType::Amount:
        fillings = {amountParts(value, property == Property::To ? here : info, vocabulary)};
        break;
    case ValueType::Text:
        fillings = {{textPart(as<std::string>(value))}};
        break;
    case ValueType::Flag:
    case ValueType::Effects:
        break;
    default:
        fillings = {{namePart(as<std::string>(value), info.type, vocabulary)}};
    }
    for (Sentence &filling : fillings) {
        for (Part &part : filling)
            part.help = translated(here.help);
    }
    return fillings;
}

std::vector<Sentence> phrasesOf(const Editable<Properties> &values, const std::vector<Property> &properties,
                                const std::vector<Property> &always, const Vocabulary &vocabulary)
{
    std::vector<Sentence> phrases;
    for (const Property property : properties) {
        const PropertyInfo &info = infoOf(property);
        const bool stays = std::ranges::count(always, property) > 0;
        if (!*info.phrase.source || (!stays && !isStated(*values, property)))
            continue;
        const auto removal = [values, property] {
            return values.changed([property](Properties &edited) {
                // The rest of a seek means nothing without its target.
                for (const Property each :
                     PropertyRun{property, property == Property::Target ? Property::Range : property}.all())
                    edited.erase(each);
            });
        };
        const std::function<Change()> remove = stays ? std::function<Change()>() : removal;
        // A flag is its words alone, so they are its value.
        Part words{.look = info.type == ValueType::Flag ? Part::Look::Value : Part::Look::Words,
                   .help = translated(info.help),
                   .removal = remove};
        words.continues = info.type != ValueType::Flag;
        phrases.push_back(filled(translated(info.phrase), fillingsOf(values, property, vocabulary), words));
    }
    return phrases;
}

std::vector<Value> firstValuesOf(Property property)
{
    using enum Property;
    static const std::map<Property, double> numbers{
        {Spin, 90},  {Drag, 1.02}, {Lifetime, 10},  {Fill, 0x604080c0}, {Points, 100}, {Thrust, 120}, {Range, 300},
        {Health, 3}, {Weight, 0},  {Strength, 100}, {Least, 0},         {Most, 100},   {Chance, 50},  {Cooldown, 1},
        {Count, 3},  {Speed, 200}, {Angle, 90},     {Spread, 360},      {At, 1},       {By, 10},      {Times, 2},
        {For, 5}};
    const PropertyInfo &info = infoOf(property);
    switch (info.type) {
    case ValueType::Flag:
        return {1.0};
    case ValueType::Choices:
        return {Vec(static_cast<int>(sw::Edge::Bounce))};
    case ValueType::Point:
        return {Vec(0, -20)};
    case ValueType::Text:
        return {Text::tr("Well done").toStdString()};
    case ValueType::Kind:
        return {"bullet"};
    case ValueType::Kinds:
        return {"ship"};
    case ValueType::Who:
        return {std::string(property == Of ? otherWord : selfWord), property == Of ? "ship" : "asteroid"};
    case ValueType::Variable:
        return {"score"};
    case ValueType::Sound:
        return {"extraLife"};
    default:
        // A counter's limit must leave room for its start.
        return {numbers.contains(property) ? numbers.at(property) : info.standard, info.standard};
    }
}

Options additionsTo(const Editable<Properties> &values, const std::vector<Property> &properties,
                    const std::vector<Property> &always)
{
    Options options;
    for (const Property property : properties) {
        const PropertyInfo &info = infoOf(property);
        const bool lacksTarget =
            property > Property::Target && property <= Property::Range && !values->has(Property::Target);
        if (!*info.phrase.source || isStated(*values, property) || lacksTarget ||
            std::ranges::count(always, property) > 0)
            continue;
        Change change;
        for (const Value &first : firstValuesOf(property))
            change = change ? change : values.changed([&](Properties &edited) { edited.set(property, first); });
        options.add(outlineOf(translated(info.phrase)), change, false, translated(info.help));
    }
    return options;
}

Part adderPart(const QString &text, const QString &help, std::function<Options()> options)
{
    return {.text = text, .look = Part::Look::Adder, .help = help, .options = std::move(options)};
}

} // namespace sw
