// Walks every screen of both games with a finger, at five sizes and in both languages. To look at them, set
// SCREENS_FOLDER to a folder, which then gets a picture of each.
#include "engine/formats/web/PageTexts.h"
#include "engine/json/ReplayJson.h"
#include "engine/player/dangerous/Logbook.h"
#include "tests/engine/player/Console.h"
#include "tests/web/Visit.h"

#include <QDir>

namespace sw {
namespace {

constexpr double finger = 44;
constexpr double letter = 12;
constexpr double slack = 0.05; ///< CSS pixels of rounding.

/// A game that ends at once, with as much on its screens as a designer is likely to put there.
Project wordyGame()
{
    Project project = shortGame();
    project.title = "The Long Night of the Moth";
    project.author = "A. Designer";
    project.intro = "The lamp is out, and the rocks are coming.\nHold on until the morning.";
    return project;
}

class ScreensTest : public QObject
{
    Q_OBJECT

    Visit m_visit;
    QString m_language;
    QJsonObject m_catalogue;
    QRectF m_safe;
    QStringList m_faults;

    /// A text in the page's language, up to its first argument.
    QString said(const QString &english) const
    {
        return m_catalogue[english][0].toString(english.section(u'|', 0, 0)).section(u'%', 0, 0);
    }

    void choose(const QString &english)
    {
        for (int page = 0; page < 3 && m_visit.placeOf(said(english)).isEmpty(); ++page)
            m_visit.tapAt(m_visit.placeOf(said("More…")).center(), 1);
        const QRectF place = m_visit.placeOf(said(english));
        if (place.isEmpty())
            m_faults += "Nothing says " + english + " in: " + m_visit.words();
        m_visit.touch({{0, place.center()}});
        m_visit.touch({});
        m_visit.runFrames(1, 600); // Or the next tap would be the second of two.
    }

    void press(const QString &selector) { m_visit.tapAt(m_visit.boxOf(selector).center(), 1); }

    /// The page's own buttons and touch controls, in the form of marks.
    QJsonArray controls()
    {
        return m_visit
            .evaluate(
                R"([...document.querySelectorAll('nav > *, .control')].filter(node => node.offsetWidth).map(node => (
                {...node.getBoundingClientRect().toJSON(), type: 'control', text: node.textContent,
                 isRound: getComputedStyle(node).borderRadius === '50%', isCut: node.scrollHeight > node.clientHeight + 1})))")
            .toArray();
    }

    static bool mayOverlap(const QJsonValue &one, const QJsonValue &other)
    {
        if (one["type"] == "control" || other["type"] == "control")
            return one["isRound"].toBool() && other["isRound"].toBool(); // Only the corners of their boxes meet.
        const auto isOn = [](const QJsonValue &text, const QJsonValue &ground) {
            return text["type"] == "text" && ground["type"] != "text" && rectOf(ground).contains(rectOf(text));
        };
        return isOn(one, other) || isOn(other, one);
    }

    /// The screen must say this, and have nothing too small, out of sight or on top of something else.
    void check(const QString &screen, const QString &english)
    {
        QJsonArray marks = m_visit.marks();
        for (const QJsonValue control : controls())
            marks += control;
        const auto fault = [&](const QJsonValue &mark, const QString &what) {
            m_faults += QString("%1: %2 \"%3\" %4").arg(screen, mark["type"].toString(), mark["text"].toString(), what);
        };
        for (qsizetype i = 0; i < marks.size(); ++i) {
            const QJsonValue mark = marks[i];
            const QRectF box = rectOf(mark);
            const QRectF core = box.adjusted(slack, slack, -slack, -slack);
            const bool isPressed = mark["type"] == "target" || mark["type"] == "control";
            if (isPressed && std::min(box.width(), box.height()) < finger - slack)
                fault(mark, "is too small for a finger");
            if (mark["type"] == "text" && mark["letter"].toDouble() < letter - slack)
                fault(mark, "is too small to read");
            if (!m_safe.contains(core) || mark["isCut"].toBool())
                fault(mark, "is cut off");
            for (qsizetype j = 0; j < i; ++j) {
                if (core.intersects(rectOf(marks[j])) && !mayOverlap(mark, marks[j]))
                    fault(mark, "meets " + marks.at(j)["type"].toString() + ' ' + marks.at(j)["text"].toString());
            }
        }
        const QString words = m_visit.words();
        if (!words.contains(said(english)))
            m_faults += screen + " does not say " + english;
        for (const char *jargon : {" tick", "pilot", "As it was", "Watch number", "settings", "Enter", "Esc"}) {
            if (words.contains(jargon))
                m_faults += screen + " says " + jargon;
        }
        if (const QString folder = qEnvironmentVariable("SCREENS_FOLDER"); !folder.isEmpty())
            m_visit.screenshot().save(QDir(folder).filePath(QTest::currentDataTag() + (' ' + screen) + ".png"));
    }

