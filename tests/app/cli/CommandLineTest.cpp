#include "engine/json/ProjectWriter.h"
#include "tests/support/Animation.h"
#include "tests/support/Scenes.h"
#include "tests/support/Scratch.h"
#include "tests/support/Test.h"

#include <QCryptographicHash>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <sys/stat.h>

namespace sw {
namespace {

struct Finished {
    int status;
    QByteArray out;
    QByteArray err;

    QJsonDocument json() const { return QJsonDocument::fromJson(out); }
};

/// Runs the built program with no display, in a folder.
Finished run(const Scratch &scratch, const QString &arguments, const QHash<QString, QString> &variables = {})
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char *variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(variable);
    environment.insert("LANGUAGE", "en");
    for (const auto &[name, value] : variables.asKeyValueRange())
        environment.insert(name, value);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(scratch.folder());
    process.start(STARWRIGHT_PROGRAM, QProcess::splitCommand(arguments));
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

class CommandLineTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void checkWarnsOfALevelThatCannotBeClearedAndStillSucceeds()
    {
        const Scratch scratch;
        scratch.write("a.json", gameText("'title': 'a'", "{'kind': 'ship'}", "'goal': {'type': 'clear'}"));
        const Finished checked = run(scratch, "check a.json");
        QCOMPARE(checked.status, 0);
        QVERIFY2(checked.err.startsWith("a.json: warning: levels[0].goal: the goal of"), checked.err);
    }

    void theStatusAndTheMessageNameWhatIsWrong_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("message");
        const auto row = [](const char *arguments, int status, const char *message) {
            QTest::newRow(arguments) << status << QByteArray(message);
        };
        row("check preset:arcade preset:campaign", 0, "");
        row("check preset:studio bad.json", 1, "bad.json: error: field.width");
        row("simulate --hold thrust,jump", 2, "left, right, thrust, fire, special");
        row("simulate --hold fire@40", 2, "as in fire@40-41, not \"fire@40\"");
        row("simulate --hold fire@9-9", 2, "as in fire@40-41");
        row("simulate --pointer 1,nan", 2, "two numbers");
        row("simulate --pointer 1,2,3", 2, "two numbers");
        row("simulate --game dangerous --hold special", 2, "climb, dive");
        row("simulate --game dangerous --clip out.gif", 2, "--clip is for Asteroids");
        row("simulate --players 3", 2, "from 1 to 2");
        row("check lander", 1, "The preset is preset:lander");
        row("check missing.json", 1, "missing.json: error: the file cannot be read");
        row("check preset:nothing", 1, "preset:endless");
        row("check --overlaps preset:studio preset:arcade", 2, "takes one file");
        row("check --method guess", 2, "pixel, exact, circle");
        row("convert bad.json out.json", 1, "field.width");
        row("convert preset:studio no/such/folder.json", 1, "cannot be written");
        row("convert preset:studio out.txt", 2, "out.txt");
        row("convert preset:studio out.png --shape nobody", 2, "nobody");
        row("convert preset:studio out.png --size 100000", 2, "--size takes");
        row("convert preset:studio out.html --game chess", 2, "asteroids, dangerous");
        row("convert preset:studio out.html --shape ship", 2, "a whole game");
        row("convert preset:studio out.json --game dangerous", 2, "must end in .html");
        row("convert bad.json out.html", 1, "field.width");
        row("simulate --ticks 1 --clip no/such/folder.gif", 1, "cannot be written");
        row("convert in.png out.json", 2, "in.png");
        row("convert missing.svg out.json", 1, "the file cannot be read");
        row("convert preset:studio", 2, "IN OUT");
        row("simulate --ticks many", 2, "--ticks takes a whole number");
        row("simulate --level nowhere", 2, "nowhere");
        row("simulate --speed 2", 2, "speed");
        row("simluate bad.json", 2, "neither a command nor a file");
        row("galaxy 9", 2, "galaxies 1 to 8");
        row("play --game chess", 2, "asteroids, dangerous");
        row("play", 1, "no display");
    }

