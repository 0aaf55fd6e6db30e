#include "editor/sentences/ValueParts.h"

#include "editor/handles/Viewport.h"
#include "editor/widgets/NumberField.h"
#include "engine/content/formulas/FormulaTexts.h"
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

Part numberPart(const Editable<double> &number, const ValueInfo &info)
{
    const bool whole = takesWholeNumbers(info);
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

Part formulaPart(const Editable<std::string> &formula)
{
    Part part = textPart(formula);
    part.text = QString::fromStdString(*formula);
    return part;
}

Part colourPart(const Editable<Properties> &values, Property property)
{
    const auto to = [values, property](std::optional<Colour> colour) {
        return values.changed(
            [&](Properties &edited) { edited.set(property, colour ? Value(static_cast<double>(*colour)) : Value()); });
    };
    const auto colour =
        values->has(property) ? std::optional(static_cast<Colour>(values->number(property))) : std::nullopt;
    return {.text = colour ? QColor::fromRgba(*colour).name() : Text::tr("none"),
            .look = Part::Look::Value,
            .field = Part::Swatch{colour, to}};
}

Sentence placeParts(const Editable<Value> &place, const ValueInfo &info)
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

/// One name of a list, or for an index past the end, one more. A list holds no name twice.
Editable<std::string> nameAt(const Editable<Value> &list, std::size_t index)
{
    const std::span<const std::string> names = namesIn(*list);
    return list.piece(index < names.size() ? names[index] : std::string(),
                      [index](Value &whole, const std::string &name) {
                          NameList edited(namesIn(whole).begin(), namesIn(whole).end());
                          edited.resize(std::max(edited.size(), index + 1));
                          if (std::ranges::count(edited, name) == 0 || edited[index] == name)
                              edited[index] = name;
                          else
                              edited.erase(edited.begin() + static_cast<std::ptrdiff_t>(index));
                          whole = valueOfNames(std::move(edited));
                      });
}

/// Kinds and tags, of which there may be several.
Sentence listParts(const Editable<Value> &list, ValueType type, const Vocabulary &vocabulary)
{
    const std::size_t count = namesIn(*list).size();
    std::vector<Sentence> items;
    for (std::size_t i = 0; i < count; ++i) {
        Part part = namePart(nameAt(list, i), type, vocabulary);
        part.options = [=, own = part.options] {
            Options others;
            for (const std::string &name : vocabulary.names->all(type == ValueType::Who ? ValueType::Kinds : type)) {
                if (std::ranges::count(namesIn(*list), name) == 0)
                    others.add(nameText(name, type, *vocabulary.names), nameAt(list, count).to(name));
            }
            Options more;
            more.addSubmenu(Text::tr("One More"), others);
            Options all = own();
            all.addSection(more);
            return all;
        };
        if (count > 1) {
            part.removal = [list, i] {
                NameList rest(namesIn(*list).begin(), namesIn(*list).end());
                rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(i));
                return list.to(valueOfNames(std::move(rest)));
            };
        }
        items.push_back({part});
    }
    return listed(items, type == ValueType::Who ? Text::tr("%1 and %2") : Text::tr("%1 or %2"));
}

/// The choice for some of the four edges, which `Edges` lists from `first` on.
Editable<double> edgesOf(const Editable<Value> &value, std::size_t first, std::size_t count)
{
    const Editable<double> number = as<double>(value);
    return number.piece(choiceValue(Edges::from(*number)[first]), [first, count](double &whole, double choice) {
        Edges edges = Edges::from(whole);
        std::fill_n(edges.begin() + first, count, static_cast<Edge>(static_cast<int>(choice)));
        whole = edges.number();
    });
}

/// One for each axis, with a way to set one edge alone; or else one for each edge.
std::vector<Sentence> edgeParts(const Editable<Value> &value)
{
    const bool byAxes = Edges::from(*as<double>(value)).isAlikeOnEachAxis();
    std::vector<Sentence> fillings;
    for (std::size_t first = 0; first < 4; first += byAxes ? 2 : 1) {
        Part part = choicePart(edgesOf(value, first, byAxes ? 2 : 1), edgeChoices);
        if (byAxes) {
            part.options = [value, first, both = part.options] {
                const std::array titles{Text::tr("At the Left Alone"), Text::tr("At the Right Alone"),
                                        Text::tr("At the Top Alone"), Text::tr("At the Bottom Alone")};
                Options single;
                for (const std::size_t edge : {first, first + 1})
                    single.addSubmenu(titles[edge], choicePart(edgesOf(value, edge, 1), edgeChoices).options());
                Options all = both();
                all.addSection(single);
                return all;
            };
        }
        fillings.push_back({part});
    }
    return fillings;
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

Sentence amountParts(const Editable<Value> &amount, const ValueInfo &info, const Vocabulary &vocabulary)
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
    if (const auto *name = std::get_if<std::string>(&*amount)) {
        parts = {formulaPart(as<std::string>(amount))};
        parts[0].text = nameText(*name, ValueType::Amount, *vocabulary.names);
    } else if (const auto *list = std::get_if<NameList>(&*amount); list && list->size() == 2)
        parts =
            filled("%1–%2", {{formulaPart(as<NameList>(amount).item(0))}, {formulaPart(as<NameList>(amount).item(1))}});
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
    const ValueInfo &info = infoOf(property);
    const ValueInfo here = declarationIn(*values, property, *vocabulary.names);
    const Editable<Value> value =
        values.piece(values->states(property) ? *values->find(property) : Value(info.standard),
                     [property](Properties &whole, const Value &other) { whole.set(property, other); });
    std::vector<Sentence> fillings;
    const bool isAPairOfFormulas =
        std::holds_alternative<NameList>(*value) && (info.type == ValueType::Point || info.type == ValueType::Place);
    switch (isAPairOfFormulas ? ValueType::Point : info.type) {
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
    case ValueType::Edges:
        fillings = edgeParts(value);
        break;
    case ValueType::Point:
        if (!isAPairOfFormulas)
            fillings = {{numberPart(axisOf(value, 0), info)}, {numberPart(axisOf(value, 1), info)}};
        else if (info.type == ValueType::Point)
            fillings = {{formulaPart(as<NameList>(value).item(0))}, {formulaPart(as<NameList>(value).item(1))}};
        else
            fillings = {filled(
                "%1 %2", {{formulaPart(as<NameList>(value).item(0))}, {formulaPart(as<NameList>(value).item(1))}})};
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
    case ValueType::Kinds:
    case ValueType::Who:
    case ValueType::States:
        fillings = {listParts(value, info.type, vocabulary)};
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

} // namespace sw
