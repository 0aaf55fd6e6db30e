// Opens newly exported pages in a browser whose storage is as the pages of a released version left it.
#include "engine/formats/Files.h"
#include "engine/formats/Import.h"
#include "engine/formats/ReplayFile.h"
#include "tests/web/Visit.h"

#include <QJsonDocument>

namespace sw {
namespace {

const QString release = SOURCE_FOLDER "/tests/released/0.2";

QByteArray releasedStorage()
{
    Problems problems;
    return loadBytes(release + "/localStorage.json", problems).value();
}

/// A game that kept a preset's title. It was played as /lamp/ and as /lamp/index.html.
Project lamp()
{
    const QString list =
        QJsonDocument::fromJson(releasedStorage())[R"(starwright/"/lamp/"/replays/9967dd9f72603e88)"].toString();
    Problems problems;
    return *readReplay(QJsonDocument::fromJson(list.toUtf8())[0].toString().toUtf8(), problems).value().project;
}

class ReleasedPageTest : public QObject
{
    Q_OBJECT

    Visit m_visit;

    void theBestGameScores(int score)
    {
        m_visit.watchTheBestGame();
        for (int i = 0; i < 100 && m_visit.state()["score"] != score; ++i)
            m_visit.runFrames(1, 100);
        QVERIFY(m_visit.words().contains("Replay"));
        QCOMPARE(m_visit.state()["score"], score);
    }

private Q_SLOTS:
    void init()
    {
        m_visit.begin();
        m_visit.folder.write("blank.html", R"(<link rel="icon" href="data:,">)");
        m_visit.open(m_visit.served("blank.html"));
        QVERIFY(m_visit.evaluate("Object.assign(localStorage, " + releasedStorage() + ").length > 0").toBool());
    }
    void cleanup() { QCOMPARE(m_visit.complaints, QStringList()); }

    void aGameFindsItsScoresLevelsAndPreferences()
    {
        const QUrl page = m_visit.publish(loadAsProject(release + "/page.html").project, "moved.html");
        for (int visit = 0; visit < 2; ++visit) {
            QCOMPARE(m_visit.play(page), "");
            QVERIFY2(m_visit.words().contains("ADA, 70"), qPrintable(m_visit.words()));
            QVERIFY(!m_visit.boxOf("#sound[aria-pressed=false]").isEmpty());
            theBestGameScores(70);
        }
        QCOMPARE(m_visit.play(page), "");
        QVERIFY(m_visit.words().contains("Level: Night"));
    }

    void aGameWithAPresetsTitleFindsItsScores()
    {
        QCOMPARE(m_visit.play(m_visit.publish(lamp(), "lamp/index.html")), "");
        QVERIFY2(m_visit.words().contains("TWO, 20") && m_visit.words().contains("ONE"), qPrintable(m_visit.words()));
        theBestGameScores(20);
    }

    void anotherGameAtThatAddressLeavesThemAlone()
    {
        Project other = lamp();
        other.title = "Arcade";
        QCOMPARE(m_visit.play(m_visit.publish(other, "lamp/index.html")), "");
        QVERIFY(!m_visit.words().contains("TWO"));
        aGameWithAPresetsTitleFindsItsScores();
    }

    void aVoyageGoesOn()
    {
        QCOMPARE(m_visit.play(m_visit.publish(lamp(), "voyage/index.html", GameId::Dangerous)), "");
        m_visit.tap("Enter");
        QCOMPARE(m_visit.state()["credits"], 164);
        QVERIFY2(m_visit.words().contains("Deliver a parcel to Zaonce"), qPrintable(m_visit.words()));
    }
};

SW_TEST(ReleasedPageTest)

} // namespace
} // namespace sw

#include "ReleasedPageTest.moc"
