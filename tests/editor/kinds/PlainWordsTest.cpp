#include "editor/kinds/Mentions.h"
#include "editor/kinds/Topics.h"
#include "editor/sentences/RuleSentence.h"
#include "editor/sentences/TopicSentence.h"
#include "engine/formats/Files.h"
#include "tests/editor/kinds/RuleDesk.h"
#include "tests/support/RandomGames.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

/// A bird at the centre whose first rule has these effects, and a cat to its right.
Project birdThatDoes(const QByteArray &effects, const QByteArray &trigger = "'start'")
{
    return game(
        "'curves': {'pace': {'points': [[0, 1]]}}, 'kinds': [{'name': 'bird', 'states': ['calm'], 'rules': [{'on': " +
            trigger + ", 'do': [" + effects + "]}]}, {'name': 'cat', 'control': 'rules'}]",
        "{'kind': 'bird'}, {'kind': 'cat', 'position': [300, 0]}");
}

void collectChanges(const std::vector<Option> &options, std::vector<Change> &changes)
{
    for (const Option &option : options) {
        if (option.change)
            changes.push_back(option.change);
        collectChanges(option.submenu, changes);
    }
}

class PlainWordsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void chargingAndFleeingTakeAFollowerOffItsTrackInOneStep()
    {
        for (const auto &[entry, velocity] : {std::pair("charge at …", 300), std::pair("flee from …", -300)}) {
            const RuleDesk desk(game("'kinds': [{'name': 'boss', 'follow': {'along': 'round', 'speed': 0}, 'rules': "
                                     "[{'on': 'every', 'seconds': 0.1, 'do': []}]}, {'name': 'round', 'size': 50}]",
                                     "{'kind': 'ship'}, {'kind': 'boss', 'position': [0, -200]}, "
                                     "{'kind': 'round', 'position': [0, -250]}"));
            desk.open("do what?");
            chooseInPopup({"Move", entry});
            QCOMPARE(desk.steps(), 1);
            Flight flight(desk.project());
            flight.run(10);
            SW_NEAR(length(flight.first("boss").velocity - Vec(0, velocity)), 0, 1e-6);
        }
    }

    void aRuleFromAFileReadsInPlainWordsWhereItCan()
    {
        const std::vector<std::pair<const char *, const char *>> cases{
            {"{'set': 'vy', 'to': -300}", "move up at speed 300"},
            {"{'set': 'vy', 'to': '-pace'}", "move up at speed pace"},
            {"{'set': 'vx', 'to': '-(pace + 1)'}", "move left at speed pace + 1"},
            {"{'set': 'vx', 'to': '-pace + 1'}", "set speed to the right to -pace + 1"},
            {"{'set': 'vx', 'to': '500*stick.x'}", "move left and right with the stick at speed 500"},
            {"{'set': 'x', 'to': 'pointer.x'}", "move left and right with the pointer"},
            {"{'add': 'vy', 'by': [-9, -5]}", "push up by 5–9"},
            {"{'set': 'heading', 'to': 'direction(cat) + 180'}", "turn away from cat"},
            {"{'set': 'vx', 'to': '-vx'}", "reverse left and right"},
            {"{'set': 'vx', 'to': '-vx', 'of': 'other'}", "set speed to the right to -vx (of the other)"},
            {"{'set': 'speed', 'to': 0}", "stop"},
            {"{'set': 'colour', 'to': null}", "change its colour back"},
            {"{'add': 'heading', 'by': [-9, 9]}", "turn by -9…9°"},
            {"{'set': 'x', 'to': 'cat.x', 'over': 1}, {'set': 'y', 'to': 'cat.y', 'over': 1}", "go to cat (over 1 s)"},
            {"{'set': 'x', 'to': 'pointer.x', 'over': 1}, {'set': 'y', 'to': 'pointer.y'}",
             "move left and right with the pointer (over 1 s), move up and down with the pointer"},
            {"{'add': 'vx', 'by': 'sin(angle) * (pace + 1)'}, {'add': 'vy', 'by': '-cos(angle) * (pace + 1)'}",
             "push where its nose points by pace + 1"},
            {"{'set': 'size', 'to': 'it.size * 2', 'of': 'other', 'for': 5}",
             "make the other grow to 2 times its size (for 5 s)"},
            {"{'set': 'colour', 'to': '#ff0000', 'over': 2}", "change its colour to #ff0000 (over 2 s)"},
            {"{'set': 'shape', 'to': 'box', 'of': 'random:cat'}", "make a random cat change its shape to box"},
            {"{'wait': 2}, {'set': 'state', 'to': 'calm'}", "wait 2 s, go to the state calm"},
            {"{'set': 'follow.along', 'to': 'none'}", "leave the track"},
            {"{'set': 'godMode', 'to': 0.3}", "keep the player safe for 0.3 s"},
            {"{'set': 'fixed', 'to': 1}, {'set': 'gun', 'to': 'none'}", "set being fixed to on, set gun to none"},
            {"{'tie': 'nearest:cat'}, {'tie': null}", "tie a rod to the nearest cat, cut its rods"},
            {"{'spawn': 'cat', 'at': ['x + 1', 5], 'set': {'size': 'index'}}",
             "spawn cat (appearing at a point x + 1 and 5, set size to the new body's number)"}};
        for (const auto &[effects, words] : cases) {
            const Vocabulary vocabulary(
                std::make_shared<const Project>(birdThatDoes(effects, "'touch', 'with': 'cat'")));
            QCOMPARE(textOf(sentenceOf(firstOwnKind, 0, vocabulary)), QString("When it touches cat: ") + words);
        }
    }

    void aConditionReadsInPlainWordsWhereItCan()
    {
        const std::vector<std::pair<const char *, const char *>> cases{
            {"'stick.x < -0.5'", "the left key is held"},
            {"['stick.y', '<=', 0.5]", "the down key is not held"},
            {"'stick.x < -0.9'", "the push of the stick to the right is less than -0.9"},
            {"'fire'", "the fire key is held"},
            {"'at(cat, x-32, y) == 0'", "it does not find cat 32 to its left"},
            {"'at(wall, x, y + 24)'", "it finds a wall 24 below it"},
            {"'at(cat, x, y) > 0'", "it finds cat where it is"},
            {"'at(cat, x + sin(angle) * 9, y - cos(angle) * 9) > 0'", "it finds cat 9 ahead"},
            {"'at(cat, x, y) > 1'", "at(cat, x, y) is more than 1"},
            {"'at(cat, x + 3, y + 3) > 0'", "at(cat, x + 3, y + 3) is more than 0"}};
        for (const auto &[condition, words] : cases) {
            const Vocabulary vocabulary(std::make_shared<const Project>(
                birdThatDoes("{'set': 'speed', 'to': 0}", QByteArray("'always', 'if': [") + condition + ']')));
            QCOMPARE(textOf(sentenceOf(firstOwnKind, 0, vocabulary)), QString("All the time, if %1: stop").arg(words));
        }
    }

    void aWholeTestIsTypedFromItsMenuEntryOrFromAnyOfItsWords()
    {
        const RuleDesk desk(birdThatDoes("{'set': 'speed', 'to': 0}", "'always'"));
        desk.open("+");
        chooseInPopup({"Only If", "A Formula"});
        desk.open("1");
        typeInto(RuleDesk::field(), "age > 3");
        QCOMPARE(desk.text(), "All the time, if its own age is more than 3: stop");
        desk.open("is");
        QCOMPARE(RuleDesk::field().text(), "age > 3");
        typeInto(RuleDesk::field(), "fire");
        QCOMPARE(desk.text(), "All the time, if the fire key is held: stop");
    }

    void theMenusWriteATestForABodyNearby()
    {
        RuleDesk desk(birdThatDoes("{'set': 'vy', 'to': -100}", "'always'"));
        desk.open("+");
        chooseInPopup({"Only If", "It Finds a Body", "to its right"});
        const auto flies = [&desk] {
            Flight flight(desk.project());
            flight.run(1);
            return flight.first("bird").velocity.y < 0;
        };
        QVERIFY(desk.text().contains("it finds cat 40 to its right") && !flies());
        Flight flight(desk.project());
        desk.tick(flight);
        QCOMPARE(desk.status(), "Refused: it did not find cat to its right");
        desk.open("40");
        typeInto(RuleDesk::field(), "300");
        QVERIFY(flies());
        desk.open("finds");
        chooseInPopup({"does not find"});
        QVERIFY(!flies());
        QCOMPARE(desk.steps(), 3);
    }

    void eachPlainEntryDoesWhatItSays()
    {
        const auto after = [](const QStringList &entry) {
            const RuleDesk desk(birdThatDoes("{'set': 'vy', 'to': -100}"));
            desk.open("+");
            chooseInPopup(entry);
            Flight flight(readProject(writeProject(desk.project())).project);
            flight.run(1);
            return flight.first("bird");
        };
        const auto goes = [&after](const QStringList &entry, Vec velocity) {
            return length(after(entry).velocity - velocity) < 1e-6;
        };
        QVERIFY(goes({"Move", "move left at speed …"}, {-200, -100}));
        QVERIFY(goes({"Push", "push down by …"}, {0, -50}));
        QVERIFY(goes({"Turn or Reverse", "turn towards …"}, {100, 0}));
        QVERIFY(goes({"Turn or Reverse", "turn away from …"}, {-100, 0}));
        QVERIFY(goes({"Turn or Reverse", "reverse"}, {0, 100}));
        QVERIFY(goes({"Push", "push where its nose points by …"}, {0, -105}));
        QVERIFY(goes({"stop"}, {0, 0}));
        QCOMPARE(after({"Turn or Reverse", "turn its nose left by …°"}).angle, 270);
        QCOMPARE(after({"Size, Colour or Shape", "grow by …"}).size, 26);
        QCOMPARE(after({"Go to a State", "New State"}).state, nameCode("state2"));
    }

    void anotherWayKeepsTheAmountAndAFormulaKeepsItsMeaning()
    {
        const RuleDesk desk(birdThatDoes("{'set': 'vx', 'to': 70}"));
        const auto stored = [&desk] { return desk.project().rulesOf(firstOwnKind)[0].effects[0].values; };
        desk.open("right");
        chooseInPopup({"up"});
        QVERIFY(stored() == (Properties{{Property::Set, "vy"}, {Property::To, -70.0}}));
        desk.open("70");
        typeInto(RuleDesk::field(), "pace + 5");
        QVERIFY(stored().value(Property::To) == Value("-(pace + 5)"));
        QCOMPARE(desk.text(), "At the start: move up at speed pace + 5");
    }

    void twoEffectsInOnePhraseAreEditedMovedAndRemovedTogether()
    {
        const RuleDesk desk(birdThatDoes("{'set': 'angle', 'to': 90}"));
        const auto place = [&desk] {
            Flight flight(readProject(writeProject(desk.project())).project);
            flight.run(1);
            return roundTo(flight.first("bird").position, Vec(1e-6));
        };
        desk.open("+");
        chooseInPopup({"Move", "step where its nose points by …"});
        desk.open("40");
        typeInto(RuleDesk::field(), "25");
        QCOMPARE(place(), Vec(25, 0));
        QTest::keyClick(&desk.rule(), Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(place(), Vec(0, -25));
        QTest::keyClick(&desk.rule(), Qt::Key_Delete);
        QCOMPARE(desk.project().rulesOf(firstOwnKind)[0].effects.size(), 1U);
        QCOMPARE(place(), Vec(0, 0));
    }

    void typingInAMenuFindsAnEntryByItsWordsOrItsKeyword()
    {
        const std::vector<std::pair<const char *, const char *>> cases{
            {"PUSH down", "At the start: push down by 50"},
            {"change shape", "At the start: change its shape to circle"},
            {"add lives", "At the start: add 1 to lives"},
            {"game over", "At the start: finish with game over"},
            {"set weight to", "At the start: set weight to 0"},
            {"cooldown", "At the start, at most every 1 s: "},
            {"urn", "At the start: "}};
        for (const auto &[typed, words] : cases) {
            const RuleDesk desk(birdThatDoes({}));
            desk.open("do what?");
            QWidget *menu = QApplication::activePopupWidget();
            QTest::keyClicks(menu, QString(typed) + u'x');
            QTest::keyClick(menu, Qt::Key_Backspace);
            QTest::keyClick(menu, Qt::Key_Return);
            QCOMPARE(desk.text().trimmed(), QString(words).trimmed());
        }
    }

    void anEffectMovesPastAChoiceOfEffects()
    {
        const RuleDesk desk(birdThatDoes("{'wait': 1}, {'pick': [{'wait': 2}, {'wait': 3}]}, {'wait': 4}"));
        QTest::keyClick(&desk.rule(), Qt::Key_Right);
        for (int i = 0; i < 2; ++i)
            QTest::keyClick(&desk.rule(), Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(desk.text(), "At the start: do one of (wait 2 s, wait 3 s), wait 4 s, wait 1 s");
    }

    void aConditionKeepsItsNumberWhenItsQuantityChanges()
    {
        const RuleDesk desk(birdThatDoes("{'set': 'speed', 'to': 0}", "'always', 'if': ['y < 500']"));
        desk.open("its own y");
        chooseInPopup({"its own x"});
        QCOMPARE(desk.text(), "All the time, if its own x is less than 500: stop");
    }

    void aSpawnLosesTheSpeedOfABulletWhenItMakesSomethingElse()
    {
        const RuleDesk desk(birdThatDoes({}));
        desk.open("do what?");
        chooseInPopup({"spawn …"});
        desk.open("a bullet");
        chooseInPopup({"cat"});
        QCOMPARE(desk.text(), "At the start: spawn cat");
    }

    void aNumberTypedOnStopBecomesTheSpeed()
    {
        const RuleDesk desk(birdThatDoes("{'set': 'speed', 'to': 0}"));
        desk.open("stop");
        typeInto(RuleDesk::field(), "70");
        QCOMPARE(desk.text(), "At the start: move forwards at speed 70");
    }

    void shiftAndEnterBreaksALineOfAText()
    {
        const RuleDesk desk(birdThatDoes("{'say': 'one'}"));
        desk.open("“one”");
        QTest::keyClick(&RuleDesk::field(), Qt::Key_End);
        QTest::keyClick(&RuleDesk::field(), Qt::Key_Return, Qt::ShiftModifier);
        QTest::keyClicks(&RuleDesk::field(), "two");
        QTest::keyClick(&RuleDesk::field(), Qt::Key_Return);
        QCOMPARE(desk.project().rulesOf(firstOwnKind)[0].effects[0].values.text(Property::Say), "one\ntwo");
        QVERIFY(desk.text().contains("one↵two"));
    }

    void aMenuOpensWithoutItsFirstSubmenu()
    {
        const RuleDesk desk(birdThatDoes({}));
        desk.open("do what?");
        const auto isAnOpenMenu = [](const QWidget *widget) {
            return widget->inherits("QMenu") && widget->isVisible();
        };
        QCOMPARE(std::ranges::count_if(QApplication::topLevelWidgets(), isAnOpenMenu), 1);
    }

    void aCoordinateIsMadeRandomWithNoTyping()
    {
        const RuleDesk desk(birdThatDoes("{'spawn': 'cat', 'at': [500, 20]}"));
        desk.open("20");
        chooseInPopup({"A Random Number"});
        QCOMPARE(desk.text(), "At the start: spawn cat (appearing at a point 500 and random(-80, 120))");
    }

    void addRuleWritesAWholeRuleForTheStick()
    {
        const RuleDesk desk(birdThatDoes({}));
        const Options options = newRuleOptions(firstOwnKind, Vocabulary(desk.document.projectPointer()));
        Project project = desk.project();
        std::ranges::find(options, "Move with the Stick or the Arrows", &Option::text)->submenu.back().change(project);
        Flight flight(project);
        flight.run(1, {.stick = {1, -0.5}});
        QCOMPARE(flight.first("bird").velocity, Vec(400, -200));
    }

    void anyValidProjectShowsAndWhateverItsPartsOfferIsValid()
    {
        Random random;
        for (int seed = 0; seed < 4; ++seed) {
            const Vocabulary vocabulary(std::make_shared<const Project>(randomProject(seed)));
            Sentence parts;
            for (const Topic &topic : topicsOf(*vocabulary.project))
                std::ranges::move(sentenceOf(topic, vocabulary), std::back_inserter(parts));
            for (const RuleOwner &owner : ruleOwnersOf(*vocabulary.project)) {
                for (std::size_t i = 0; i < vocabulary.project->rulesOf(owner).size(); ++i)
                    std::ranges::move(sentenceOf(owner, i, vocabulary), std::back_inserter(parts));
            }
            for (const Part &part : parts) {
                std::vector<Change> changes;
                // A file may give a lone number as a formula, which is cut to its range. Typed, it would be refused.
                if (part.typing && !part.typing->text.isEmpty() &&
                    (part.look != Part::Look::Formula || part.typing->text != part.text))
                    QVERIFY2(part.typing->read(part.typing->text).change,
                             qPrintable(part.typing->text + ": " + part.typing->read(part.typing->text).mistake));
                if (part.options && random.chance(0.1))
                    collectChanges(part.options(), changes);
                if (changes.empty())
                    continue;
                Project edited = *vocabulary.project;
                changes[random.integer(0, static_cast<int>(changes.size()) - 1)](edited);
                const ReadResult read = readProject(writeProject(edited));
                QVERIFY2(read.isValid(), qPrintable(part.text + ": " + describe(read.problems, "file").join(u'\n')));
            }
        }
    }
};

SW_TEST(PlainWordsTest)

} // namespace
} // namespace sw

#include "PlainWordsTest.moc"
