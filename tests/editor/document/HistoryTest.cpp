#include "engine/formats/Files.h"
#include "tests/editor/Desk.h"
#include "tests/support/Test.h"

#include <QJsonDocument>
#include <QJsonValue>

namespace sw {
namespace {

class HistoryTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void dragsInALargeLevelShareTheOtherBodies()
    {
        std::vector<PlacedBody> bodies(5'000, squareAt({300, 200}, 1));
        bodies[2'500] = squareAt({0, 0}, 20);
        Desk desk(scene(bodies), Place::Panel::Levels);
        desk.window.setUpdatesEnabled(false);
        desk.dragFrom({0, 0}, {-100, 0}, 1);
        desk.dragFrom({-100, 0}, {-200, 0}, 1);
        QCOMPARE(desk.steps(), 2);
        QVERIFY(desk.document.history().bytes() < 500 * (sizeof(PlacedBody) + sizeof(Properties::Entry)));
    }

    void theOldestStepsGoWhenTheBudgetIsSpentAndTheSavedOneIsStillKnown()
    {
        // Each revision has a title of a megabyte, and the budget holds three such revisions.
        const auto revision = [](int n) {
            return std::make_shared<const Project>(Project{std::string(1 << 20, static_cast<char>(n))});
        };
        for (int saved = 0; saved <= 6; ++saved) {
            UndoHistory history(7 << 19);
            for (int n = 1; n <= 6; ++n) {
                history.push({.before = revision(n - 1), .after = revision(n)});
                if (n == saved)
                    history.setClean(true);
                QVERIFY(history.bytes() <= 7 << 19);
            }
            QCOMPARE(history.index(), 3);
            for (int n = 6; n > 3; --n, history.move(-1)) {
                QCOMPARE(history.isClean(), n == saved);
                QCOMPARE(history.toUndo().after->title[0], n);
            }
            QCOMPARE(history.isClean(), saved == 3);
            history.push({.before = revision(3), .after = revision(9)});
            QVERIFY(!history.isClean() && !history.canRedo() && history.bytes() < 3 << 19);
        }
        UndoHistory tiny(1);
        tiny.push({.before = revision(0), .after = revision(1)});
        QVERIFY(tiny.canUndo());
    }

    void keysOfAnotherToolSurviveEditUndoAndSave()
    {
        Desk desk(readProject(R"({"format": "starwright", "tool": {"grid": 8},
            "shapes": [{"name": "ship", "tag": "hero", "paths": [{"points": [[0, -0.5], [0.5, 0.5], [-0.5, 0.5]]}]}],
            "levels": [{"name": "one", "weather": [1, 2], "bodies": [{"kind": "ship"}]}]})")
                      .project);
        const auto keepsThem = [&desk] {
            const QJsonDocument saved = QJsonDocument::fromJson(writeProject(desk.project()).c_str());
            return saved["tool"]["grid"] == 8 && saved["shapes"][0]["tag"] == "hero" &&
                   saved["levels"][0]["weather"][1] == 2;
        };
        desk.dragFrom({0, -0.5}, {0, -1});
        desk.editor.setCurrentIndex(3);
        desk.dragFrom({0, 0}, {100, 100});
        QCOMPARE(desk.steps(), 2);
        QVERIFY(keepsThem());
        desk.document.undo();
        desk.document.undo();
        QVERIFY(keepsThem());
    }
};

SW_TEST(HistoryTest)

} // namespace
} // namespace sw

#include "HistoryTest.moc"
