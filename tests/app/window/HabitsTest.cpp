#include "app/window/Tour.h"
#include "editor/Editor.h"
#include "tests/app/Studio.h"
#include "tests/support/Test.h"

#include <QApplication>
#include <QDialog>
#include <QDockWidget>
#include <QLabel>
#include <QSettings>
#include <QTabBar>
#include <QToolButton>
#include <QTreeWidget>

namespace sw {
namespace {

/// What Tab reaches below a widget, in that order.
QList<QWidget *> tabStopsIn(QWidget &root)
{
    QList<QWidget *> stops;
    for (QWidget *at = root.window()->nextInFocusChain(); at != root.window(); at = at->nextInFocusChain()) {
        if (root.isAncestorOf(at) && at->isVisible() && (at->focusPolicy() & Qt::TabFocus) != 0 && !at->focusProxy())
            stops += at;
    }
    return stops;
}

QRect placeOf(const QWidget &widget)
{
    return {widget.mapToGlobal(QPoint()), widget.size()};
}

class HabitsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { QSettings().clear(); }

    void theTourFollowsWhatIsDoneAndThenStaysAway()
    {
        {
            Studio studio;
            const auto hint = [&studio] { return studio.window.tour().findChild<QLabel *>()->text(); };
            QVERIFY(studio.window.tour().isVisible() && hint().startsWith("1 of 4"));
            tap(Qt::Key_Return);
            studio.run(200);
            QVERIFY(hint().startsWith("2 of 4"));
            studio.editTheShip();
            QVERIFY(hint().startsWith("3 of 4"));
            tap(Qt::Key_F3);
            QVERIFY(hint().startsWith("4 of 4"));
            studio.window.canvas().setFocus();
            tap(Qt::Key_Backspace);
            QVERIFY(hint().startsWith("That is the tour"));
        }
        Studio again;
        QVERIFY(!again.window.tour().isVisible());
        again.choose("Take the Tour");
        click(named(again.window, "Skip the Tour"));
        QVERIFY(!again.window.tour().isVisible() && !Studio().window.tour().isVisible());
    }

    void theSheetListsTheKeysAsTheyAreNow()
    {
        Studio studio;
        for (QAction *action : studio.window.actions()) {
            if (action->text() == "&Save")
                action->setShortcut(Qt::Key_F12);
        }
        QMap<QString, QString> keys;
        studio.answers.expect([&keys](QDialog &dialog) {
            for (QTreeWidget *tree : dialog.findChildren<QTreeWidget *>()) {
                for (QTreeWidgetItemIterator item(tree); *item; ++item)
                    // Of equal names, the first counts.
                    keys[(*item)->text(0)] = keys.value((*item)->text(0), (*item)->text(1));
            }
            dialog.reject();
        });
        tap(Qt::Key_F1);
        QCOMPARE(keys["Save"], "F12");
        QCOMPARE(keys["Copy as JSON"], "Ctrl+C");
        QCOMPARE(keys["Thrust"], "↑ / W");
    }

    void aWrappedNoteAsksForTheHeightOfItsLines()
    {
        const std::unique_ptr<QLabel> note(
            plainLabel(Qt::white, "Words enough to take several lines in a narrow panel."));
        QVERIFY(note->sizePolicy().hasHeightForWidth());
    }

    void everyControlHasANameAndTabGoesInReadingOrder()
    {
        Studio studio(preset("campaign"));
        tap(Qt::Key_F3);
        QStringList faults;
        for (int tab = 0; tab < 4; ++tab) {
            studio.window.editor().setCurrentIndex(tab);
            QCoreApplication::processEvents();
            for (QWidget *root : {static_cast<QWidget *>(&studio.window.editorDock()),
                                  studio.window.collisionDock().widget(), studio.window.centralWidget()}) {
                const QWidget *last = nullptr;
                for (const QWidget *stop : tabStopsIn(*root)) {
                    const auto *button = qobject_cast<const QAbstractButton *>(stop);
                    const QString name = stop->accessibleName() + (button ? button->text() : QString());
                    const auto *tool = qobject_cast<const QToolButton *>(stop);
                    if (name.isEmpty() && !qobject_cast<const QTabBar *>(stop))
                        faults += QString("no name: ") + stop->metaObject()->className();
                    if (tool && !tool->icon().isNull() && tool->toolButtonStyle() == Qt::ToolButtonIconOnly &&
                        tool->toolTip().isEmpty())
                        faults += "no tooltip: " + name;
                    if (last && placeOf(*stop).center().y() < placeOf(*last).bottom() &&
                        placeOf(*stop).left() < placeOf(*last).center().x())
                        faults += "out of order: " + name + " after " + last->accessibleName();
                    last = stop;
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void aGameWithoutAShipHasItsOwnTourAndKeys()
    {
        Studio studio(
            game("'controls': {'stick.x': 'Slide'}, 'kinds': [{'name': 'paddle', 'control': 'rules', 'rules': "
                 "[{'on': 'always', 'do': [{'set': 'vx', 'to': 'stick.x'}]}]}]",
                 "{'kind': 'paddle'}"));
        const QString hint = studio.window.tour().findChild<QLabel *>()->text();
        QVERIFY(hint.startsWith("1 of 4") && !hint.contains("ship"));
        QStringList shown;
        studio.answers.expect([&shown](QDialog &dialog) {
            for (QTreeWidgetItemIterator item(&named<QTreeWidget>(dialog, "Game controls")); *item; ++item) {
                if ((*item)->parent() && (*item)->parent()->isExpanded())
                    shown += (*item)->text(0) + ": " + (*item)->text(1);
            }
            dialog.reject();
        });
        tap(Qt::Key_F1);
        QCOMPARE(shown, (QStringList{"Slide: ← → / A D", "Pause: P"}));
    }
};

SW_TEST(HabitsTest)

} // namespace
} // namespace sw

#include "HabitsTest.moc"
