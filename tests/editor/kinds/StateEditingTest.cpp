#include "editor/kinds/StateHeader.h"
#include "editor/kinds/States.h"
#include "editor/kinds/Topics.h"
#include "editor/sentences/TopicSentence.h"
#include "engine/formats/Files.h"
#include "tests/editor/kinds/RuleDesk.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

/// A boss with rules for the state `second`, for `calm`, and for both. Another kind has a state `angry` too.
Project bossWhoGets(const QByteArray &second, const QByteArray &moreRoot = {})
{
    QByteArray root =
        "'kinds': [{'name': 'boss', 'states': ['calm', 'S'], 'rules': ["
        "{'on': 'start', 'in': 'S', 'do': [{'add': 'score', 'by': 1}]}, "
        "{'on': 'when', 'in': 'calm', 'if': ['age > 0.1'], 'do': [{'set': 'state', 'to': 'S'}, {'add': 'lives', 'by': 1}]}, "
        "{'on': 'always', 'in': ['calm', 'S'], 'do': []}]}, {'name': 'imp', 'states': ['angry']}]";
    return game(root.replace('S', second) + moreRoot,
                "{'kind': 'boss'}, {'kind': 'boss', 'position': [200, 0], 'state': '" + second + "'}");
}

bool isLit(const Desk &desk, const QString &state)
{
    return qobject_cast<StateHeader *>(desk[state].parentWidget())->isLit();
}

class StateEditingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void rulesStandUnderTheirStatesAndTheTabKeyFollows()
    {
        const RuleDesk desk(bossWhoGets("angry"));
        QCOMPARE(desk.text(), "On entering angry: add 1 to the score");
        const QStringList order{"Rule 3", "Add Rule", "State 1", "Rule 2", "State 2", "Rule 1"};
        desk[order.front()].setFocus();
        for (qsizetype i = 1; i < order.size(); ++i) {
            QVERIFY(desk[order[i - 1]].mapToGlobal(QPoint()).y() < desk[order[i]].mapToGlobal(QPoint()).y());
            for (int tabs = 0; tabs < 5 && !desk[order[i]].hasFocus(); ++tabs)
                tap(Qt::Key_Tab);
            QVERIFY2(desk[order[i]].hasFocus(), qPrintable(order[i]));
        }
    }

    void theStateOfTheOldestBodyLightsUpUnlessAnotherIsChosen()
    {
        RuleDesk desk(bossWhoGets("angry"));
        Flight flight(desk.project());
        desk.tick(flight);
        QVERIFY(isLit(desk, "State 1") && !isLit(desk, "State 2"));
        desk.editor.ruleWatch().chooseBody(flight.bodies(firstOwnKind).back().id);
        desk.tick(flight);
        QVERIFY(!isLit(desk, "State 1") && isLit(desk, "State 2"));
    }

    void aStateIsAddedNamedGivenARuleAndMovedUp()
    {
        const RuleDesk desk(game("'kinds': [{'name': 'boss', 'states': ['calm']}]"));
        click(desk["Add State"]);
        QVERIFY(desk["State 2"].hasFocus());
        typeInto(desk["State 2"], "calm");
        typeInto(desk["State 2"], "on fire");
        choose(desk["Add a rule to state 2"], "All the time");
        QCOMPARE(desk.text(), "All the time, in the state on fire:");
        const QWidget &note = desk["Note on the state"];
        QCOMPARE(note.parentWidget(), desk["State 2"].parentWidget());
        desk["State 2"].setFocus();
        tap(Qt::Key_Up, Qt::AltModifier);
        QCOMPARE(desk.project().kinds[0]->states, (NameList{"on fire", "calm"}));
        QVERIFY(!note.isVisible());
        QCOMPARE(desk.steps(), 4);
    }

    void aNewNameFollowsAndReachesAnotherKindOnlyIfARuleCouldMeanEither()
    {
        Project project = bossWhoGets("angry");
        renameState(project, firstOwnKind, "angry", "mad");
        QCOMPARE(writeProject(project), writeProject(bossWhoGets("mad")));

        project = bossWhoGets("angry", ", 'rules': [{'on': 'when', 'if': ['boss.state == angry'], 'do': []}]");
        renameState(project, firstOwnKind, "angry", "quite mad");
        QVERIFY(project.rules[0].conditions[0].value == Value("boss.state == 'quite mad'"));
        QCOMPARE(project.kinds[1]->states, NameList{"angry"});

        const auto naming = [](const QByteArray &boss, const QByteArray &imp, const QByteArray &moreRules = {}) {
            QByteArray root =
                "'kinds': [{'name': 'boss', 'states': ['B']}, {'name': 'imp', 'states': ['I'], 'rules': ["
                "{'on': 'touch', 'with': 'boss', 'in': 'I', 'if': ['other.state == B', ['state', '==', 'I']], 'do': ["
                "{'set': 'state', 'to': 'I'}, {'set': 'state', 'to': 'B', 'of': 'other'}, {'set': 'other.state', 'to': 'B'}, "
                "{'spawn': 'boss', 'set': {'state': 'B'}}]}" +
                moreRules + "]}]";
            return game(root.replace('B', boss).replace('I', imp));
        };
        project = naming("angry", "angry");
        renameState(project, firstOwnKind, "angry", "mad");
        QCOMPARE(writeProject(project), writeProject(naming("mad", "angry")));

        const QByteArray ofEither = ", {'on': 'when', 'if': ['spawner.state == B'], 'do': []}";
        project = naming("angry", "angry", ofEither);
        renameState(project, firstOwnKind, "angry", "mad");
        QCOMPARE(writeProject(project), writeProject(naming("mad", "mad", ofEither)));
    }

    void deletingAsksAndTakesOnlyWhatNeedsTheState()
    {
        RuleDesk desk(bossWhoGets("angry"));
        desk.answers.expect("Delete");
        desk["State 2"].parentWidget()->actions().constLast()->trigger();
        QVERIFY(desk.answers.lastMessage.contains("On entering angry"));
        QCOMPARE(desk.text(1), "As soon as its own age is more than 0.1, in the state calm: add 1 to lives");
        QCOMPARE(desk.text(2), "All the time, in the state calm:");
        QVERIFY(readProject(writeProject(desk.project())).problems.empty());
        QCOMPARE(desk.steps(), 1);
    }

    void aCounterThatARuleOfTheGameReadsCannotGoToEachBody()
    {
        const auto holdersOf = [](const QByteArray &rules) {
            const Vocabulary vocabulary(std::make_shared<const Project>(game("'counters': [{'name': 'n'}]" + rules)));
            const Sentence sentence = sentenceOf(Topic(vocabulary.project->counters[0].id), vocabulary);
            return std::ranges::find(sentence, "each player", &Part::text)->options().size();
        };
        QCOMPARE(holdersOf({}), 3U);
        QCOMPARE(holdersOf(", 'rules': [{'on': 'start', 'do': [{'add': 'n', 'by': 1}]}]"), 2U);
    }
};

SW_TEST(StateEditingTest)

} // namespace
} // namespace sw

#include "StateEditingTest.moc"
