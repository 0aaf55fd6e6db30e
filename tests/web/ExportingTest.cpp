#include "engine/formats/ReplayFile.h"
#include "engine/formats/web/PageBlock.h"
#include "engine/formats/web/PageWriter.h"
#include "tests/app/files/Filed.h"
#include "tests/support/RockField.h"
#include "tests/support/Test.h"

#include <QDesktopServices>
#include <QDir>
#include <QImage>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>

namespace sw {
namespace {

class ExportingTest : public QObject
{
    Q_OBJECT

    QUrl m_opened;

public Q_SLOTS:
    void openInABrowser(const QUrl &url) { m_opened = url; }

private Q_SLOTS:
    void theMenuWritesThePageAndOffersToOpenIt()
    {
        Filed studio;
        QDesktopServices::setUrlHandler("file", this, "openInABrowser");
        studio.window.player().choose(GameId::Dangerous);
        studio.answers.expectFileDialog(studio.path("out"));
        studio.answers.expect("Open in the Browser");
        studio.choose("Export as a Web Page…");
        QDesktopServices::unsetUrlHandler("file");
        QCOMPARE(m_opened, QUrl::fromLocalFile(studio.path("out.html")));
        QVERIFY(readPageBlock(studio.read("out.html"), "about").value_or("").contains("dangerous"));
    }

    void aPageOpensAsItsProjectAndIsNeverSavedOver()
    {
        Filed studio;
        Project project = preset("campaign");
        project.title = "</script> id=\"starwright-project\">";
        const QByteArray page = writePage(project, GameId::Asteroids).bytes;
        QVERIFY(studio.window.files().open(studio.write("game.html", page)));
        QCOMPARE(writeProject(studio.project()), writeProject(project));
        studio.answers.expectFileDialog(studio.path("back.json"));
        studio.choose("Save");
        QVERIFY(studio.read("game.html") == page && studio.read("back.json").toStdString() == writeProject(project));

        for (const QByteArray &other : {QByteArray("<p>Hello"), page.left(page.indexOf("\"levels\""))}) {
            studio.answers.expect("OK");
            QVERIFY(!studio.window.files().open(studio.write("other.html", other)));
            QVERIFY(studio.answers.lastMessage.contains("holds no Starwright game"));
        }
    }

