// The page among its surroundings: servers, frames, storage, displays and languages.
#include "engine/json/ReplayJson.h"
#include "tests/engine/player/Console.h"
#include "tests/support/Voyages.h"
#include "tests/web/Visit.h"

namespace sw {
namespace {

Project titled(const char *title, Project project = shortGame())
{
    project.title = title;
    return project;
}

class PageTest : public QObject
{
    Q_OBJECT

    Visit m_visit;

    /// Plays `shortGame` to its end, and signs the score.
    void setAScore()
    {
        m_visit.tap("Enter");
        m_visit.runFrames(30, 100);
        for (const char *key : {"KeyZ", "KeyE", "KeyD", "Enter"})
            m_visit.tap(key);
    }

    void listenForSound()
    {
        m_visit.inject(R"(
            window.loudest = 0;
            const {start} = AudioBufferSourceNode.prototype;
            AudioBufferSourceNode.prototype.start = function (when) {
                window.speakers = this.context;
                loudest = Math.max(loudest, ...this.buffer.getChannelData(0));
                start.call(this, when);
            };)");
    }

    bool sounds() { return m_visit.evaluate("runFrames(1, 17), loudest > 0.001").toBool(); }

private Q_SLOTS:
    void init() { m_visit.begin(); }
    void cleanup() { QCOMPARE(m_visit.complaints, QStringList()); }

    void itPlaysFromAFileOrAServerAndAsksForNothingElse()
    {
        const QUrl served = m_visit.publish(preset("campaign"));
        QVERIFY(QFileInfo(m_visit.folder.path("game.html")).size() <= 500'000);
        for (const QUrl &url : {QUrl::fromLocalFile(m_visit.folder.path("game.html")), served}) {
            m_visit.requests.clear();
            QCOMPARE(m_visit.play(url), "");
            QVERIFY(m_visit.words().contains("Ember Reach\n"));
            m_visit.tap("Enter");
            m_visit.tap("Space");
            m_visit.runFrames(5);
            QVERIFY(m_visit.tick() == 5 && m_visit.body("bullet").isObject());
            QCOMPARE(m_visit.requests, QStringList(url.toString()));
            QVERIFY(m_visit.boxOf("#stick").isEmpty() && m_visit.text().isEmpty());
        }
    }

    void itPaintsTheDesktopsPixels()
    {
        Project project = scene({shipAt({0, 0}), squareAt({200, 100}, 80)});
        project.settings.set("colours.background", 0xff301008);
        m_visit.resize({320, 240});
        m_visit.startGame(project);
        m_visit.runFrames(60, 100);
        Console console(project);
        const Box window{{-160, -120}, {160, 120}};
        console.player.setView(&ViewState::size, window.size());
        console.player.setSurroundings({.window = window, .safe = window, .letter = 9});
        console.tap(Key::Return);
        console.run(m_visit.tick());
        std::vector<Colour> pixels = console.picture();
        QCOMPARE(m_visit.screenshot().convertToFormat(QImage::Format_RGB32),
                 QImage(reinterpret_cast<uchar *>(pixels.data()), 320, 240, QImage::Format_RGB32));
    }

    void inASandboxedFrameAClickGivesItTheKeys()
    {
        m_visit.publish(scene({shipAt({0, 0})}));
        m_visit.folder.write("jam.html", R"(<link rel="icon" href="data:,"><body style="height: 5000px; margin: 0">
            <iframe sandbox="allow-scripts" src="game.html" width="640" height="480"></iframe>
            <script>onmessage = event => event.source.postMessage(scrollY, '*')</script>)");
        const auto scrolled = [this] {
            return m_visit
                .evaluate("new Promise(done => { onmessage = event => done(event.data); parent.postMessage(0, '*'); })")
                .toDouble();
        };
        QCOMPARE(m_visit.play(m_visit.served("jam.html")), "");
        QVERIFY(m_visit.text().contains("Click to play"));
        m_visit.click({320, 150}); // Over the menu's first item.
        QVERIFY(!m_visit.text().contains("Click to play") && m_visit.words().contains("Press Enter"));
        for (const char *key : {"ArrowDown", "Space", "ArrowUp", "Enter", "Space"})
            m_visit.tap(key);
        m_visit.runFrames(2);
        m_visit.tap("ArrowDown");
        QVERIFY(m_visit.body("bullet").isObject());
        QTest::qWait(300); // Scrolling is smooth.
        QCOMPARE(scrolled(), 0);
        QCOMPARE(m_visit.requests.size(), 2);

        m_visit.click({700, 550});
        m_visit.tap("Space");
        QTRY_VERIFY(scrolled() > 0);
        QVERIFY(m_visit.text().contains("Click to play") && m_visit.words().contains("Paused"));
    }

    void withoutStorageItPlaysAndSaysSoOnce_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("denied")
            << "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError'); }});";
        QTest::newRow("full")
            << "for (let size = 1 << 22; size > 0; size >>= 1) try { localStorage.filler = (localStorage.filler || '') + 'x'.repeat(size); } catch {}";
    }

