#include "editor/kinds/Topics.h"
#include "editor/sentences/Completion.h"
#include "editor/sentences/RuleSentence.h"
#include "editor/sentences/WordHelp.h"
#include "engine/content/formulas/FunctionTable.h"
#include "engine/formats/Files.h"
#include "tests/editor/kinds/RuleDesk.h"
#include "tests/support/Test.h"

#include <QListWidget>

namespace sw {
namespace {

/// A ball with this rule at (412, 0), a paddle at (100, 300), and no brick.
Project ballWith(const QByteArray &rule)
{
    return game("'counters': [{'name': 'fuel', 'start': 7}], 'kinds': [{'name': 'ball', 'rules': [" + rule +
                    "]}, {'name': 'paddle'}, {'name': 'brick'}]",
                "{'kind': 'ball', 'position': [412, 0]}, {'kind': 'paddle', 'position': [100, 300]}");
}

Project adding(const QByteArray &amount)
{
    return ballWith("{'on': 'always', 'do': [{'add': 'score', 'by': " + amount + "}]}");
}

Value amountIn(const Desk &desk)
{
    return desk.project().rulesOf(firstOwnKind).at(0).effects.at(0).values.value(Property::By);
}

QString noteBelowTheField()
{
    return named<QLabel>(*QApplication::activePopupWidget(), "Help on the formula").text();
}

class FormulaEditingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyWordHasALineOfHelp()
    {
        for (const QuantityInfo &quantity : namedQuantities)
            QVERIFY2(!helpOnWord(quantity.key).isEmpty(), std::string(quantity.key).c_str());
        for (const FunctionInfo &function : functionTable)
            QVERIFY2(helpOnWord(function.key).startsWith(QString::fromUtf8(function.key) + u'('),
                     std::string(function.key).c_str());
        for (std::size_t i = 0; i < whoTable.size(); ++i)
            QVERIFY(!helpOn(static_cast<Who::Which>(i)).isEmpty());
        const Names names(adding("1"));
        for (const FormulaWord &word : completionsAt({}, 0, names).words)
            QVERIFY2(!word.help.isEmpty(), qPrintable(word.text));
    }

    void theWordsOnOfferFitTheirPlace()
    {
        const Names names(game("'counters': [{'name': 'top up'}], 'kinds': [{'name': 'big one', 'states': ['calm']}]"));
        for (const auto &[typed, first] :
             {std::pair("1 + cla", "clamp("), std::pair("count(", "'big one'"), std::pair("state == ", "calm"),
              std::pair("other.head", "other.heading"), std::pair("'big one'.ag", "'big one'.age"),
              std::pair("2 * top", "'top up'"), std::pair("root", "sqrt(")}) {
            const QString text = typed;
            QCOMPARE(completionsAt(text, text.size(), names).words.at(0).text, first);
        }
        QVERIFY(completionsAt("1.5", 3, names).words.empty());
        QCOMPARE(helpAt("clamp(abs(x), ", 14, names), helpOnWord("clamp"));
    }

    void aFormulaIsTypedInPlaceOfANumberWithCompletion()
    {
        const RuleDesk desk(adding("40"));
        desk.open("40");
        QTest::keyClicks(&RuleDesk::field(), "2 * pad");
        QCOMPARE(noteBelowTheField(), helpOn(Who::Which::Nearest));
        tap(Qt::Key_Tab);
        QTest::keyClicks(&RuleDesk::field(), "hea");
        tap(Qt::Key_Down);
        tap(Qt::Key_Return);
        QCOMPARE(RuleDesk::field().text(), "2 * paddle.heading");
        tap(Qt::Key_Return);
        QVERIFY(amountIn(desk) == Value("2 * paddle.heading") && !QApplication::activePopupWidget());
        QCOMPARE(desk.steps(), 1);
        desk.open("paddle.heading");
        typeInto(RuleDesk::field(), "2,5");
        QVERIFY(amountIn(desk) == Value(2.5));
    }

    void aClickOnAWordKeepsWhatIsTypedBeforeIt()
    {
        const RuleDesk desk(adding("40"));
        desk.open("40");
        QTest::keyClicks(&RuleDesk::field(), "2 * fu");
        const auto &words = named<QListWidget>(*QApplication::activePopupWidget(), "Words");
        QTest::mouseClick(words.viewport(), Qt::LeftButton, {}, words.visualItemRect(words.item(0)).center());
        QCOMPARE(RuleDesk::field().text(), "2 * fuel");
    }

    void aFormulaThatIsLeftWithAMistakeIsThereToMend()
    {
        const RuleDesk desk(adding("5"));
        desk.open("5");
        QTest::keyClicks(&RuleDesk::field(), "2 * (fuel + 1");
        finishPendingInput();
        QCOMPARE(desk.steps(), 0);
        desk.open("5");
        QTest::keyClicks(&RuleDesk::field(), ")");
        QTest::keyClick(&RuleDesk::field(), Qt::Key_Return);
        QVERIFY(amountIn(desk) == Value("2 * (fuel + 1)"));
    }

    void aRefusalOfAnAndGivesTheValuesOfThePartThatFailed()
    {
        RuleDesk desk(
            ballWith("{'on': 'always', 'if': ['y == 0', '(fuel > 1 or y > 1) and x > 480 and fuel > 9'], 'do': []}"));
        Flight flight(desk.project());
        desk.tick(flight);
        QCOMPARE(desk.status(), "Refused: x was 412, not more than 480");
    }

