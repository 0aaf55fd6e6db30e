#include "editor/kinds/Templates.h"
#include "editor/kinds/Topics.h"
#include "editor/sentences/TopicSentence.h"
#include "engine/audio/Voice.h"
#include "engine/formats/Files.h"
#include "tests/editor/Desk.h"
#include "tests/support/Test.h"

#include <QApplication>
#include <QComboBox>
#include <QListWidget>
#include <QToolTip>
#include <QWheelEvent>

namespace sw {
namespace {

/// A project that refers to its kind, its counter and its sound in every possible way.
Project tangle(const QByteArray &kind, const QByteArray &counter, const QByteArray &sound)
{
    QByteArray root =
        "'sounds': {'SOUND': {}}, 'counters': [{'name': 'COUNTER'}], 'kinds': [{'name': 'KIND'}, {'name': 'hunter', "
        "'seek': {'target': 'KIND', 'thrust': 5}, 'rules': [{'on': 'touch', 'with': 'KIND', 'do': [{'add': 'COUNTER', 'by': 1}]}, "
        "{'on': 'start', 'do': [{'say': 'coin'}, {'pick': [{'spawn': 'KIND', 'count': 'COUNTER'}]}], 'else': [{'sound': 'SOUND'}]}]}], "
        "'rules': [{'on': 'when', 'if': [['count:KIND', '<', 'COUNTER']], 'do': [{'end': 'win'}]}]";
    return game(root.replace("KIND", kind).replace("COUNTER", counter).replace("SOUND", sound),
                "{'kind': 'ship'}, {'kind': '" + kind + "', 'position': [99, 0]}",
                "'rules': [{'on': 'start', 'do': [{'destroy': '" + kind + "'}, {'add': 'lives', 'by': 1}]}]");
}

void openRow(const Desk &desk, int row)
{
    named<QListWidget>(desk.editor, "Kinds, counters and sounds").setCurrentRow(row);
}

constexpr int kindRow = 8;
constexpr int counterRow = 10;
constexpr int soundRow = 11;

/// A ship below the middle, and the bodies of a template in a column above it.
Flight flightWith(const QString &title)
{
    Project project = scene({shipAt({0, 200})});
    project.settings.set("respawn.godMode", 0);
    const std::vector<Template> templates = kindTemplates();
    double y = 100;
    for (PlacedBody body : std::ranges::find(templates, title, &Template::title)->make(project).bodies) {
        body.position.y = y -= 100;
        project.levels[0].edit().bodies.push_back(body);
    }
    return Flight(readProject(writeProject(project)).project);
}

class KindEditingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void renamingFollowsThroughEveryRuleAndLevelAndOnlyInItsOwnNameSpace()
    {
        Desk desk(tangle("coin", "coin", "coin"), Place::Panel::Kinds);
        for (const auto &[row, name] :
             {std::pair(kindRow, "gem"), std::pair(counterRow, "gems"), std::pair(soundRow, "ping")}) {
            openRow(desk, row);
            typeInto(desk["Name"], name);
        }
        QCOMPARE(writeProject(desk.project()), writeProject(tangle("gem", "gems", "ping")));
        QCOMPARE(desk.steps(), 3);
    }

    void aNameThatMeansSomethingElseIsRefused()
    {
        Desk desk(tangle("coin", "coins", "ping"), Place::Panel::Kinds);
        for (const auto &[row, names] :
             {std::pair(kindRow, "ship,hunter,self,"), std::pair(counterRow, "score,count:x,ship.size"),
              std::pair(soundRow, "shot,$a")}) {
            openRow(desk, row);
            const int steps = desk.steps();
            for (const QString &name : QString(names).split(u',')) {
                typeInto(desk["Name"], name);
                const QString reason = name.isEmpty() ? "needs a name" : name + "&quot; already means";
                QVERIFY2(QToolTip::text().contains(reason), qPrintable(name + ": " + QToolTip::text()));
            }
            QCOMPARE(desk.steps(), steps);
            typeInto(desk["Name"], "free");
            QCOMPARE(desk.steps(), steps + 1);
        }
    }

