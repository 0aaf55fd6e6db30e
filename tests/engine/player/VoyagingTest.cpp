#include "tests/engine/player/Bridge.h"
#include "tests/support/Test.h"
#include "tests/support/Voyages.h"

#include <QRegularExpression>

#include <set>

namespace sw {
namespace {

using enum Key;

class VoyagingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aPilotFliesTheTitleScreenAndSavesNothing()
    {
        Bridge bridge;
        bridge.run(toTicks(150));
        QVERIFY(bridge.voyage.career.kills > 0 && bridge.voyage.career.credits != 200);
        QVERIFY(bridge.words().contains("Start a voyage") && bridge.storage.read(Logbook::key).empty());
    }

    void aPilotWithNoContractIsPointedToTheChartToo()
    {
        Bridge bridge;
        bridge.taps({Return, Up, Return});
        QCOMPARE(bridge.voyage.phase, Voyage::Phase::Flying);
        QVERIFY2(bridge.words().contains("choose another system with M"), qPrintable(bridge.words()));
    }

    void theKeysTakeAContractAndTradeAndTheVoyageGoesOnAtTheNextStart()
    {
        Bridge first;
        first.taps({Return, Return, Return, Down, Return, Right, Right, Right, Left});
        QVERIFY(first.voyage.career.hasContract && first.words().contains("Kelp meal"));
        QCOMPARE(first.voyage.career.cargo[0], 2);
        const Career docked = first.voyage.career;
        first.taps({Escape, Up, Up, Return});
        QCOMPARE(first.voyage.phase, Voyage::Phase::Flying);
        QVERIFY(first.words().contains("Jump to"));

        Bridge second(first.storage.read(Logbook::key));
        QVERIFY(second.words().contains("Continue at Lave"));
        second.taps({Return});
        QVERIFY(second.voyage.career == docked && second.voyage.destination->id == docked.contract.system);
    }

