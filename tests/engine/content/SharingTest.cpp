#include "engine/content/Sharing.h"

#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

using Bodies = std::vector<PlacedBody>;

constexpr std::size_t bytesOfARock = sizeof(PlacedBody) + sizeof(Properties::Entry);

Project rowOfRocks(int count)
{
    Bodies bodies;
    for (int i = 0; i < count; ++i)
        bodies.push_back(squareAt({i, 0}, 1));
    return scene(bodies);
}

class SharingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aListReadsLikeAVectorThroughRandomEditsAndItsCopiesStayAsTheyWere()
    {
        Random random;
        std::vector<std::pair<SharedList<int>, std::vector<int>>> revisions(1);
        for (int round = 0; round < 400; ++round) {
            auto [list, plain] = revisions.back();
            const int at = random.integer(0, static_cast<int>(plain.size()));
            const int erased =
                std::min(random.integer(0, 1) * random.integer(0, 200), static_cast<int>(plain.size()) - at);
            const int inserted = random.integer(0, 1) * random.integer(0, 220);
            const auto change = [&](std::vector<int> &items) {
                items.insert(items.erase(items.begin() + at, items.begin() + at + erased), inserted, round % 3);
            };
            list.edit(change);
            change(plain);
            revisions.emplace_back(list, plain);
            list.push_back(round);
            plain.push_back(round);
            QVERIFY(list != revisions.back().first && list == SharedList(plain));
            revisions.emplace_back(list, plain);
        }
        for (const auto &[list, plain] : revisions) {
            QVERIFY(list.size() == plain.size() && std::ranges::equal(list, plain));
            for (std::size_t i = 0; i < plain.size(); i += 7)
                QCOMPARE(list[i], plain[i]);
        }
    }

    void aSmallEditToALargeLevelKeepsLittleMemory()
    {
        const std::array<std::function<void(Bodies &)>, 5> changes{
            [](Bodies &bodies) { bodies[7'000].values.set(Property::Spin, 1.0); },
            [](Bodies &bodies) { bodies.emplace_back(); }, [](Bodies &bodies) { bodies.emplace(bodies.begin() + 5); },
            [](Bodies &bodies) {
                std::erase_if(bodies, [](const auto &body) { return std::fmod(body.position.x, 9'000) == 0; });
            },
            [](Bodies &bodies) { bodies.erase(bodies.begin() + 100, bodies.begin() + 400); }};
        const Project before = rowOfRocks(20'000);
        for (const auto &change : changes) {
            Project after = before;
            after.levels[0].edit().bodies.edit(change);
            QVERIFY(after != before);
            QVERIFY(bytesApart(before, after) < 700 * bytesOfARock);
            QCOMPARE(&before.levels[0]->bodies[12'000],
                     &*std::ranges::find(after.levels[0]->bodies, Vec(12'000, 0), &PlacedBody::position));
        }
    }

    void whatIsNotSharedIsCountedWhereverItIsInItsList()
    {
        const Project project = rowOfRocks(20'000);
        const std::size_t bodies = 20'000 * bytesOfARock;
        SW_NEAR(bytesApart(project, rowOfRocks(20'000)), bodies, 0.02 * bodies);
        Project reordered = project;
        reordered.levels.emplace(reordered.levels.begin(), Level());
        QCOMPARE(bytesApart(project, reordered), bytesApart(project, project));
    }
};

SW_TEST(SharingTest)

} // namespace
} // namespace sw

#include "SharingTest.moc"
