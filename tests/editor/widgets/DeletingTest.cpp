#include "tests/editor/Desk.h"
#include "tests/support/Test.h"

#include <QApplication>

namespace sw {
namespace {

/// A project with three or more of everything, none of which is used.
Project spareParts()
{
    Project project = game("'counters': [{'name': 'a'}, {'name': 'b'}, {'name': 'c'}]");
    for (const char *name : {"a", "b", "c"}) {
        project.shapes.emplace_back(Shape{project.unusedShapeId(), name, project.shapes[0]->paths});
        project.levels.emplace_back(Level{.id = project.unusedLevelId(), .name = name});
        project.meshes.emplace_back(
            Mesh{.name = name, .vertices = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, .faces = {{0, 1, 2}}});
    }
    return project;
}

class DeletingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aDoubleClickOnAnyBinDeletesOneThing()
    {
        using enum Place::Panel;
        const Project project = spareParts();
        for (const auto &[bin, place] :
             {std::pair("Delete the shape", Place{Shapes, project.shapes[1]->id}),
              std::pair("Delete the level", Place{.panel = Levels, .level = project.levels[1]->id}),
              std::pair("Delete it", Place{.panel = Kinds, .topic = project.counters[0].id}),
              std::pair("Delete the mesh", Place{Meshes})}) {
            Desk desk(project);
            desk.editor.reveal(place);
            settleLayouts();
            doubleClick(desk[bin], {8, 8});
            QVERIFY2(desk.steps() == 1, bin);
            click(desk[bin]);
            QVERIFY2(desk.steps() == 2, bin);
        }
    }

    void aHeldKeyDeletesOneRuleOrOnePhrase()
    {
        const QByteArray rule = "{'on': 'start', 'do': [{'end': 'win'}, {'end': 'win'}, {'end': 'win'}]}";
        for (const Qt::KeyboardModifiers modifiers : {Qt::ControlModifier, Qt::NoModifier}) {
            Desk desk(game("'rules': [" + rule + ',' + rule + ']'));
            desk.editor.reveal({.panel = Place::Panel::Kinds, .topic = LevelId::None});
            desk["Rule 1"].setFocus();
            tap(Qt::Key_Right);
            for (const bool repeats : {false, true, true}) {
                QKeyEvent key(QEvent::KeyPress, Qt::Key_Delete, modifiers, {}, repeats);
                QCoreApplication::sendEvent(QApplication::focusWidget(), &key);
            }
            QCOMPARE(desk.steps(), 1);
        }
    }
};

SW_TEST(DeletingTest)

} // namespace
} // namespace sw

#include "DeletingTest.moc"
