#include "engine/formats/ReplayFile.h"
#include "tests/app/Studio.h"
#include "tests/engine/player/Console.h"
#include "tests/web/Visit.h"

namespace sw {
namespace {

class WayBackTest : public QObject
{
    Q_OBJECT

    Visit m_visit;

private Q_SLOTS:
    void init() { m_visit.begin(); }
    void cleanup() { QCOMPARE(m_visit.complaints, QStringList()); }

    void aPlayersReplayIsRewoundToTheDeathInTheStudio()
    {
        m_visit.startGame(shortGame());
        m_visit.key("ArrowUp", true);
        m_visit.runFrames(30, 100);
        m_visit.click(m_visit.boxOf("#saveReplay").center());
        const QString path = m_visit.downloads() + "/replay.json";
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(path).size() > 0, 30'000);

        Studio studio;
        studio.window.files().open(path);
        const History &history = studio.session().history();
        QVERIFY(studio.session().isWatching() && history.entryAt(0).inputs[0].thrust);
        std::int64_t death = 0;
        while (death < history.end() && !history.entryAt(death).death)
            ++death;
        QVERIFY(death > 5 && death < history.end());
        studio.stage().seek(death - 5);
        const auto strokes = [&studio] {
            Drawing drawing;
            Notices notices;
            studio.stage().ghosts().draw(drawing, studio.world(), studio.stage().config(), {}, notices);
            return drawing.strokes().size();
        };
        const std::size_t asPlayed = strokes();
        studio.window.document().edit({}, {}, [](Project &project) { project.settings.set("ship.thrust", 900); });
        QVERIFY(asPlayed > 0 && strokes() > asPlayed);
    }

    void aReplaysPageShowsItAndThenOffersAGame()
    {
        Console console;
        console.tap(Key::Return);
        console.player.press(Switch::of(Key::Left));
        console.run(12);
        const Replay replay = console.stage.session().replay().value();
        QCOMPARE(m_visit.play(m_visit.publish(*replay.project, "game.html", GameId::Asteroids, &replay)), "");
        m_visit.runFrames(11);
        QVERIFY(m_visit.words().contains("Replay"));
        QCOMPARE(m_visit.state()["hash"].toString().toStdString(),
                 hashText(stateHash(console.stage.session().history().worldAt(11))));
        m_visit.runFrames(1);
        QVERIFY(m_visit.words().contains("Press Enter to start"));
    }
};

SW_TEST(WayBackTest)

} // namespace
} // namespace sw

#include "WayBackTest.moc"