    void withoutStorageItPlaysAndSaysSoOnce()
    {
        QFETCH(QString, script);
        m_visit.inject(script);
        QCOMPARE(m_visit.play(m_visit.publish(shortGame())), "");
        QVERIFY(m_visit.text().contains("Scores will not be kept"));
        m_visit.evaluate("document.getElementById('notice').hidden = true");
        setAScore();
        QVERIFY(m_visit.words().contains("ZED") && !m_visit.text().contains("Scores"));
    }

    void eachGameOfAHostKeepsItsOwnScoresThroughAnExport_data()
    {
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("second");
        QTest::addColumn<QString>("again");
        QTest::newRow("own titles, and a new address") << QByteArray("Moth") << QByteArray("Lamp") << "moved.html";
        QTest::newRow("no titles") << QByteArray() << QByteArray() << "first.html";
        QTest::newRow("a preset's title") << QByteArray("Starwright") << QByteArray("Starwright") << "first.html";
    }

    void eachGameOfAHostKeepsItsOwnScoresThroughAnExport()
    {
        QFETCH(QByteArray, first);
        QFETCH(QByteArray, second);
        QFETCH(QString, again);
        QCOMPARE(m_visit.play(m_visit.publish(titled(first), "first.html")), "");
        setAScore();
        QCOMPARE(m_visit.play(m_visit.publish(titled(second), "second.html")), "");
        QVERIFY(!m_visit.words().contains("ZED"));
        QCOMPARE(m_visit.play(m_visit.publish(titled(first, scene({shipAt({50, 0})})), again)), "");
        QVERIFY(m_visit.words().contains("Replay of place 1: ZED, 100"));

        // The score's replay is of the earlier export, and the next game of the later.
        m_visit.watchTheBestGame();
        m_visit.runFrames(30);
        QCOMPARE(m_visit.state()["score"], 100);
        m_visit.runFrames(30, 100);
        m_visit.tap("Escape");
        m_visit.runFrames(1);
        m_visit.tap("Enter");
        QVERIFY(m_visit.tick() == 0 && m_visit.body()["position"][0] == 50);
    }

    void reachedLevelsAndTheSoundSwitchAreKept()
    {
        Project project = game("'title': 'Two'", {}, "'goal': {'type': 'survive', 'seconds': 1}");
        project.levels.emplace_back(Level{.id = LevelId{9}, .name = "Second"});
        m_visit.startGame(project);
        m_visit.runFrames(20, 100);
        m_visit.tap("KeyP");
        m_visit.runFrames(1);
        m_visit.click(m_visit.boxOf("#sound").center());
        QCOMPARE(m_visit.play(m_visit.served("game.html")), "");
        QVERIFY(m_visit.words().contains("Press Enter to continue\nLevel: Second"));
        QVERIFY(!m_visit.boxOf("#sound[aria-pressed=false]").isEmpty());
    }

