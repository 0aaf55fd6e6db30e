#include "engine/arcade/Levels.h"
#include "engine/playtest/Crew.h"
#include "engine/recording/Trail.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

/// Steps worlds as a history's entries did.
struct Rerun {
    ConfigCache configs;
    Workspace workspace;

    const Events &step(World &world, const History::Entry &entry)
    {
        return sw::step(world, configs.of(entry.project), entry.inputs, workspace);
    }
};

/// A game with a pilot at the controls, whose project is edited now and then.
struct EditedGame {
    EditedGame(const char *name, std::uint64_t seed, int ticks)
    {
        auto project = std::make_shared<const Project>(preset(name));
        Rerun rerun;
        World world = startGame(rerun.configs.of(project), project->firstLevel(), seed);
        Crew crew(Skill::Novice, seed);
        Random random(seed);
        history = History(world);
        hashes.push_back(stateHash(world));
        for (int tick = 0; tick < ticks; ++tick) {
            if (random.chance(0.01))
                project = edited(*project, random);
            const Input input = crew.decide(world, rerun.configs.of(project))[0];
            history.record(input, project, rerun.step(world, {{}, input, project}), world);
            hashes.push_back(stateHash(world));
        }
    }

    static ProjectPointer edited(Project project, Random &random)
    {
        project.settings.set("ship.drag", random.between(1, 1.04));
        project.shapes[0].edit().paths[0].points[1].x = random.within(1);
        return std::make_shared<const Project>(std::move(project));
    }

    History history{World()};
    std::vector<std::uint64_t> hashes;
};

class RewindTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void rewindingToAnyTickAndGoingOnGivesTheStraightRunsHash()
    {
        for (const char *name : {"studio", "arcade", "endless", "campaign"}) {
            const EditedGame game(name, 7, 2000);
            for (std::int64_t tick = 0; tick <= 2000; ++tick)
                QCOMPARE(stateHash(game.history.worldAt(tick)), game.hashes[tick]);
            Random random(1);
            for (int i = 0; i < 10; ++i) {
                World world = game.history.worldAt(random.integer(0, 2000));
                History again = game.history;
                again.cutAt(world.tick);
                for (Rerun rerun; world.tick < 2000;) {
                    const History::Entry &entry = game.history.entryAt(world.tick);
                    again.record(entry.inputs, entry.project, rerun.step(world, entry), world);
                }
                QCOMPARE(stateHash(world), game.hashes.back());
                QCOMPARE(stateHash(again.worldAt(1999)), game.hashes[1999]);
            }
        }
    }

    void aGhostTrailIsThePathThatThenHappens()
    {
        const EditedGame game("arcade", 3, 4000);
        Random random(2);
        int deaths = 0;
        for (int i = 0; i < 120; ++i) {
            World world = game.history.worldAt(random.integer(0, 3700));
            const GameConfig changed(EditedGame::edited(preset("arcade"), random));
            const bool recorded = i % 2 == 0;
            const Trail trail =
                recorded ? recordedTrail(world, game.history) : predictedTrail(world, game.history, changed, false);
            QCOMPARE(trail.places.size(), trail.death.value_or(300) + 1);
            deaths += trail.death ? 1 : 0;
            Rerun rerun;
            for (std::size_t tick = 1; tick < trail.places.size(); ++tick) {
                const History::Entry &entry = game.history.entryAt(world.tick);
                const Events &events =
                    rerun.step(world, {{}, entry.inputs, recorded ? entry.project : changed.projectPointer()});
                QCOMPARE(std::ranges::count(events, EventType::LifeLost, &Event::type), tick == trail.death ? 1 : 0);
                if (tick != trail.death)
                    QVERIFY(trail.places[tick] ==
                            (world.ship() ? std::optional(world.ship()->position) : std::nullopt));
            }
        }
        QVERIFY(deaths > 5 && deaths < 115);
    }

    void aRecordedTrailEndsWherePlayDid()
    {
        // The rock would reach the ship after about 200 ticks.
        const GameConfig gameConfig(scene({shipAt({0, 0}), squareAt({-220, 0}, 10, {60, 0})}));
        World world = startGame(gameConfig, LevelId{1}, 1);
        History history(world);
        for (Workspace workspace; world.tick < 50;)
            history.record({}, gameConfig.projectPointer(), step(world, gameConfig, {}, workspace), world);
        const Trail trail = recordedTrail(history.worldAt(20), history);
        QVERIFY(!trail.death);
        QCOMPARE(trail.places.size(), 31);
        QVERIFY(!predictedTrail(history.worldAt(20), history, gameConfig, false).death);
        QVERIFY(predictedTrail(history.worldAt(20), history, gameConfig, true).death);
    }

    void aHistoryThatKeepsAllIsSeekableFromItsStartWithinItsBudget()
    {
        constexpr std::size_t budget = 60'000;
        const GameConfig gameConfig(preset("arcade"));
        World world = startGame(gameConfig, gameConfig.project().firstLevel(), 1);
        History history(world, History::usualSpan, budget);
        history.setKeepsAll(true);
        std::vector<std::uint64_t> hashes{stateHash(world)};
        Crew crew(Skill::Expert, 1);
        for (Workspace workspace; world.tick < 3000; hashes.push_back(stateHash(world))) {
            const Input input = crew.decide(world, gameConfig)[0];
            history.record(input, gameConfig.projectPointer(), step(world, gameConfig, input, workspace), world);
        }
        QCOMPARE(history.begin(), 0);
        QVERIFY(history.bytes() <= budget);
        for (std::int64_t tick = 0; tick <= 3000; tick += 60)
            QCOMPARE(stateHash(history.worldAt(tick)), hashes[tick]);
    }

    void aLevelsTrailsFollowItsBodiesThroughABounceAndToTheirEnd()
    {
        Project project = scene({squareAt({-100, 0}, 10, {100, 0}), squareAt({0, 0}, 10), shipAt({200, 0})});
        project.settings.set("collision.rockBounce", 1);
        const std::vector<Trail> trails = previewOf(GameConfig(project), LevelId{1}).trails;
        SW_NEAR(trails[0].places[100]->x, -20, 0.5);
        SW_NEAR(trails[1].places[100]->x, 86, 2);
        QVERIFY(!trails[0].death && trails[1].death && trails[2].death);
    }

    void trailsEndEarlyAmongBodiesThatAreWedgedIntoEachOther()
    {
        const auto ticksOfTheTrails = [](int spacing) {
            QByteArray bodies = "{'kind': 'ship', 'position': [0, 300]}";
            for (int i = 0; i < 40; ++i)
                bodies += ", {'kind': 'a', 'position': [" + QByteArray::number(i * spacing - 400) + ", 0]}";
            const GameConfig gameConfig(game("'kinds': [{'name': 'a', 'size': 9, 'solid': true, 'rules': [{'on': "
                                             "'always', 'do': [{'set': 'vx', 'to': '(-400 - x) * " +
                                                 QByteArray::number(spacing == 1 ? 50 : 0) + "'}]}]}]",
                                             bodies));
            const World world = startGame(gameConfig, LevelId{1}, 1);
            return std::max(previewOf(gameConfig, LevelId{1}).trails[0].places.size(),
                            predictedTrail(world, History(world), gameConfig, true, 0).places.size());
        };
        QVERIFY(ticksOfTheTrails(20) >= 300);
        QVERIFY(ticksOfTheTrails(1) < 150);
    }

    void itHoldsFiveMinutesOf200BodiesAndLessOfMoreWithinItsBudget()
    {
        const auto project = std::make_shared<const Project>();
        for (const std::size_t bodies : {200, 5'000}) {
            World world;
            world.bodies.resize(bodies);
            History history(world);
            while (world.tick < History::usualSpan + 2000) {
                ++world.tick;
                history.record({}, project, {}, world);
            }
            const std::int64_t span = history.end() - history.begin();
            QVERIFY(bodies == 200 ? span >= History::usualSpan && span < History::usualSpan + 60
                                  : span > 600 && span < History::usualSpan / 2);
            QVERIFY(static_cast<std::size_t>(span) / History::keyframeTicks * bodies * sizeof(Body) < 60'000'000);
        }
    }

    void editsToAHugeLevelCountAgainstTheBudget()
    {
        Project project = scene(std::vector(2'000, squareAt({0, 0}, 1)));
        World world;
        History history(world, History::usualSpan, 30 << 20);
        for (int tick = 0; tick < 200; ++tick) {
            project.levels[0].edit().bodies = std::vector(2'000, squareAt({tick, 0}, 1));
            ++world.tick;
            history.record({}, std::make_shared<const Project>(project), {}, world);
        }
        QVERIFY(history.begin() > 60);
    }
};

SW_TEST(RewindTest)

} // namespace
} // namespace sw

#include "RewindTest.moc"
