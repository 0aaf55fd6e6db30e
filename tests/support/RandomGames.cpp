#include "tests/support/RandomGames.h"

#include "engine/content/Validation.h"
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
        m_project.counters = {{CounterId{2}, "m"}, {CounterId{1}, "n", {{Property::Per, 1.0}, {Property::Reset, 2.0}}}};
        for (const int id : {6, 5, 4})
            m_project.kinds.emplace_back(KindDefinition{static_cast<Kind>(builtInKinds.size() + id),
                                                        "kind" + std::to_string(id),
                                                        static_cast<ShapeId>(id),
                                                        {id > 4 ? "tag" : "lone"}});
        for (const Kind id : {Kind::Ship, Kind::Asteroid, Kind::Bullet, Kind::Wall})
            m_project.kinds.emplace_back(KindDefinition{id, std::string(m_project.nameOf(id))});
        m_project.levels.emplace_back(Level{.id = LevelId{1}, .name = "first", .spawn = false});
        m_project.levels.emplace_back(Level{.id = LevelId{2}, .name = "next"});
        for (const SettingKey key :
             std::array<SettingKey, 7>{"field.wrap", "collision.method", "collision.rockBounce", "game.players",
                                       "game.versus", "ship.steering", "field.gravityY"})
            m_project.settings.set(key, std::round(number(key.info().range)));
        for (std::size_t i = 0; i < m_project.kinds.size(); ++i) {
            KindDefinition &kind = m_project.kinds[i].edit();
            kind.values = values(bodyProperties.all(), isBuiltIn(kind.id) ? 0.08 : 0.25);
            moveToSettings(kind.id, kind.shape, kind.values, m_project.settings);
            if (m_random.chance(0.3))
                m_project.levels[0].edit().editOverride(kind.id).values = {{Property::Size, m_random.between(5, 40)}};
            for (int body = 0; body < 3; ++body)
                m_project.levels[0].edit().bodies.push_back({.kind = m_project.kinds[i]->id,
                                                             .position = point(150),
                                                             .velocity = point(100),
                                                             .values = values(bodyProperties.all(), 0.02)});
            addRules([i](Project &project) -> Rules & { return project.kinds[i].edit().rules; });
        }
        addRules([](Project &project) -> Rules & { return project.rules; });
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

    /// Now and then, an end of the whole range.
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

    Value value(Property property)
    {
        const ValueInfo &info = infoOf(property);
        const auto choice = [&] { return static_cast<double>(anyRow<int>(info.choices)); };
        if (property == Property::Count)
            return static_cast<double>(m_random.integer(0, 4));
        switch (info.type) {
        case ValueType::Amount:
            if (m_random.chance(0.3))
                return m_random.chance(0.5) ? Value(anyOf(Names(m_project).all(info.type))) : Vec(0, 1);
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
        case ValueType::Choice:
            return choice();
        case ValueType::Edges:
            return static_cast<double>(m_random.integer(0, 255));
        case ValueType::Kinds:
            return m_random.chance(0.2) ? Value(NameList{"lone", "wall"}) : anyOf(Names(m_project).all(info.type));
        case ValueType::Point:
            return point(40);
        case ValueType::Text:
            return "text";
        case ValueType::Effects:
            return {};
        default:
            return anyOf(Names(m_project).all(info.type));
        }
    }

    Properties values(const std::vector<Property> &properties, double share = 0.35)
    {
        Properties stated;
        for (const Property property : properties) {
            const bool isNested = infoOf(property).key.find('.') != std::string_view::npos;
            if (isNested && !infoOf(property).required
                    ? stated.has(Property::Target) && m_random.chance(0.5)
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
        made.values = values(infoOf(made.verb).arguments());
        made.values.set(infoOf(made.verb).subject, value(infoOf(made.verb).subject));
        for (int i = 0; i < 2 && made.verb == Verb::Pick; ++i)
            made.options.push_back(effect(depth + 1));
        return made;
    }

    /// Keeps those of some random rules that are valid there.
    void addRules(const std::function<Rules &(Project &)> &rulesOf)
    {
        for (int i = 0; i < 12; ++i) {
            Rule rule{unusedRuleId(rulesOf(m_project)), anyRow<Trigger>(triggerTable)};
            rule.values = values(rule.arguments());
            if (m_random.chance(0.4)) {
                const std::string quantity = anyOf(Names(m_project).all(ValueType::Amount));
                rule.conditions.push_back({quantity, anyRow<Comparison>(comparisonTable), m_random.between(0, 5)});
                rule.otherwise.push_back(effect());
            }
            rule.effects.push_back(effect());
            Project tried = m_project;
            rulesOf(tried).push_back(rule);
            Problems problems;
            validateRules(tried, Names(tried), problems);
            if (problems.empty())
                m_project = tried;
        }
    }

    Random m_random;
    Project m_project;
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
                 .move = direction(random.within(180)),
                 .face = direction(random.within(180))};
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
