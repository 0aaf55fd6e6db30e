// What is only for showing never changes how a game goes, nor its hash.
#include "engine/arcade/Placement.h"
#include "engine/content/Validation.h"
#include "engine/formats/Files.h"
#include "engine/json/ProjectWriter.h"
#include "tests/support/RandomGames.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

std::vector<std::uint64_t> hashesOf(Project project, int ticks)
{
    Flight flight(std::move(project));
    std::vector<std::uint64_t> hashes;
    while (flight.world.tick < ticks && flight.world.bodies.size() < 300) {
        flight.runBoth(1, scriptedInputs(flight.world.tick));
        hashes.push_back(stateHash(flight.world));
    }
    return hashes;
}

/// Two bodies that draw random numbers all the time, so that a number taken from them would show.
Project wanderers(const QByteArray &members, const QByteArray &effects, const QByteArray &rules)
{
    return game("'kinds': [{'name': 'a', 'health': 9, " + members + "'rules': [" +
                    "{'on': 'every', 'seconds': 0.1, 'do': [" + effects + "{'set': 'vx', 'to': [-50, 50]}]}," +
                    "{'on': 'when', 'if': ['age > 1 and y > 0'], 'do': [{'destroy': 'self'}]}" + rules + "]}]",
                "{'kind': 'a', 'position': [0, 200]}, {'kind': 'a', 'position': [0, -200]}");
}

QString firstErrorOf(const QByteArray &root)
{
    const ReadResult read = readProject(gameText(root));
    const auto error = std::ranges::find_if(read.problems, &Problem::isError);
    return error == read.problems.end() ? QString() : QString::fromStdString(error->path);
}

class CosmeticsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void noneChangesAHash_data()
    {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QByteArray>("effects");
        QTest::addColumn<QByteArray>("rules");
        const auto row = [](const char *name, const QByteArray &members, const QByteArray &effects = {},
                            const QByteArray &rules = {}) { QTest::newRow(name) << members << effects << rules; };
        row("stated", "'opacity': 0, 'layer': 2, 'parallax': 0.5, 'trail': 1, 'text': '{random(0, 9)}',"
                      "'frames': {'shapes': ['box', 'circle'], 'blend': true},");
        for (const char *effect :
             {"{'set': 'opacity', 'to': [0, 1]}", "{'set': 'opacity', 'to': 0, 'over': [1, 2]}",
              "{'set': 'layer', 'to': 3, 'for': [0.01, 0.2], 'label': '{random(0, 9)}'}",
              "{'add': 'parallax', 'by': 0.1, 'of': 'random:a'}", "{'set': 'trail', 'to': 1}",
              "{'set': 'trail', 'to': 1}, {'set': 'trail', 'to': null}", "{'set': 'text', 'to': '{random(0, 9)}'}",
              "{'set': 'frames.shapes', 'to': ['box', 'circle']}, {'set': 'frames.blend', 'to': 1}",
              "{'burst': [5, 50], 'speed': [10, 99]}", "{'shake': [1, 9]}", "{'pick': [{'burst': 5}, {'shake': 5}]}"}) {
            row(effect, {}, effect + QByteArray(","));
            row(QByteArray("a rule of its own: ") + effect, {}, {},
                ", {'on': 'every', 'seconds': [0.1, 0.3], 'chance': 70, 'do': [" + QByteArray(effect) + "]}");
        }
        row("waits", {}, {},
            ", {'on': 'always', 'if': ['random(0, 2) > 1'], 'do': [{'wait': [0.1, 0.2]}, {'shake': 3}]}");
        row("after death", {}, {},
            ", {'on': 'destroyed', 'do': [{'burst': 9}, {'wait': [0.1, 0.2]}, {'burst': [1, 9]}]}");
    }

    void noneChangesAHash()
    {
        QFETCH(QByteArray, members);
        QFETCH(QByteArray, effects);
        QFETCH(QByteArray, rules);
        QVERIFY(hashesOf(wanderers(members, effects, rules), 90) == hashesOf(wanderers({}, {}, {}), 90));
    }

    void aSpawnsRandomOpacityLeavesItsRandomPlacesAlone()
    {
        const auto spawning = [](const QByteArray &more) {
            return game(
                "'kinds': [{'name': 'a'}], 'rules': [{'on': 'start', 'do': [{'spawn': 'a', 'count': 5, 'set': {" +
                more + "'x': [200, 300]}}]}]");
        };
        QVERIFY(hashesOf(spawning("'opacity': [0, 1],"), 3) == hashesOf(spawning({}), 3));
        Flight flight(spawning("'opacity': [0, 1],"));
        flight.run(1);
        QVERIFY(propertyOf(flight.bodies("a")[0], Property::Opacity, flight.config()) !=
                propertyOf(flight.bodies("a")[1], Property::Opacity, flight.config()));
    }

    void randomGamesGoTheSameWhenEveryKindIsDecorated()
    {
        const Project donor =
            wanderers({}, "{'burst': [1, 9]}, {'set': 'opacity', 'to': [0, 1], 'over': 0.2},",
                      ", {'on': 'every', 'seconds': [0.1, 0.2], 'chance': 50, 'do': [{'shake': [1, 9]}]}");
        const Rules &rules = donor.kinds[0]->rules;
        for (int seed = 1; seed <= 8; ++seed) {
            const Project plain = randomProject(seed);
            Project decorated = plain;
            for (Shared<KindDefinition> &shared : decorated.kinds) {
                KindDefinition &kind = shared.edit();
                kind.values.set(Property::Trail, 1.0);
                for (Rule &rule : kind.rules) {
                    // A rule that only waits would become cosmetic, and so leave the hash.
                    if (rule.effects.front().verb != Verb::Wait)
                        rule.effects.insert(rule.effects.begin(), rules[0].effects.begin(), rules[0].effects.end() - 1);
                }
                kind.rules.push_back(rules.back());
                kind.rules.back().id = unusedRuleId(kind.rules);
            }
            QVERIFY(!hasErrors(validate(decorated)));
            QVERIFY2(hashesOf(decorated, 60) == hashesOf(plain, 60), QByteArray::number(seed));
        }
    }

    void aTextCollidesWithNothing()
    {
        for (const auto &[members, health] : {std::pair("", 8), std::pair(", 'text': 'Hi'", 9)}) {
            Flight flight = flightOfOne("'side': 'enemy', 'health': 9, 'solid': true" + QByteArray(members));
            flight.shoot(flight.first("a"));
            QCOMPARE(flight.first("a").health, health);
        }
    }

    void aTextThatARuleSetsKeepsTheValuesOfThatMomentAndComesBackAfterATimedOne()
    {
        Flight flight =
            flightOfOne("'text': 'own', 'rules': [{'on': 'always', 'do': [{'add': 'n', 'by': 1}]},"
                        "{'on': 'when', 'if': ['n == 3'], 'do': [{'set': 'text', 'to': 'at {n}'}]},"
                        "{'on': 'when', 'if': ['n == 6'], 'do': [{'set': 'text', 'to': 'ouch', 'for': 0.1}]}]");
        const auto textAfter = [&flight](int ticks) {
            flight.run(ticks);
            return std::string(placementOf(flight.first("a"), flight.config()).values.text(Property::BodyText));
        };
        QCOMPARE(textAfter(5), "at 3");
        QCOMPARE(textAfter(2), "ouch");
        QCOMPARE(textAfter(10), "at 3");
    }

    void theFileKeepsThemAll()
    {
        const QByteArray text =
            R"({"format": "starwright", "version": 3, "intro": "One\nTwo", "hud": {"lives": false}, "kinds": [
            {"name": "words", "text": "{score}", "parallax": 0, "layer": 5},
            {"name": "box", "opacity": 0.5, "trail": 2, "frames": {"shapes": ["box", "circle", "box"], "seconds": 2, "blend": true}, "rules": [
                {"on": "start", "do": [{"burst": 9, "colour": "#f00", "speed": "size"}, {"shake": 2}, {"set": "text", "to": ""},
                                       {"set": "frames.shapes", "to": "none"}, {"set": "size", "to": 9, "for": 2, "label": ""}]}]}]})";
        const ReadResult read = readProject(text);
        QVERIFY(read.problems.empty());
        QCOMPARE(read.project.intro, "One\nTwo");
        QCOMPARE(read.project.kinds[1]->values.names(Property::FrameShapes).size(), 3U);
        QVERIFY(readProject(writeProject(read.project)).project == read.project);
    }

    void mistakesAreRefusedAtTheirPlaces()
    {
        QCOMPARE(firstErrorOf("'kinds': [{'name': 'a', 'frames': {'shapes': ['box', 'bx']}}]"),
                 "kinds[0].frames.shapes[1]");
        QCOMPARE(firstErrorOf("'kinds': [{'name': 'a', 'frames': {'shapes': []}}]"), "kinds[0].frames.shapes");
        QCOMPARE(firstErrorOf("'kinds': [{'name': 'a', 'text': '{other.x}'}]"), "kinds[0].text");
        QCOMPARE(firstErrorOf("'kinds': [{'name': 'a', 'trail': 11}]"), "kinds[0].trail");
        QCOMPARE(firstErrorOf("'rules': [{'on': 'start', 'do': [{'burst': 1001}]}]"), "rules[0].do[0].burst");
        QCOMPARE(firstErrorOf("'intro': '" + QByteArray(301, 'a') + "'"), "intro");
    }

    void trailsAndSparksStayBounded()
    {
        Flight flight =
            flightOfOne("'trail': 10, 'rules': [{'on': 'always', 'do': [{'burst': 1000}, {'set': 'vx', 'to': 50}]}]");
        flight.run(700);
        const std::vector<TrailPoint> trail = flight.first("a").details->trail;
        QVERIFY(trail.size() <= 52 && flight.world.tick - trail.front().tick >= 600);
        QCOMPARE(flight.world.progress.bursts.size(), 4U);
    }
};

SW_TEST(CosmeticsTest)

} // namespace
} // namespace sw

#include "CosmeticsTest.moc"
