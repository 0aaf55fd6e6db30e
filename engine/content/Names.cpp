#include "engine/content/Names.h"

#include "engine/content/BuiltInShapes.h"
#include "engine/content/ValueText.h"
#include "engine/content/formulas/Tokens.h"

namespace sw {
namespace {

void addToSorted(std::vector<Kind> &kinds, Kind kind)
{
    if (!std::ranges::binary_search(kinds, kind))
        kinds.insert(std::ranges::lower_bound(kinds, kind), kind);
}

template <class Map, class Key>
std::optional<typename Map::mapped_type> lookUp(const Map &map, const Key &key)
{
    const auto found = map.find(key);
    return found == map.end() ? std::nullopt : std::optional(found->second);
}

template <class Map>
std::vector<std::string> keysOf(const Map &map)
{
    std::vector<std::string> keys;
    keys.reserve(map.size());
    for (const auto &entry : map)
        keys.push_back(entry.first);
    return keys;
}

template <class Table>
std::optional<std::size_t> indexIn(const Table &table, std::string_view key)
{
    const auto found = std::ranges::find_if(table, [key](const auto &row) { return row.key == key; });
    return found == table.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - table.begin()));
}

/// A word of the language that takes no brackets, or a property.
std::optional<QuantityRef> wordOrProperty(std::string_view name)
{
    if (const std::optional<std::size_t> word = indexIn(namedQuantities, name))
        return quantityTable[*word].hasBrackets() ? std::nullopt
                                                  : std::optional(QuantityRef{static_cast<Quantity>(*word)});
    const std::optional<std::size_t> property = indexIn(std::span(propertyTable).first(bodyProperties.size()), name);
    return property ? std::optional(QuantityRef{Quantity::Property, *property}) : std::nullopt;
}

/// The part of `text` after "word:", if the text begins with that.
std::optional<std::string_view> afterColon(std::string_view text, std::string_view word)
{
    const bool beginsSo = text.size() > word.size() && text.starts_with(word) && text[word.size()] == ':';
    return beginsSo ? std::optional(text.substr(word.size() + 1)) : std::nullopt;
}

} // namespace

NameCode codeOfNames(std::span<const std::string> names)
{
    std::string all;
    for (const std::string &name : names)
        all += (all.empty() ? "" : "\n") + name;
    return nameCode(all);
}

Names::Names(const Project &project)
    : m_states(static_cast<std::size_t>(project.unusedKindId())), m_shapes(project.shapes)
{
    for (const Kind kind : project.allKinds()) {
        m_kinds.emplace(project.nameOf(kind), static_cast<std::size_t>(kind));
        if (project.propertiesOf(kind, project.settings, nullptr).choice<Control>(Property::Control) != Control::None)
            m_controlled.push_back(kind);
    }
    for (const auto &[name, kind] : m_kinds)
        select(name, static_cast<Kind>(kind));
    for (const Shared<KindDefinition> &kind : project.kinds) {
        for (const std::string &tag : kind->tags)
            select(tag, kind->id);
        m_states[static_cast<std::size_t>(kind->id)] = kind->states;
    }
    addWhatValuesName(project);

    for (std::size_t i = 0; i < project.counters.size(); ++i) {
        const bool isABodys = project.counters[i].values.choice<Per>(Property::Per) == Per::Body;
        m_ownQuantities.emplace(project.counters[i].name,
                                QuantityRef{isABodys ? Quantity::BodyCounter : Quantity::Counter, i});
    }
    for (std::size_t i = 0; i < project.settings.ownCurves.size(); ++i)
        m_ownQuantities.emplace(project.settings.ownCurves[i].name, QuantityRef{Quantity::OwnCurve, i});

    for (const SoundInfo &sound : soundTable)
        m_soundNames.emplace_back(sound.key);
    for (const SoundDefinition &sound : project.settings.sounds) {
        if (sound.isAdded())
            m_soundNames.push_back(sound.name);
    }
    for (const std::string &name : m_soundNames)
        m_sounds.emplace(name, m_sounds.size());
    for (const Tune &tune : project.tunes)
        m_tunes.push_back(tune.name);
}

/// Each list of kinds gets a selector, and each list of frames and each shape that a rule may set gets its code.
void Names::addWhatValuesName(const Project &project)
{
    const auto addLists = [this](const Value &value) {
        if (const auto *list = std::get_if<NameList>(&value))
            selectList(*list);
        for (const std::string &text : namesIn(value)) {
            for (const NameList &list : listsIn(text))
                selectList(list);
        }
    };
    forEachProperties(project, [&](const Properties &values) {
        for (const auto &[property, value] : values.entries())
            addLists(value);
        const std::string_view variable = values.text(Property::Set);
        const bool maySetShapes =
            variable.ends_with(infoOf(Quantity::Shape).key) || variable.ends_with(infoOf(Property::FrameShapes).key);
        addShapeList(values.names(maySetShapes ? Property::To : Property::FrameShapes), project);
    });
    forEachRule(project, [&](const Rule &rule) {
        for (const Condition &condition : rule.conditions) {
            addLists(condition.value);
            addLists(condition.bound);
        }
    });
}

