#include "engine/formats/ReplayFile.h"
#include "engine/formats/web/PageWriter.h"
#include "engine/json/StateJson.h"
#include "tests/browser/Firefox.h"
#include "tests/browser/WebKit.h"
#include "tests/web/Visit.h"

#include <QDirIterator>
#include <QJsonDocument>

namespace sw {
namespace {

QJsonValue onTheDesktop(const QByteArray &text)
{
    Problems problems;
    const Replay replay = readReplay(text, problems).value();
    const GameConfig config(replay.project);
    return QJsonDocument::fromJson(
               QByteArray::fromStdString(stateNode(playBack(replay, config).world, config).toBytes()))
        .object();
}

QStringList pinnedReplays()
{
    QStringList paths{SOURCE_FOLDER "/tests/fuzz/seeds/replay/two-players.json"};
    for (QDirIterator files(SOURCE_FOLDER "/tests/released", {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        if (const QString path = files.next(); QFileInfo(path).dir().dirName() == "replays")
            paths += path;
    }
    return paths;
}

/// Defines `isLit(x, y, radius)`, for a square around a point of the field.
constexpr auto lookAtThePicture = R"(window.isLit = (x, y, radius) => {
    const canvas = document.querySelector('canvas');
    const scale = canvas.height / 768;
    const {data} = canvas.getContext('2d').getImageData(
        canvas.width / 2 + (x - radius) * scale, canvas.height / 2 + (y - radius) * scale,
        2 * radius * scale, 2 * radius * scale);
    return data.some((byte, i) => i % 4 === 1 && byte > 130);
}, true)";

std::unique_ptr<Browser> browserOf(const QString &engine)
{
    if (engine == "Firefox")
        return std::make_unique<Firefox>();
    if (engine == "WebKit")
        return std::make_unique<WebKit>();
    return std::make_unique<Chromium>();
}

class SameGameTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachBrowserPlaysAsTheDesktopDoes_data()
    {
        QTest::addColumn<QString>("engine");
        for (const char *engine : {"Chromium", "Firefox", "WebKit"})
            QTest::newRow(engine) << engine;
    }

    void eachBrowserPlaysAsTheDesktopDoes()
    {
        QFETCH(QString, engine);
        const std::unique_ptr<Browser> browser = browserOf(engine);
        const Scratch scratch;
        const QString path = scratch.write(
            "game.html", writePage(scene({shipAt({0, 0}), squareAt({300, 100}, 80)}), GameId::Asteroids).bytes);
        QCOMPARE(browser->play(QUrl::fromLocalFile(path)), "");
        const auto verify = [&browser](const QByteArray &text) {
            return browser->evaluate("starwright.verify(" + quoted(text) + ')');
        };

        QVERIFY(pinnedReplays().size() > 20);
        QByteArray text;
        QByteArrayList voyages;
        for (const QString &replay : pinnedReplays()) {
            QFile file(replay);
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QByteArray bytes = file.readAll();
            if (gameOfReplayFile(bytes) == GameId::Dangerous) {
                voyages += bytes;
                continue;
            }
            text = bytes;
            const QJsonValue state = verify(text);
            QVERIFY2(state["hash"] == QJsonDocument::fromJson(text)["hash"],
                     qPrintable(replay + ' ' + state.toString()));
            QCOMPARE(state, onTheDesktop(text));
        }
        QVERIFY(verify(text.replace("\"seed\": \"", "\"seed\": \"0\", \"was\": \""))
                    .toString()
                    .contains("altered or damaged"));
        QVERIFY(verify("{}").toString().contains("not a Starwright replay"));
        QVERIFY(verify("{").toString().contains("JSON"));

        // On the browser's own clock.
        browser->tap("Enter");
        // The rock is an outline, and no text comes near it.
        QVERIFY(browser->evaluate(lookAtThePicture).toBool());
        const auto holds = [&browser](const char *condition) { return browser->evaluate(condition).toBool(); };
        QTRY_VERIFY_WITH_TIMEOUT(holds("isLit(380, 100, 6) && isLit(300, 180, 6) && !isLit(300, 100, 60)"), 60'000);
        QTRY_VERIFY_WITH_TIMEOUT(holds("isLit(0, 0, 20) && !isLit(0, 200, 60)"), 60'000);
        // The ship leaves the middle, and comes round through the lower half.
        browser->key("ArrowUp", true);
        QTRY_VERIFY_WITH_TIMEOUT(holds("starwright.state().bodies[0].velocity[1] < -50"), 60'000);
        QTRY_VERIFY_WITH_TIMEOUT(holds("!isLit(0, 0, 20) && isLit(0, 200, 60)"), 60'000);

        browser->key("ArrowUp", false);

        // A whole level, which one shot wins.
        const Project range = game({}, "{'kind': 'ship'}, {'kind': 'asteroid', 'position': [0, -200], 'size': 10}",
                                   "'goal': {'type': 'score', 'points': 1}");
        QCOMPARE(
            browser->play(QUrl::fromLocalFile(scratch.write("level.html", writePage(range, GameId::Asteroids).bytes))),
            "");
        browser->tap("Enter");
        browser->tap("Space");
        QTRY_VERIFY_WITH_TIMEOUT(holds("starwright.screen().some(mark => mark.text === 'Victory')"), 60'000);

        const QString voyagePage = scratch.write("voyage.html", writePage({}, GameId::Dangerous).bytes);
        QCOMPARE(browser->play(QUrl::fromLocalFile(voyagePage)), "");
        QVERIFY(!voyages.isEmpty());
        for (const QByteArray &voyage : voyages)
            QCOMPARE(verify(voyage)["hash"], QJsonDocument::fromJson(voyage)["hash"]);
    }
};

SW_TEST(SameGameTest)

} // namespace
} // namespace sw

#include "SameGameTest.moc"
