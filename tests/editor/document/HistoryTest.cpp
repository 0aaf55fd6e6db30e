#include "editor/sentences/SentenceView.h"
#include "engine/content/Validation.h"
#include "engine/formats/Files.h"
#include "engine/json/ProjectReader.h"
#include "engine/qt/QtText.h"
#include "tests/editor/Desk.h"
#include "tests/support/Test.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QJsonDocument>
#include <QJsonValue>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QPointer>
#include <QSlider>
#include <QToolButton>

namespace sw {
namespace {

/// Does one thing at random to whatever the editor shows.
class Monkey
{
public:
    Monkey(Desk &desk, std::uint64_t seed) : m_desk(desk), m_random(seed) {}

    void act()
    {
        const double dice = m_random.fraction();
        if (dice < 0.04)
            m_desk.editor.setCurrentIndex(m_random.integer(0, 4));
        else if (dice < 0.06)
            m_desk.document.undo();
        else if (dice < (m_desk.editor.currentIndex() == static_cast<int>(Place::Panel::Kinds) ? 0.15 : 0.55))
            useCanvas();
        else
            useControl();
        usePopup();
    }

private:
    template <class List>
    auto anyOf(const List &list)
    {
        return list[m_random.integer(0, static_cast<int>(std::ssize(list)) - 1)];
    }

    QPointF anywhere()
    {
        const double x = m_random.between(1, m_desk.canvas().width() - 1);
        return {x, m_random.between(1, m_desk.canvas().height() - 1)};
    }

    void useCanvas()
    {
        HandleCanvas &canvas = m_desk.canvas();
        Points targets = m_desk.tool().handles();
        for (const Grip &grip : m_desk.tool().grips())
            targets.insert(targets.end(), 3, grip.position);
        QPointF from = targets.empty() || m_random.chance(0.3) ? anywhere() : m_desk.at(anyOf(targets));
        if (!canvas.rect().contains(from.toPoint()))
            from = anywhere();
        const Qt::Key key = anyOf(std::array{Qt::Key_Delete, Qt::Key_Escape, Qt::Key_Left, Qt::Key_Up, Qt::Key_Return});
        if (m_random.chance(0.2)) {
            doubleClick(canvas, from);
            return;
        }
        press(canvas, from, m_random.chance(0.2) ? Qt::ShiftModifier : Qt::NoModifier);
        for (int moves = m_random.integer(0, 2); moves > 0; --moves)
            moveTo(canvas, from = anywhere());
        if (m_random.chance(0.1))
            tap(key);
        release(canvas, from);
        if (m_random.chance(0.3))
            tap(key);
    }

    void usePopup()
    {
        const QPointer<QWidget> popup = QApplication::activePopupWidget();
        if (!popup)
            return;
        QList<QAction *> actions = popup->findChildren<QAction *>();
        if (actions.isEmpty())
            click(*popup, {40, 40});
        if (popup)
            popup->close();
        if (!actions.isEmpty())
            anyOf(actions)->trigger();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        showAndActivate(m_desk.window); // With no window manager, nothing else would give the focus back.
    }