    void aMistakeIsMarkedAndExplainedAndEnterKeepsTheFieldOpen()
    {
        const RuleDesk desk(adding("40"));
        const Part::Typing typing = *std::ranges::find(desk.rule().sentence(), "40", &Part::text)->typing;
        for (const auto &[typed, marked] :
             {std::pair("1 + fuell * 2", "fuell"), std::pair("2 * other.x + 1", "other.x"), std::pair("x = 3", "="),
              std::pair("скорость + x", "скорость")}) {
            const Part::Reading reading = typing.read(typed);
            QVERIFY(!reading.change && !reading.mistake.isEmpty());
            QCOMPARE(QString(typed).mid(reading.from, reading.to - reading.from), marked);
        }
        desk.open("40");
        typeInto(RuleDesk::field(), "(x + 1");
        QVERIFY2(noteBelowTheField().contains("closing bracket"), qPrintable(noteBelowTheField()));
        tap(Qt::Key_Escape);
        QCOMPARE(desk.steps(), 0);
    }

    void aNumberWithinAFormulaIsDragged()
    {
        const RuleDesk desk(adding("'(x - 25) / 2.5'"));
        drag(desk.rule(), desk.spotOf("25"), desk.spotOf("25") + QPointF(21, 0), 1);
        drag(desk.rule(), desk.spotOf("2.5"), desk.spotOf("2.5") - QPointF(9, 0), 1);
        QVERIFY2(amountIn(desk) == Value("(x - 30) / 2.3"), qPrintable(desk.text()));
        QCOMPARE(desk.steps(), 2);
    }

    void pointingAtAPartShowsItsValueAndLeavesTheGameAlone()
    {
        RuleDesk desk(adding("'abs(paddle.x - x) + fuel + 0 * random(1, 2)'"));
        Flight flight(desk.project());
        desk.tick(flight);
        const std::uint64_t hash = stateHash(flight.world);
        moveTo(desk.rule(), desk.spotOf("abs"));
        QCOMPARE(desk.status(), "abs(paddle.x - x) is 312, in all 319");
        desk.rule().setFocus();
        for (int moves = 0; moves < 5 && !desk.status().startsWith("paddle.x"); ++moves)
            tap(Qt::Key_Right);
        QCOMPARE(desk.status(), "paddle.x is 100, in all 319");
        QCOMPARE(stateHash(flight.world), hash);
    }

    void aRefusalGivesTheValuesAndASkipNamesTheMissingBody()
    {
        for (const auto &[condition, status] :
             {std::pair("['x', '>', 480]", "Refused: x was 412, not more than 480"),
              std::pair("'x > 480'", "Refused: x was 412, not more than 480"),
              std::pair("'x - paddle.x <= fuel * 2'", "Refused: x - paddle.x was 312, not at most 14"),
              std::pair("'x > 480 or x < -480'",
                        "Refused: x was 412, not more than 480; x was 412, not less than -480"),
              std::pair("'random(3, 3) < 1 and x > 0'", "Refused: random(3, 3) was 3, not less than 1"),
              std::pair("'(x > 0 and fuel > 9) or fire'",
                        "Refused: fuel was 7, not more than 9; the fire key was not held"),
              std::pair("'not (x > 400 or x < 0)'", "Refused: x was 412, not at most 400"),
              std::pair("'not fuel'", "Refused: fuel was 7"), std::pair("'fuel != 7'", "Refused: fuel was 7"),
              std::pair("'brick.x > 0'", "Skipped: there is no brick")}) {
            RuleDesk desk(ballWith(QByteArray("{'on': 'always', 'if': [") + condition + "], 'do': []}"));
            Flight flight(desk.project());
            desk.tick(flight);
            QCOMPARE(desk.status(), status);
        }
    }

    void aWholeTestIsTypedInPlaceOfAQuantity()
    {
        const RuleDesk desk(ballWith("{'on': 'when', 'if': ['fuel < 3'], 'do': []}"));
        QCOMPARE(desk.text(), "As soon as fuel is less than 3:");
        desk.open("fuel");
        typeInto(RuleDesk::field(), "y > 300 or y < -300");
        QCOMPARE(desk.text(), "As soon as y > 300 or y < -300:");
    }

    void renamingFollowsIntoFormulasAndTexts()
    {
        const auto naming = [](const QByteArray &kind, const QByteArray &counter) {
            QByteArray root =
                "'counters': [{'name': 'C', 'per': 'body'}], 'kinds': [{'name': 'K', 'rules': [{'on': 'every', "
                "'seconds': ['C', 'C + 1'], 'if': ['count([K, ship]) > K.C'], 'do': [{'say': 'a {K.x:1} of {C}'}, "
                "{'set': 'C', 'to': 'distance(K)', 'of': 'nearest:K'}, {'end': 'win', 'text': '{C * 2}'}, "
                "{'spawn': 'K', 'at': ['K.x', 0], 'set': {'C': 'C + index', 'size': 2}}]}]}]";
            return game(root.replace('K', kind).replace('C', counter));
        };
        Project project = naming("a", "b");
        renameTopic(project, firstOwnKind, "мяч");
        renameTopic(project, project.counters[0].id, "worth");
        QCOMPARE(writeProject(project), writeProject(naming("мяч", "worth")));
    }
};

SW_TEST(FormulaEditingTest)

} // namespace
} // namespace sw

#include "FormulaEditingTest.moc"
