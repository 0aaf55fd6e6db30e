#include "tests/engine/player/Console.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

/// One small rock waits ahead of the ship.
Project oneTarget()
{
    Project project = scene({shipAt({0, 0}), squareAt({0, -200}, 10)});
    project.levels[0].edit().goal = {GoalType::Clear, 1};
    return project;
}

/// Returns what the screen then says.
QString win(Console &console, int ticksOfWaiting, int shots)
{
    console.stage.restart();
    console.run(ticksOfWaiting);
    for (int shot = 0; shot < shots; ++shot) {
        console.tap(Key::Space);
        console.run(3);
    }
    console.run(40);
    return console.words();
}

class ResultsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aWonLevelShowsItsTimeAndAccuracyBesideTheBest()
    {
        Console console(oneTarget());
        QString words = win(console, 60, 1);
        QVERIFY2(words.contains("Time 1.3 s     Your best yet\nAccuracy 100 %     Your best yet"), qPrintable(words));
        words = win(console, 0, 3);
        QVERIFY2(words.contains("Time 0.3 s     Your best yet\nAccuracy 33 %     Best 100 %"), qPrintable(words));
        words = win(console, 120, 2);
        QVERIFY2(words.contains("Time 2.3 s     Best 0.3 s\nAccuracy 50 %     Best 100 %"), qPrintable(words));
    }

    void aGameThatWasEditedSetsNoBest()
    {
        Console console(oneTarget());
        console.stage.restart();
        console.run(1);
        Project eased = oneTarget();
        eased.settings.set("bullets.speed", 1500);
        console.player.edit(std::make_shared<const Project>(eased));
        console.tap(Key::Space);
        console.run(40);
        QVERIFY(console.words().contains("Accuracy 100 %") && !console.words().contains("Your best yet"));
        QVERIFY(!Records(console.storage, "game").bestOf(eased.levels[0]->name).ticks);
    }

    void theTitleScreenOffersEachGameWithItsPicture()
    {
        struct : Listener {
            std::vector<std::string> asked;
            void otherProjectRequested(const std::string &source) override { asked.push_back(source); }
        } listener;
        Console console(shortGame(), &listener);
        const auto offer = [&](const QStringList &names) {
            Origin origin{"a", "a"};
            for (const QString &name : names) {
                const std::string source(1, static_cast<char>('a' + origin.offers.size()));
                origin.offers.push_back({"Game " + source, source, std::make_shared<const Project>(preset(name))});
            }
            console.player.setOrigin(origin);
            return console.picture();
        };
        QVERIFY(offer({"arcade", "duel", "fortress"}) != offer({"arcade", "duel", "caverns"}));
        QVERIFY(console.words().contains("Game a\nGame b\nGame c"));

        console.tap(Key::Down);
        console.tap(Key::Right);
        console.tap(Key::Left);
        console.click({0, -340});
        QCOMPARE(listener.asked, (std::vector<std::string>{"b", "c", "b"}));
    }
};

SW_TEST(ResultsTest)

} // namespace
} // namespace sw

#include "ResultsTest.moc"