    void deletingSaysWhatUsesAThingAndTakesOnlyWhatNeedsIt()
    {
        Desk desk(tangle("coin", "coins", "ping"), Place::Panel::Kinds);
        openRow(desk, kindRow);
        desk.answers.expect("Cancel");
        click(desk["Delete it"]);
        for (const char *use : {"Game — As soon as the coin count is less than coins", "scene — 1 placed bod",
                                "hunter — turns towards it", "hunter — When it touches coin: add 1 to coins"})
            QVERIFY2(desk.answers.lastMessage.contains(use), use);
        QCOMPARE(desk.steps(), 0);
        desk.answers.expect("Delete");
        click(desk["Delete it"]);
        QCOMPARE(writeProject(desk.project()),
                 writeProject(game(
                     "'sounds': {'ping': {}}, 'counters': [{'name': 'coins'}], 'kinds': [{'name': 'hunter', 'rules': "
                     "[{'on': 'start', 'do': [{'say': 'coin'}], 'else': [{'sound': 'ping'}]}]}]",
                     "{'kind': 'ship'}", "'rules': [{'on': 'start', 'do': [{'add': 'lives', 'by': 1}]}]")));
        QCOMPARE(desk.steps(), 1);
    }

    void aRuleIsCopiedOnlyToWhereItIsValid()
    {
        Desk desk(tangle("coin", "coins", "ping"), Place::Panel::Kinds);
        openRow(desk, kindRow + 1);
        click(desk["Move, copy or delete the rule"]);
        QCOMPARE(popupEntries({"Copy the Rule To"}),
                 (QStringList{"Ship", "Rock", "Bullet", "Saucer", "Wall", "Small saucer", "Saucer's bullet", "coin"}));
        chooseInPopup({"Copy the Rule To", "Ship"});
        QCOMPARE(desk.project().rulesOf(Kind::Ship).size(), 1);
    }

    void aDuplicateHasItsOriginalsRulesAndAShapeOfItsOwnWhichFollowsItsName()
    {
        Desk desk(tangle("coin", "coins", "ping"), Place::Panel::Kinds);
        openRow(desk, kindRow + 1);
        desk["Kinds, counters and sounds"].setFocus();
        tap(Qt::Key_D, Qt::ControlModifier);
        typeInto(desk["Name"], "chaser");
        const auto &kinds = desk.project().kinds;
        QCOMPARE(kinds.size(), 3U);
        QVERIFY(kinds[2]->name == "chaser" && kinds[2]->rules == kinds[1]->rules);
        QCOMPARE(desk.project().shapeOf(*kinds[2]).name, "chaser");
        QVERIFY(desk.project().shapeOf(*kinds[2]).id != desk.project().shapeOf(*kinds[1]).id);
    }

    void aCounterAndASoundAreDuplicatedAndNamedAtOnce()
    {
        Desk desk(game("'sounds': {'ping': {'pitch': 700}}, 'counters': [{'name': 'fuel', 'start': 9}]", ""),
                  Place::Panel::Kinds);
        for (const auto &[topic, name] :
             {std::pair<Topic, const char *>(desk.project().counters[0].id, "oil"), {std::string("ping"), "pong"}}) {
            desk.editor.reveal({.panel = Place::Panel::Kinds, .topic = topic});
            desk["Kinds, counters and sounds"].setFocus();
            tap(Qt::Key_D, Qt::ControlModifier);
            QTest::keyClicks(QApplication::focusWidget(), name);
            tap(Qt::Key_Return);
        }
        QCOMPARE(writeProject(desk.project()),
                 writeProject(game("'sounds': {'ping': {'pitch': 700}, 'pong': {'pitch': 700}}, 'counters': "
                                   "[{'name': 'fuel', 'start': 9}, {'name': 'oil', 'start': 9}]",
                                   "")));
    }

    void aCountersStartPushesItsLimitAlong()
    {
        const Vocabulary vocabulary(
            std::make_shared<const Project>(game("'counters': [{'name': 'fuel', 'start': 9, 'most': 10}]", "")));
        Project project = *vocabulary.project;
        const Sentence parts = sentenceOf(Topic(project.counters[0].id), vocabulary);
        std::get<Part::Number>(std::ranges::find(parts, "9", &Part::text)->field).to(40)(project);
        QCOMPARE(project.counters[0].values.number(Property::Start), 40);
        QCOMPARE(project.counters[0].values.number(Property::Most), 40);
    }

    void theWheelDoesNotTurnFromTheGamesRulesToALevels()
    {
        const Desk desk(scene({}), Place::Panel::Kinds);
        openRow(desk, 0);
        auto &scope = named<QComboBox>(desk.editor, "Applies to");
        QWheelEvent down({5, 5}, {}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&scope, &down);
        QCOMPARE(scope.currentText(), "Whole game");
    }

