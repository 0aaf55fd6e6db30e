#include "app/sound/Output.h"

#include "tests/support/Test.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTimer>

namespace sw {
namespace {

constexpr int patienceMilliseconds = 30'000;

/// A PulseAudio server in the test's own runtime folder, with one device that plays to nowhere.
class Server
{
public:
    explicit Server(const QString &device = "speakers")
    {
        m_process.start("pulseaudio",
                        {"-n", "--exit-idle-time=-1", "--use-pid-file=true", "-L", "module-native-protocol-unix", "-L",
                         "module-cli-protocol-unix", "-L", "module-null-sink norewinds=1 sink_name=" + device});
        m_isUp = QTest::qWaitFor([] { return !output("pactl", {"info"}).isEmpty(); }, patienceMilliseconds);
    }
    ~Server()
    {
        m_process.terminate();
        m_process.waitForFinished();
    }

    /// Waits for a sample that is not silence.
    bool hearsSound() const
    {
        QProcess recorder;
        recorder.start("parec", {"--device=@DEFAULT_MONITOR@", "--latency-msec=20"});
        const auto isLoud = [&recorder] { return !recorder.readAll().replace('\0', "").isEmpty(); };
        const bool heard = m_isUp && QTest::qWaitFor(isLoud, patienceMilliseconds);
        recorder.kill();
        recorder.waitForFinished();
        return heard;
    }

    /// Returns whether there was one to kill, and it has gone.
    static bool killStream()
    {
        const auto stream = [] { return output("pactl", {"list", "short", "sink-inputs"}).section(u'\t', 0, 0); };
        const QString killed = stream();
        output("pacmd", {"kill-sink-input", killed});
        return !killed.isEmpty() && stream() != killed;
    }

private:
    static QString output(const QString &program, const QStringList &arguments)
    {
        QProcess process;
        process.start(program, arguments);
        process.waitForFinished();
        return process.readAll();
    }

    QProcess m_process;
    bool m_isUp = false;
};

class OutputTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void soundComesBackAfterItsStreamIsKilledOrTheServerRestarts()
    {
        if (QStandardPaths::findExecutable("pulseaudio").isEmpty())
            QSKIP("This needs PulseAudio, which would replace this system's PipeWire.");
        const QByteArray folder = qgetenv("XDG_RUNTIME_DIR") + "/pulse";
        qputenv("PULSE_RUNTIME_PATH", folder);
        qputenv("PULSE_SERVER", "unix:" + folder + "/native");
        qunsetenv("DISPLAY");

        std::optional<Server> server(std::in_place);
        Mixer mixer;
        const Output output(mixer);
        QTimer beeper;
        beeper.callOnTimeout([&mixer] { mixer.play(Patch::of(Sound::Shot, Settings())); });
        beeper.start(100);
        QVERIFY(server->hearsSound());
        QVERIFY(Server::killStream() && server->hearsSound());

        // Qt tries once to connect again, after three seconds.
        for (const int downtime : {0, 4'000}) {
            server.reset();
            QTest::qWait(downtime);
            server.emplace(QString("after%1").arg(downtime));
            QVERIFY(server->hearsSound());
            QVERIFY(Server::killStream() && server->hearsSound());
        }
    }
};

SW_TEST(OutputTest)

} // namespace
} // namespace sw

#include "OutputTest.moc"
