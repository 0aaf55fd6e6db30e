#include "tests/support/RandomGames.h"

#include "engine/content/Validation.h"
#include "engine/content/formulas/FormulaTexts.h"
#include "engine/content/formulas/FunctionTable.h"
#include "engine/math/Hasher.h"

namespace sw {
namespace {

class Inventor
{
public:
    explicit Inventor(int seed) : m_random(static_cast<std::uint64_t>(seed)) {}

    Project project()
    {
        // The ids are in another order than reading would give them.
        m_project.counters = {
            {CounterId{2}, "m"},
            {CounterId{1}, "n", {{Property::Per, 1.0}, {Property::Reset, 2.0}}},
            {CounterId{3}, "own one", {{Property::Per, choiceValue(Per::Body)}, {Property::Start, 2.0}}}};
        m_project.tunes = {{"theme"}};
        m_project.settings.editOwnCurve("pace").curve = {{{0, 1}, {2, 300, Easing::Smooth}, {5, 40}}, true, true};
        for (const int id : {6, 5, 4})
            m_project.kinds.emplace_back(KindDefinition{static_cast<Kind>(builtInKinds.size() + id),
                                                        "kind" + std::to_string(id),
                                                        static_cast<ShapeId>(id),
                                                        {id > 4 ? "tag" : "lone"}});
        for (const Kind id : {Kind::Ship, Kind::Asteroid, Kind::Bullet, Kind::Wall})
            m_project.kinds.emplace_back(KindDefinition{id, std::string(m_project.nameOf(id))});
        for (Shared<KindDefinition> &kind : m_project.kinds)
            kind.edit().states = {"calm", "wild", "far off"};
        m_project.levels.emplace_back(Level{.id = LevelId{1}, .name = "first", .spawn = false});
        m_project.levels.emplace_back(Level{.id = LevelId{2}, .name = "next"});
        for (const SettingKey key :
             std::array<SettingKey, 7>{"field.wrap", "collision.method", "collision.rockBounce", "game.players",
                                       "game.versus", "ship.steering", "field.gravityY"})
            m_project.settings.set(key, std::round(number(key.info().range)));
        for (std::size_t i = 0; i < m_project.kinds.size(); ++i) {
            KindDefinition &kind = m_project.kinds[i].edit();
            m_names.emplace(m_project);
            kind.values = values(bodyProperties.all(), isBuiltIn(kind.id) ? 0.08 : 0.25);
            moveToSettings(kind.id, kind.shape, kind.values, m_project.settings);
            m_names.emplace(m_project);
            if (m_random.chance(0.3))
                m_project.levels[0].edit().editOverride(kind.id).values = {{Property::Size, m_random.between(5, 40)}};
            for (int body = 0; body < 3; ++body)
                m_project.levels[0].edit().bodies.push_back({.kind = m_project.kinds[i]->id,
                                                             .position = point(150),
                                                             .velocity = point(100),
                                                             .values = values(bodyProperties.all(), 0.02)});
            addRules(m_project.kinds[i]->id,
                     [i](Project &project) -> Rules & { return project.kinds[i].edit().rules; });
        }
        addRules(LevelId::None, [](Project &project) -> Rules & { return project.rules; });
        return m_project;
    }

private:
    template <class List>
    auto anyOf(const List &list)
    {
        return list[m_random.integer(0, static_cast<int>(list.size()) - 1)];
    }

    template <class Enum, class Table>
    Enum anyRow(const Table &table)
    {
        return static_cast<Enum>(m_random.integer(0, static_cast<int>(table.size()) - 1));
    }

    /// A random number, which now and then is an end of the whole range.
    double number(const Range &range)
    {
        if (m_random.chance(0.03))
            return m_random.chance(0.5) ? range.min : range.max;
        return m_random.between(
            std::max(range.usualMin, -400.0),
            std::min(range.usualMax, range.usualMin == 0 && range.max == limits::seconds ? 1 : 400.0));
    }

    Vec point(double reach)
    {
        const double x = m_random.within(reach);
        return {x, m_random.within(reach)};
    }

