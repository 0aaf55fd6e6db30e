// The twelve presets that are not about a spaceship among rocks.
#include "engine/formats/Files.h"
#include "engine/playtest/Playtest.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

std::size_t rulesIn(const Project &project)
{
    std::size_t count = project.rules.size();
    for (const auto &kind : project.kinds)
        count += kind->rules.size();
    for (const Shared<Level> &level : project.levels)
        count += level->rules.size();
    return count;
}

bool isAWholeGame(const QString &source)
{
    return source == "preset:bricks" || source == "preset:armada";
}

class ClassicsTest : public QObject
{
    Q_OBJECT

    static void addClassics()
    {
        QTest::addColumn<QString>("source");
        for (const QString &source : presetGroups().back().sources + QStringList{"preset:bricks", "preset:armada"})
            QTest::newRow(qPrintable(source)) << source;
    }

private Q_SLOTS:
    void itIsShortAndSaysHowToPlay_data() { addClassics(); }
    void itIsShortAndSaysHowToPlay()
    {
        QFETCH(QString, source);
        const Project project = loadProject(source).project;
        QVERIFY(rulesIn(project) <= (isAWholeGame(source) ? 60 : 25));
        QVERIFY(!project.intro.empty() && project.findShape("cover"));
        QVERIFY(!isAWholeGame(source) || project.levels.size() == 10);
    }

    void theExpertScoresMoreThanDoingNothing_data() { addClassics(); }
    void theExpertScoresMoreThanDoingNothing()
    {
        QFETCH(QString, source);
        const GameConfig config(loadProject(source).project);
        Trial trial{.skill = Skill::Expert, .seed = 1, .seconds = 45, .level = config.project().firstLevel()};
        const std::int64_t expert = playTrial(config, trial).score;
        trial.habit = Habit::Nothing;
        const std::int64_t idle = playTrial(config, trial).score;
        QVERIFY2(2 * expert > 3 * idle, QByteArray::number(expert) + " against " + QByteArray::number(idle));
    }

    void theExpertSteersAGameOfCells()
    {
        QVERIFY(playTrial(GameConfig(preset("serpent")), {.skill = Skill::Expert, .seconds = 40}).score >= 50);
    }

    void aRocketBurstsAtThePointerEvenBelowTheBattery()
    {
        for (const Vec pointer : {Vec(-200, -100), Vec(450, 335)}) {
            Flight flight(preset("sentinel"));
            flight.run(2, {.pointer = pointer});
            flight.tick({.fire = true, .holdFire = true, .pointer = pointer});
            QVERIFY(flight.runUntil([&] { return flight.count("blast") > 0; }, 120) >= 0);
            SW_NEAR(length(flight.first("blast").position - pointer), 0, 20);
        }
    }

    void theRunnerRidesThePlatformAndLeapsOnlyFromWhatItStandsOn()
    {
        const Input leap{.fire = true, .holdFire = true};
        for (const Vec start : {Vec(-440, 300), Vec(314, 180), Vec(60, -70)}) {
            Flight flight(preset("ledges"));
            flight.world.ship()->position = start;
            flight.run(30);
            const double before = flight.world.ship()->position.x;
            flight.run(30);
            SW_NEAR(std::abs(flight.world.ship()->position.x - before), start.y < 0 ? 30 : 0, 2);
            flight.tick(leap);
            flight.run(9, {.holdFire = true});
            const double rising = flight.world.ship()->velocity.y;
            QVERIFY(rising < -300);
            flight.tick();
            flight.tick(leap);
            QVERIFY(flight.world.ship()->velocity.y > rising);
        }
    }

    void itCanBeLost_data() { addClassics(); }
    void itCanBeLost()
    {
        QFETCH(QString, source);
        const GameConfig config(loadProject(source).project);
        // Only strokes lose at golf.
        const Habit habit = source == "preset:putt" ? Habit::Mashing : Habit::Nothing;
        const GameReport report = playTrial(config, {.seed = 1, .seconds = 400, .habit = habit});
        QCOMPARE(report.ending, Ending::Died);
    }
};

SW_TEST(ClassicsTest)

} // namespace
} // namespace sw

#include "ClassicsTest.moc"
