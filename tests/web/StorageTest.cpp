// What a page keeps in the browser, on a host that it shares with other games.
#include "tests/web/Visit.h"

namespace sw {
namespace {

/// A rock flies into the only ship, which scores 100.
Project crash(const char *title, const char *level)
{
    Project project = scene({shipAt({0, 0}), squareAt({0, -100}, 10, {0, 300})});
    project.settings.set("game.lives", 1);
    project.title = title;
    project.levels.front().edit().name = level;
    return project;
}

class StorageTest : public QObject
{
    Q_OBJECT

    Visit m_visit;

    bool hasTheScore(const QUrl &page) { return m_visit.play(page).isEmpty() && m_visit.words().contains("AAA, 100"); }

    int countKeys(const QString &part)
    {
        return m_visit.evaluate("Object.keys(localStorage).filter(key => key.includes(" + quoted(part) + ")).length")
            .toInt();
    }

private Q_SLOTS:
    void init() { m_visit.begin({320, 240}); }
    void cleanup() { QCOMPARE(m_visit.complaints, QStringList()); }

    void aGameWithAPresetsTitleIsKnownByItsFolderItsTitleAndItsLevels()
    {
        const Project project = crash("Deep Caverns", "Shaft");
        m_visit.startGame(project, "game/index.html");
        m_visit.runFrames(30, 100);
        QVERIFY(hasTheScore(m_visit.served("game/")));
        QVERIFY(!hasTheScore(m_visit.publish(crash("Ring Fortress", "Shaft"), "game/index.html")));
        QVERIFY(!hasTheScore(m_visit.publish(crash("Deep Caverns", "Moat"), "game/index.html")));

        Project grown = project;
        grown.levels.emplace(grown.levels.begin(), Level{.id = LevelId{9}, .name = "Prologue"});
        QVERIFY(hasTheScore(m_visit.publish(grown, "game/index.html")));
    }

    void aTopTenOfCavernsIsSmallAndItsReplaysPlay()
    {
        // Each game lasts half a minute, with a stick that never rests.
        m_visit.inject(R"(window.stickTime = 0;
            navigator.getGamepads = () => [{connected: true, buttons: [], axes: [window.steers ? Math.sin(++stickTime) : 0, 0]}];)");
        Project project = preset("caverns");
        project.settings.set("game.lives", 99);
        const Project ending =
            game("'rules': [{'on': 'every', 'seconds': 30, 'do': [{'add': 'score', 'by': 7}, {'end': 'lose'}]}]");
        project.rules.insert(project.rules.end(), ending.rules.begin(), ending.rules.end());
        const QUrl page = m_visit.publish(project);
        QCOMPARE(m_visit.play(page), "");
        for (int place = 0; place < 10; ++place) {
            m_visit.tap("Enter");
            m_visit.evaluate("window.steers = true, runFrames(155, 199), window.steers = false, runFrames(15, 199)");
            QVERIFY2(m_visit.words().contains("Your initials"), qPrintable(m_visit.words()));
            m_visit.tap("Enter");
        }
        QTRY_COMPARE_WITH_TIMEOUT(countKeys("/packed/"), 10, 30'000);
        const int characters = m_visit.evaluate("Object.entries(localStorage).flat().join('').length").toInt();
        QVERIFY2(characters < 100'000, qPrintable(QString::number(characters)));

        QCOMPARE(m_visit.play(page), "");
        m_visit.watchTheBestGame();
        m_visit.runFrames(155, 199);
        QVERIFY(m_visit.words().contains("Replay") && m_visit.state()["score"].toInt() >= 7);
    }

    void twoTabsDoNotOverwriteEachOthersVoyage()
    {
        // A frame has a player of its own and the same storage, as a second tab would.
        m_visit.publish({}, "voyage.html", GameId::Dangerous);
        m_visit.folder.write("two.html", R"(<link rel="icon" href="data:,">
            <iframe src="voyage.html"></iframe><iframe src="voyage.html"></iframe>)");
        m_visit.open(m_visit.served("two.html"));
        m_visit.click({10, 230}); // A browser complains of sound that no person has asked for.
        const auto work = [this](int tab, const QString &keys) {
            return m_visit
                .evaluate(QString(R"((async tab => {
                await tab.starwright.ready;
                for (const code of '%2'.split(' ')) {
                    for (const type of ['keydown', 'keyup'])
                        tab.dispatchEvent(new tab.KeyboardEvent(type, {code, key: code}));
                    tab.runFrames(2, 17);
                }
                return tab.starwright.state().credits;
            })(top.frames[%1]))")
                              .arg(tab)
                              .arg(keys))
                .toInt();
        };
        const auto saved = [this] {
            return m_visit.evaluate("Object.entries(localStorage).find(([key]) => key.endsWith('voyage/saved'))[1]")
                .toString();
        };
        QCOMPARE(work(0, "Enter ArrowDown Enter"), 200);
        QCOMPARE(work(1, "Enter ArrowDown Enter"), 200);
        QCOMPARE(work(0, "ArrowRight ArrowRight"), 164);
        QCOMPARE(work(1, "ArrowRight"), 182);
        QVERIFY(saved().contains("credits:164"));
        QCOMPARE(work(1, "Enter"), 164);
    }

    void aDoubleTapOnMarketBuysNothing()
    {
        m_visit.resize({844, 390}, 1, true);
        QCOMPARE(m_visit.play(m_visit.publish({}, "voyage.html", GameId::Dangerous)), "");
        m_visit.tapAt(m_visit.placeOf("Start a voyage").center());
        const QPointF market = m_visit.placeOf("Market").center();
        for (const int framesAfter : {2, 2, 10})
            m_visit.tapAt(market, framesAfter);
        // The first tap on a good only shows its deal, also on the first letters of its name.
        const QPointF kelp = m_visit.placeOf("Kelp meal").topLeft() + QPointF(3, 3);
        m_visit.tapAt(kelp);
        QVERIFY(m_visit.words().contains("Tap again"));
        QCOMPARE(m_visit.state()["credits"], 200);
        m_visit.tapAt(kelp);
        QVERIFY(m_visit.state()["credits"].toInt() < 200);
    }
};

SW_TEST(StorageTest)

} // namespace
} // namespace sw

#include "StorageTest.moc"