    void onlyANewVoyageThatIsConfirmedReplacesTheSave()
    {
        const Storage::Texts saved{writeCareer({.credits = 5'000})};
        Bridge bridge(saved);
        bridge.taps({Down, Return, Return, Down, Down, Return});
        QVERIFY(bridge.voyage.isFree);
        bridge.tap(Switch::ofUsKey('X'));
        bridge.run(toTicks(60));
        QCOMPARE(bridge.voyage.phase, Voyage::Phase::Docked);

        VoyageTimeline watched = pilotedVoyage(*bridge.player.context().gameConfig, 1, 5);
        bridge.game.watch({watched.wholeReplay().value(), watched.history()});
        bridge.run(20);
        bridge.taps({Return, Return, Return});
        QVERIFY(bridge.voyage.career.hasContract && bridge.storage.read(Logbook::key) == saved);

        bridge.game.showTitle();
        bridge.taps({Down, Return, Down, Return});
        QCOMPARE(readCareer(bridge.storage.text(Logbook::key))->credits, 200);
    }

    void aSaveFromAnotherWindowIsReplacedOnlyOnRequest()
    {
        for (const bool replaces : {false, true}) {
            Bridge bridge;
            bridge.taps({Return, Down, Return});
            const Storage::Texts newer{writeCareer({.credits = 5'000})};
            bridge.storage.write(Logbook::key, newer);
            bridge.taps({Right});
            QVERIFY(bridge.words().contains("another window"));
            // With no answer the question comes back.
            bridge.taps({Escape, Return});
            QVERIFY(bridge.game.isAsking() && bridge.storage.read(Logbook::key) == newer);
            if (replaces)
                bridge.taps({Down});
            bridge.taps({Return});
            QCOMPARE(bridge.voyage.career.credits, replaces ? 182 : 5'000);
            QVERIFY(!bridge.game.isAsking() && readCareer(bridge.storage.text(Logbook::key)) == bridge.voyage.career);
        }
    }

    void aDamagedSaveIsReportedAndKeptAside()
    {
        const Storage::Texts damaged{writeCareer({.credits = 5'000}).substr(0, 50)};
        Bridge bridge(damaged);
        QVERIFY(bridge.words().contains("damaged"));
        bridge.taps({Return});
        QVERIFY(readCareer(bridge.storage.text(Logbook::key)) && bridge.storage.read(Logbook::damagedKey) == damaged);
    }

    void backspaceRewindsAndEnterPlaysOnFromThere()
    {
        Bridge bridge;
        bridge.game.flyFreely();
        bridge.player.press(Switch::ofUsKey('W'));
        bridge.run(60);
        const std::uint64_t hash = stateHash(bridge.voyage);
        bridge.tap(Switch::ofUsKey('2'));
        bridge.run(120);
        bridge.tap(Backspace);
        QCOMPARE(stateHash(bridge.voyage), hash);
        bridge.taps({Return});
        QCOMPARE(bridge.game.span().end, 61);
        QVERIFY(
            !playBack(bridge.game.timeline().wholeReplay().value(), *bridge.player.context().gameConfig).divergence);
    }

    void aPirateHasAMarkerAndItsHitShowsWhereItCameFrom()
    {
        Bridge bridge;
        bridge.taps({Return, Up, Return});
        bridge.tap(Switch::ofUsKey('2'));
        while (bridge.voyage.career.shield == Career::fullShield && bridge.voyage.tick < toTicks(60))
            bridge.run(1);
        const SpaceEvents &events = bridge.game.timeline().lastTick();
        const Vec3 source = std::ranges::find(events, SpaceEvent::Type::Hit, &SpaceEvent::type)->position;
        for (const char view : {'1', '2'}) {
            bridge.tap(Switch::ofUsKey(view));
            QCOMPARE(bridge.words().contains("Hit from behind"),
                     (bridge.voyage.craft.pose.seen(source).z < 0) == (view == '1'));
            QVERIFY(bridge.words().contains(QRegularExpression("^\\d\\.\\d km$", QRegularExpression::MultilineOption)));
        }
    }

    void lookingAtTheChartLeavesTheDestinationAlone()
    {
        Bridge bridge;
        bridge.taps({Return, Return, Return});
        const SystemId destination = bridge.voyage.destination->id;
        for (const Switch &closer : {Switch::ofUsKey('M'), Switch::of(Escape)}) {
            bridge.tap(Switch::ofUsKey('M'));
            QVERIFY(bridge.words().contains("Your contract is here"));
            bridge.tap(Right);
            QVERIFY(bridge.game.chart()->choice() != destination);
            bridge.tap(closer);
            bridge.run(1);
            QVERIFY(!bridge.game.chart() && bridge.voyage.destination->id == destination);
        }
    }

    void theStationListsOnlyWhatDoesSomething()
    {
        for (const bool isWorn : {false, true}) {
            Bridge bridge({writeCareer(isWorn ? Career{.credits = 500, .fuel = 10, .shield = 10} : Career())});
            bridge.player.setView(&ViewState::touch, true);
            bridge.taps({Return});
            const QString words = bridge.words();
            QVERIFY(words.contains("Refuel") == isWorn && words.contains("Repair") == isWorn &&
                    !words.contains("is full"));
            bridge.click(bridge.placeOf("Title screen"));
            QVERIFY(bridge.game.isDemo());
        }
    }

    void theMarketShowsWhatWasPaidAndWhatWouldBeGained()
    {
        // A tonne of kelp meal costs 18 at Lave.
        Bridge bridge({writeCareer({.credits = 500, .cargo = {4}, .paid = {40}})});
        bridge.taps({Return, Down, Return});
        QVERIFY2(bridge.words().contains("Sell 4 t for 72 cr     You gain 32 cr"), qPrintable(bridge.words()));
        bridge.taps({Left, Right});
        QCOMPARE(readCareer(bridge.storage.text(Logbook::key))->paid[0], 30 + 18);
        bridge.tap(Switch::ofUsKey('S'));
        QVERIFY(bridge.words().contains("Buy "));
        bridge.tap(Switch::ofUsKey('W'));
        QVERIFY(bridge.words().contains("You gain 24 cr"));

        Bridge older({writeCareer({.credits = 500, .cargo = {4}})});
        older.taps({Return, Down, Return, Right});
        QVERIFY(older.words().contains("Sell 5 t") && !older.words().contains("You gain"));
    }

    void systemsInOnePlaceAreChosenByClickingAgain()
    {
        // The first two systems that share a place, in any galaxy.
        for (int galaxy = 0; galaxy < galaxyCount; ++galaxy) {
            std::map<std::pair<int, int>, SystemData> byPlace;
            for (const SystemData &system : systemsOf(galaxy)) {
                const auto [twin, isNew] = byPlace.emplace(std::pair(system.x, system.y), system);
                if (isNew)
                    continue;
                ChartScreen chart(Voyage({}, {.career = {.system = {galaxy, 0}}}));
                chart.showWhole(true);
                std::set<int> chosen;
                for (int i = 0; i < 2; ++i) {
                    QVERIFY(chart.click(chart.placeOf(system)));
                    chosen.insert(chart.choice().index);
                }
                QVERIFY(chosen == std::set({twin->second.id.index, system.id.index}));
                return;
            }
        }
        QFAIL("No two systems share a place");
    }
};

SW_TEST(VoyagingTest)

} // namespace
} // namespace sw

#include "VoyagingTest.moc"
