#include "app/sound/Output.h"
#include "tests/app/Studio.h"
#include "tests/support/Scratch.h"
#include "tests/support/Test.h"

#include <QAudioDevice>
#include <QMediaDevices>
#include <QPainter>

namespace sw {
namespace {

using namespace std::chrono_literals;

class ClockTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theFrameRateDoesNotChangeTheGame_data()
    {
        QTest::addColumn<int>("rate");
        for (const int rate : {30, 60, 144})
            QTest::addRow("%d", rate) << rate;
    }

    void theFrameRateDoesNotChangeTheGame()
    {
        QFETCH(int, rate);
        Studio studio(preset("studio"));
        tap(Qt::Key_Return);
        Flight reference(studio.project());
        reference.world = studio.world();
        reference.run(600, {.turn = -1, .thrust = true});

        hold(Qt::Key_Up);
        hold(Qt::Key_Left);
        const auto timeOf = [rate](int frame) { return std::chrono::nanoseconds(1s) * frame / rate; };
        for (int frame = 0; frame < 10 * rate; ++frame) {
            studio.window.host().advance(timeOf(frame + 1) - timeOf(frame));
            QImage image(64, 48, QImage::Format_RGB32);
            QPainter painter(&image);
            studio.window.host().paint(painter);
        }
        QCOMPARE(studio.world().tick, 600);
        QCOMPARE(stateHash(studio.world()), stateHash(reference.world));
    }

    void theGameDoesNotRaceAfterAStall()
    {
        Studio studio;
        QCOMPARE(studio.window.host().advance(5s), 1);
        QCOMPARE(studio.window.host().advance(17ms), 1);
    }

    void theGameRunsWhileTheCanvasShows()
    {
        MainWindow window;
        showAndActivate(window);
        QTRY_VERIFY_WITH_TIMEOUT(window.player().asteroids().session().world().tick > 5, 60'000);
    }

    void pauseHoldsTheGameAndAStepIsOneTick()
    {
        Studio studio;
        tap(Qt::Key_Return);
        studio.run(5);
        tap(Qt::Key_P);
        studio.run(5);
        QCOMPARE(studio.screen(), Screen::Pause);
        tap(Qt::Key_F6);
        studio.run(5);
        QCOMPARE(studio.world().tick, 6);
        tap(Qt::Key_F5);
        studio.run(1);
        QCOMPARE(studio.world().tick, 7);
        tap(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(studio.world().tick, 0);
    }

    /// The tests' home has no sound server in it.
    void theGameGoesOnWithNoSoundDevice()
    {
        const Scratch scratch;
        qputenv("PULSE_SERVER", "unix:" + QFile::encodeName(scratch.path("absent")));
        if (!QMediaDevices::audioOutputs().isEmpty())
            QSKIP("This system's sound device cannot be hidden");
        Studio studio;
        Mixer &mixer = studio.window.player().mixer();
        const auto holdsSound = [&mixer] {
            std::array<float, 8> samples{}; // So few that listening never uses a sound up.
            mixer.render(samples, 48'000);
            return std::ranges::any_of(samples, [](float sample) { return sample != 0; });
        };
        tap(Qt::Key_Return);
        tap(Qt::Key_Space);
        studio.run(20);
        QVERIFY(holdsSound());

        // Sounds that nobody can hear are dropped, at the start and from then on, and do not wait for a device.
        const Output output(mixer);
        QTRY_VERIFY(!holdsSound());
        tap(Qt::Key_Space);
        studio.window.host().findChild<QTimer *>({}, Qt::FindDirectChildrenOnly)->start();
        QTRY_COMPARE(studio.count(EventType::Fired), 2);
        QTRY_VERIFY(!holdsSound());
        const std::int64_t tick = studio.world().tick;
        QTRY_VERIFY(studio.world().tick > tick);
    }
};

SW_TEST(ClockTest)

} // namespace
} // namespace sw

#include "ClockTest.moc"