    void onlyAHeavyProjectGetsAWarning()
    {
        const auto warning = [](const Project &project, GameId game = GameId::Asteroids) {
            return writePage(project, game).warning;
        };
        for (const char *name : {"studio", "campaign", "arcade", "endless", "swarm"})
            QCOMPARE(warning(preset(name)), "");
        QVERIFY(warning(rockField(20'000)).contains("bodies at once"));
        QCOMPARE(warning(rockField(20'000), GameId::Dangerous).contains("bodies at once"), false);

        Project ornate = scene(std::vector(40, squareAt({0, 0}, 1)));
        ornate.shapes.front().edit().paths.push_back({std::vector(19'000, Vec(0, 0))});
        QVERIFY(warning(ornate).contains("points in all"));
        Project sculpted;
        sculpted.meshes.emplace_back(Mesh{.name = "bust",
                                          .vertices = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}},
                                          .faces = std::vector(700'000, Mesh::Face{0, 1, 2})});
        QVERIFY(warning(sculpted, GameId::Dangerous).contains("over 5 MB"));
    }

    void theCommandTakesAProjectOrAReplay()
    {
        const Scratch scratch;
        QProcess process;
        process.setWorkingDirectory(scratch.folder());
        process.setEnvironment({"LANGUAGE=en", "PATH="});
        const auto run = [&process](const char *arguments) {
            process.start(STARWRIGHT_PROGRAM, QProcess::splitCommand(QString(arguments)));
            process.waitForFinished(-1);
            return process.exitCode();
        };
        QCOMPARE(run("convert preset:campaign game.html"), 0);
        QCOMPARE(run("convert game.html back.json"), 0);
        QCOMPARE(scratch.read("back.json").toStdString(), writeProject(preset("campaign")));
        QCOMPARE(run("simulate --ticks 90 --record replay.json"), 0);
        QCOMPARE(run("convert replay.json replay.html"), 0);
        QCOMPARE(readPageBlock(scratch.read("replay.html"), "replay"), scratch.read("replay.json"));
        QCOMPARE(run("convert replay.json wrong.html --game dangerous"), 2);
        scratch.write("altered.json", scratch.read("replay.json").replace("\"seed\": \"1\"", "\"seed\": \"2\""));
        QCOMPARE(run("convert altered.json wrong.html"), 1);
        QVERIFY(process.readAllStandardError().contains("altered or damaged") && scratch.read("wrong.html").isEmpty());
        scratch.write("heavy.json", writeProject(rockField(20'000)));
        QCOMPARE(run("convert heavy.json heavy.html"), 0);
        QVERIFY(process.readAllStandardError().contains("heavy.html: warning") &&
                !scratch.read("heavy.html").isEmpty());
    }

    void aZipHoldsThePageAndACover()
    {
        const Scratch scratch;
        for (const GameId game : {GameId::Asteroids, GameId::Dangerous}) {
            const QString zip = scratch.write("game.zip", writePage(preset("campaign"), game, {}, PageForm::Zip).bytes);
            QCOMPARE(QProcess::execute("unzip", {"-qo", zip, "-d", scratch.folder()}), 0);
            QCOMPARE(scratch.read("index.html"), writePage(preset("campaign"), game).bytes);
            const QImage cover(scratch.path("cover.png"));
            QCOMPARE(cover.size(), QSize(630, 500));
            QVERIFY(cover.convertToFormat(QImage::Format_Indexed8).colorCount() > 20);
        }
        QCOMPARE(QProcess::execute(STARWRIGHT_PROGRAM, {"convert", "preset:lander", scratch.path("lander.zip")}), 0);
        QCOMPARE(QProcess::execute("unzip", {"-qo", scratch.path("lander.zip"), "-d", scratch.folder()}), 0);
        QVERIFY(scratch.read("index.html").contains("<title>Soft Landing"));

        Filed studio;
        studio.answers.expectFileDialog(studio.path("out"));
        studio.answers.expect("OK");
        studio.choose("Zip for a Game Jam…");
        QVERIFY(studio.read("out.zip").startsWith("PK"));
    }

    void eachGameHasItsOwnIcon()
    {
        const auto iconIn = [](const char *name) {
            const QString page = writePage(preset(name), GameId::Asteroids).bytes;
            const QString base64 = QRegularExpression("image/png;base64,([^\"]+)").match(page).captured(1);
            return QImage::fromData(QByteArray::fromBase64(base64.toLatin1()));
        };
        QVERIFY(!iconIn("lander").isNull() && iconIn("lander") != iconIn("campaign"));
    }

    void thePageCarriesTheLicenceAndTheNoticesInAComment()
    {
        const QByteArray page = writePage({}, GameId::Asteroids).bytes;
        const QByteArray rest = page.sliced(page.indexOf("<!--\nThe game in this page") + 1);
        for (const char *words :
             {"the Starwright authors", "Permission is hereby granted", "G-Truc", "Rich Felker", "SunPro", "Nuxi"})
            QVERIFY2(rest.left(rest.indexOf("-->")).contains(words), words);
    }

    void everyTextOfThePageIsTranslated()
    {
        const QByteArray page = writePage({}, GameId::Asteroids).bytes;
        const QJsonObject russian = QJsonDocument::fromJson(readPageBlock(page, "texts").value())["ru"].toObject();
        QString sources;
        for (const QFileInfo &entry : QDir(SOURCE_FOLDER "/app/web/page").entryInfoList(QDir::Files)) {
            QFile file(entry.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            sources += QString::fromUtf8(file.readAll());
        }
        int count = 0;
        for (const QRegularExpressionMatch &text :
             QRegularExpression(R"((?|\btr\('([^']+)'|data-tr[ a-z]*>([^<]+)))").globalMatch(sources)) {
            QVERIFY2(russian.contains(text.captured(1)), qPrintable(text.captured(1)));
            ++count;
        }
        QVERIFY(count > 10);
    }
};

SW_TEST(ExportingTest)

} // namespace
} // namespace sw

#include "ExportingTest.moc"
