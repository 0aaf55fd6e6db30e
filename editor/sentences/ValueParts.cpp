#include "editor/sentences/ValueParts.h"

#include "editor/handles/Viewport.h"
#include "editor/sentences/FormulaParts.h"
#include "editor/sentences/SetValues.h"
#include "engine/content/Validation.h"
#include "engine/content/formulas/FormulaTexts.h"
#include "engine/qt/QtText.h"

#include <QColor>

namespace sw {
namespace {

bool isAPair(const Value &value)
{
    return std::holds_alternative<Vec>(value) || std::holds_alternative<NameList>(value);
}

std::array<Value, 2> halvesOf(const Value &pair)
{
    if (const auto *formulas = std::get_if<NameList>(&pair))
        return {amountFrom(formulas->front()), amountFrom(formulas->back())};
    const Vec *numbers = std::get_if<Vec>(&pair);
    return {numbers ? numbers->x : 0, numbers ? numbers->y : 0};
}

/// One half of a point or of a random range, each of which is a number or a formula. The end of a range pushes the
/// other along, so they can be typed in either order.
Editable<Value> halfOf(const Editable<Value> &pair, std::size_t index, bool isARange)
{
    return pair.piece(halvesOf(*pair)[index], [=](Value &whole, const Value &half) {
        std::array<Value, 2> halves = halvesOf(whole);
        halves[index] = half;
        const double *first = std::get_if<double>(&halves.front());
        const double *second = std::get_if<double>(&halves.back());
        if (!first || !second)
            whole = NameList{formulaFrom(halves[0]), formulaFrom(halves[1])};
        else
            whole = isARange && *first > *second ? Vec(std::get<double>(half)) : Vec(*first, *second);
    });
}

/// A point has no room for a range, so a random coordinate is a formula.
Sentence coordinateParts(const Editable<Value> &coordinate, const ValueInfo &info, const Vocabulary &vocabulary)
{
    const auto put = [spread = info.range.usualMax / 4](Value &whole, const Value &value) {
        const Vec *range = std::get_if<Vec>(&value);
        whole =
            range ? "random(" + formulaFrom(tidy(range->x - spread)) + ", " + formulaFrom(tidy(range->x + spread)) + ')'
                  : value;
    };
    return amountParts(coordinate.piece(*coordinate, put), info, vocabulary);
}

std::vector<Sentence> pairParts(const Editable<Value> &pair, const ValueInfo &info, const Vocabulary &vocabulary)
{
    if (info.type == ValueType::Amount)
        return {formulaParts(halfOf(pair, 0, true), info, vocabulary),
                formulaParts(halfOf(pair, 1, true), info, vocabulary)};
    return {coordinateParts(halfOf(pair, 0, false), info, vocabulary),
            coordinateParts(halfOf(pair, 1, false), info, vocabulary)};
}

Part colourPart(const Editable<Properties> &values, Property property)
{
    const auto to = [values, property](std::optional<Colour> colour) {
        return values.changed(
            [&](Properties &edited) { edited.set(property, colour ? Value(static_cast<double>(*colour)) : Value()); });
    };
    return swatchPart(
        values->has(property) ? std::optional(static_cast<Colour>(values->number(property))) : std::nullopt, to);
}

Sentence placeParts(const Editable<Value> &place, const ValueInfo &info, const Vocabulary &vocabulary)
{
    const bool isAPoint = isAPair(*place);
    Part word = choicePart(as(place, -1.0), info.choices);
    word.text = isAPoint ? Text::tr("at a point") : word.text;
    word.options = [place, isAPoint, words = word.options] {
        Options options = words();
        options.add(Text::tr("at a point"), place.to(isAPoint ? *place : Vec(0, 0)), isAPoint);
        return options;
    };
    if (!isAPoint)
        return {word};
    return filled("%1 %2", {{word}, filled(Text::tr("%1 and %2"), pairParts(place, info, vocabulary))});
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

/// A phrase for each axis, with a way to set one edge alone, or else a phrase for each edge.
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

/// Silence is stored as none, but a menu needs it as an empty name.
Editable<std::string> tuneOf(const Editable<Value> &value)
{
    return value.piece(*as<std::string>(value),
                       [](Value &whole, const std::string &name) { whole = name.empty() ? Value() : Value(name); });
}

/// Which states are valid depends on where the body is stated, so the whole project is checked.
Editable<std::string> firstStateOf(const Editable<std::string> &state, const Vocabulary &vocabulary)
{
    return {*state, [state](const std::string &name) { return state.toUnchecked(name); },
            [state, vocabulary](const std::string &name) {
                Project edited = *vocabulary.project;
                state.toUnchecked(name)(edited);
                return !hasErrors(validate(edited));
            }};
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

Part swatchPart(std::optional<Colour> colour, std::function<Change(std::optional<Colour>)> to)
{
    return {.text = colour ? QColor::fromRgba(*colour).name() : Text::tr("none"),
            .look = Part::Look::Value,
            .field = Part::Swatch{colour, std::move(to)}};
}

Sentence listParts(const Editable<Value> &list, ValueType type, const Vocabulary &vocabulary)
{
    const std::size_t count = namesIn(*list).size();
    std::vector<Sentence> items;
    for (std::size_t i = 0; i < count; ++i) {
        Part part = namePart(nameAt(list, i), type, vocabulary);
        part.options = [=, own = part.options] {
            Options others;
            for (const std::string &name :
                 kindsOwnFirst(*vocabulary.names, type == ValueType::Who ? ValueType::Kinds : type)) {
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

Sentence frameParts(const Editable<Value> &frames, const Vocabulary &vocabulary)
{
    const Editable<NameList> list =
        frames.piece(NameList(namesIn(*frames).begin(), namesIn(*frames).end()),
                     [](Value &whole, const NameList &names) { whole = valueOfNames(names); });
    std::vector<Sentence> items;
    for (std::ptrdiff_t i = 0; i < std::ssize(*list); ++i) {
        Part part = namePart(list.item(static_cast<std::size_t>(i)), ValueType::Shape, vocabulary);
        const Editable<std::string> next = list.piece(std::string(), [i](NameList &whole, const std::string &name) {
            whole.insert(whole.begin() + i + 1, name);
        });
        part.options = [=, own = part.options] {
            Options all;
            all.addSubmenu(Text::tr("Add a Frame After It"), nameOptions(next, ValueType::Shape, vocabulary));
            all.addSection(own());
            return all;
        };
        if (list->size() > 1)
            part.removal = [list, i] { return list.changed([i](NameList &rest) { rest.erase(rest.begin() + i); }); };
        items.push_back({part});
    }
    return listed(items, "%1 → %2");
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
        if (!isAPair(*amount))
            all.add(Text::tr("A Random Number"), amount.to(between));
        all.addSubmenu(Text::tr("The Value Of"), nameOptions(as<std::string>(amount), ValueType::Amount, vocabulary));
        if (mayBeNone && amount->index() > 0)
            all.add(Text::tr("The Project's Value"), amount.to({}));
        return all;
    };
    Sentence parts;
    // Beside a minus, a dash would look like another one.
    const Vec *ends = std::get_if<Vec>(&*amount);
    if (isAPair(*amount))
        parts = filled(ends && ends->x >= 0 ? "%1–%2" : "%1…%2", pairParts(amount, info, vocabulary));
    else if (*amount == Value())
        parts = {{.text = Text::tr("the project's value"),
                  .look = Part::Look::Value,
                  .typing = typingOf(amount, info, vocabulary)}};
    else
        parts = formulaParts(amount, info, vocabulary);
    for (Part &part : parts) {
        if (part.isAValue())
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
    case ValueType::Edges:
        fillings = edgeParts(value);
        break;
    case ValueType::Point:
        fillings = pairParts(value, info, vocabulary);
        break;
    case ValueType::Place:
        fillings = {placeParts(value, info, vocabulary)};
        break;
    case ValueType::Amount:
        fillings = {property == Property::To ? newValueParts(values, vocabulary)
                                             : amountParts(value, info, vocabulary)};
        break;
    case ValueType::Text:
        fillings = {{textPart(as<std::string>(value), vocabulary)}};
        break;
    case ValueType::State:
        fillings = {{namePart(firstStateOf(as<std::string>(value), vocabulary), info.type, vocabulary)}};
        break;
    case ValueType::Shapes:
        fillings = {frameParts(value, vocabulary)};
        break;
    case ValueType::Tune:
        fillings = {{namePart(tuneOf(value), info.type, vocabulary)}};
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