    void aKindPastTheLimitIsRefused()
    {
        Project project = scene({});
        while (project.kinds.size() < limits::kinds - 1)
            project.kinds.emplace_back(
                KindDefinition{project.unusedKindId(), std::to_string(project.kinds.size()), squareShape});
        Desk desk(project, Place::Panel::Kinds);
        choose(desk["New"], "Coin");
        QCOMPARE(desk.project().kinds.size(), limits::kinds);
        choose(desk["New"], "Coin");
        QCOMPARE(desk.steps(), 1);
        QVERIFY2(QToolTip::text().contains(QString::number(limits::kinds)), qPrintable(QToolTip::text()));
    }

    void eachButtonRollsASoundOfItsSortAndPlaysIt()
    {
        Desk desk(tangle("coin", "coins", "ping"), Place::Panel::Kinds);
        openRow(desk, soundRow);
        std::vector<Patch> played;
        connect(&desk.editor, &Editor::soundRequested, [&played](const Patch &patch) { played.push_back(patch); });
        for (const char *sort : {"Shot", "Pickup", "Blast", "Alarm", "Alarm"})
            click(desk[sort]);
        QCOMPARE(played.size(), 5);
        QVERIFY(played[0].slide < 0 && played[1].pattern == Pattern::Chord && played[2].noise > 0.7 &&
                played[3].pattern == Pattern::Siren);
        QCOMPARE(desk.steps(), 5);
        QCOMPARE(Patch::of(readProject(writeProject(desk.project())).project.settings.sounds.at(0).values).pitch,
                 played[4].pitch);
    }

    void everyTemplateCanBeMadeTwiceWithAShapeOfItsOwn()
    {
        Project project;
        std::set<ShapeId> shapes;
        for (const Template &each : kindTemplates()) {
            for (int time = 0; time < 2; ++time) {
                const Kind made = std::get<Kind>(each.make(project).topic);
                QVERIFY(shapes.insert(project.findKind(made)->shape).second);
            }
        }
        QVERIFY(readProject(writeProject(project)).problems.empty());
        QCOMPARE(project.rulesOf(Kind::Ship).size(), 4);
        QVERIFY(project.counters.size() == 2 && project.settings.sounds.size() == 2);
    }

    void eachTemplateDoesWhatItsNameSays()
    {
        const auto does = [](const QString &title, const Input &input, const std::function<bool(Flight &)> &done) {
            Flight flight = flightWith(title);
            QVERIFY2(!done(flight) && flight.runUntil([&] { return done(flight); }, 12 * ticksPerSecond, input) >= 0,
                     qPrintable(title));
        };
        const Input thrust{.thrust = true};
        const auto dies = [](Flight &flight) { return flight.count(EventType::LifeLost) > 0; };
        const auto wins = [](Flight &flight) { return flight.world.isWon(); };
        does("Coin", thrust, [](Flight &flight) { return flight.world.score() == 100 && flight.count("coin") == 0; });
        does("Power-up", thrust, [](Flight &flight) { return !flight.world.players[0].settings.empty(); });
        does("Homing Mine", {}, dies);
        does("Turret", {}, dies);
        does("Boss", {}, dies);
        does("Boss", {.fire = true}, wins);
        does("Sun", {}, dies);
        does("Bumper", thrust, [](Flight &flight) { return flight.world.ship()->velocity.y > 100; });
        does("Key and Door", thrust,
             [](Flight &flight) { return flight.count("door") == 0 && flight.counter("keys") == 0; });
        does("Exit", thrust, wins);
        does("Landing Pad", thrust, dies);
        does("Spawner", {}, [](Flight &flight) { return flight.count("mine") > 0; });

        Flight landing = flightWith("Landing Pad");
        landing.world.ship()->position = {0, -25};
        landing.world.ship()->velocity = {0, 40};
        QVERIFY(landing.runUntil([&] { return wins(landing); }, 120) >= 0);
        Flight locked = flightWith("Key and Door");
        locked.world.ship()->position = {0, -40};
        locked.run(120, thrust);
        QVERIFY(locked.count("door") == 1 && locked.world.ship()->position.y > -100);
        for (int tick = 0; tick < 60; ++tick) {
            locked.tick({.fire = tick % 10 == 0});
            QVERIFY(std::ranges::all_of(locked.bodies(Kind::Bullet),
                                        [](const Body &shot) { return shot.position.y > -110; }));
        }
    }
};

SW_TEST(KindEditingTest)

} // namespace
} // namespace sw

#include "KindEditingTest.moc"
