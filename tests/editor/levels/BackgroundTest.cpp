#include "editor/kinds/Templates.h"
#include "editor/kinds/Topics.h"
#include "editor/levels/TemplatePlacing.h"
#include "engine/formats/Files.h"
#include "engine/render/Display.h"
#include "engine/render/WorldDrawing.h"
#include "tests/editor/levels/LevelDesk.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

Project withBackground(Project project, const Template &background)
{
    const GameConfig before(project);
    const Template::Made made = background.make(project);
    placeTemplate(project, project.firstLevel(), made, {}, before);
    return project;
}

class BackgroundTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void noneIsPickedByItsLines()
    {
        for (const Template &background : backgroundTemplates()) {
            const Project project = withBackground(scene({shipAt({0, 0})}), background);
            LevelHandles level;
            level.id = project.firstLevel();
            QVERIFY2(!level.handleCovering(GameConfig(project), {300, 250}, 120), qPrintable(background.title));
        }
    }

    void eachIsValidAndHarmlessAndReachesTheCornersOfAnyField()
    {
        const QByteArray large = "'view': {'width': 1024, 'height': 768}, 'field': {'width': 9000, 'height': 3000";
        for (const QByteArray &root : {QByteArray("'field': {'wrap': 'portal'}"), QByteArray(large + "}")}) {
            for (const Template &background : backgroundTemplates()) {
                const ReadResult read = readProject(writeProject(withBackground(game(root), background)));
                QVERIFY2(read.problems.empty(), qPrintable(background.title));
                Flight flight(read.project);
                flight.run(5, {.thrust = true, .fire = true});
                QCOMPARE(flight.count(EventType::Hit) + flight.count(EventType::Bounced), 0);

                const Vec corner = (flight.config().field().extent - flight.config().view().extent) / 2.0;
                Drawing drawing;
                drawing.setViewpoint(corner, 1);
                drawWorld(drawing, flight.world, flight.config(), {.viewpoint = {corner}});
                for (const std::size_t start : drawing.layerStarts()) {
                    Box drawn;
                    for (const Drawing::Stroke &stroke : drawing.strokes().first(start)) {
                        for (const Vec point : drawing.pointsOf(stroke))
                            drawn.add(point);
                    }
                    QVERIFY2(drawn.grown(60).encloses({{-512, 300}, {512, 384}}), qPrintable(background.title));
                }
                QVERIFY(!drawing.layerStarts().empty());
            }
        }
    }

    void aTextIsPickedByItsLettersAndShowsInTheLevelView()
    {
        Desk desk(
            game("'kinds': [{'name': 'a', 'size': 40, 'text': 'Wide words'}]", "{'kind': 'a', 'position': [0, -200]}"),
            Place::Panel::Levels);
        desk.clickAt({120, -200});
        QVERIFY(desk.tool().selection() == Selection{0});
        for (const Properties::Entry &entry :
             {Properties::Entry{Property::BodyText, "Wide birds"}, {Property::Opacity, 0.3}, {Property::Trail, 2.0}}) {
            const QImage before = desk.canvas().grab().toImage();
            desk.document.edit("Change", {Place::Panel::Levels}, [&entry](Project &project) {
                project.kinds[0].edit().values.set(entry.first, entry.second);
            });
            QVERIFY(desk.canvas().grab().toImage() != before);
        }
    }

    void aTextOutlivesTheCounterThatItReads()
    {
        Project project = game("'counters': [{'name': 'fuel'}], 'kinds': [{'name': 'a', 'text': 'Fuel {fuel}'}]");
        renameTopic(project, project.counters[0].id, "oil");
        QCOMPARE(project.kinds[0]->values.text(Property::BodyText), "Fuel {oil}");
        deleteTopic(project, project.counters[0].id);
        QCOMPARE(readProject(writeProject(project)).project.kinds.at(0)->values.text(Property::BodyText),
                 "Fuel {{oil}}");
    }
};

SW_TEST(BackgroundTest)

} // namespace
} // namespace sw

#include "BackgroundTest.moc"