    /// Any word may come up, whether or not it is valid in the rule that gets it.
    std::string formula(int depth)
    {
        constexpr auto operators =
            std::to_array<const char *>({"+", "-", "*", "/", "%", "<", "<=", "==", "!=", ">=", ">", "and", "or"});
        const auto call = [&](std::string_view word, std::string arguments, int numbers) {
            for (int i = 0; i < numbers; ++i)
                arguments += (arguments.empty() ? "" : ", ") + formula(depth - 1);
            return std::string(word) + '(' + arguments + ')';
        };
        switch (m_random.integer(0, depth > 0 ? 8 : 3)) {
        case 0:
            return std::to_string(m_random.integer(-20, 200));
        case 1:
            return spelledInAFormula(anyOf(std::array{"m", "n", "own one", "pace", "size", "rockSpeed"}));
        case 2: {
            const QuantityInfo word = anyOf(namedQuantities);
            return word.hasBrackets() ? call(word.key, word.takesAKind ? "[lone, asteroid]" : "", word.numbers)
                                      : std::string(word.key);
        }
        case 3: {
            const std::string who = m_random.chance(0.5) ? "tag" : std::string(anyOf(whoWords).key);
            return who + anyOf(std::array{".x", ".vy", ".heading", ".'own one'", ".state == wild"});
        }
        case 4: {
            const FunctionInfo function = anyOf(functionTable);
            return call(function.key, "", function.arguments);
        }
        case 5:
            return call(anyOf(std::array{"-", "not ", "1e12 * "}), "", 1);
        default:
            const std::string left = formula(depth - 1);
            const std::string sign = anyOf(operators);
            return '(' + left + ' ' + sign + ' ' + formula(depth - 1) + ')';
        }
    }

    /// The language's words are few beside the settings, and get an even chance.
    std::string variable()
    {
        const QuantityInfo word = anyOf(namedQuantities.first(static_cast<std::size_t>(Quantity::StickX)));
        return word.changes && m_random.chance(0.8) ? std::string(word.key) : anyOf(m_names->all(ValueType::Variable));
    }

    /// Gives a `set` of a colour, a state or the like a value of that sort, and now and then takes a value away.
    void fitValue(Properties &values)
    {
        const Names &names = *m_names;
        const ValueInfo info = declarationIn(values, Property::To, names);
        if (m_random.chance(0.05))
            values.set(Property::To, {});
        else if (info.type == ValueType::Colour)
            values.set(Property::To, "#f80");
        else if (!info.choices.empty() && info.type != ValueType::Amount)
            values.set(Property::To, std::string(anyOf(info.choices).key));
        else if (info.type == ValueType::Text)
            values.set(Property::To, value(Property::Say));
        else if (info.type != ValueType::Amount)
            values.set(Property::To, info.namesKinds() && m_random.chance(0.3) ? "none" : anyOf(names.all(info.type)));
        else if (std::get_if<double>(values.find(Property::To)))
            values.set(Property::To, number(info.range));
    }

    Value value(Property property)
    {
        const ValueInfo &info = infoOf(property);
        const auto choice = [&] { return static_cast<double>(anyRow<int>(info.choices)); };
        if (property == Property::Count)
            return static_cast<double>(m_random.integer(0, 4));
        switch (info.type) {
        case ValueType::Amount:
            if (m_random.chance(0.3))
                return m_random.chance(0.7) ? Value(formula(2)) : Vec(0, 1);
            [[fallthrough]];
        case ValueType::Number:
            return number(info.range);
        case ValueType::Integer:
            return std::round(number(info.range));
        case ValueType::Colour:
            return double{0xff80c0e0};
        case ValueType::Flag:
            return property == Property::Off ? 0.0 : static_cast<double>(m_random.integer(0, 1));
        case ValueType::Place:
            return m_random.chance(0.2) ? Value(point(300)) : choice();
        case ValueType::Who:
            if (m_random.chance(0.2))
                return std::string(m_random.chance(0.5) ? "nearest:tag" : "random:asteroid");
            return m_random.chance(0.4) ? "self" : anyOf(m_names->all(info.type));
        case ValueType::Variable:
            return variable();
        case ValueType::Choice:
            return choice();
        case ValueType::Edges:
            return static_cast<double>(m_random.integer(0, 255));
        case ValueType::Kinds:
            return m_random.chance(0.2) ? Value(NameList{"lone", "wall"}) : anyOf(m_names->all(info.type));
        case ValueType::Point:
            return m_random.chance(0.2) ? Value(NameList{"x / 9", formula(1)}) : point(40);
        case ValueType::Text:
            return property == Property::BodyText ? "{age:1}" : "text {" + formula(1) + ":1}";
        case ValueType::Shapes:
            return NameList{"box", anyOf(m_names->all(info.type))};
        case ValueType::Effects:
            return {};
        default:
            return anyOf(m_names->all(info.type));
        }
    }

