#include "engine/math/Trig.h"
#include "engine/qt/QtGeometry.h"
#include "tests/web/Visit.h"

#include <QRegularExpression>

namespace sw {
namespace {

constexpr QSize upright(390, 844);

Vec vecOf(const QJsonValue &pair)
{
    return {pair[0].toDouble(), pair[1].toDouble()};
}

class ControlsTest : public QObject
{
    Q_OBJECT

    Visit m_visit;

    QPointF button(int number) { return m_visit.boxOf(QString("#buttons > :nth-child(%1)").arg(number)).center(); }

    void startOnAPhone(const Project &project, QSize size, double scale = 1)
    {
        m_visit.resize(size, scale, true);
        QCOMPARE(m_visit.play(m_visit.publish(project)), "");
        m_visit.tapAt(m_visit.placeOf("Tap here to start").center(), 0);
        m_visit.runFrames(1);
        QCOMPARE(m_visit.tick(), 1);
    }

private Q_SLOTS:
    void init() { m_visit.begin(); }
    void cleanup() { QCOMPARE(m_visit.complaints, QStringList()); }

    void twoShareTheKeyboard()
    {
        QCOMPARE(m_visit.play(m_visit.publish(scene({}))), "");
        for (const char *key : {"ArrowDown", "ArrowRight", "Enter"})
            m_visit.tap(key);
        m_visit.key("KeyD", true);
        m_visit.key("ArrowUp", true);
        m_visit.runFrames(5);
        const QJsonValue ships = m_visit.state()["bodies"];
        QVERIFY(ships[0]["angle"].toDouble() > 0 && vecOf(ships[0]["velocity"]) == Vec(0, 0));
        QVERIFY(ships[1]["angle"] == 0 && vecOf(ships[1]["velocity"]).y < 0);
    }

    void theMouseWorksTheMenuAndSteers()
    {
        QCOMPARE(m_visit.play(m_visit.publish(scene({shipAt({0, 0})}))), "");
        m_visit.click(m_visit.boxOf("#mouseAim").center());
        m_visit.click({400, 300 - 145 * 600.0 / 768});
        m_visit.mouse("mouseMoved", {700, 300});
        m_visit.runFrames(40);
        m_visit.click({700, 300});
        m_visit.runFrames(1);
        SW_NEAR(heading(vecOf(m_visit.body("bullet")["velocity"])), 90, 0.5);
    }

    void aGamepadWorksTheMenuAndFlies()
    {
        m_visit.inject(
            R"(window.pad = {connected: true, axes: [0.1, 0, 0, 0], buttons: Array.from({length: 17}, () => ({}))};
                          navigator.getGamepads = () => [null, pad];)");
        QCOMPARE(m_visit.play(m_visit.publish(scene({shipAt({0, 0})}))), "");
        const auto set = [this](const char *change) {
            m_visit.evaluate(change);
            m_visit.runFrames(5);
        };
        set("pad.buttons[9].pressed = true");
        QVERIFY(m_visit.tick() == 5 && m_visit.body()["angle"] == 0);
        set("pad.axes[0] = 1; pad.buttons[7].pressed = true");
        QVERIFY(m_visit.body()["angle"].toDouble() > 10 && vecOf(m_visit.body()["velocity"]).y < -10);
        const double speed = length(vecOf(m_visit.body()["velocity"]));
        set("pad.connected = false");
        QVERIFY(length(vecOf(m_visit.body()["velocity"])) <= speed);
        // The press asked for sound, which the browser grants only to a real gamepad.
        m_visit.complaints.removeIf([](const QString &complaint) { return complaint.contains("AudioContext"); });
    }

    void aGamepadInUseKeepsTheScreenOn()
    {
        m_visit.inject(R"(window.pad = {connected: true, axes: [0.1, 0, 0, 0], buttons: []};
                          navigator.getGamepads = () => [pad];
                          window.locks = 0;
                          navigator.wakeLock.request = async () => (++locks, {release: () => --locks});)");
        QCOMPARE(m_visit.play(m_visit.publish(scene({shipAt({0, 0})}))), "");
        QCOMPARE(m_visit.evaluate("runFrames(5, 17), locks"), 0);
        QCOMPARE(m_visit.evaluate("pad.axes[0] = 1, runFrames(5, 17), locks"), 1);
        m_visit.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
        QCOMPARE(m_visit.evaluate("locks"), 0);
    }

