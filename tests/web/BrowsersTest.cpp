// The odd ways of browsers and of their devices. Where Chromium cannot have one, a script stands in for it.
#include "tests/web/Visit.h"

namespace sw {
namespace {

/// A sound device that takes `deviceSeconds` at once, on the test's clock. `silence` is how much it has found missing.
constexpr auto soundDevice = R"(
    Object.assign(window, {deviceSeconds: 0.01, contexts: [], silence: 0});
    window.AudioContext = class {
        constructor() {
            Object.assign(this, {state: 'running', sampleRate: 8000, born: performance.now(), queued: 0, time: 0});
            contexts.push(this);
        }
        get currentTime() {
            const time = Math.floor((performance.now() - this.born) / 1000 / deviceSeconds) * deviceSeconds;
            if (time > this.time && !this.isStalled) {
                silence += Math.max(time - Math.max(this.queued, this.time), 0);
                this.time = time;
            }
            return this.time;
        }
        createBuffer(channels, length) { return {length, getChannelData: () => new Float32Array(length)}; }
        close() {}
    };
    window.AudioBufferSourceNode = class {
        constructor(context, {buffer}) { Object.assign(this, {context, buffer}); }
        connect() {}
        start(when) { this.context.queued = when + this.buffer.length / 8000; }
    };)";

class BrowsersTest : public QObject
{
    Q_OBJECT

    Visit m_visit;
    QUrl m_page;
    QUrl m_voyage;

    void startThrusting()
    {
        QCOMPARE(m_visit.play(m_page), "");
        m_visit.tap("Enter");
        m_visit.key("ArrowUp", true);
    }

    double speed() { return std::abs(m_visit.body()["velocity"][1].toDouble()); }

private Q_SLOTS:
    void initTestCase()
    {
        m_page = m_visit.publish(scene({shipAt({0, 0})}));
        m_voyage = m_visit.publish({}, "voyage.html", GameId::Dangerous);
    }

    void init() { m_visit.begin({320, 240}); }
    void cleanup() { QCOMPARE(m_visit.complaints, QStringList()); }

    void aLongBufferLeavesNoGaps()
    {
        m_visit.inject(soundDevice);
        for (const double seconds : {0.01, 0.087, 0.171}) {
            startThrusting();
            m_visit.evaluate(QString("deviceSeconds = %1, runFrames(20, 16.7), silence = 0").arg(seconds));
            QCOMPARE(m_visit.evaluate("runFrames(120, 16.7), silence"), 0);
            QVERIFY(m_visit.evaluate("contexts[0].queued - contexts[0].time").toDouble() < seconds + 0.06);
        }
    }

    void soundReturnsAtTheTouchAfterItsClockHasStalled()
    {
        m_visit.inject(soundDevice);
        startThrusting();
        m_visit.runFrames(10, 100);
        m_visit.click({10, 200});
        QCOMPARE(m_visit.evaluate("contexts.length"), 1);
        m_visit.evaluate("contexts[0].isStalled = true, runFrames(10, 100)");
        m_visit.click({10, 200});
        QVERIFY(m_visit.evaluate("runFrames(3, 17), contexts[1].queued").toDouble() > 0);
    }

    void anUnknownGamepadStartsTheSoundAndItsTriggerDoesNotAim()
    {
        m_visit.inject(soundDevice);
        m_visit.inject(R"(window.pad = {connected: true, mapping: '', axes: [0, 0, -1, 0], buttons: [{}]};
                          navigator.getGamepads = () => [pad];)");
        QCOMPARE(
            m_visit.play(m_visit.publish(game("'ship': {'steering': 'direct'}", "{'kind': 'ship'}"), "direct.html")),
            "");
        QCOMPARE(m_visit.evaluate("pad.buttons[0].pressed = true, runFrames(10, 17), contexts.length"), 1);
        QVERIFY(m_visit.tick() > 5 && m_visit.body()["angle"] == 0);
        m_visit.evaluate("pad.mapping = 'standard', runFrames(30, 17)");
        QVERIFY(m_visit.body()["angle"] != 0);
    }

    void aStylusPresses()
    {
        m_visit.inject(soundDevice);
        QCOMPARE(m_visit.play(m_page), "");
        const auto press = [this](QPointF at) {
            // A phone follows its stylus with no mouse events.
            for (const char *type : {"pointerdown", "pointerup"})
                m_visit.evaluate(
                    QString(
                        "room.dispatchEvent(new PointerEvent('%1', {bubbles: true, pointerType: 'pen', clientX: %2, clientY: %3}))")
                        .arg(type)
                        .arg(at.x())
                        .arg(at.y()));
        };
        press({1, 1});
        press(m_visit.placeOf("Tap here").center());
        m_visit.runFrames(1);
        QVERIFY(!m_visit.boxOf("#stick").isEmpty());
    }

    void theMiddleButtonCruises()
    {
        QCOMPARE(m_visit.play(m_voyage), "");
        m_visit.tap("ArrowDown");
        m_visit.tap("Enter");
        m_visit.call("Input.dispatchMouseEvent",
                     {{"type", "mousePressed"}, {"x", 160}, {"y", 120}, {"button", "middle"}});
        m_visit.runFrames(5, 100);
        QVERIFY(m_visit.evaluate("starwright.screen().some(mark => /^[1-9]\\d* m\\/s/.test(mark.text))").toBool());
    }

    void aKeyLetGoUnderCmdIsUp()
    {
        startThrusting();
        m_visit.runFrames(5);
        m_visit.evaluate("dispatchEvent(new KeyboardEvent('keyup', {key: 'Meta', code: 'MetaLeft'}))");
        const double before = speed();
        m_visit.runFrames(5);
        QVERIFY(before > 0 && speed() <= before);
    }

    void aPausedPageIsPaintedAgain()
    {
        startThrusting();
        m_visit.tap("KeyP");
        m_visit.runFrames(2);
        m_visit.resize({320, 240}, 2);
        QTRY_COMPARE(m_visit.evaluate("runFrames(1, 17), picture.width"), 640);
        QVERIFY(m_visit
                    .evaluate(R"(picture.width = picture.width;
                                 picture.dispatchEvent(new Event('contextrestored'));
                                 runFrames(1, 17);
                                 picture.getContext('2d').getImageData(0, 0, 640, 480).data.some((byte, i) => i % 4 === 1 && byte > 130))")
                    .toBool());
    }

    void aWheelThatTheGameDoesNotUseScrollsTheOuterPage()
    {
        m_visit.resize({800, 600});
        for (const char *name : {"game.html", "voyage.html"}) {
            m_visit.folder.write("jam.html", QByteArray(R"(<link rel="icon" href="data:,"><body style="height: 5000px">
                <iframe width="640" height="480" src=")") +
                                                 name + "\"></iframe>");
            QCOMPARE(m_visit.play(m_visit.served("jam.html")), "");
            m_visit.click({20, 400});
            m_visit.runFrames(1);
            m_visit.call("Input.dispatchMouseEvent",
                         {{"type", "mouseWheel"}, {"x", 320}, {"y", 400}, {"deltaX", 0}, {"deltaY", 100}});
            QTRY_VERIFY2(m_visit.evaluate("parent.scrollY").toDouble() > 0, name);
        }
    }

    void leavingFullScreenPauses()
    {
        startThrusting();
        m_visit.runFrames(2);
        m_visit.evaluate("document.dispatchEvent(new Event('fullscreenchange'))");
        QVERIFY(m_visit.words().contains("Paused"));
    }
};

SW_TEST(BrowsersTest)

} // namespace
} // namespace sw

#include "BrowsersTest.moc"