    void theStatusAndTheMessageNameWhatIsWrong()
    {
        QFETCH(int, status);
        QFETCH(QByteArray, message);
        const Scratch scratch;
        scratch.write("bad.json", R"({"format": "starwright", "field": {"width": "wide"}})");
        const Finished outcome = run(scratch, QTest::currentDataTag());
        QCOMPARE(outcome.status, status);
        QVERIFY2(message.isEmpty() ? outcome.err.isEmpty() : outcome.err.contains(message), outcome.err);
        QCOMPARE(outcome.out, "");
        QCOMPARE(QDir(scratch.folder()).entryList(QDir::Files), QStringList{"bad.json"});
    }

    void messagesFollowTheSystemsLanguageAndResultsDoNot()
    {
        const Scratch scratch;
        QVERIFY(run(scratch, "check missing.json", {{"LANGUAGE", "ru"}}).err.contains("ошибка"));
        QCOMPARE(run(scratch, "playtest --games 1 --seconds 5", {{"LANGUAGE", "ru"}}).out,
                 run(scratch, "playtest --games 1 --seconds 5").out);
    }

    void aDisplayThatDoesNotAnswerIsNoCrash()
    {
        const Scratch scratch;
        const Finished outcome = run(scratch, "play", {{"DISPLAY", ":9876"}});
        QVERIFY2(outcome.status == 1 && outcome.err.contains("no display"), outcome.err);
        QCOMPARE(run(scratch, "--version", {{"DISPLAY", ":9876"}}).status, 0);
    }

    void aWaylandUserWithoutThePluginIsToldItsPackage()
    {
        const Scratch scratch;
        // A qt.conf beside the program says where Qt's plugins are, and this one hides them.
        scratch.write("qt.conf", "[Paths]\nPlugins = none\n");
        QVERIFY(QFile::copy(STARWRIGHT_PROGRAM, scratch.path("starwright")));
        for (const QString display : {"WAYLAND_DISPLAY", "DISPLAY"}) {
            QProcess process;
            process.setEnvironment({display + "=:9876"});
            process.start(scratch.path("starwright"), {"play"});
            QVERIFY(process.waitForFinished() && process.exitCode() == 1);
            QCOMPARE(process.readAllStandardError().contains("qt6-wayland"), display == "WAYLAND_DISPLAY");
        }
    }