void Names::addShapeList(std::span<const std::string> list, const Project &project)
{
    if (list.empty() || !m_shapeListsByCode.emplace(codeOfNames(list), m_shapeLists.size()).second)
        return;
    std::vector<ShapeId> &ids = m_shapeLists.emplace_back();
    for (const std::string &name : list) {
        if (const Shared<Shape> *shape = project.findShape(name))
            ids.push_back((*shape)->id);
    }
}

void Names::select(const std::string &name, Kind kind)
{
    const auto [entry, isNew] = m_selectorIndices.emplace(name, m_selectors.size());
    if (isNew) {
        m_selectorsByCode.emplace(nameCode(name), m_selectors.size());
        m_selectors.emplace_back();
        m_selectorNames.emplace_back(name);
    }
    addToSorted(m_selectors[entry->second], kind);
}

void Names::selectList(const NameList &list)
{
    if (!m_selectorsByCode.emplace(codeOfNames(list), m_selectors.size()).second)
        return;
    std::vector<Kind> kinds;
    for (const std::string &name : list) {
        if (const std::optional<std::size_t> index = selector(name)) {
            for (const Kind kind : m_selectors[*index])
                addToSorted(kinds, kind);
        }
    }
    m_selectors.push_back(std::move(kinds));
    m_selectorNames.emplace_back(list);
}

std::optional<Kind> Names::kind(std::string_view name) const
{
    const std::optional<std::size_t> found = lookUp(m_kinds, name);
    return found ? std::optional(static_cast<Kind>(*found)) : std::nullopt;
}

std::optional<std::size_t> Names::selector(std::string_view name) const
{
    return lookUp(m_selectorIndices, name);
}

std::optional<std::size_t> Names::selectorIn(const Value &value) const
{
    if (const auto *list = std::get_if<NameList>(&value))
        return lookUp(m_selectorsByCode, codeOfNames(*list));
    const auto *name = std::get_if<std::string>(&value);
    return name ? selector(*name) : std::nullopt;
}

std::optional<Who> Names::who(const Value &value) const
{
    const auto *name = std::get_if<std::string>(&value);
    if (const std::optional<std::size_t> word = name ? indexIn(whoWords, *name) : std::nullopt)
        return Who{static_cast<Who::Which>(*word)};
    if (const std::optional<std::size_t> kinds = selectorIn(value))
        return Who{Who::Which::All, static_cast<std::uint32_t>(*kinds)};
    for (const Who::Which which : {Who::Which::Nearest, Who::Which::Random}) {
        const std::optional<std::string_view> kinds = name ? afterColon(*name, infoOf(which).key) : std::nullopt;
        if (kinds && selector(*kinds))
            return Who{which, static_cast<std::uint32_t>(*selector(*kinds))};
    }
    return {};
}

std::optional<Who> Names::whoBeforeADot(std::string_view name) const
{
    if (const std::optional<std::size_t> word = indexIn(whoWords, name))
        return Who{static_cast<Who::Which>(*word)};
    const std::optional<std::size_t> kinds = selector(name);
    return kinds ? std::optional(Who{Who::Which::Nearest, static_cast<std::uint32_t>(*kinds)}) : std::nullopt;
}

std::optional<QuantityRef> Names::quantity(std::string_view name) const
{
    if (const std::optional<QuantityRef> own = lookUp(m_ownQuantities, name))
        return own;
    if (const std::optional<QuantityRef> word = wordOrProperty(name))
        return word;
    if (const std::optional<std::size_t> setting = indexIn(settingTable, name))
        return QuantityRef{Quantity::Setting, *setting};
    if (const std::optional<std::size_t> curve = indexIn(curveTable, name))
        return QuantityRef{Quantity::BuiltInCurve, *curve};
    for (const Quantity ofKinds : {Quantity::Count, Quantity::Distance}) {
        if (const auto kinds = afterColon(name, infoOf(ofKinds).key); kinds && selector(*kinds))
            return QuantityRef{ofKinds, *selector(*kinds)};
    }
    return {};
}

std::optional<QuantityRef> Names::quantityOf(const Who &who, std::string_view name) const
{
    for (const std::optional<QuantityRef> &found : {wordOrProperty(name), quantity(name)}) {
        if (found && (found->holder() == Holder::Body || (found->holder() == Holder::Player && who.isAPlayer())))
            return found;
    }
    return {};
}

bool Names::isAState(std::string_view name) const
{
    return std::ranges::any_of(m_states,
                               [name](const NameList &states) { return std::ranges::count(states, name) > 0; });
}

std::span<const std::string> Names::statesOf(Kind kind) const
{
    const auto index = static_cast<std::size_t>(kind);
    return index < m_states.size() ? m_states[index] : std::span<const std::string>();
}

std::optional<std::size_t> Names::sound(std::string_view name) const
{
    return lookUp(m_sounds, name);
}

