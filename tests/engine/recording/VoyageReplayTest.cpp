#include "engine/formats/ReplayFile.h"
#include "engine/qt/QtText.h"
#include "tests/support/Test.h"
#include "tests/support/Voyages.h"

namespace sw {
namespace {

class VoyageReplayTest : public QObject
{
    Q_OBJECT

    const GameConfig m_config{Project()};

private Q_SLOTS:
    void aVoyageGivesTheSameHashWithEveryCompiler() { QCOMPARE(hashOfAVoyage(), agreedHashOfAVoyage); }

    void seekingGivesTheStateThatWasPlayed()
    {
        VoyageTimeline timeline = pilotedVoyage(m_config, 2, 120);
        QVERIFY(timeline.world().career.contractsDone > 0);
        const VoyageReplay replay = timeline.wholeReplay().value();
        std::vector<std::uint64_t> hashes{replay.hashes.front()};
        playBack(replay, m_config, [&hashes](const SpaceInput &, const SpaceEvents &, const Voyage &voyage) {
            hashes.push_back(stateHash(voyage));
            return true;
        });
        for (std::int64_t tick = replay.ticks; tick >= 0; tick -= 37) {
            timeline.seek(tick);
            QCOMPARE(stateHash(timeline.world()), hashes[tick]);
        }
    }

    void aFileKeepsTheStartAndEveryKindOfInput()
    {
        const Career career{.system = {2, 9}, .credits = 900, .cargo = {0, 2}, .upgrades = {0, 0, 0, 1}};
        VoyageTimeline timeline(m_config, Departure{Departure::Type::Docked, career, 77});
        const std::vector<SpaceInput> inputs{
            {.order = Order{Order::Type::Buy, 3, 2}},
            {.nextMark = true, .destination = SystemId{5, 200}, .order = Order()},
            {0.3, -1, 0.1, true, true, false, true, false, false, true, ViewDirection::Left},
            {.jump = true, .dock = true}};
        for (const SpaceInput &input : inputs)
            timeline.step(m_config, input, true);
        const QByteArray text = QByteArray::fromStdString(writeReplay(timeline.wholeReplay().value()));
        QCOMPARE(gameOfReplayFile(text), GameId::Dangerous);
        Problems problems;
        const VoyageReplay read = readReplay<DangerousGame>(text, problems).value();
        QVERIFY(problems.empty() && read.career == career);
        QVERIFY(std::ranges::equal(read.runs, inputs, {}, &VoyageReplay::Run::inputs));
        QVERIFY(!playBack(read, GameConfig(read.project)).divergence);

        const auto complaint = [&text](const char *from, const char *to) {
            Problems found;
            return readReplay<DangerousGame>(QByteArray(text).replace(from, to), found) ? QString()
                                                                                        : describe(found, "f").value(0);
        };
        QVERIFY(complaint("\"system\": 200", "\"system\": 256").contains("inputs[1][5].system"));
        QVERIFY(complaint("\"buy\"", "\"steal\"").contains("inputs[0][5].order"));
        QVERIFY(complaint("\"tea\": 2", "\"tea\": -2").contains("career.tea"));
        QVERIFY(!readReplay(text, problems) && describe(problems, "f").value(0).contains("dangerous"));
    }
};

SW_TEST(VoyageReplayTest)

} // namespace
} // namespace sw

#include "VoyageReplayTest.moc"
