#include "engine/formats/Files.h"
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

    QString savedReplay()
    {
        QString path = QString("%1/Asteroids %2.json").arg(m_visit.downloads()).arg(m_visit.state()["score"].toInt());
        QFile::remove(path);
        m_visit.click(m_visit.boxOf("#saveReplay").center());
        if (!QTest::qWaitFor([&path] { return QFileInfo(path).size() > 0; }, 30'000))
            qFatal("No replay was downloaded");
        return path;
    }

private Q_SLOTS:
    void init() { m_visit.begin(); }
    void cleanup() { QCOMPARE(m_visit.complaints, QStringList()); }

    void aPlayersReplayIsRewoundToTheDeathInTheStudio()
    {
        m_visit.startGame(shortGame());
        m_visit.key("ArrowUp", true);
        m_visit.runFrames(10, 100);
        m_visit.key("ArrowUp", false);
        m_visit.runFrames(20, 100);
        const QString path = savedReplay();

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

    void aSavedReplayHoldsTheProjectAsItWasWritten()
    {
        const Project project =
            readProject(gameText("'ids': [1.2345678901234567e19, 9.876543210987654e20, 3e22, 0.1, 1e-7]")).project;
        m_visit.startGame(project);
        m_visit.tap("KeyP");
        m_visit.runFrames(1);
        QFile file(savedReplay());
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray text = file.readAll();
        Problems problems;
        Replay replay = readReplay(text, problems).value();
        replay.project = std::make_shared<const Project>(project);
        QVERIFY(text.contains("3e+22"));
        QCOMPARE(text.toStdString(), writeReplay(replay));
    }

    void aReplaysPageShowsItAndThenOffersAGame()
    {
        Console console;
        console.tap(Key::Return);
        console.player.press(Switch::of(Key::Left));
        console.run(12);
        const Replay replay = console.stage.session().replay().value();
        QCOMPARE(m_visit.play(m_visit.publish(*replay.project, "game.html", GameId::Asteroids, writeReplay(replay))),
                 "");
        m_visit.runFrames(11);
        QVERIFY(m_visit.words().contains("Replay"));
        QCOMPARE(m_visit.state()["hash"].toString().toStdString(),
                 hashText(stateHash(console.stage.session().history().worldAt(11))));
        m_visit.runFrames(20, 100);
        QVERIFY(m_visit.words().contains("Race your friend\nWatch from the start"));
        m_visit.tap("ArrowUp");
        m_visit.tap("Enter");
        QVERIFY(m_visit.words().contains("Press Enter to start"));
    }
};

SW_TEST(WayBackTest)

} // namespace
} // namespace sw

#include "WayBackTest.moc"
