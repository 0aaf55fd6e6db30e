#include "app/timeline/Scrubber.h"
#include "editor/Editor.h"
#include "editor/kinds/RuleCard.h"
#include "tests/app/Studio.h"
#include "tests/support/Test.h"

#include <QTreeWidget>

namespace sw {
namespace {

constexpr Kind imp{builtInKinds.size()};

/// Two imps. The right one gets angry after a second and runs off. At two seconds a rule of the game gives both a coin.
struct ImpStudio : Studio {
    ImpStudio()
        : Studio(game(
              "'counters': [{'name': 'coins', 'per': 'body'}], "
              "'rules': [{'on': 'every', 'seconds': 2, 'once': true, 'do': [{'add': 'coins', 'by': 1, 'of': 'imp'}]}], "
              "'kinds': [{'name': 'imp', 'states': ['calm', 'angry'], 'rules': ["
              "{'on': 'every', 'seconds': 1, 'in': 'calm', 'if': ['y > 0 and x > 0'], 'do': [{'set': 'state', 'to': 'angry'}]},"
              "{'on': 'start', 'in': 'angry', 'do': [{'set': 'vx', 'to': 30}, {'wait': 3}, {'set': 'state', 'to': 'calm'}]}]}]",
              "{'kind': 'ship'}, {'kind': 'imp', 'position': [-300, 250]}, {'kind': 'imp', 'position': [300, 250]}"))
    {
        window.play();
    }

    void play(int ticks)
    {
        run(ticks);
        Q_EMIT window.host().frameAdvanced();
    }
    void clickOn(Vec point)
    {
        click(*window.canvas().viewport(), pixelOf(point));
        play(0);
    }
    QTreeWidget &values() const { return named<QTreeWidget>(window, "The body's values"); }
    QTreeWidgetItem *item(const QString &name) const { return values().findItems(name, Qt::MatchExactly).value(0); }
    QString line(const QString &name) const
    {
        return item(name) ? item(name)->text(1) + " | " + item(name)->text(2) : "";
    }
    RuleCard &card(int index) const { return *window.findChildren<RuleCard *>().at(index); }
    QString status(int index) const { return named<QLabel>(card(index), "What the rule did").text(); }
    std::vector<std::int64_t> marks() const { return named<Scrubber>(window, "Timeline").stateChanges(); }
};

class InspectingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void besideTheKindsTabNoPauseMenuCoversABody()
    {
        ImpStudio studio;
        studio.play(30);
        studio.stage().setPaused(true);
        studio.window.editor().reveal({.panel = Place::Panel::Kinds});
        studio.window.canvas().setFocus();
        studio.clickOn({0, 0});
        QVERIFY(studio.world().tick == 30 && studio.line("x").startsWith("0 |"));
    }

    void aClickInThePausedGameShowsABodysValuesWithTheirRulesAndRewindsToThem()
    {
        ImpStudio studio;
        studio.play(180);
        studio.stage().setPaused(true);
        studio.clickOn({360, 250});
        QVERIFY(studio.stage().isPaused() && studio.values().hasFocus());
        QCOMPARE(studio.line("x"), "360 | ");
        QVERIFY2(studio.line("speed").startsWith("30 | 0:01  On entering angry: move right"),
                 qPrintable(studio.line("speed")));
        QVERIFY(studio.line("state").startsWith("angry | 0:01  Every 1 s"));
        QVERIFY(studio.line("coins").startsWith("1 | 0:02  Game — Every 2 s"));
        QVERIFY(studio.line("waits").startsWith("1 s more | 0:01  On entering angry"));

        studio.values().setCurrentItem(studio.item("coins"));
        tap(Qt::Key_Return);
        QCOMPARE(studio.world().tick, 120);
        studio.stage().seek(119);
        studio.play(0);
        QCOMPARE(studio.line("coins"), "0 | ");
        tap(Qt::Key_F5);
        QVERIFY(studio.window.canvas().hasFocus());
    }

    void onlyTheChosenBodyLightsTheRules()
    {
        ImpStudio studio;
        studio.window.editor().reveal({.panel = Place::Panel::Kinds, .topic = imp});
        studio.play(60);
        QCOMPARE(studio.card(0).glow(), 1);
        QWidget &look = named(studio.window, "Look into a body of this kind, or the next one");
        click(look);
        QCOMPARE(studio.card(0).glow(), 0);
        QCOMPARE(studio.status(0), "Refused: x was -300, not more than 0");
        click(look);
        QCOMPARE(studio.card(0).glow(), 1);
        click(look);
        click(named(studio.window, "Back to All Bodies"));
        QCOMPARE(studio.card(0).glow(), 1);
    }

    void changesOfStateAreMarksThatFollowTheGameAndItsCuts()
    {
        ImpStudio studio;
        studio.play(100);
        studio.window.editor().lookInto(studio.world().bodies.back().id);
        studio.play(210);
        QCOMPARE(studio.marks(), (std::vector<std::int64_t>{60, 240, 299}));
        auto &scrubber = named<Scrubber>(studio.window, "Timeline");
        click(scrubber, {scrubber.xOf(240) + 2, scrubber.height() - 8.0});
        QCOMPARE(studio.world().tick, 240);
        studio.stage().resume();
        studio.play(1);
        QCOMPARE(studio.marks(), (std::vector<std::int64_t>{60, 240}));
        studio.stage().restart();
        studio.play(70);
        QVERIFY(studio.marks().empty()); // The oldest imp is followed again, and stays calm.
    }

    void aLongPastIsReadALittleAtATime()
    {
        ImpStudio studio;
        std::map<std::int64_t, NameCode> seen;
        while (studio.world().tick < 2000) {
            const NameCode before = studio.world().bodies.back().state;
            studio.run(1);
            if (studio.world().bodies.back().state != before)
                seen[studio.world().tick] = studio.world().bodies.back().state;
        }
        BodyTrace trace(studio.world().bodies.back().id, 2000);
        const History &history = studio.session().history();
        int calls = 0;
        for (; !trace.isComplete(history, 2000); ++calls)
            trace.extend(history, 2000, Budget(1000));
        QVERIFY(calls > 10);
        QVERIFY(seen.size() > 4 && trace.stateChanges() == seen);
        QCOMPARE(trace.lastWrite(Quantity::BodyCounter, 1, 2000)->tick, 120);
    }
};

SW_TEST(InspectingTest)

} // namespace
} // namespace sw

#include "InspectingTest.moc"