    void aPhoneIsTurnedWithTwoThumbsDown()
    {
        startOnAPhone(scene({shipAt({0, 0})}), upright, 3);
        for (const QSize size : {upright, upright.transposed()}) {
            m_visit.resize(size, 3, true);
            QTRY_COMPARE(m_visit.evaluate("innerWidth"), size.width());
            if (size != upright) {
                QTRY_VERIFY(m_visit.words().contains("Paused"));
                m_visit.touch({});
                m_visit.runFrames(1, 600);
                m_visit.tapAt(m_visit.placeOf("Resume").center(), 0);
            }
            m_visit.runFrames(1);
            const QRectF picture = m_visit.boxOf("canvas");
            QCOMPARE(m_visit.evaluate("document.querySelector('canvas').width"), qRound(3 * picture.width()));
            SW_NEAR(std::max(picture.width() / size.width(), picture.height() / size.height()), 1, 0.001);
            for (const char *part :
                 {"canvas", "#stick", "#pause", "#buttons > :first-child", "#buttons > :nth-child(2)"})
                QVERIFY2(QRectF({}, size).contains(m_visit.boxOf(part)), part);

            // The thumbs spread as they go to their new places, which would zoom any other page.
            const double side = size == upright ? 1 : -1;
            const QMap<int, QPointF> thumbs{{0, m_visit.boxOf("#stick").center() + QPointF(50 * side, 0)},
                                            {1, button(1)}};
            m_visit.touch({{0, thumbs[0]}, {1, thumbs[1] - QPointF(0, 200)}});
            m_visit.touch(thumbs);
            m_visit.runFrames(1);
            QVERIFY(m_visit.body("bullet").isObject());
            m_visit.runFrames(30, 100);
            SW_NEAR(turnBetween(m_visit.body()["angle"].toDouble(), 90 * side), 0, 1);
            QVERIFY(!m_visit.body("bullet").isObject());
        }
        QCOMPARE(m_visit.evaluate("visualViewport.scale + getSelection().toString() + scrollY"), "10");

        m_visit.touch({{0, m_visit.boxOf("#stick").center()}, {2, m_visit.boxOf("#pause").center()}});
        m_visit.touch({});
        QVERIFY(m_visit.words().contains("Paused"));
    }

    void aThumbBetweenTwoButtonsPressesBoth()
    {
        startOnAPhone(scene({shipAt({0, 0})}), upright.transposed());
        m_visit.touch({{0, (button(1) + button(2)) / 2}});
        m_visit.runFrames(3);
        QVERIFY(m_visit.body("bullet").isObject() && vecOf(m_visit.body()["velocity"]).y < 0);
    }

    void directSteeringGetsTwoSticks()
    {
        startOnAPhone(game("'ship': {'steering': 'direct'}", "{'kind': 'ship'}"), upright.transposed());
        m_visit.touch({{0, m_visit.boxOf("#stick").center() + QPointF(0, 50)}, {1, button(1) - QPointF(50, 0)}});
        m_visit.runFrames(3);
        QVERIFY(vecOf(m_visit.body()["velocity"]).y > 0 && vecOf(m_visit.body("bullet")["velocity"]).x < -100);
    }

    void theMouseAndAFingerPointAndFire()
    {
        const Project project =
            game("'controls': {'fire': 'Zap'}, 'kinds': [{'name': 'sight', 'control': 'rules', 'rules': ["
                 "{'on': 'always', 'do': [{'set': 'x', 'to': 'pointer.x'}, {'set': 'y', 'to': 'fire * 100'}]},"
                 "{'on': 'press', 'key': 'fire', 'do': [{'add': 'score', 'by': 1}]}]}]",
                 "{'kind': 'sight'}");
        const auto sight = [this] {
            m_visit.runFrames(3);
            return vecOf(m_visit.body("sight")["position"]);
        };
        m_visit.startGame(project);
        m_visit.mouse("mouseMoved", {600, 100});
        QCOMPARE(sight(), Vec(256, 0));
        m_visit.click({200, 100});
        QVERIFY(sight() == Vec(-256, 0) && m_visit.state()["score"] == 1);

        m_visit.begin();
        startOnAPhone(project, {800, 600});
        QVERIFY(m_visit.boxOf("#stick").isEmpty() && m_visit.text().contains("Zap"));
        m_visit.touch({{0, {200, 200}}});
        QCOMPARE(sight(), Vec(-256, 100));
        m_visit.touch({{0, {600, 200}}});
        QCOMPARE(sight(), Vec(256, 100));
        m_visit.touch({{0, {600, 200}}, {1, {400, 200}}});
        QCOMPARE(sight(), Vec(0, 100));
        m_visit.touch({});
        QVERIFY(sight() == Vec(0, 0) && m_visit.state()["score"] == 2);
    }

