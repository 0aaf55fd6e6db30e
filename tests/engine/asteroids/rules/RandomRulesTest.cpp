#include "engine/content/Validation.h"
#include "engine/formats/Files.h"
#include "engine/formats/ReplayFile.h"
#include "engine/formats/json/ProjectWriter.h"
#include "engine/qt/QtText.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

/// Makes projects up from the tables of words, so a new word is tried as soon as it is declared.
class Inventor
{
public:
    explicit Inventor(int seed) : m_random(static_cast<std::uint64_t>(seed)) {}

    Project project()
    {
        m_project = game(
            "'counters': [{'name': 'm'}, {'name': 'n', 'per': 'game', 'reset': 'life'}],"
            "'kinds': [{'name': 'a', 'tags': ['t']}, {'name': 'b', 'tags': ['t']}, {'name': 'c'}, {'name': 'ship'},"
            "{'name': 'asteroid'}, {'name': 'bullet'}]");
        m_project.levels.emplace_back(Level{.id = LevelId{2}, .name = "next"});
        // In another order, ids differ from those that reading gives.
        std::ranges::reverse(m_project.kinds);
        std::ranges::reverse(m_project.counters);
        for (const SettingKey key :
             std::array<SettingKey, 7>{"field.wrap", "collision.method", "collision.rockBounce", "game.players",
                                       "game.versus", "ship.steering", "field.gravityY"})
            m_project.settings.set(key, std::round(number(key.info().range)));
        for (std::size_t i = 0; i < m_project.kinds.size(); ++i) {
            m_project.kinds[i].edit().values = values(m_project.kinds[i]->properties().all());
            for (int body = 0; body < 3; ++body)
                m_project.levels[0].edit().bodies.push_back(
                    {.kind = m_project.kinds[i]->id, .position = point(150), .velocity = point(100)});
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
        const PropertyInfo &info = infoOf(property);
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
        case ValueType::Choices:
            return Vec(choice());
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

    Properties values(const std::vector<Property> &properties)
    {
        Properties stated;
        for (const Property property : properties) {
            const bool isNested = infoOf(property).key.find('.') != std::string_view::npos;
            if (isNested && !infoOf(property).required
                    ? stated.has(Property::Target) && m_random.chance(0.5)
                    : (infoOf(property).required && !isNested) || m_random.chance(0.35))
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
            validateRules(tried, problems);
            if (problems.empty())
                m_project = tried;
        }
    }

    Random m_random;
    Project m_project;
};

Inputs inputsAt(std::int64_t tick)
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

bool isSound(const World &world)
{
    const auto isFinite = [](const Body &body) {
        return !body.gone && !body.doomed &&
               std::isfinite(length(body.position) + length(body.velocity) + body.angle + body.spin + body.health);
    };
    return std::ranges::all_of(world.bodies, isFinite) && std::ranges::is_sorted(world.bodies, {}, &Body::id) &&
           std::ranges::all_of(world.counters, [](const CounterValue &counter) {
               return std::isfinite(counter.values[0] + counter.values[1]);
           });
}

class RandomRulesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void randomRulesPlaySaveReopenAndReplayAlike()
    {
        const int games =
            qEnvironmentVariableIsSet("STARWRIGHT_GAMES") ? qEnvironmentVariableIntValue("STARWRIGHT_GAMES") : 60;
        std::int64_t ticks = 0;
        for (int seed = 1; seed <= games; ++seed) {
            const GameConfig config(Inventor(seed).project());
            Replay replay = Replay::of(config, config.project().firstLevel(), seed);
            World world = replay.start(config);
            Workspace workspace;
            while (world.tick < 150 && world.bodies.size() < 300) {
                const Inputs inputs = inputsAt(world.tick);
                step(world, config, inputs, workspace);
                replay.record(inputs, world);
                QVERIFY2(isSound(world), qPrintable(QString("seed %1, tick %2").arg(seed).arg(world.tick)));
            }
            replay.lastHash = stateHash(world);
            ticks += world.progress.ticks;

            Problems problems;
            const std::optional<Replay> read = readReplay(writeReplay(replay), problems);
            QVERIFY2(read, qPrintable(describe(problems, QString::number(seed)).value(0)));
            QVERIFY2(!playBack(*read, GameConfig(read->project)).divergence, QByteArray::number(seed));
            const Project reopened = readProject(writeProject(config.project())).project;
            QVERIFY2(!playBack(replay, GameConfig(reopened)).divergence, QByteArray::number(seed));
        }
        QVERIFY2(ticks > std::int64_t{50} * games, "most games end before they have tried much");
    }

    // The sanitizers' build is Clang's, so this holds the two compilers to one result.
    void theHashOfAGameWithEveryWordIsPinned()
    {
        Flight flight(loadProject(SOURCE_FOLDER "/tests/fuzz/seeds/project/rules.json").project);
        while (flight.world.tick < 3000)
            flight.runBoth(1, inputsAt(flight.world.tick));
        QVERIFY(flight.count(EventType::Touched) > 0 && flight.counter("mines") > 0);
        QCOMPARE(QString::number(stateHash(flight.world), 16), "2b00db2e20291344");
    }
};

SW_TEST(RandomRulesTest)

} // namespace
} // namespace sw

#include "RandomRulesTest.moc"
