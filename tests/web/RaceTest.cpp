// A replay on its way to a friend, and the race against it.
#include "engine/json/ReplayJson.h"
#include "tests/engine/player/Console.h"
#include "tests/support/Voyages.h"
#include "tests/web/Visit.h"

#include <QDir>

namespace sw {
namespace {

Project racedGame()
{
    Project project = preset("campaign");
    project.title = "Moth: Lamp";
    return project;
}

/// A friend turns and fires for five seconds.
Replay friendsReplay(const Project &project, std::int64_t *score = nullptr)
{
    Console console(project);
    console.tap(Key::Return);
    console.player.press(Switch::of(Key::Left));
    for (int shot = 0; shot < 30; ++shot) {
        console.tap(Key::Space);
        console.run(10);
    }
    if (score)
        *score = console.stage.session().world().score();
    return console.stage.session().replay().value();
}

class RaceTest : public QObject
{
    Q_OBJECT

    Visit m_visit;
    QUrl m_page;
    Replay m_replay;
    QByteArray m_text;
    std::int64_t m_score = 0;

    void hand(const QString &way, const QByteArray &text)
    {
        if (way == "chosen") {
            const QJsonValue input =
                m_visit.call("Runtime.evaluate", {{"expression", "replayFile"}}).value("result")["objectId"];
            m_visit.call("DOM.setFileInputFiles",
                         {{"objectId", input}, {"files", QJsonArray{m_visit.folder.write("friend.txt", text)}}});
        } else if (way == "dropped") {
            const QJsonObject data{{"items", QJsonArray()},
                                   {"dragOperationsMask", 1},
                                   {"files", QJsonArray{m_visit.folder.write("friend.json", text)}}};
            for (const char *type : {"dragEnter", "dragOver", "drop"})
                m_visit.call("Input.dispatchDragEvent", {{"type", type}, {"x", 400}, {"y", 300}, {"data", data}});
        } else {
            m_visit.evaluate("{ const clipboardData = new DataTransfer(); clipboardData.setData('text', " +
                             quoted(text) +
                             "); document.dispatchEvent(new ClipboardEvent('paste', {clipboardData})); }");
        }
    }

private Q_SLOTS:
    void initTestCase()
    {
        m_page = m_visit.publish(racedGame());
        m_replay = friendsReplay(racedGame(), &m_score);
        m_text = QByteArray::fromStdString(writeReplay(m_replay));
        QVERIFY(m_score > 0);
    }

    void init() { m_visit.begin(); }
    void cleanup() { QCOMPARE(m_visit.complaints, QStringList()); }

    void aFriendsReplayShowsItsScoreAndOffersTheSameGame_data()
    {
        QTest::addColumn<QString>("way");
        for (const char *way : {"chosen", "dropped", "pasted"})
            QTest::newRow(way) << way;
    }

    void aFriendsReplayShowsItsScoreAndOffersTheSameGame()
    {
        QFETCH(QString, way);
        QCOMPARE(m_visit.play(m_page), "");
        hand(way, m_text);
        QTRY_VERIFY(m_visit.words().contains(QString("Your friend scored %1\n").arg(m_score)));
        m_visit.tap("Enter");
        QCOMPARE(m_visit.state()["hash"].toString().toStdString(), hashText(m_replay.hashes.front()));
        QVERIFY(m_visit.words().contains("Friend 0\n"));
        m_visit.runFrames(52, 100);
        QVERIFY2(m_visit.words().contains(QString("Friend %1\n").arg(m_score)), qPrintable(m_visit.words()));
        QVERIFY(m_visit.state()["score"].toInteger() < m_score);
    }

    void anyOtherFileGetsAPlainMessage()
    {
        QCOMPARE(m_visit.play(m_page), "");
        const QByteArray seed = "\"seed\": \"" + QByteArray::number(m_replay.seed);
        QVERIFY(m_text.contains(seed));
        const auto textOf = [](const auto &replay) { return QByteArray::fromStdString(writeReplay(replay)); };
        Project easier = racedGame();
        easier.settings.set("game.lives", 9);
        const std::vector<std::pair<QByteArray, QString>> cases{
            {textOf(friendsReplay(easier)), "another version"},
            {QByteArray(m_text).replace(seed, "\"seed\": \"7"), "altered"},
            {"Hello", "not a replay"},
            {textOf(pilotedVoyage(GameConfig(Project()), 1, 1).wholeReplay().value()), "another game"},
            {QByteArray(50'000, '[') + QByteArray(50'000, ']'), "not a replay"}};
        for (const auto &[text, message] : cases) {
            hand("pasted", text);
            QTRY_VERIFY2(m_visit.text().contains(message), qPrintable(message));
            QVERIFY(m_visit.words().contains("Press Enter to start"));
        }
    }

    void aGameWithAScoreIsNotLostToADrop()
    {
        QCOMPARE(m_visit.play(m_page), "");
        m_visit.tap("Enter");
        m_visit.key("ArrowLeft", true);
        for (int shot = 0; shot < 100 && m_visit.state()["score"] == 0; ++shot) {
            m_visit.tap("Space");
            m_visit.runFrames(1, 150);
        }
        hand("dropped", m_text);
        QTRY_VERIFY(m_visit.words().contains("will be lost"));
    }

    void theShareSheetGetsAFileNamedAfterTheGameAndTheScore()
    {
        m_visit.inject("navigator.canShare = () => true; navigator.share = async data => { window.shared = data; };");
        Project project = shortGame();
        project.title = "Moth: Lamp";
        m_visit.startGame(project, "short.html");
        m_visit.runFrames(30, 100);
        QVERIFY(m_visit.boxOf("#saveReplay").isEmpty());
        m_visit.click(m_visit.boxOf("#shareReplay").center());
        QCOMPARE(m_visit.evaluate("shared.files[0].name"), "Moth Lamp 100.txt");
        QCOMPARE(m_visit.evaluate("shared.files[0].text().then(text => starwright.verify(text).score)"), 100);

        m_visit.evaluate("navigator.share = async () => { throw new DOMException('', 'NotAllowedError'); }");
        m_visit.click(m_visit.boxOf("#shareReplay").center());
        QTRY_VERIFY(QDir(m_visit.downloads()).exists("Moth Lamp 100.json"));
    }
};

SW_TEST(RaceTest)

} // namespace
} // namespace sw

#include "RaceTest.moc"