    void oneThumbOnThePictureMovesAPaddleAndFires()
    {
        startOnAPhone(game("'kinds': [{'name': 'paddle', 'control': 'rules', 'rules': [{'on': 'always', 'do': "
                           "[{'set': 'vx', 'to': 'stick.x * 100'}, {'set': 'vy', 'to': 'fire * 7'}]}]}]",
                           "{'kind': 'paddle'}"),
                      {800, 600});
        const auto velocityWith = [this](const QMap<int, QPointF> &fingers) {
            m_visit.touch(fingers);
            m_visit.runFrames(3);
            return vecOf(m_visit.body("paddle")["velocity"]);
        };
        QCOMPARE(velocityWith({{0, {420, 200}}}), Vec(0, 7));
        QCOMPARE(velocityWith({{0, {520, 200}}}), Vec(100, 7));
        QCOMPARE(velocityWith({{0, {470, 200}}}), Vec(-100, 7));
        QCOMPARE(velocityWith({}), Vec(0, 0));
    }

    void twoFlippersHaveAThumbEach()
    {
        startOnAPhone(game("'kinds': [{'name': 'table', 'control': 'rules', 'rules': ["
                           "{'on': 'press', 'key': 'left', 'do': [{'add': 'score', 'by': 1}]},"
                           "{'on': 'press', 'key': 'right', 'do': [{'add': 'score', 'by': 10}]}]}]",
                           "{'kind': 'table'}"),
                      upright);
        const QRectF left = m_visit.boxOf("#leftButtons > div");
        QVERIFY(QRectF(0, 0, upright.width() / 2.0, upright.height()).contains(left));
        m_visit.touch({{0, left.center()}, {1, button(1)}});
        m_visit.runFrames(2);
        QCOMPARE(m_visit.state()["score"], 11);
    }

    void theThrottleSetsASpeedAndFindsTheStop()
    {
        m_visit.resize(upright, 1, true);
        QCOMPARE(m_visit.play(m_visit.publish({}, "voyage.html", GameId::Dangerous)), "");
        m_visit.tapAt(m_visit.placeOf("Free flight").center());
        QVERIFY(m_visit.text().contains("Dock") && !m_visit.text().contains("Faster"));
        const QRectF throttle = m_visit.boxOf(".throttle");
        const auto speedAt = [&](double down) {
            m_visit.tapAt(throttle.topLeft() + QPointF(throttle.width() / 2, down * throttle.height()), 25);
            return QRegularExpression(R"((-?\d+) m/s)").match(m_visit.words()).captured(1).toDouble();
        };
        const double top = Settings().number("dangerous.topSpeed");
        SW_NEAR(speedAt(1.0 / 3), top / 2, top / 20);
        SW_NEAR(m_visit.boxOf(".throttle .knob").center().y(), throttle.top() + throttle.height() / 3, 5);
        QCOMPARE(speedAt(0.63), 0);
    }

    void anUprightPhoneIsAskedToTurnOnlyForAWideGame()
    {
        m_visit.resize(upright, 1, true);
        for (const bool isWide : {true, false}) {
            QCOMPARE(m_visit.play(m_visit.publish(game(isWide ? "" : "'field': {'width': 600, 'height': 900}"))), "");
            QCOMPARE(m_visit.words().contains("Turn the phone"), isWide);
        }
    }

    void thumbsWinTheCampaignsFirstLevel()
    {
        startOnAPhone(preset("campaign"), upright.transposed());
        const QPointF stick = m_visit.boxOf("#stick").center();
        const QPointF fire = button(1);
        // Five times a second, the left thumb points a little ahead of the nearest rock.
        for (int glance = 0; glance < 5 * 120 && m_visit.body("asteroid").isObject(); ++glance) {
            const Vec ship = vecOf(m_visit.body()["position"]);
            Vec nearest(infinity, 0);
            for (const QJsonValue body : m_visit.state()["bodies"].toArray()) {
                const Vec way = vecOf(body["position"]) - ship;
                const Vec ahead = way + vecOf(body["velocity"]) * (0.1 + length(way) / 600);
                if (body["kind"] == "asteroid" && length(ahead) < length(nearest))
                    nearest = ahead;
            }
            m_visit.touch({{0, stick + toPoint(direction(heading(nearest)) * 50.0)}, {1, fire}});
            m_visit.runFrames(1, 200);
        }
        m_visit.touch({});
        m_visit.runFrames(30, 200);
        QVERIFY2(m_visit.words().contains("The Belt"), qPrintable(m_visit.words()));
    }
};

SW_TEST(ControlsTest)

} // namespace
} // namespace sw

#include "ControlsTest.moc"
