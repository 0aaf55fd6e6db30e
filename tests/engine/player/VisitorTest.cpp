// What someone sees who has only the game, and has never heard of the studio.
#include "tests/engine/player/Console.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

struct Visitor : Console {
    explicit Visitor(Project project) : Console(std::move(project)) { player.setView(&ViewState::standalone, true); }
};

/// Each level is won after a second.
Project withTwoLevels(const QByteArray &members = {}, const QByteArray &bodies = "{'kind': 'ship'}")
{
    Project project = game(members, bodies, "'goal': {'type': 'survive', 'seconds': 1}");
    Level second = *project.levels.front();
    second.id = LevelId{9};
    second.name = "Second";
    project.levels.emplace_back(std::move(second));
    return project;
}

class VisitorTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aDuelNamesItsWinnerOrSaysThatItIsADraw_data()
    {
        QTest::addColumn<QByteArray>("rock");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<bool>("opensTheNext");
        const auto rockAt = [](const QByteArray &x) {
            return ", {'kind': 'asteroid', 'size': 60, 'position': [" + x + ", 0]}";
        };
        QTest::newRow("nobody is hit") << QByteArray() << "It is a draw" << true;
        QTest::newRow("the rival is hit") << rockAt("400") << "You win" << true;
        QTest::newRow("the person is hit") << rockAt("-400") << "Your rival wins" << false;
    }

    void aDuelNamesItsWinnerOrSaysThatItIsADraw()
    {
        QFETCH(QByteArray, rock);
        QFETCH(QString, verdict);
        QFETCH(bool, opensTheNext);
        // Neither ship can move or shoot, and the arenas run out before the lives.
        Visitor visitor(
            withTwoLevels("'game': {'players': 2, 'versus': true, 'lives': 5}, 'respawn': {'godMode': 0, 'delay': 2},"
                          "'bullets': {'most': 0}, 'ship': {'thrust': 0}, 'hyperspace': {'enabled': false}",
                          "{'kind': 'ship', 'position': [-400, 0]}, {'kind': 'ship', 'position': [400, 0]}" + rock));
        visitor.tap(Key::Return);
        if (rock.isEmpty())
            QVERIFY(visitor.placeOf("You").x < -300);
        visitor.run(toTicks(12));
        QVERIFY2(visitor.words().contains(verdict), qPrintable(visitor.words()));
        visitor.stage.showTitle();
        QCOMPARE(visitor.words().contains("Level: Second"), opensTheNext);
    }

    void theTitleOffersTheFurthestLevelAndAReplayChangesNoChoice()
    {
        Visitor visitor(withTwoLevels());
        visitor.tap(Key::Return);
        visitor.run(toTicks(6));
        Timeline played(visitor.stage.session().replay().value(), visitor.stage.session().history());
        visitor.stage.showTitle();
        QVERIFY(visitor.words().contains("Press Enter to continue\nLevel: Second"));
        for (const Key key : {Key::Down, Key::Left, Key::Down, Key::Right})
            visitor.tap(key);
        const QString chosen = visitor.words();
        QVERIFY(!chosen.contains("Second") && chosen.contains("Players: 2"));

        visitor.player.openVersion(played.replay().project);
        visitor.stage.watch(std::move(played));
        visitor.run(30);
        visitor.stage.setPaused(true);
        visitor.click(visitor.placeOf("Go on watching"));
        visitor.run(toTicks(7));
        QVERIFY(visitor.stage.span().isAtEnd());
        visitor.click(visitor.placeOf("Watch from the start"));
        visitor.run(5);
        QCOMPARE(visitor.stage.span().now, 5);
        visitor.tap(Key::Escape);
        QCOMPARE(visitor.words(), chosen);
    }

    void aFriendsGhostFliesAsTheFriendDid()
    {
        Visitor visitor(scene({shipAt({0, 0})}));
        visitor.tap(Key::Return);
        visitor.player.press(Switch::of(Key::Up));
        visitor.run(50);
        visitor.player.release(Switch::of(Key::Up));
        const Vec friends = visitor.stage.session().world().ship()->position;
        visitor.stage.watchFriend({visitor.stage.session().replay().value(), visitor.stage.session().history()});
        visitor.stage.restart();
        visitor.run(50);
        Drawing drawing;
        const World &own = visitor.stage.session().world();
        visitor.stage.race()->drawGhosts(drawing, own, visitor.stage.config(), {});
        QVERIFY(own.ship()->position == Vec(0, 0) && length(friends) > 60);
        QVERIFY(length(drawing.pointsOf(drawing.strokes().front()).front() - friends) < 30);
    }

    void helpKeepsOffAPaddleAndAPad()
    {
        Visitor visitor(game(
            "'kinds': [{'name': 'paddle', 'control': 'rules', 'size': 20, 'rules': [{'on': 'always', 'do': [{'set': 'x', 'to': 'pointer.x'}]}]},"
            "{'name': 'pad', 'fixed': true, 'size': 20}]",
            "{'kind': 'paddle', 'position': [-300, 350]}, {'kind': 'pad', 'position': [0, -140]}",
            "'hint': 'Catch all that falls'"));
        visitor.tap(Key::Return);
        visitor.run(5);
        QVERIFY(visitor.words().contains("Mouse") && visitor.words().contains("Catch all"));
        for (const Mark &mark : visitor.frame.marks)
            QVERIFY2(mark.box.max.y < 335 && !mark.box.touches({{-15, -155}, {15, -125}}), mark.text.c_str());
    }
};

SW_TEST(VisitorTest)

} // namespace
} // namespace sw

#include "VisitorTest.moc"