    void musicIsHeardAndItsVolumeIsKept()
    {
        listenForSound();
        m_visit.startGame(game("'tunes': [{'name': 'a'}], 'music': 'a'", "{'kind': 'ship'}"));
        QTRY_VERIFY_WITH_TIMEOUT(sounds(), 30'000);
        m_visit.tap("KeyP");
        m_visit.runFrames(1);
        const auto slider = m_visit.boxOf("#musicVolume");
        m_visit.click({slider.left() + 1, slider.center().y()});
        QCOMPARE(m_visit.evaluate("document.activeElement.id").toString(), "");
        QCOMPARE(m_visit.play(m_visit.served("game.html")), "");
        QCOMPARE(m_visit.evaluate("document.getElementById('musicVolume').value").toString(), "0");
    }

    void soundStartsWithTheFirstKey()
    {
        listenForSound();
        QCOMPARE(m_visit.play(m_visit.publish(scene({shipAt({0, 0})}), "game.html", GameId::Dangerous)), "");
        m_visit.runFrames(30);
        QVERIFY(!sounds());
        m_visit.tap("ArrowDown");
        m_visit.tap("Enter");
        m_visit.key("Space", true);
        QTRY_VERIFY_WITH_TIMEOUT(sounds(), 30'000);
    }

    void aVoyageGoesOnAtTheNextVisitAndItsReplaysVerify()
    {
        const QUrl page = m_visit.publish({}, "voyage.html", GameId::Dangerous);
        QCOMPARE(m_visit.play(page), "");
        for (const char *key : {"Enter", "ArrowDown", "Enter", "Enter"})
            m_visit.tap(key);
        m_visit.runFrames(3);
        const QJsonValue credits = m_visit.state()["credits"];
        QVERIFY(credits.toInt(200) < 200);

        QCOMPARE(m_visit.play(page), "");
        m_visit.tap("Enter");
        QCOMPARE(m_visit.state()["credits"], credits);
        m_visit.tap("KeyM");
        QVERIFY(m_visit.words().contains("Diso"));
        const VoyageReplay replay = pilotedVoyage(GameConfig(Project()), 1, 120).wholeReplay().value();
        QCOMPARE(
            m_visit.evaluate("starwright.verify(" + quoted(QByteArray::fromStdString(writeReplay(replay))) + ").hash")
                .toString()
                .toStdString(),
            hashText(agreedHashOfAVoyage));

        m_visit.evaluate(
            "localStorage.setItem(Object.keys(localStorage).find(key => key.endsWith('voyage/saved')), '[\"vers')");
        QCOMPARE(m_visit.play(page), "");
        QVERIFY(m_visit.words().contains("damaged"));
    }

    void everyDisplayGivesTheSameSpeed()
    {
        m_visit.resize({320, 240});
        for (const int hertz : {30, 60, 144}) {
            m_visit.startGame(scene({shipAt({0, 0})}));
            m_visit.runFrames(2 * hertz, 1000.0 / hertz + 1e-4);
            QCOMPARE(m_visit.tick(), 120);
        }
    }

    void aHiddenTabIsPausedSilentAndOffTheThrust()
    {
        listenForSound();
        m_visit.startGame(scene({shipAt({0, 0})}));
        m_visit.key("ArrowUp", true);
        QTRY_VERIFY_WITH_TIMEOUT(sounds(), 30'000);
        const QJsonValue before = m_visit.state();
        m_visit.setMinimised(true);
        QTRY_COMPARE(m_visit.evaluate("document.visibilityState + ' ' + speakers.state"), "hidden suspended");
        m_visit.setMinimised(false);
        QTRY_COMPARE(m_visit.evaluate("document.visibilityState + ' ' + speakers.state"), "visible running");
        m_visit.runFrames(1, 60'000);
        QVERIFY(m_visit.state() == before && m_visit.words().contains("Paused"));
        m_visit.tap("Enter");
        m_visit.runFrames(10);
        QCOMPARE(m_visit.tick(), before["tick"].toInt() + 10);
        QVERIFY(m_visit.body()["velocity"][1].toDouble() >= before["bodies"][0]["velocity"][1].toDouble());
    }

    void fullScreenIsOfferedOnlyWhereItWorks()
    {
        QCOMPARE(m_visit.play(m_visit.publish(shortGame())), "");
        m_visit.click(m_visit.boxOf("#fullScreen").center());
        QTRY_VERIFY(m_visit.evaluate("document.fullscreenElement !== null").toBool());
        m_visit.begin();
        m_visit.inject("delete Document.prototype.fullscreenEnabled; delete Element.prototype.requestFullscreen;");
        QCOMPARE(m_visit.play(m_visit.served("game.html")), "");
        QVERIFY(m_visit.text().contains("Sound") && !m_visit.text().contains("Full screen"));
    }

    void aLineSaysWhatIsTurnedOff()
    {
        m_visit.inject("delete window.WebAssembly;");
        QVERIFY(m_visit.play(m_visit.publish(shortGame())).contains("needs WebAssembly"));
        QVERIFY(m_visit.text().contains("needs WebAssembly"));
        m_visit.call("Emulation.setScriptExecutionDisabled", {{"value", true}});
        m_visit.open(m_visit.served("game.html"));
        QVERIFY(m_visit.text().contains("needs JavaScript") && m_visit.text().contains("нужен JavaScript"));
        QVERIFY(!m_visit.text().contains("Sound"));
    }

    void aLineSaysWhatTheHostsPolicyForbids()
    {
        const QByteArray page = m_visit.folder.read(m_visit.publish(shortGame()).fileName());
        for (const auto &[policy, words] : {std::pair("script-src 'self'", "must allow inline scripts"),
                                            {"script-src 'unsafe-inline'", "forbids WebAssembly"},
                                            {"script-src 'unsafe-inline' 'wasm-unsafe-eval'", "Full screen"}}) {
            const QByteArray header =
                "<meta http-equiv=Content-Security-Policy content=\"" + QByteArray(policy) + "\">";
            m_visit.folder.write("strict.html", QByteArray(page).replace("<head>", "<head>" + header));
            m_visit.open(m_visit.served("strict.html"));
            QTRY_VERIFY2(m_visit.text().contains(words), policy);
        }
        QVERIFY(!m_visit.text().contains("Policy"));
        m_visit.complaints.clear();
    }

    void aProjectsTextsStayText()
    {
        for (const char *title : {"</script><b>", "</title><!--data--><script>&amp; %1 $& \"ы\" 雪"}) {
            QCOMPARE(m_visit.play(m_visit.publish(titled(title))), "");
            QCOMPARE(m_visit.evaluate("document.title"), title);
            QVERIFY(m_visit.words().split(u'\n').contains(title) && m_visit.boxOf("b").isEmpty());
        }
    }

    void itSpeaksTheFirstOfTheBrowsersLanguagesThatItHas()
    {
        m_visit.call("Emulation.setUserAgentOverride", {{"userAgent", ""}, {"acceptLanguage", "fr,ru-RU,en"}});
        for (const auto &[waves, goal] :
             {std::pair("21", "Отбейте 21 волну"), {"3", "Отбейте 3 волны"}, {"11", "Отбейте 11 волн"}}) {
            Project project = game({}, "{'kind': 'asteroid', 'position': [300, 0]}",
                                   QByteArray("'goal': {'type': 'clear', 'waves': ") + waves + '}');
            project.levels.front().edit().spawn = true;
            m_visit.startGame(project);
            m_visit.runFrames(20);
            QVERIFY2(m_visit.words().contains(goal), qPrintable(m_visit.words()));
        }
        m_visit.tap("KeyP");
        QVERIFY(m_visit.words().contains("Пробел") && m_visit.text().contains("Сохранить"));
    }
};

SW_TEST(PageTest)

} // namespace
} // namespace sw

#include "PageTest.moc"
