#include "editor/shapes/Library.h"

#include "editor/widgets/ThumbnailList.h"
#include "engine/formats/Files.h"
#include "tests/editor/Desk.h"
#include "tests/support/Test.h"

#include <QDialog>
#include <QLineEdit>

namespace sw {
namespace {

void open(Desk &desk, const QString &name)
{
    auto &list = named<ThumbnailList>(desk.editor, "Shapes");
    list.setCurrentItem(list.findItems(name, Qt::MatchExactly).front());
}

class LibraryTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void referencesFollowARename()
    {
        Desk desk(squareShip({squareAt({0, 100}, 10)}));
        const Points hull = desk.hull();
        typeInto(desk["Shape name"], "arrow");
        open(desk, "square");
        typeInto(desk["Shape name"], "ship");
        const Project saved = readProject(writeProject(desk.project())).project;
        const Shape &ship = **saved.findShape(saved.shapesOf(Role::Ship).front());
        QCOMPARE(ship.name, "arrow");
        QCOMPARE(ship.paths[0].points, hull);
        QCOMPARE((*saved.findShape(saved.levels[0]->bodies[0].shape))->name, "ship");
    }

    void anEmptyOrTakenNameIsRefused()
    {
        Desk desk(squareShip());
        typeInto(desk["Shape name"], "  ");
        typeInto(desk["Shape name"], "needle");
        QCOMPARE(desk.steps(), 0);
    }

    void deletingSaysWhatUsesAShape()
    {
        Desk desk(squareShip({squareAt({0, 100}, 10)}));
        open(desk, "square");
        choose(desk["Use as"], "Bullet");
        desk.answers.expect("Cancel");
        click(desk["Delete the shape"]);
        QVERIFY(desk.answers.lastMessage.contains("Bullet\nLevel \"scene\""));
        QVERIFY(desk.project().findShape(squareShape));
        desk.answers.expect("Delete");
        click(desk["Delete the shape"]);
        QVERIFY(!desk.project().findShape(squareShape));
        QCOMPARE(desk.shapeOf(Role::Bullet).name, "bullet");
        QCOMPARE(desk.project().levels[0]->bodies[0].shape, ShapeId::None);
    }

    void deletingAgainAndAgainTakesNeighboursAndNotTheShip()
    {
        Project project = squareShip();
        for (const char *name : {"a", "b", "c"})
            addShape(project, {.name = name, .paths = project.shapes[0]->paths});
        Desk desk(project);
        const auto opened = [&desk] { return (*desk.project().findShape(desk.editor.openShape()))->name; };
        open(desk, "b");
        for (const char *next : {"c", "a"}) {
            click(desk["Delete the shape"]);
            QCOMPARE(opened(), next);
        }
        desk.document.undo();
        QCOMPARE(opened(), "c");
        desk.document.redo();
        QCOMPARE(opened(), "a");
    }

    void deletingALevelOrAMeshTurnsToItsNeighbour()
    {
        for (const bool levels : {true, false}) {
            Project project;
            for (const char *name : {"a", "b", "c", "d"}) {
                project.levels.emplace_back(Level{.id = project.unusedLevelId(), .name = name});
                project.meshes.emplace_back(
                    Mesh{.name = name, .vertices = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, .faces = {{0, 1, 2}}});
            }
            Desk desk(project);
            desk.editor.reveal(
                {.panel = levels ? Place::Panel::Levels : Place::Panel::Meshes, .level = LevelId{3}, .mesh = 2});
            for (const char *next : {"d", "b"}) {
                click(desk[levels ? "Delete the level" : "Delete the mesh"]);
                QCOMPARE(named<QLineEdit>(desk.editor, levels ? "Level name" : "Name").text(), next);
            }
        }
    }

    void aDuplicateIsEditedApartFromItsOriginal()
    {
        Desk desk(squareShip());
        click(desk["Duplicate the shape"]);
        desk.dragFrom({0.5, 0.5}, {0.9, 0.9});
        QCOMPARE(desk.hull()[2], Vec(0.5, 0.5));
        QCOMPARE((*desk.project().findShape("ship-2"))->paths[0].points[2], Vec(0.9, 0.9));
    }

    void anyShapeTakesAnyRoleAndNoOtherRoleChanges()
    {
        for (std::size_t i = 0; i < roleTable.size(); ++i) {
            Project project = scene({});
            setRole(project, needleShape, static_cast<Role>(i), true);
            for (std::size_t other = 0; other < roleTable.size(); ++other)
                QCOMPARE(playsRole(project, needleShape, static_cast<Role>(other)), other == i);
        }
    }

    void theGamesPictureIsTheShapeThatWasLastChosen()
    {
        Project project = scene({});
        for (const ShapeId id : {needleShape, squareShape}) {
            QCOMPARE(setCover(project, id, true), id);
            QCOMPARE((*project.findShape("cover"))->id, id);
            QVERIFY(usedShapes(project).contains(id));
        }
        const ShapeId ship = project.shapesOf(Role::Ship).front();
        const ShapeId copy = setCover(project, ship, true);
        QVERIFY(copy != ship && project.shapesOf(Role::Ship).front() == ship && isTheCover(project, copy));
        setCover(project, copy, false);
        QVERIFY(!project.findShape("cover") && readProject(writeProject(project)).isValid());
    }

    void onesFirstOwnRockReplacesTheStockOnesAndTheSecondJoinsIt()
    {
        for (Project project : {Project(), preset("studio")}) {
            const auto draw = [&project](double x) {
                const ShapeId id = addShape(project, {.name = "rock", .paths = {{{{x, -1}, {1, 1}, {-1, 1}}}}});
                setRole(project, id, Role::Asteroid, true);
                return id;
            };
            const ShapeId first = draw(0);
            QVERIFY(project.shapesOf(Role::Asteroid) == std::vector{first});
            const ShapeId second = draw(0.5);
            QVERIFY((project.shapesOf(Role::Asteroid) == std::vector{first, second}));
        }
    }

    void theStripHasRoomForEachNameAndAContextMenu()
    {
        Desk desk({});
        auto &list = named<ThumbnailList>(desk.editor, "Shapes");
        for (int row = 0; row < list.count(); ++row) {
            const QRect cell = list.visualItemRect(list.item(row));
            QVERIFY(list.viewport()->rect().contains(cell));
            QVERIFY(cell.width() > list.fontMetrics().horizontalAdvance(list.item(row)->text()) + 4);
        }
        open(desk, "asteroid-2");
        Q_EMIT list.customContextMenuRequested({});
        chooseInPopup({"Duplicate"});
        QCOMPARE(desk.project().shapes.size(), 1);
    }

    void theGeneratorAddsARockOnlyOnOk()
    {
        Desk desk(squareShip());
        desk.answers.expect("Cancel");
        choose(desk["New"], "Generate a Rock…");
        QVERIFY(desk.project() == desk.document.original());
        desk.answers.expect([](QDialog &dialog) {
            typeInto(named<QLineEdit>(dialog, "Corners"), "17");
            dialog.accept();
        });
        choose(desk["New"], "Generate a Rock…");
        QCOMPARE(desk.shapeOf(Role::Asteroid).pointCount(), 17);
        QCOMPARE(desk.steps(), 1);
    }
};

SW_TEST(LibraryTest)

} // namespace
} // namespace sw

#include "LibraryTest.moc"
