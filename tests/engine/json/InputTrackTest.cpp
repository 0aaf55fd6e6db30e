#include "engine/json/InputTrack.h"

#include "engine/math/Random.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

QString textOf(const InputTrack &track)
{
    return QString::fromStdString(trackNode(track).toBytes());
}

class InputTrackTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void itIsSpeltAsTheManualSays()
    {
        QCOMPARE(textOf({{30, 0}, {12, 1}, {1, -1}, {1, 26}, {2, -500}}), "[1, \"30a11B$a$'F1\"]\n");
        QCOMPARE(textOf({{1, 0.25}, {1, 0.125}, {1, 0.26}}), "[100, \"y#3fc0000000000000a\"]\n");
    }

    void anyValuesReadBackExactly()
    {
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            InputTrack track;
            std::int64_t ticks = 0;
            for (int i = 0; i < 20; ++i) {
                const double rough = random.within(std::array{1.0, 30.0, 1e12}[round % 3]);
                const std::array values{0.0, std::round(rough), std::round(rough * 10) / 10, rough, rough * 1e-310};
                const Stretch stretch{1 + static_cast<std::int64_t>(random.next() % 3) * 60,
                                      values[random.next() % static_cast<std::size_t>(1 + round % 5)]};
                extend(track, stretch);
                ticks += stretch.ticks;
            }
            Problems problems;
            const JsonNode node = trackNode(track);
            QVERIFY(readTrack(JsonCursor(node, {}, problems), ticks, -1e12, 1e12) == track);
        }
    }

    void aDamagedTrackIsRefused()
    {
        const auto faultOf = [](const std::string &text) {
            Problems problems;
            const JsonNode node = JsonNode::line({1, text});
            return readTrack(JsonCursor(node, {}, problems), 10, -1, 1) ? ProblemCode() : problems.at(0).code;
        };
        for (const char *text : {"a8?", "9$", "9#3ff", "9#7ff8000000000000", "9#ghijklmnopqrstuv", "0"})
            QVERIFY2(faultOf(text) == problem::damagedTrack, text);
        for (const char *text : {"", "9", "a10", "99999999999999999999999999"})
            QVERIFY2(faultOf(text) == problem::wrongCount, text);
        QVERIFY(faultOf("aa8") == problem::outOfRange);
        QVERIFY(faultOf(std::string(40, '=') + "z") == problem::damagedTrack);
    }
};

SW_TEST(InputTrackTest)

} // namespace
} // namespace sw

#include "InputTrackTest.moc"
