#include "editor/document/Edits.h"
#include "editor/kinds/Mentions.h"
#include "editor/kinds/Topics.h"
#include "editor/sentences/ReportText.h"
#include "editor/sentences/RuleSentence.h"
#include "editor/sentences/TopicSentence.h"
#include "engine/formats/Files.h"
#include "tests/editor/kinds/RuleDesk.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

Project fuelCan()
{
    return game(
        "'counters': [{'name': 'fuel'}], 'rules': [{'on': 'start', 'do': [{'remove': 'can'}]}], 'kinds': [{'name': 'can', "
        "'rules': [{'on': 'touch', 'with': 'ship', 'do': [{'add': 'fuel', 'by': 40}, {'remove': 'self'}]}]}]");
}

/// Takes one change from each submenu, so that the long submenus do not crowd out the rest.
std::vector<Change> changesIn(const std::vector<Option> &options, Random &random)
{
    std::vector<Change> changes;
    for (const Option &option : options) {
        if (const std::vector<Change> below = changesIn(option.submenu, random); !below.empty())
            changes.push_back(below[random.integer(0, static_cast<int>(below.size()) - 1)]);
        else if (option.change)
            changes.push_back(option.change);
    }
    return changes;
}

/// All that can be done to one part.
std::vector<Change> changesOf(const Part &part, Random &random)
{
    std::vector<Change> changes = changesIn(part.options ? part.options() : Options(), random);
    if (part.removal && random.chance(0.2))
        changes = {part.removal()};
    if (const auto *number = std::get_if<Part::Number>(&part.field); number && random.chance(0.5))
        changes = {number->to(number->range.min), number->to(number->range.max)};
    if (const auto *line = std::get_if<Part::Line>(&part.field))
        changes.insert(changes.end(), {line->to("ship"), line->to(""), line->to("%1 <b>")});
    for (const char *typed : {"x * 2", "state", "other.x > 3", "-1", "{score", "1e99"}) {
        if (part.typing)
            changes.push_back(part.typing->read(typed).change);
    }
    if (const auto *swatch = std::get_if<Part::Swatch>(&part.field))
        changes.insert(changes.end(), {swatch->to({}), swatch->to(0x80ff0000)});
    std::erase_if(changes, [](const Change &change) { return !change; });
    return changes;
}

class SentenceTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aRuleReadsAsASentence()
    {
        QCOMPARE(RuleDesk(fuelCan()).text(), "When it touches a ship: add 40 to fuel, remove itself");
        const Vocabulary vocabulary(std::make_shared<const Project>(game(
            "'rules': [{'on': 'every', 'seconds': [4, 8], 'chance': 30, 'if': [['count:saucer', '<', 5], ['score', '>=', 'time']], "
            "'do': [{'spawn': 'saucer', 'count': 2, 'at': 'edge'}, {'pick': [{'say': '%2 <b>'}, {'end': 'win'}]}], "
            "'else': [{'set': 'ship.thrust', 'to': null}]}]")));
        QCOMPARE(
            textOf(sentenceOf(LevelId::None, 0, vocabulary)),
            "Every 4–8 s, if the saucer count is less than 5 and the score is at least the level's time, with a chance of 30 %: "
            "spawn a saucer (2 of them, appearing at the edge), do one of (say “%2 <b>”, finish with a win); "
            "otherwise set ship: thrust to the project's value");
    }

    void aNumberIsDraggedAsOneUndoStepAndShowsOnTheWay()
    {
        const RuleDesk desk(fuelCan());
        const QPointF from = desk.spotOf("40");
        press(desk.rule(), from);
        moveTo(desk.rule(), from + QPointF(20, 0));
        QCOMPARE(desk.project().rulesOf(firstOwnKind)[0].effects[0].values.number(Property::By), 45);
        moveTo(desk.rule(), from - QPointF(40, 0));
        release(desk.rule(), from - QPointF(40, 0));
        QVERIFY(desk.text().contains("add 30 to") && !QApplication::activePopupWidget());
        QCOMPARE(desk.steps(), 1);
    }

    void menusOfferOnlyWhatIsValidThere()
    {
        RuleDesk desk(fuelCan());
        desk.open("itself");
        QVERIFY(popupEntries().contains("the other"));
        chooseInPopup({"itself"});
        desk.open("When it touches");
        QVERIFY(popupEntries({"More"}).contains("When the level is won") &&
                !popupEntries({"More"}).contains("When it fires"));
        chooseInPopup({"Every … s"});
        desk.open("itself");
        QVERIFY(!popupEntries().contains("the other"));
        chooseInPopup({"every …", "every rock"});
        desk.open("fuel");
        QVERIFY(popupEntries().contains("health") && !popupEntries().contains("impact"));
        chooseInPopup({"lives"});
        QCOMPARE(desk.text(), "Every 1 s: add 40 to lives, remove every rock");

        desk.editor.reveal({.panel = Place::Panel::Kinds, .topic = LevelId::None});
        desk.open("+");
        QVERIFY(!popupEntries({"More"}).join(u' ').contains("bounce") && !popupEntries().contains("Move") &&
                !popupEntries({"Only If"}).join(u' ').contains("speed"));
        chooseInPopup({"spawn …"});
        QVERIFY(desk.text().contains("appearing at the edge"));
    }

    void aMenuMakesAKindACounterOrASoundOnTheSpot()
    {
        const RuleDesk desk(fuelCan());
        desk.open("a ship");
        chooseInPopup({"New Kind", "Homing Mine"});
        desk.open("fuel");
        chooseInPopup({"New Counter", "Fuel"});
        desk.open("+");
        chooseInPopup({"play …"});
        desk.open("extra life");
        chooseInPopup({"New Sound", "Alarm"});
        QCOMPARE(desk.text(), "When it touches mine: add 40 to fuel_2, play alarm, remove itself");
        QCOMPARE(desk.steps(), 4);
        QVERIFY(readProject(writeProject(desk.project())).problems.empty());
    }

    void thePlusAddsADetailAndARangeIsTypedFromLeftToRight()
    {
        const RuleDesk desk(fuelCan());
        desk.open("+");
        chooseInPopup({"A Detail of “add 40 to fuel”", "times …"});
        tap(Qt::Key_Up);
        desk.open("40");
        chooseInPopup({"A Random Number"});
        desk.open("40");
        typeInto(named(*QApplication::activePopupWidget(), "Number"), "500");
        QVERIFY2(desk.text().contains("add 500–500 to fuel (times 3)"), qPrintable(desk.text()));
    }

    void aNumberOutOfRangeKeepsItsMenuOpen()
    {
        Project project = fuelCan();
        editKind(project, firstOwnKind).rules.front().effects.front().values.set(Property::By, Vec(40, 80));
        const RuleDesk desk(project);
        desk.open("40");
        typeInto(named(*QApplication::activePopupWidget(), "Number"), "1e99");
        QVERIFY(QApplication::activePopupWidget());
        typeInto(named(*QApplication::activePopupWidget(), "Number"), "50");
        QVERIFY(!QApplication::activePopupWidget() && desk.text().contains("50–80"));
    }

    void allOfItWorksFromTheKeyboard()
    {
        const RuleDesk desk(fuelCan());
        desk["Name"].setFocus();
        for (int tabs = 0; tabs < 8 && !desk.rule().hasFocus(); ++tabs)
            tap(Qt::Key_Tab);
        for (const Qt::Key key :
             {Qt::Key_Right, Qt::Key_Return, Qt::Key_Up, Qt::Key_Return, Qt::Key_Right, Qt::Key_Right, Qt::Key_Up})
            tap(key);
        QCOMPARE(desk.text(), "When it touches a saucer's bullet: add 41 to fuel, remove itself");
        for (const Qt::Key key : {Qt::Key_7, Qt::Key_5, Qt::Key_Return, Qt::Key_End, Qt::Key_Left, Qt::Key_Delete})
            tap(key);
        QCOMPARE(desk.text(), "When it touches a saucer's bullet: add 75 to fuel");
        QCOMPARE(desk.steps(), 4);

        tap(Qt::Key_D, Qt::ControlModifier);
        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Space})
            tap(key);
        tap(Qt::Key_Up, Qt::AltModifier);
        const auto isOff = [&desk](std::size_t rule) {
            return desk.project().rulesOf(firstOwnKind).at(rule).values.flag(Property::Off);
        };
        QVERIFY(isOff(0) && !isOff(1) && desk.rule().hasFocus());
        tap(Qt::Key_Delete, Qt::ControlModifier);
        QVERIFY(desk.project().rulesOf(firstOwnKind).size() == 1 && !isOff(0));
    }

    void aRefusalGivesTheValueWithAsManyPlacesAsItTakes()
    {
        const Names names({});
        const auto text = [&names](double value) {
            return refusalText({"speed", Comparison::Less}, {.readingCount = 1, .readings = {{{0, value, 15}}}}, names);
        };
        QCOMPARE(text(41.237), "speed was 41, not less than 15");
        QCOMPARE(text(15.04), "speed was 15.04, not less than 15");
        QCOMPARE(text(15), "speed was 15, not less than 15");
    }

    void whateverTheMenusOfferGivesAFileThatReadsBackTheSame()
    {
        Random random;
        const auto anyOf = [&random](const auto &list) {
            return list[random.integer(0, static_cast<int>(list.size()) - 1)];
        };
        std::set<Verb> verbs;
        std::set<Trigger> triggers;
        for (int round = 0; round < 8; ++round) {
            Document document(game("'kinds': [{'name': 'a'}, {'name': 'ship'}]"));
            for (int step = 0; step < 110; ++step) {
                const Vocabulary vocabulary(document.projectPointer());
                const RuleOwner owner = ruleOwnersOf(document.project())[round % 4];
                const Rules &rules = document.project().rulesOf(owner);
                Sentence parts =
                    random.chance(0.2) ? sentenceOf(anyOf(topicsOf(document.project())), vocabulary) : Sentence();
                if (parts.empty() && !rules.empty() && random.chance(0.95))
                    parts = sentenceOf(owner, rules.size() - 1, vocabulary);
                std::erase_if(parts, [](const Part &part) { return !part.isActive(); });
                const std::vector<Change> changes = changesOf(
                    parts.empty() ? Part{.options = [&] { return newRuleOptions(owner, vocabulary); }} : anyOf(parts),
                    random);
                if (changes.empty())
                    continue;
                document.edit({}, {}, anyOf(changes));
                const std::string saved = writeProject(document.project());
                const ReadResult read = readProject(saved);
                QVERIFY2(read.isValid(), qPrintable(describe(read.problems, "file").join(u'\n')));
                QCOMPARE(writeProject(read.project), saved);
                for (const Rule &rule : document.project().rulesOf(owner)) {
                    triggers.insert(rule.trigger);
                    for (const Effect &effect : rule.effects)
                        verbs.insert(effect.verb);
                }
            }
            Flight(document.project()).run(30);
        }
        // The rarer verbs share one submenu, and so seldom come up.
        QVERIFY2(verbs.size() >= verbTable.size() - 4 && triggers.size() >= triggerTable.size() - 4,
                 qPrintable(QString("%1 verbs, %2 triggers").arg(verbs.size()).arg(triggers.size())));
    }
};

SW_TEST(SentenceTest)

} // namespace
} // namespace sw

#include "SentenceTest.moc"
