#include "tests/editor/Desk.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

QStringList namesIn(const Project &project)
{
    QStringList names;
    for (const Shared<Level> &level : project.levels)
        names += QString::fromStdString(level->name);
    return names;
}

class LevelEditingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void levelsAreAddedCopiedReorderedAndDeleted()
    {
        Desk desk(squareShip(), Place::Panel::Levels);
        click(desk["Add Level"]);
        typeInto(desk["Level name"], "belt");
        click(desk["Copy the level"]);
        click(desk["Play the level earlier"]);
        QCOMPARE(namesIn(desk.project()), (QStringList{"scene", "belt-2", "belt"}));
        LevelId asked = LevelId::None;
        connect(&desk.editor, &Editor::playRequested, [&asked](LevelId level) { asked = level; });
        click(desk["Play This Level"]);
        QCOMPARE(asked, desk.project().levels[1]->id);
        click(desk["Delete the level"]);
        QCOMPARE(namesIn(desk.project()), (QStringList{"scene", "belt"}));
    }

    void gripsSetSizeAngleAndVelocity()
    {
        Desk desk(squareShip({squareAt({0, 0}, 60)}), Place::Panel::Levels);
        const auto body = [&desk] { return desk.project().levels[0]->bodies[0]; };
        desk.clickAt({30, 30});
        desk.dragFrom(desk.tool().grips()[0].position, {-100, 0});
        SW_NEAR(*body().size, 100, 2);
        desk.dragFrom(desk.tool().grips()[1].position, {200, 0});
        QCOMPARE(body().angle, 90);
        desk.dragFrom(desk.tool().grips()[2].position, {0, -300});
        QCOMPARE(body().velocity, Vec(0, -200));
    }

    void theFormChangesEverySelectedBody()
    {
        Desk desk(squareShip({squareAt({-200, 0}, 20), squareAt({200, 0}, 30), shipAt({0, 0})}), Place::Panel::Levels);
        desk.tool().select({0, 1});
        typeInto(desk["Spin, degrees a second"], "45");
        typeInto(desk["Size"], "");
        click(desk["Indestructible"]);
        for (std::size_t i = 0; i < 2; ++i) {
            const PlacedBody &body = desk.project().levels[0]->bodies[i];
            QVERIFY(body.spin == 45 && !body.size && body.traits.indestructible);
        }
        QVERIFY(desk.project().levels[0]->bodies[2] == shipAt({0, 0}));
    }

    void theGoalAndTheSpawningAreSet()
    {
        Desk desk(squareShip(), Place::Panel::Levels);
        pick(desk["Goal"], "Survive");
        typeInto(desk["Goal's target"], "45");
        click(desk["Rocks and saucers arrive by themselves"]);
        const Level &level = *desk.project().levels[0];
        QVERIFY(level.spawn && level.goal == (Goal{GoalType::Survive, 45}));
    }

    void overlapsAtTheStartAreFlagged()
    {
        Desk desk(squareShip({shipAt({0, 0}), squareAt({200, 0}, 30)}), Place::Panel::Levels);
        QCOMPARE(desk.canvas().accessibleDescription(), "");
        desk.dragFrom({200, 0}, {30, 0});
        QCOMPARE(desk.canvas().accessibleDescription(), "2 bodies overlap at the start.");
    }
};

SW_TEST(LevelEditingTest)

} // namespace
} // namespace sw

#include "LevelEditingTest.moc"