std::optional<double> Names::codeOf(const Value &value, const ValueInfo &info) const
{
    const std::span<const std::string> names = namesIn(value);
    if (names.empty() || (names.size() > 1 && info.type != ValueType::Kinds && info.type != ValueType::Shapes))
        return {};
    const std::string &name = names.front();
    const auto codeIf = [names](bool isKnown) {
        return isKnown ? std::optional<double>(codeOfNames(names)) : std::nullopt;
    };
    const bool canBeSwitchedOff = info.namesKinds() || info.type == ValueType::Colour || info.type == ValueType::Shapes;
    if (name == noneWord && names.size() == 1 && canBeSwitchedOff)
        return noName;
    switch (info.type) {
    case ValueType::Colour:
        return parseColour(name);
    case ValueType::Choice:
        return indexIn(info.choices, name);
    case ValueType::Edges: {
        const std::optional<std::size_t> edge = indexIn(edgeChoices, name);
        return edge ? std::optional(Edges::ofAxes(static_cast<Edge>(*edge), static_cast<Edge>(*edge)).number())
                    : std::nullopt;
    }
    case ValueType::Kind:
        return codeIf(kind(name).has_value());
    case ValueType::Kinds:
        return codeIf(
            std::ranges::all_of(names, [this](const std::string &each) { return selector(each).has_value(); }));
    case ValueType::State:
        return codeIf(isAState(name));
    case ValueType::Shape:
    case ValueType::Shapes:
        return codeIf(std::ranges::all_of(names, [this](const std::string &each) {
            return std::ranges::count(m_shapes, each, &Shape::name) > 0 ||
                   std::ranges::count(builtInShapes(), each, &Shape::name) > 0;
        }));
    case ValueType::Text:
        return codeIf(true);
    default:
        return {};
    }
}

Value Names::kindsWithCode(NameCode code) const
{
    const std::optional<std::size_t> found = lookUp(m_selectorsByCode, code);
    return found ? m_selectorNames[*found] : Value();
}

std::span<const ShapeId> Names::shapesWithCode(NameCode code) const
{
    const std::optional<std::size_t> found = lookUp(m_shapeListsByCode, code);
    return found ? m_shapeLists[*found] : std::span<const ShapeId>();
}

ShapeId Names::shapeWithCode(NameCode code) const
{
    const std::span<const ShapeId> shapes = shapesWithCode(code);
    return shapes.empty() ? ShapeId::None : shapes.front();
}

std::vector<std::string> Names::allQuantities() const
{
    std::vector<std::string> names = keysOf(m_ownQuantities);
    const auto addKeys = [&](const auto &table) {
        for (const auto &row : table) {
            if (quantity(row.key) && std::ranges::count(names, row.key) == 0)
                names.emplace_back(row.key);
        }
    };
    addKeys(namedQuantities);
    addKeys(std::span(propertyTable).first(bodyProperties.size()));
    addKeys(std::span<const ValueInfo>(settingTable));
    addKeys(curveTable);
    for (const Quantity ofKinds : {Quantity::Count, Quantity::Distance}) {
        for (const auto &[name, index] : m_selectorIndices)
            names.push_back(std::string(infoOf(ofKinds).key) + ':' + name);
    }
    return names;
}

std::vector<std::string> Names::allOfABody() const
{
    std::vector<std::string> names = allQuantities();
    std::erase_if(names, [this](const std::string &name) { return !quantityOf({}, name); });
    return names;
}

std::vector<std::string> Names::all(ValueType type) const
{
    std::vector<std::string> names;
    switch (type) {
    case ValueType::Kind:
        return keysOf(m_kinds);
    case ValueType::Kinds:
        return keysOf(m_selectorIndices);
    case ValueType::Sound:
        return keysOf(m_sounds);
    case ValueType::Tune:
        return m_tunes;
    case ValueType::Who:
        for (const Choice &word : whoWords)
            names.emplace_back(word.key);
        for (const auto &[name, index] : m_selectorIndices)
            names.push_back(name);
        return names;
    case ValueType::State:
    case ValueType::States:
        for (const NameList &states : m_states) {
            for (const std::string &state : states) {
                if (std::ranges::count(names, state) == 0)
                    names.push_back(state);
            }
        }
        return names;
    case ValueType::Shape:
    case ValueType::Shapes:
        for (const std::vector<Shared<Shape>> *shapes : {&m_shapes, &builtInShapes()}) {
            for (const Shared<Shape> &shape : *shapes) {
                if (shapes == &m_shapes || std::ranges::count(m_shapes, shape->name, &Shape::name) == 0)
                    names.push_back(shape->name);
            }
        }
        return names;
    default:
        names = allQuantities();
        std::erase_if(names, [&](const std::string &name) {
            const QuantityRef found = *quantity(name);
            return type == ValueType::Variable ? !found.canBeChanged() : !found.isANumber();
        });
        return names;
    }
}

} // namespace sw
