#include "editor/document/ConfigOf.h"
#include "editor/document/Edits.h"
#include "editor/levels/Ranges.h"
#include "engine/arcade/Placement.h"
#include "engine/arcade/contacts/StartOverlaps.h"
#include "engine/formats/Files.h"
#include "engine/recording/Trail.h"
#include "tests/editor/levels/LevelDesk.h"
#include "tests/support/Test.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QListWidget>

namespace sw {
namespace {

QStringList namesIn(const Project &project)
{
    QStringList names;
    for (const Shared<Level> &level : project.levels)
        names += QString::fromStdString(level->name);
    return names;
}

/// A placed body's vertices on the field, to a thousandth of a unit.
Points cornersOf(const Desk &desk, std::size_t index)
{
    const PlacedBody &body = bodiesIn(desk)[index];
    Points corners;
    for (const Vec point : (*desk.project().findShape(body.shape))->paths[0].points)
        corners.push_back(
            roundTo(Transform::of(body.position, body.values.number(Property::Size), body.angle)(point), Vec(0.001)));
    return corners;
}

void drawWall(const Desk &desk, const Points &corners)
{
    click(desk["Pen"]);
    for (const Vec corner : corners)
        desk.clickAt(corner);
    if (corners.front() != corners.back())
        tap(Qt::Key_Return);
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

    void aLevelPastTheLimitIsRefused()
    {
        Project project = scene({});
        while (project.levels.size() < limits::levels)
            project.levels.emplace_back(
                Level{.id = project.unusedLevelId(), .name = std::to_string(project.levels.size())});
        Desk desk(project, Place::Panel::Levels);
        click(desk["Add Level"]);
        QCOMPARE(desk.steps(), 0);
    }

    void gripsSetSizeAngleAndVelocity()
    {
        Desk desk(squareShip({squareAt({0, 0}, 60)}), Place::Panel::Levels);
        const auto body = [&desk] { return desk.project().levels[0]->bodies[0]; };
        desk.clickAt({30, 30});
        for (const Grip &grip : desk.tool().grips())
            QVERIFY(!Box({{-65, -65}, {65, 65}}).contains(grip.position));
        desk.dragFrom(desk.tool().grips()[0].position, desk.tool().grips()[0].position - Vec(40, 0));
        SW_NEAR(body().values.number(Property::Size), 100, 2);
        desk.dragFrom(desk.tool().grips()[1].position, {200, 0});
        QCOMPARE(body().angle, 90);
        desk.dragFrom(desk.tool().grips()[2].position, {0, -200 - length(desk.tool().grips()[2].position)});
        QCOMPARE(body().velocity, Vec(0, -200));
    }

    void theFormChangesEverySelectedBody()
    {
        Desk desk(squareShip({squareAt({-200, 0}, 20), squareAt({200, 0}, 30), shipAt({0, 0})}), Place::Panel::Levels);
        desk.tool().select({0, 1});
        typeInto(desk["Spin, degrees a second"], "45");
        QTest::keyClick(&desk["Size"], Qt::Key_Delete);
        click(desk["Indestructible"]);
        for (std::size_t i = 0; i < 2; ++i) {
            const PlacedBody &body = desk.project().levels[0]->bodies[i];
            QVERIFY(body.values == (Properties{{Property::Spin, 45.0}, {Property::Indestructible, 1.0}}));
        }
        QVERIFY(desk.project().levels[0]->bodies[2] == shipAt({0, 0}));
    }

    void aMixedSelectionShowsThatItIsMixed()
    {
        PlacedBody fixed = squareAt({200, 0}, 30);
        fixed.values.set(Property::Fixed, 1.0);
        Desk desk(squareShip({squareAt({-200, 0}, 20), fixed}), Place::Panel::Levels);
        desk.tool().select({0, 1});
        const auto &size = named<QLineEdit>(desk.editor, "Size");
        QVERIFY(size.text().isEmpty() && size.placeholderText() == "mixed");
        QCOMPARE(named<QLineEdit>(desk.editor, "Position y").text(), "0");
        QCOMPARE(named<QCheckBox>(desk.editor, "Fixed").checkState(), Qt::PartiallyChecked);
        named<QCheckBox>(desk.editor, "Fixed").click();
        QVERIFY(bodiesIn(desk)[0].values.flag(Property::Fixed) && bodiesIn(desk)[1].values.flag(Property::Fixed));
    }

    void aWallIsDrawnWithThePenAndStopsAShip()
    {
        Desk desk(squareShip(), Place::Panel::Levels);
        drawWall(desk, {{-200, -100}, {100, -100}, {200, -240}});
        QCOMPARE(cornersOf(desk, 1), (Points{{-200, -100}, {100, -100}, {200, -240}}));
        QCOMPARE(desk.steps(), 1);
        Flight flight(readProject(writeProject(desk.project())).project);
        QVERIFY(flight.runUntil([&] { return flight.count(EventType::LifeLost) > 0; }, 120, {.thrust = true}) > 0);

        tap(Qt::Key_Delete);
        QVERIFY(desk.project() == desk.document.original());
    }

    void aWallsVerticesAreDraggedAddedAndRemovedInPlaceAndItsCopyStays()
    {
        Desk desk(squareShip(), Place::Panel::Levels);
        drawWall(desk, {{-200, -100}, {100, -100}});
        tap(Qt::Key_D, Qt::ControlModifier);
        const Points copy = cornersOf(desk, 2);
        desk.clickAt({-150, -100});
        desk.dragFrom({100, -100}, {400, -300});
        doubleClick(desk.canvas(), desk.at({250, -250}));
        QCOMPARE(cornersOf(desk, 1).size(), 3);
        desk.dragFrom(cornersOf(desk, 1)[1], {300, -100});
        doubleClick(desk.canvas(), desk.at({-200, -100}));
        QCOMPARE(cornersOf(desk, 1), (Points{{300, -100}, {400, -300}}));
        QCOMPARE(cornersOf(desk, 2), copy);
        QVERIFY(readProject(writeProject(desk.project())).problems.empty());
    }

    void aHalfDrawnWallIsKeptWhenTheLevelIsLeftAndAKindIsDraggedFromThePalette()
    {
        Desk desk(squareShip(), Place::Panel::Levels);
        click(desk["Pen"]);
        for (const Vec corner : Points{{-200, -100}, {100, -100}, {200, -240}})
            desk.clickAt(corner);
        click(desk["Add Level"]);
        QCOMPARE(cornersOf(desk, 1).size(), 3);

        auto &palette = named<QListWidget>(desk.editor, "Palette");
        drag(*palette.viewport(), palette.visualItemRect(palette.item(3)).center(),
             palette.viewport()->mapFromGlobal(desk.canvas().mapToGlobal(desk.at({200, 100}))));
        QVERIFY(bodiesIn(desk, 1).size() == 3 && bodiesIn(desk, 1)[2].kind == Kind::Saucer &&
                bodiesIn(desk, 1)[2].position == Vec(200, 100));
    }

    void thePalettePlacesAnyKindClearOfWhatIsThereAndMakesTheFirstLevel()
    {
        Desk desk({}, Place::Panel::Levels);
        drawWall(desk, {{-400, -150}, {400, -150}, {400, 250}});
        choose(desk["New Kind"], "Boss");
        auto &palette = named<QListWidget>(desk.editor, "Palette");
        for (const int row : {0, 0, 1, 1, 1, 3, 4, 4})
            click(*palette.viewport(), palette.visualItemRect(palette.item(row)).center());
        QCOMPARE(bodiesIn(desk).size(), 9); // The second ship has no player.
        QVERIFY(desk.project().levels[0]->spawn);
        QVERIFY(overlapsAtStart(configOf(desk.document).forLevel(desk.project().firstLevel()))->empty());
    }

    void aDragFromThePalettePlacesItsOwnKindWhateverIsSelected()
    {
        Desk desk(squareShip({shipAt({0, 0}), squareAt({200, 0}, 30)}), Place::Panel::Levels);
        desk.clickAt({200, 0});
        desk.canvas().clearFocus();
        desk.editor.levelView().drop(Kind::Saucer, desk.canvas().mapToGlobal(desk.at({-200, 100}).toPoint()));
        QVERIFY(bodiesIn(desk).size() == 3 && bodiesIn(desk)[2].kind == Kind::Saucer);
        QVERIFY(desk.canvas().window()->focusWidget() == &desk.canvas()); // So that Delete takes it away again.
    }

    void clicksGoRoundBodiesInOnePlace()
    {
        Desk desk(squareShip({squareAt({200, 0}, 60), shipAt({0, 0}), squareAt({200, 0}, 40), squareAt({200, 0}, 50)}),
                  Place::Panel::Levels);
        for (const std::size_t wanted : {3U, 0U, 2U, 3U}) {
            desk.tool().press(desk.tool().viewport.toPixels({200, 0}), {});
            desk.tool().release();
            QCOMPARE(desk.tool().selection(), Selection{wanted});
        }
    }

    void whatRulesAttachAtTheStartShowsWhereItsBodyWasPlaced()
    {
        const GameConfig config(game(
            "'kinds': [{'name': 'plate'}, {'name': 'hub', 'rules': [{'on': 'start', 'do': [{'spawn': 'plate', 'offset': [0, -50], 'attach': true}]}]}]",
            "{'kind': 'ship'}, {'kind': 'hub', 'position': [200, 0], 'velocity': [600, 0]}"));
        const std::vector<Body> attached = previewOf(config, config.project().firstLevel()).spawned;
        QCOMPARE(attached.size(), 1U);
        SW_NEAR(length(attached.front().position - Vec(200, -50)), 0, 1e-9);
    }

    void aDoubleClickPlacesAnotherWithAllItsProperties()
    {
        PlacedBody odd = squareAt({200, 0}, 23, {5, 6});
        odd.values.overrideWith({{Property::Health, 7.0}, {Property::Spin, 7.0}, {Property::Bounciness, 0.5}});
        Desk desk(squareShip({shipAt({0, 0}), odd}), Place::Panel::Levels);
        desk.clickAt({200, 0});
        doubleClick(desk.canvas(), desk.at({-300, 100}));
        odd.position = {-300, 100};
        QVERIFY(bodiesIn(desk).size() == 3 && bodiesIn(desk)[2] == odd);
    }

    void aPasteNeverLandsOnItsOriginalAndBringsItsKindsToAnotherProject()
    {
        Desk source(squareShip(), Place::Panel::Levels);
        choose(source["New Kind"], "Key and Door");
        source.canvas().setFocus();
        source.tool().select({1, 2});
        tap(Qt::Key_C, Qt::ControlModifier);
        for (int pastes = 0; pastes < 2; ++pastes)
            tap(Qt::Key_V, Qt::ControlModifier);
        std::set<std::pair<double, double>> spots;
        for (const PlacedBody &body : bodiesIn(source))
            spots.emplace(body.position.x, body.position.y);
        QCOMPARE(spots.size(), 7);
        QCOMPARE(source.project().kinds.size(), 3);

        click(source["Add Level"]);
        source.canvas().setFocus();
        tap(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(bodiesIn(source, 1)[2] == bodiesIn(source)[1]);

        Desk other(game("'kinds': [{'name': 'coin'}]"), Place::Panel::Levels);
        other.canvas().setFocus();
        tap(Qt::Key_V, Qt::ControlModifier);
        const ReadResult saved = readProject(writeProject(other.project()));
        QVERIFY(saved.problems.empty());
        QCOMPARE(saved.project.nameOf(saved.project.levels[0]->bodies[1].kind), "door");
        QVERIFY(saved.project.rulesOf(Kind::Ship) ==
                readProject(writeProject(source.project())).project.rulesOf(Kind::Ship));
        QCOMPARE(other.steps(), 1);
    }

    void theRingsAreWhereTheGamePullsAndSeeks()
    {
        const Project project = game(
            "'field': {'width': 3000}, 'view': {'width': 800}, 'ship': {'thrust': 200, 'drag': 1}, "
            "'kinds': [{'name': 'a', 'fixed': true, 'pull': {'strength': 450}, 'seek': {'target': 'ship', 'range': 70}}]",
            "{'kind': 'a'}, {'kind': 'ship', 'position': [1400, 0]}");
        Flight flight(project);
        const std::vector<Ring> rings = ringsOf(flight.first("a"), flight.config());
        QCOMPARE(rings.at(0).radius, 70);
        flight.world.ship()->position.x = rings.at(2).radius;
        flight.tick();
        SW_NEAR(flight.world.ship()->velocity.x * ticksPerSecond, -200, 0.01);
        QCOMPARE(viewAround({1400, 0}, flight.config())->min.x, 700);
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
        desk.dragFrom({200, 0}, {20, 0});
        QCOMPARE(desk.canvas().accessibleDescription(), "2 bodies overlap at the start.");
    }

    void undoBringsBackAWallThatWasDroppedInItsOwnLevel()
    {
        Desk desk(preset("campaign"), Place::Panel::Levels);
        const Points corners{{-200, -100}, {100, -100}, {200, -240}};
        const std::size_t count = bodiesIn(desk).size();
        click(desk["Pen"]);
        for (const Vec corner : corners)
            desk.clickAt(corner);
        tap(Qt::Key_Escape);
        desk.editor.editLevel(desk.project().levels[1]->id);
        desk.document.undo();
        tap(Qt::Key_Return);
        QCOMPARE(bodiesIn(desk).size(), count + 1);
        QCOMPARE(cornersOf(desk, count), corners);
    }

    void deletingABodyKeepsAShapeThatThePenDidNotMakeWhateverItsName()
    {
        for (const char *name : {"wallaby", "wall", "wall-2"}) {
            PlacedBody body = squareAt({200, 0}, 30);
            body.kind = Kind::Wall;
            Project project = squareShip({shipAt({0, 0}), body});
            editShape(project, squareShape).name = name;
            Desk desk(project, Place::Panel::Levels);
            desk.clickAt({200, 0});
            tap(Qt::Key_Delete);
            QCOMPARE(bodiesIn(desk).size(), 1);
            QVERIFY2(desk.project().findShape(name), name);
        }
    }
};

SW_TEST(LevelEditingTest)

} // namespace
} // namespace sw

#include "LevelEditingTest.moc"