    Properties values(const std::vector<Property> &properties, double share = 0.35)
    {
        Properties stated;
        for (const Property property : properties) {
            // A text collides with nothing, and so is rare.
            if (property == Property::BodyText && m_random.chance(0.8))
                continue;
            const bool isNested = infoOf(property).key.find('.') != std::string_view::npos;
            if (isNested && !infoOf(property).required
                    ? stated.has(requiredFor(property)) && m_random.chance(0.5)
                    : (infoOf(property).required && !isNested) || m_random.chance(share))
                stated.set(property, value(property));
        }
        return stated;
    }

    Effect effect(int depth = 0)
    {
        Effect made{anyRow<Verb>(verbTable)};
        // An end would cut most games short.
        if ((made.verb == Verb::End && m_random.chance(0.9)) || (made.verb == Verb::Pick && depth > 1))
            made.verb = Verb::Spawn;
        if (m_random.chance(0.25))
            made.verb = Verb::Set;
        made.values = values(infoOf(made.verb).arguments());
        made.values.set(infoOf(made.verb).subject, value(infoOf(made.verb).subject));
        if (made.verb == Verb::Set)
            fitValue(made.values);
        if (made.verb == Verb::Tie && m_random.chance(0.2))
            made.values.set(Property::Tie, {});
        if (made.verb == Verb::Spawn && m_random.chance(0.4)) {
            const Value name = variable();
            made.parts.push_back({Verb::Set, {{Property::Set, name}, {Property::To, "index * 30"}}});
            fitValue(made.parts.back().values);
        }
        for (int i = 0; i < 2 && made.verb == Verb::Pick; ++i)
            made.parts.push_back(effect(depth + 1));
        return made;
    }

    /// Adds a random effect to one of the rule's two lists, if the effect is valid there.
    void addEffect(const Rule &rule, std::vector<Effect> &list, const RuleOwner &owner, const Names &names)
    {
        list.push_back(effect());
        if (!isValid(rule, owner, names))
            list.pop_back();
    }

    /// Makes some random rules, and adds those that are valid for the owner.
    void addRules(const RuleOwner &owner, const std::function<Rules &(Project &)> &rulesOf)
    {
        const Names &names = *m_names;
        for (int i = 0; i < 16; ++i) {
            Rule rule{unusedRuleId(rulesOf(m_project)), anyRow<Trigger>(triggerTable)};
            rule.values = values(rule.arguments());
            if (m_random.chance(0.4)) {
                Condition &condition = rule.conditions.emplace_back();
                condition.value = formula(1);
                if (m_random.chance(0.5)) {
                    condition.value = formula(0);
                    condition.comparison = anyRow<Comparison>(comparisonTable);
                    condition.bound = m_random.between(0, 5);
                }
                addEffect(rule, rule.otherwise, owner, names);
            }
            for (int count = 0; count < 3; ++count)
                addEffect(rule, rule.effects, owner, names);
            if (!rule.effects.empty())
                rulesOf(m_project).push_back(rule);
        }
    }

    Random m_random;
    Project m_project;
    std::optional<Names> m_names; ///< As the kinds were when the last of them got its properties.
};

} // namespace

Project randomProject(int seed)
{
    return Inventor(seed).project();
}

Inputs scriptedInputs(std::int64_t tick)
{
    Random random(static_cast<std::uint64_t>(tick / 12));
    Inputs inputs;
    for (Input &input : inputs) {
        input = {.turn = random.within(1),
                 .thrust = random.chance(0.4),
                 .fire = tick % 7 == 0,
                 .hyperspace = tick % 12 == 0 && random.chance(0.05),
                 .special = tick % 40 == 3,
                 .holdSpecial = random.chance(0.3),
                 .stick = direction(random.within(180)),
                 .aim = direction(random.within(180)),
                 .pointer = direction(random.within(180)) * 300.0};
    }
    return inputs;
}

Replay playBriefly(const GameConfig &config, const TickVisitor &visit)
{
    Replay replay = Replay::of(config, config.project().firstLevel(), 1);
    World world = replay.start(config);
    Workspace workspace;
    for (bool goOn = true; goOn && world.tick < 150 && world.bodies.size() < 300;) {
        const Inputs inputs = scriptedInputs(world.tick);
        const Events &events = step(world, config, inputs, workspace);
        replay.record(inputs, world);
        goOn = !visit || visit(inputs, events, world);
    }
    replay.lastHash = stateHash(world);
    return replay;
}

std::uint64_t hashOfRandomGames()
{
    Hasher hasher;
    for (int seed = 1; seed <= 30; ++seed)
        hasher.add(playBriefly(GameConfig(randomProject(seed))).lastHash);
    return hasher.value();
}

} // namespace sw
