#include "editor/shapes/Frames.h"
#include "editor/shapes/Library.h"
#include "editor/shapes/ShapesPanel.h"
#include "engine/formats/Files.h"
#include "tests/editor/Desk.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

QStringList frameNames(const Project &project, Kind kind = Kind::Ship)
{
    const Properties values = readProject(writeProject(project)).project.propertiesOf(kind);
    QStringList names;
    for (const std::string &name : values.names(Property::FrameShapes))
        names += QString::fromStdString(name);
    return names;
}

class AnimationTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aNewShipEndsTheOldShipsAnimation()
    {
        Project project = squareShip();
        const ShapeId second = addNextFrame(project, project.shapesOf(Role::Ship).front());
        setRole(project, second, Role::Ship, true);
        QVERIFY(kindAnimatedBy(project, second));
        setRole(project, needleShape, Role::Ship, true);
        QVERIFY(!kindAnimatedBy(project, second));
    }

    void aNextFrameIsOneUndoStepAndOpensWithTheLoopBesideIt()
    {
        Desk desk(squareShip());
        choose(desk["New"], "Duplicate as Next Frame");
        settleLayouts();
        QCOMPARE(frameNames(desk.project()), (QStringList{"ship", "ship-2"}));
        QCOMPARE(desk.steps(), 1);
        const ShapeId open = desk.editor.findChild<ShapesPanel *>()->current();
        QCOMPARE((*desk.project().findShape(open))->name, "ship-2");
        QCOMPARE(frameBefore(desk.project(), open), desk.shapeOf(Role::Ship).id);
        QVERIFY(desk["The loop"].isVisible());

        typeInto(desk["Seconds of the loop"], "2");
        click(desk["Blend"], {8, desk["Blend"].height() / 2.0});
        QCOMPARE(desk.project().propertiesOf(Kind::Ship).number(Property::FrameSeconds), 2);
        QVERIFY(!desk.project().propertiesOf(Kind::Ship).flag(Property::Blend));

        click(desk["Previous frame"]);
        click(desk["Duplicate as Next Frame"]);
        QCOMPARE(frameNames(desk.project()), (QStringList{"ship", "ship-3", "ship-2"}));
    }

    void aShapeThatNoKindWearsGetsOne()
    {
        Project project = squareShip();
        addNextFrame(project, needleShape);
        QCOMPARE(frameNames(project, project.kinds.at(0)->id), (QStringList{"needle", "needle-2"}));
    }

    void framesFollowARenameAndADeletion()
    {
        Project project = squareShip();
        const ShapeId second = addNextFrame(project, project.shapesOf(Role::Ship).front());
        const ShapeId third = addNextFrame(project, second);
        QCOMPARE(usesOf(project, third), QStringList{"An animation"});
        renameShape(project, third, "beat");
        deleteShape(project, second);
        QCOMPARE(frameNames(project), (QStringList{"ship", "beat"}));
    }
};

SW_TEST(AnimationTest)

} // namespace
} // namespace sw

#include "AnimationTest.moc"
