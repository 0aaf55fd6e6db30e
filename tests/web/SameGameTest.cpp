#include "engine/formats/ReplayFile.h"
#include "engine/formats/web/PageWriter.h"
#include "engine/json/StateJson.h"
#include "tests/browser/Firefox.h"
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

class SameGameTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachBrowserPlaysAsTheDesktopDoes_data()
    {
        QTest::addColumn<bool>("isFirefox");
        QTest::newRow("Chromium") << false;
        QTest::newRow("Firefox") << true;
    }

    void eachBrowserPlaysAsTheDesktopDoes()
    {
        QFETCH(bool, isFirefox);
        const std::unique_ptr<Browser> browser(isFirefox ? static_cast<Browser *>(new Firefox) : new Chromium);
        const Scratch scratch;
        const QString path = scratch.write("game.html", writePage(scene({shipAt({0, 0})}), GameId::Asteroids).bytes);
        QCOMPARE(browser->play(QUrl::fromLocalFile(path)), "");
        const auto verify = [&browser](const QByteArray &text) {
            return browser->evaluate("starwright.verify(" + quoted(text) + ')');
        };

        QVERIFY(pinnedReplays().size() > 20);
        QByteArray text;
        for (const QString &replay : pinnedReplays()) {
            QFile file(replay);
            QVERIFY(file.open(QIODevice::ReadOnly));
            text = file.readAll();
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
        browser->key("ArrowUp", true);
        QTRY_VERIFY_WITH_TIMEOUT(browser->evaluate("starwright.state().bodies[0].velocity[1] < -50").toBool(), 60'000);
        QVERIFY(
            browser
                ->evaluate(
                    "document.querySelector('canvas').getContext('2d').getImageData(0, 0, 2000, 2000).data.some((byte, i) => i % 4 === 1 && byte > 200)")
                .toBool());
    }
};

SW_TEST(SameGameTest)

} // namespace
} // namespace sw

#include "SameGameTest.moc"
