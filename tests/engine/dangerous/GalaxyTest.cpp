#include "engine/dangerous/StarSystem.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

class GalaxyTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void laveHasItsNeighboursAtTheirDistances()
    {
        const SystemData lave = dataOf({});
        QCOMPARE(lave.name, "Lave");
        std::map<std::string, int> inRange;
        for (const SystemData &system : systemsOf(0)) {
            if (system.id != lave.id && fuelBetween(lave, system) <= fullTank)
                inRange[system.name] = fuelBetween(lave, system);
        }
        const std::map<std::string, int> expected{{"Diso", 36},   {"Leesti", 36}, {"Reorte", 44},
                                                  {"Zaonce", 56}, {"Orerve", 68}, {"Riedquat", 68}};
        QVERIFY(inRange == expected);
    }

    void eachGalaxyTurnsTheBytesOfTheLastByABit()
    {
        // The first system's x and y are the high bytes of the second and the first word: 0x02 and 0x5a.
        const std::array<Vec, galaxyCount> expected{
            {{2, 90}, {4, 180}, {8, 105}, {16, 210}, {32, 165}, {64, 75}, {128, 150}, {1, 45}}};
        for (int galaxy = 0; galaxy < galaxyCount; ++galaxy) {
            const std::vector<SystemData> systems = systemsOf(galaxy);
            QCOMPARE(Vec(systems.front().x, systems.front().y), expected[galaxy]);
            QCOMPARE(dataOf({galaxy, 255}).name, systems.back().name);
        }
    }

    void everySystemHasSeveralPlanetsAndASunThatKeepClearOfEachOtherAndTheStation()
    {
        for (int i = 0; i < galaxyCount * systemsInAGalaxy; ++i) {
            const StarSystem system({i / systemsInAGalaxy, i % systemsInAGalaxy}, i % 3);
            QVERIFY(system.globes.size() >= 4 && system.sun().shines);
            for (const Globe &a : system.globes) {
                QVERIFY(length(a.centre) > a.radius + 20'000);
                for (const Globe &b : system.globes)
                    QVERIFY(&a == &b || length(a.centre - b.centre) > a.radius + b.radius);
            }
        }
    }
};

SW_TEST(GalaxyTest)

} // namespace
} // namespace sw

#include "GalaxyTest.moc"