    void walkAShortGame()
    {
        QCOMPARE(m_visit.play(m_visit.served("short.html")), "");
        choose("Tap here to start");
        m_visit.runFrames(25, 100);
        check("initials", "OK");
        for (const char *item : {"OK", "OK", "Done"})
            choose(item);
        check("end", "Play again");
        choose("Rewind");
        check("rewound", "Paused");

        // A full top ten.
        m_visit.evaluate(R"({
            const table = Object.keys(localStorage).find(key => key.endsWith('/scores/size')).replace(/size$/, '');
            for (let place = 1; place <= 10; ++place) {
                localStorage[`${table}${place}/initials`] = '["WWW"]';
                localStorage[`${table}${place}/score`] = `["${200000 - place}"]`;
            }
            localStorage[`${table}size`] = '["10"]';
        })");
        QCOMPARE(m_visit.play(m_visit.served("short.html")), "");
        check("title-with-scores", "Tap here to start");

        QCOMPARE(m_visit.play(m_visit.served("friend.html")), "");
        check("replay", "Replay");
        m_visit.runFrames(25, 100);
        check("replay-over", "Your friend scored %1");
        choose("Race your friend");
        check("race", "Friend %1");
    }

    void walkThePresets()
    {
        for (const QString name : {"salvage", "duel", "lander"}) {
            const Project project = preset(qPrintable(name));
            m_catalogue = playersCatalogues(GameId::Dangerous, writeProject(project).c_str())[m_language].toObject();
            QCOMPARE(m_visit.play(m_visit.served(name + ".html")), "");
            check(name + "-title", "Tap here to start");
            choose("Tap here to start");
            check(name, QString::fromStdString(project.levels.front()->hint));
        }
        press("#pause");
        check("pause", "Paused");
    }

    void walkDangerous()
    {
        const QUrl page = m_visit.served("voyage.html");
        QCOMPARE(m_visit.play(page), "");
        choose("Start a voyage");
        const Career worn{
            .credits = 25'000, .fuel = 65, .shield = 400, .cargo = {3}, .upgrades = {0, 0, 0, 1}, .paid = {60}};
        m_visit.evaluate("localStorage[Object.keys(localStorage).find(key => key.endsWith('voyage/saved'))] = '[\"" +
                         QString::fromStdString(writeCareer(worn)) + "\"]'");
        QCOMPARE(m_visit.play(page), "");
        check("voyage-title", "New voyage");
        choose("Continue at %1, with %2");
        check("station", "Docked at %1");
        choose("Market");
        choose("Kelp meal");
        check("market", "Sell %1 t for %2");
        choose("Back|in a menu");
        choose("Upgrades");
        check("upgrades", "Price");
        choose("Back|in a menu");
        choose("Contracts");
        choose("Deliver a parcel to %1");
        check("contracts", "Tap again to confirm");
        choose("Deliver a parcel to %1");
        choose("Chart");
        check("chart", "Fuel needed: %1");
        choose("Close");
        choose("Launch");
        check("flight", "Tap Jump to go to %1");
        press("#pause");
        check("voyage-pause", "Paused");
        choose("Title screen");
        check("question", "All since the voyage was last saved will be lost");
    }

private Q_SLOTS:
    void initTestCase()
    {
        Console console(wordyGame());
        console.tap(Key::Return);
        console.run(120);
        m_visit.publish(wordyGame(), "short.html");
        m_visit.publish(wordyGame(), "friend.html", GameId::Asteroids,
                        writeReplay(console.stage.session().replay().value()));
        m_visit.publish({}, "voyage.html", GameId::Dangerous);
        for (const char *name : {"salvage", "duel", "lander"})
            m_visit.publish(preset(name), name + QString(".html"));
    }

    void nothingIsTooSmallAndNothingOverlaps_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QMargins>("notch");
        for (const char *language : {"en", "ru"}) {
            for (const auto &[size, notch] : {std::pair(QSize(390, 720), QMargins(0, 0, 0, 34)),
                                              {{375, 553}, {}},
                                              {{844, 390}, {47, 0, 47, 21}},
                                              {{480, 360}, {}},
                                              {{1024, 768}, {}}})
                QTest::addRow("%s %dx%d", language, size.width(), size.height()) << language << size << notch;
        }
    }

    void nothingIsTooSmallAndNothingOverlaps()
    {
        QFETCH(QString, language);
        QFETCH(QSize, size);
        QFETCH(QMargins, notch);
        m_language = language;
        m_catalogue = playersCatalogues(GameId::Dangerous, {})[language].toObject();
        m_safe = QRect({0, 0}, size) - notch;
        m_faults.clear();
        m_visit.begin();
        m_visit.resize(size, qEnvironmentVariableIsSet("SCREENS_FOLDER") ? 2 : 1, true);
        m_visit.call("Emulation.setUserAgentOverride", {{"userAgent", ""}, {"acceptLanguage", language}});
        m_visit.call(
            "Emulation.setSafeAreaInsetsOverride",
            {{"insets", QJsonObject{{"left", notch.left()}, {"right", notch.right()}, {"bottom", notch.bottom()}}}});
        walkAShortGame();
        walkThePresets();
        walkDangerous();
        QVERIFY2(m_faults.isEmpty(), qPrintable(m_faults.join(u'\n')));
        QCOMPARE(m_visit.complaints, QStringList());
    }
};

SW_TEST(ScreensTest)

} // namespace
} // namespace sw

#include "ScreensTest.moc"