    void aClipIsTheLastTenSecondsOrAllOfAShorterGame()
    {
        const Scratch scratch;
        QCOMPARE(run(scratch, "simulate --ticks 90 --clip short.gif").out, run(scratch, "simulate --ticks 90").out);
        QCOMPARE(Animation(scratch.read("short.gif")).milliseconds(), 1'500);
        scratch.write("calm.json", writeProject(scene({squareAt({0, 0}, 20, {20, 0})})));
        QCOMPARE(run(scratch, "simulate calm.json --ticks 1200 --clip long.gif").status, 0);
        const Animation clip(scratch.read("long.gif"));
        QCOMPARE(clip.milliseconds(), 10'000);
        QVERIFY(qGray(clip.frames.front().pixel(320 + 220 * 640 / 1024, 240)) > 60);
    }

    void convertGoesByTheExtensions()
    {
        const Scratch scratch;
        scratch.write("a.svg", "<svg><text>I</text></svg>");
        scratch.write("list.txt", "ship = [(0, -1), (1, 1), (-1, 1)]");
        QCOMPARE(run(scratch, "convert a.svg list.txt").status, 2);
        for (const char *files : {"list.txt list.json", "a.svg б.JSON", "б.JSON c.SVG", "c.SVG d.json", "d.json e.obj",
                                  "e.obj f.json", "d.json g.png --size 40"}) {
            const Finished outcome = run(scratch, QString("convert ") + files);
            QVERIFY2(outcome.status == 0 && outcome.err.isEmpty(), outcome.err);
        }
        QCOMPARE(scratch.read("d.json"), scratch.read("б.JSON"));
        QCOMPARE(QJsonDocument::fromJson(scratch.read("f.json"))["meshes"][0].toObject().keys(),
                 (QStringList{"colours", "faces", "name", "vertices"}));
        QCOMPARE(QImage(scratch.path("g.png")).size(), QSize(40, 40));
        QCOMPARE(run(scratch, "convert f.json h.svg").status, 1);
    }

    void overlapsFollowTheMethod()
    {
        // The second square is one unit into the first. The third is clear of it, but within its circle.
        const Scratch scratch;
        scratch.write("a.json",
                      writeProject(scene({squareAt({0, 0}, 10), squareAt({19, 0}, 10), squareAt({-24, 0}, 10)})));
        QCOMPARE(run(scratch, "check a.json --overlaps").json().toJson(QJsonDocument::Compact), R"({"scene":[[0,1]]})");
        QCOMPARE(run(scratch, "check a.json --overlaps --method circle").json().toJson(QJsonDocument::Compact),
                 R"({"scene":[[0,1],[0,2]]})");
    }

    void convertIsOpenAndSave()
    {
        const Scratch scratch;
        scratch.write("list.json", "[[0,-1],[1,1],[-1,1]]");
        QCOMPARE(run(scratch, "convert list.json once.json").status, 0);
        QCOMPARE(run(scratch, "convert once.json twice.json").status, 0);
        QCOMPARE(QJsonDocument::fromJson(scratch.read("once.json"))["shapes"][0]["paths"][0]["points"][2],
                 QJsonArray({-1, 1}));
        QCOMPARE(scratch.read("twice.json"), scratch.read("once.json"));
    }

    void simulatePrintsTheLiveBodiesAsALevelWould()
    {
        const Scratch scratch;
        scratch.write("a.json", writeProject(scene({shipAt({0, 300}), squareAt({0, 0}, 10, {60, 0})})));
        const QJsonDocument result = run(scratch, "simulate a.json --level scene --ticks 90").json();
        QCOMPARE(result.object().keys(),
                 QStringList({"bodies", "counters", "ending", "hash", "lives", "players", "score", "tick"}));
        QCOMPARE(result["tick"], 90);
        QCOMPARE(result["lives"], 3);
        QCOMPARE(result["bodies"][1]["shape"], "square");
        QCOMPARE(result["bodies"][1]["position"], QJsonArray({90, 0}));
    }

    void simulateHoldsKeysAndPrintsCountersPlayersAndTheEnding()
    {
        const Scratch scratch;
        scratch.write(
            "a.json",
            gameText(
                "'counters': [{'name': 'own'}, {'name': 'all', 'per': 'game'}],"
                "'kinds': [{'name': 'boss', 'health': 7}, {'name': 'ship', 'rules': ["
                "{'on': 'thrust', 'do': [{'add': 'own', 'by': 1}]}, {'on': 'special', 'do': [{'add': 'all', 'by': 1}]},"
                "{'on': 'when', 'if': [['own', '>=', 20]], 'do': [{'end': 'win'}]}]}]",
                "{'kind': 'boss'}"));
        const Finished held = run(scratch, "simulate a.json --players 2 --hold thrust,special --record r.json");
        const QJsonDocument result = held.json();
        QVERIFY(result["ending"] == "won" && result["tick"] == 20 && result["counters"]["all"] == 1);
        QVERIFY(result["players"][0]["counters"]["own"] == 20 && result["players"][1]["counters"]["own"] == 0);
        QVERIFY(result["bodies"][0]["kind"] == "boss" && result["bodies"][0]["health"] == 7);
        QCOMPARE(run(scratch, "verify r.json").out, held.out);
        QCOMPARE(run(scratch, "simulate a.json --ticks 30").json()["ending"], "playing");
    }

    void simulateHoldsKeysForSomeTicksAndPoints()
    {
        const Scratch scratch;
        scratch.write(
            "a.json",
            gameText("'counters': [{'name': 'shots'}], 'kinds': [{'name': 'bat', 'control': 'rules', 'rules': ["
                     "{'on': 'always', 'do': [{'add': 'x', 'by': 'stick.x'}, {'add': 'y', 'by': 'stick.y'}]},"
                     "{'on': 'press', 'key': 'fire', 'do': [{'add': 'shots', 'by': 'pointer.x'}]}]}]",
                     "{'kind': 'bat'}"));
        const Finished held = run(scratch, "simulate a.json --ticks 60 --pointer -7,3 --record r.json "
                                           "--hold right@0-30,up@5-7,down@50-99,fire@40-41,fire@41-50");
        QCOMPARE(held.json()["bodies"][0]["position"], (QJsonArray{30, 8}));
        QCOMPARE(held.json()["players"][0]["counters"]["shots"], -14);
        QCOMPARE(run(scratch, "verify r.json").out, held.out);
    }

    void aSeedAndAPilotGiveOneGame()
    {
        const Scratch scratch;
        const Finished first = run(scratch, "simulate --pilot expert --seed 7");
        QCOMPARE(first.json()["tick"], 3600);
        QVERIFY(first.json()["score"].toInt() > 1000);
        QCOMPARE(run(scratch, "simulate preset:studio --pilot expert --seed 7").out, first.out);
        QVERIFY(run(scratch, "simulate --pilot expert --seed 8").json()["hash"] != first.json()["hash"]);
    }

    void verifyPrintsWhatSimulateDidOrNamesATick()
    {
        const Scratch scratch;
        const Finished played =
            run(scratch, "simulate preset:campaign --level Duel --pilot average --ticks 500 --record a.json");
        QCOMPARE(run(scratch, "verify a.json").out, played.out);
        scratch.write("b.json", scratch.read("a.json").replace(played.json()["hash"].toString().toLatin1(), "0"));
        const Finished altered = run(scratch, "verify b.json");
        QVERIFY(altered.status == 1 && altered.out.isEmpty() && altered.err.contains("tick 500"));
        QVERIFY(run(scratch, "check a.json").err.contains("is a replay"));
    }

    void aPlaytestsRowsAreSimulatesGamesWhateverTheJobs()
    {
        const Scratch scratch;
        const QByteArray csv = run(scratch, "playtest preset:arcade --games 6 --seed 40 --jobs 1").out;
        QCOMPARE(run(scratch, "playtest preset:arcade --games 6 --seed 40 --jobs 5").out, csv);
        const QByteArrayList rows = csv.split('\n');
        QCOMPARE(rows.size(), 20);
        QVERIFY(rows[0].startsWith("seed,pilot,score,seconds,"));
        const int score =
            run(scratch, "simulate preset:arcade --seed 41 --pilot novice --ticks 99999").json()["score"].toInt();
        QVERIFY2(rows[4].startsWith("41,novice," + QByteArray::number(score) + ','), rows[4]);

        // These pilots use the sticks, auto-fire and the special key.
        for (const QString &name : {QString("fortress"), QString("salvage")}) {
            const QString game = " preset:" + name + " --pilot novice";
            const QByteArrayList row =
                run(scratch, "playtest --games 1 --seconds 15" + game).out.split('\n')[1].split(',');
            const QString ticks = QString::number(std::lround(60 * row[3].toDouble()));
            QCOMPARE(run(scratch, "simulate --ticks " + ticks + game).json()["score"].toInt(), row[2].toInt());
        }
    }

    void balanceWritesWhatItFindsOrFailsWithTheNearestResultAndNamesStayTextInCsv()
    {
        const Scratch scratch;
        scratch.write("a.json",
                      R"({"format": "starwright", "version": 2, "levels": [{"name": "=a,\u0022b", "spawn": false}],
            "kinds": [{"name": "ship", "rules": [{"on": "every", "seconds": 0.5, "do": [{"end": "lose"}]}]}]})");
        const Finished found = run(scratch, "balance a.json --vary ship.rules[0].seconds --length 2 --output b.json");
        QCOMPARE(found.status, 0);
        QVERIFY(found.json()["interval"][0].toDouble() >= 1.8 && found.json()["interval"][1].toDouble() <= 2.2);
        SW_NEAR(run(scratch, "simulate b.json --ticks 999").json()["tick"].toDouble(),
                60 * found.json()["value"].toDouble(), 1);

        const Finished missed = run(scratch, "balance a.json --vary ship.rules[0].seconds --wins 50 --output c.json");
        QVERIFY(missed.status == 1 && missed.err.contains("out of reach") && missed.json()["wins"] == 0);
        QVERIFY(!QFile::exists(scratch.path("c.json")));
        const Finished misspelt = run(scratch, "balance a.json --vary ship.trust --wins 50");
        QVERIFY(misspelt.status == 2 && misspelt.err.contains("ship.thrust"));

        QVERIFY(run(scratch, "playtest a.json --games 1 --pilot expert").out.endsWith(",\"'=a,\"\"b\",,1\n"));
    }

    void theFirstGalaxyIsElites()
    {
        const QByteArray csv = run(Scratch(), "galaxy 1").out;
        QCOMPARE(csv.split('\n')[1], "0,Tibedied,2,90,1,2,8,36,11520,4610");
        // This is the hash of the published table of all 256 systems.
        QCOMPARE(QCryptographicHash::hash(csv, QCryptographicHash::Sha1).toHex(),
                 "658b2cc57bae99515a8db08ccadf6bd919a4eb1b");
    }

    void aHeapThatUsesUpTheCollisionBudgetGetsAWarning()
    {
        const Scratch scratch;
        std::vector<PlacedBody> bodies(4'000, squareAt({200, 0}, 5));
        bodies.insert(bodies.end(), 4'000, bulletAt({200, 0}, {0, 0}));
        scratch.write("heap.json", writeProject(scene(bodies)));
        for (const char *command :
             {"simulate heap.json --ticks 1", "playtest heap.json --games 1 --pilot novice --seconds 1"}) {
            const Finished outcome = run(scratch, command);
            QVERIFY2(outcome.status == 0 && outcome.err.contains("circles decided"), outcome.err);
        }
        QCOMPARE(run(scratch, "simulate --ticks 60").err, "");
    }

    void aPlaytestWarnsOfAFullFieldAndOfControlsThatDoNothing()
    {
        const Scratch scratch;
        scratch.write("full.json",
                      gameText("'kinds': [{'name': 'statue', 'control': 'rules'}, {'name': 'dot', 'rules': "
                               "[{'on': 'start', 'do': [{'spawn': 'dot', 'count': 100}]}]}], "
                               "'rules': [{'on': 'every', 'seconds': 0.1, 'do': [{'end': 'lose'}]}]",
                               "{'kind': 'statue'}, {'kind': 'dot'}"));
        const Finished outcome = run(scratch, "playtest full.json --games 1 --pilot novice");
        QVERIFY2(outcome.err.contains("limit of bodies") && outcome.err.contains("no control"), outcome.err);
    }

    void aScreenshotShowsTheField()
    {
        const Scratch scratch;
        scratch.write("a.json", writeProject(scene({shipAt({0, 300}), squareAt({0, 0}, 100)})));
        QCOMPARE(run(scratch, "simulate a.json --ticks 1 --screenshot a.png").status, 0);
        const QImage image(scratch.path("a.png"));
        QCOMPARE(image.size(), QSize(1024, 768));
        QVERIFY(qGray(image.pixel(612, 384)) > 150 && qGray(image.pixel(512, 384)) < 20);
    }

    void aSimulatedVoyageVerifiesAsItWasPrinted()
    {
        const Scratch scratch;
        const Finished flown =
            run(scratch, "simulate --game dangerous --pilot expert --ticks 4000 --record r.json --screenshot s.png");
        QVERIFY(flown.json()["system"] != "Lave" && flown.json()["credits"] != 200 && flown.json()["tick"] == 4000);
        QVERIFY(scratch.read("s.png").startsWith("\x89PNG"));
        QCOMPARE(run(scratch, "verify r.json").out, flown.out);
        scratch.write("altered.json", scratch.read("r.json").replace("\"credits\": 200", "\"credits\": 900"));
        QVERIFY(run(scratch, "verify altered.json").err.contains("altered or damaged"));
        QCOMPARE(run(scratch, "simulate --game dangerous --hold thrust --ticks 9").json()["docked"], false);
    }

    void aPipeOrADeviceGetsTheBytesAndStaysWhatItIs()
    {
        const Scratch scratch;
        const auto typeOf = [](const QString &path) {
            struct stat file{};
            return stat(qPrintable(path), &file) == 0 ? file.st_mode & S_IFMT : 0;
        };
        QCOMPARE(mkfifo(qPrintable(scratch.path("pipe.json")), 0600), 0);
        QProcess reader;
        reader.start("cat", {scratch.path("pipe.json")});
        QCOMPARE(run(scratch, "convert preset:studio pipe.json").status, 0);
        QCOMPARE(typeOf(scratch.path("pipe.json")), S_IFIFO);
        QVERIFY(reader.waitForFinished());
        QCOMPARE(reader.readAll().toStdString(), writeProject(preset("studio")));

        // The pipe must pass first, since a program that replaces it would replace the device too, if it is run as
        // root.
        QVERIFY(QFile::link("/dev/null", scratch.path("device.json")));
        QCOMPARE(run(scratch, "convert preset:studio device.json").status, 0);
        QCOMPARE(typeOf(scratch.path("device.json")), S_IFCHR);
    }
};

SW_TEST(CommandLineTest)

} // namespace
} // namespace sw

#include "CommandLineTest.moc"
