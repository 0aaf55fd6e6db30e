#include "engine/formats/gif/Clip.h"

#include "engine/formats/Screenshot.h"
#include "engine/formats/gif/GifWriter.h"
#include "engine/playtest/Crew.h"
#include "engine/recording/Timeline.h"
#include "tests/support/Animation.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

struct Played {
    Played(Project project, int ticks, Crew crew = {Skill::Average, 1})
        : config(std::move(project)), timeline(config, config.project().firstLevel(), 1, 0)
    {
        for (int i = 0; i < ticks; ++i)
            timeline.step(config, crew.decide(timeline.world(), config), true);
    }

    QByteArray clip(int from, int to) const { return writeClip(timeline.history(), config.projectPointer(), from, to); }

    GameConfig config;
    Timeline timeline;
};

/// The largest difference in any channel of any pixel.
int largestDifference(const QImage &a, const QImage &b)
{
    int largest = 0;
    for (qsizetype i = 0; i < a.sizeInBytes(); ++i)
        largest = std::max(largest, std::abs(a.constBits()[i] - b.constBits()[i]));
    return largest;
}

class ClipTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void fiveSecondsOfTheStudioAreSmallAndLoop()
    {
        const QByteArray bytes = Played(preset("studio"), 1'200).clip(900, 1'200);
        const Animation clip(bytes);
        QVERIFY(bytes.size() < 3'000'000 && clip.loopsForEver);
        QCOMPARE(clip.milliseconds(), 5'000);
        QVERIFY(*std::ranges::min_element(clip.delays) >= 20);
    }

    void aBodyMovesAtItsTrueSpeed()
    {
        Project project = scene({squareAt({-300, 100}, 10, {200, 0})});
        project.settings.set("look.glow", 0);
        const Animation clip(Played(project, 180, {}).clip(60, 180));
        int milliseconds = 0;
        for (std::size_t i = 0; i < clip.frames.size(); milliseconds += clip.delays[i++]) {
            const QImage &frame = clip.frames[i];
            const int y = 240 + 100 * 640 / 1024;
            int left = 0;
            while (left < frame.width() && qGray(frame.pixel(left, y)) < 60)
                ++left;
            SW_NEAR(left, 320 + (-110 + 0.2 * milliseconds) * 640 / 1024, 1.6);
        }
        QCOMPARE(milliseconds, 2'000);
    }

    void theGlowSurvivesThePalette()
    {
        Played played(preset("studio"), 600);
        const LevelConfig &config = played.config.forLevel(LevelId::None);
        GifWriter gif(screenshot(played.timeline.world(), config).size());
        std::vector<QImage> pictures;
        for (const int tick : {300, 450, 600, 600}) {
            played.timeline.seek(tick);
            gif.add(pictures.emplace_back(screenshot(played.timeline.world(), config)), 3);
        }
        const Animation clip(gif.finish());
        QCOMPARE(clip.frames.size(), pictures.size());
        for (std::size_t i = 0; i < pictures.size(); ++i)
            SW_NEAR(largestDifference(clip.frames[i], pictures[i]), 0, 32);
    }

    void noTicksGiveOneFrameAndGivingUpGivesNothing()
    {
        QCOMPARE(Animation(Played(preset("studio"), 0).clip(0, 0)).frames.size(), 1U);
        const Played played(preset("studio"), 120);
        std::int64_t last = 0;
        QCOMPARE(
            writeClip(played.timeline.history(), {}, 0, 120, [&last](std::int64_t tick) { return (last = tick) < 9; }),
            "");
        QCOMPARE(last, 9);
    }
};

SW_TEST(ClipTest)

} // namespace
} // namespace sw

#include "ClipTest.moc"