    void useControl()
    {
        QList<QWidget *> controls = m_desk.window.findChildren<QWidget *>();
        controls.removeIf([](const QWidget *widget) {
            return !widget->isVisible() || !widget->isEnabled() || widget->accessibleName().startsWith("Search") ||
                   (widget->accessibleName().isEmpty() && !widget->inherits("QCheckBox"));
        });
        QWidget *control = anyOf(controls);
        if (auto *tool = qobject_cast<QToolButton *>(control); tool && tool->menu()) {
            Q_EMIT tool->menu()->aboutToShow();
            anyOf(tool->menu()->actions())->activate(QAction::Trigger);
        } else if (auto *button = qobject_cast<QAbstractButton *>(control)) {
            button->click();
        } else if (auto *box = qobject_cast<QComboBox *>(control)) {
            pick(*box, box->itemText(m_random.integer(0, box->count() - 1)));
        } else if (auto *slider = qobject_cast<QSlider *>(control)) {
            slider->setValue(m_random.integer(slider->minimum(), slider->maximum()));
        } else if (auto *list = qobject_cast<QListWidget *>(control)) {
            list->setCurrentRow(m_random.integer(0, list->count() - 1));
            QTest::keyClick(list, Qt::Key_Return);
        } else if (auto *view = qobject_cast<SentenceView *>(control)) {
            for (int moves = m_random.integer(0, 6); moves > 0; --moves)
                QTest::keyClick(view, m_random.chance(0.6) ? Qt::Key_Right : Qt::Key_Left);
            QTest::keyClick(view, anyOf(std::array{Qt::Key_Return, Qt::Key_Return, Qt::Key_Up, Qt::Key_Delete}));
        } else if (qobject_cast<QLineEdit *>(control)) {
            typeInto(*control, anyOf(QStringList{"", "0", "1", "-3", "0,5", "40", "1e9", "ship", "asteroid", "saucer",
                                                 "<b>\"Ж"}));
        }
    }

    Desk &m_desk;
    Random m_random;
};

class HistoryTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void thousandsOfRandomGesturesKeepTheProjectValidAndCanAllBeUndone_data()
    {
        QTest::addColumn<QString>("start");
        for (const char *name : {"campaign", "studio", "nothing"})
            QTest::newRow(name) << name;
    }

    void thousandsOfRandomGesturesKeepTheProjectValidAndCanAllBeUndone()
    {
        QFETCH(QString, start);
        Desk desk(start == "nothing" ? Project() : preset(start));
        desk.answers.acceptAll();
        const std::string first = writeProject(desk.project());
        Monkey monkey(desk, static_cast<std::uint64_t>(start.size()));
        for (int i = 0; i < 1500; ++i) {
            const int before = desk.steps();
            desk.window.setUpdatesEnabled(i % 10 == 0); // Painting is most of the time.
            monkey.act();
            const Problems problems = validate(desk.project());
            QVERIFY2(!hasErrors(problems), qPrintable(describe(problems, QString("action %1").arg(i)).join(u'\n')));
            QVERIFY(!desk.document.isInGesture());
            if (desk.steps() > before && i % 10 == 0)
                QCOMPARE(writeProject(readProject(writeProject(desk.project())).project), writeProject(desk.project()));
        }
        desk.document.finishDraft();
        const std::string last = writeProject(desk.project());
        const int steps = desk.steps();
        QVERIFY2(steps > 300, qPrintable(QString::number(steps)));
        for (int i = 0; i < steps; ++i)
            desk.document.undo();
        QCOMPARE(writeProject(desk.project()), first);
        for (int i = 0; i < steps; ++i)
            desk.document.redo();
        QCOMPARE(writeProject(desk.project()), last);
    }

    void dragsInALargeLevelShareTheOtherBodies()
    {
        std::vector<PlacedBody> bodies(5'000, squareAt({300, 200}, 1));
        bodies[2'500] = squareAt({0, 0}, 20);
        Desk desk(scene(bodies), Place::Panel::Levels);
        desk.window.setUpdatesEnabled(false);
        desk.dragFrom({0, 0}, {-100, 0}, 1);
        desk.dragFrom({-100, 0}, {-200, 0}, 1);
        QCOMPARE(desk.steps(), 2);
        QVERIFY(desk.document.history().bytes() < 500 * sizeof(PlacedBody));
    }

    void theOldestStepsGoWhenTheBudgetIsSpentAndTheSavedOneIsStillKnown()
    {
        // Revision n has a title of n's and so takes a megabyte, of which the budget holds three.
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
            "levels": [{"name": "one", "music": [1, 2], "bodies": [{"kind": "ship"}]}]})")
                      .project);
        const auto keepsThem = [&desk] {
            const QJsonDocument saved = QJsonDocument::fromJson(writeProject(desk.project()).c_str());
            return saved["tool"]["grid"] == 8 && saved["shapes"][0]["tag"] == "hero" &&
                   saved["levels"][0]["music"][1] == 2;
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
