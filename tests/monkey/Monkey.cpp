#include "tests/monkey/Monkey.h"

#include "editor/Editor.h"
#include "editor/levels/LevelView.h"
#include "editor/sentences/SentenceView.h"
#include "editor/shapes/ShapesPanel.h"
#include "engine/qt/QtGeometry.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPointer>
#include <QScopedValueRollback>
#include <QSlider>
#include <QTableView>
#include <QTest>
#include <QThread>

namespace sw {
namespace {

constexpr std::array shortcuts{Qt::CTRL | Qt::Key_Delete, Qt::CTRL | Qt::Key_Delete,  Qt::CTRL | Qt::Key_D,
                               Qt::ALT | Qt::Key_Up,      Qt::ALT | Qt::Key_Down,     Qt::CTRL | Qt::Key_X,
                               Qt::CTRL | Qt::Key_V,      Qt::CTRL | Qt::Key_Z,       Qt::CTRL | Qt::Key_Y,
                               Qt::CTRL | Qt::Key_S,      QKeyCombination(Qt::Key_F2)};

const QStringList typedTexts{"", "0", "1", "-3", "0,5", "40", "1e9", "ship", "asteroid", "saucer", "<b>\"Ж"};

/// A search would hide the other controls, and a playtest takes long.
bool isOfUse(const QWidget &widget)
{
    const QString name = widget.accessibleName();
    return widget.isVisible() && widget.isEnabled() && !name.startsWith("Search") && !name.startsWith("Playtest") &&
           (!name.isEmpty() || widget.inherits("QCheckBox"));
}

/// Returns once the menu has closed, if it has an event loop of its own.
void openContextMenu(QWidget &widget, QPointF at)
{
    widget.setFocus(); // As the press of the right button would.
    QContextMenuEvent event(QContextMenuEvent::Mouse, at.toPoint(), widget.mapToGlobal(at.toPoint()));
    QCoreApplication::sendEvent(&widget, &event);
}

void typeWithoutEnter(QLineEdit &field, const QString &text)
{
    field.setFocus();
    field.selectAll();
    field.insert(text);
}

} // namespace

Monkey::Monkey(Filed &studio, std::uint64_t seed)
    : m_studio(studio), m_random(seed), m_earlier(studio.window.document().projectPointer())
{
    studio.answers.stop();
    // The watch goes by the clock, and would make each run differ.
    studio.window.files().findChild<FileWatch *>()->blockSignals(true);
    m_timer.callOnTimeout([this] {
        const int level = QThread::currentThread()->loopLevel();
        if (level <= m_loopLevel)
            return;
        const QScopedValueRollback inside(m_loopLevel, level);
        m_timer.start(); // A timer does not fire within its own slot unless it is started anew.
        useWhatIsOpen();
    });
    m_timer.start(0);
}

void Monkey::act()
{
    Editor &editor = m_studio.window.editor();
    const double dice = m_random.fraction();
    if (dice < 0.04)
        editor.setCurrentIndex(m_random.integer(0, 4));
    else if (dice < 0.06)
        m_studio.window.document().undo();
    else if (dice < 0.07)
        m_studio.run(5);
    else if (dice < (editor.currentIndex() == static_cast<int>(Place::Panel::Kinds) ? 0.15 : 0.45))
        useCanvas();
    else
        useControl();
    useWhatIsOpen();
    m_studio.window.files().followFile();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    giveTheFocusBack();
}

/// With no window manager, nothing else would do that when a dialog or a popup has closed.
void Monkey::giveTheFocusBack()
{
    QCoreApplication::processEvents(); // A window that has been shown takes the focus only now.
    // Qt Test takes a window for active while one of its closed popups still has the focus, so that is no help here.
    m_studio.window.activateWindow();
    QCoreApplication::processEvents();
    QCOMPARE(QApplication::activeWindow(), &m_studio.window);
}

HandleCanvas &Monkey::canvas() const
{
    Editor &editor = m_studio.window.editor();
    ShapesPanel &shapes = editor.shapes();
    auto *own = (shapes.isLarge() ? &shapes.largeView() : editor.currentWidget())->findChild<HandleCanvas *>();
    return own ? *own : editor.levelView().canvas();
}

QPointF Monkey::anywhereOn(const QWidget &widget)
{
    const double x = m_random.between(1, widget.width() - 1);
    return {x, m_random.between(1, widget.height() - 1)};
}

void Monkey::useCanvas()
{
    HandleCanvas &canvas = this->canvas();
    if (!canvas.isVisible()) {
        m_studio.window.editor().editLevel(LevelId::None);
        return;
    }
    std::vector<Vec> targets = canvas.tool().handles();
    for (const Grip &grip : canvas.tool().grips())
        targets.insert(targets.end(), 3, grip.position);
    QPointF from = anywhereOn(canvas);
    if (!targets.empty() && m_random.chance(0.7)) {
        if (const QPointF target = toPoint(canvas.tool().viewport.toPixels(anyOf(targets)));
            canvas.rect().contains(target.toPoint()))
            from = target;
    }
    const Qt::Key key = anyOf(std::array{Qt::Key_Delete, Qt::Key_Escape, Qt::Key_Left, Qt::Key_Up, Qt::Key_Return});
    if (m_random.chance(0.1)) {
        openContextMenu(canvas, from);
        return;
    }
    if (m_random.chance(0.2)) {
        doubleClick(canvas, from);
        return;
    }
    press(canvas, from, m_random.chance(0.2) ? Qt::ShiftModifier : Qt::NoModifier);
    for (int moves = m_random.integer(0, 2); moves > 0; --moves)
        moveTo(canvas, from = anywhereOn(canvas));
    if (m_random.chance(0.1) && key != Qt::Key_Return)
        tap(key);
    release(canvas, from);
    giveTheFocusBack();
    if (m_random.chance(0.3))
        tap(key);
}

void Monkey::useControl()
{
    Editor &editor = m_studio.window.editor();
    QList<QWidget *> controls = editor.findChildren<QWidget *>() + editor.levelView().findChildren<QWidget *>();
    controls.removeIf([](const QWidget *widget) { return !isOfUse(*widget); });
    QWidget *control = anyOf(controls);
    if (auto *button = qobject_cast<QAbstractButton *>(control)) {
        if (auto *tool = qobject_cast<QToolButton *>(button); tool && tool->menu())
            tool->showMenu();
        else
            button->click();
    } else if (auto *box = qobject_cast<QComboBox *>(control)) {
        pick(*box, box->itemText(m_random.integer(0, box->count() - 1)));
    } else if (auto *slider = qobject_cast<QSlider *>(control)) {
        slider->setValue(m_random.integer(slider->minimum(), slider->maximum()));
    } else if (auto *list = qobject_cast<QListWidget *>(control); list && list->count() > 0) {
        list->setFocus();
        list->setCurrentRow(m_random.integer(0, list->count() - 1));
        if (m_random.chance(0.3))
            openContextMenu(*list->viewport(), {5, 5});
        else
            QTest::keyClick(list, Qt::Key_Return);
    } else if (auto *table = qobject_cast<QTableView *>(control); table && table->model()->rowCount() > 0) {
        table->setFocus();
        table->setCurrentIndex(table->model()->index(m_random.integer(0, table->model()->rowCount() - 1), 0));
        QTest::keyClick(table, Qt::Key_0);
        if (auto *cell = qobject_cast<QLineEdit *>(QApplication::focusWidget()))
            useField(*cell);
    } else if (auto *view = qobject_cast<SentenceView *>(control)) {
        view->setFocus();
        for (int moves = m_random.integer(0, 6); moves > 0; --moves)
            QTest::keyClick(view, m_random.chance(0.6) ? Qt::Key_Right : Qt::Key_Left);
        QTest::keyClick(view, anyOf(std::array{Qt::Key_Return, Qt::Key_Return, Qt::Key_Up, Qt::Key_Delete}));
    } else if (auto *field = qobject_cast<QLineEdit *>(control)) {
        useField(*field);
    }
}

void Monkey::useField(QLineEdit &field)
{
    const QPointer<QLineEdit> alive(&field);
    const QString name = field.accessibleName();
    typeWithoutEnter(field, anyOf(typedTexts));
    if (field.isModified() && m_random.chance(0.4) && interrupt(Open::Field))
        QVERIFY2(!alive || !alive->isVisible() || !alive->isModified(),
                 qPrintable("Typed text has outlived a change: " + name + m_lastKeys));
    if (alive && alive->hasFocus()) {
        QTest::keyClick(alive.data(), Qt::Key_Return);
        QCoreApplication::processEvents(); // A table's cell is entered a moment later.
    }
}

void Monkey::useWhatIsOpen()
{
    if (QWidget *popup = QApplication::activePopupWidget())
        usePopup(*popup);
    else if (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget()))
        useDialog(*dialog);
}

void Monkey::usePopup(QWidget &popup)
{
    const QPointer<QWidget> alive(&popup);
    auto *menu = qobject_cast<QMenu *>(&popup);
    if (auto *field = popup.findChild<QLineEdit *>(); field && m_random.chance(0.5))
        typeWithoutEnter(*field, anyOf(typedTexts));
    else if (!menu)
        click(popup, {40, 40});
    if (m_random.chance(0.4) && interrupt(Open::Popup) && alive && alive->isVisible()) {
        alive->close();
        QFAIL(qPrintable("A popup has outlived a change" + m_lastKeys));
    }
    if (!alive || !alive->isVisible())
        return;
    if (menu)
        chooseFrom(*menu);
    else
        popup.close();
}

void Monkey::chooseFrom(QMenu &menu)
{
    QAction *action = menu.isEmpty() ? nullptr : anyOf(menu.actions());
    while (action && action->menu() && !action->menu()->isEmpty())
        action = anyOf(action->menu()->actions());
    // The way to an entry leads out of the menu's field, which enters the text and so closes the menu.
    const auto *field = menu.findChild<QLineEdit *>();
    const bool isTyping = field && field->isModified();
    const QPointer<QAction> chosen(action);
    menu.close();
    if (chosen && chosen->isEnabled() && !isTyping)
        chosen->trigger();
}

void Monkey::useDialog(QDialog &dialog)
{
    if (m_random.chance(0.5) && interrupt(Open::Dialog)) {
        dialog.reject();
        QFAIL("The project has changed behind a dialog");
    }
    auto *message = qobject_cast<QMessageBox *>(&dialog);
    if (!message) {
        dialog.done(m_random.chance(0.7) ? QDialog::Accepted : QDialog::Rejected);
        return;
    }
    QList<QAbstractButton *> buttons = message->buttons();
    buttons.removeIf([message](QAbstractButton *each) { return message->buttonRole(each) == QMessageBox::ActionRole; });
    anyOf(buttons)->click();
}

/// Returns whether the project changed, other than by the gesture of a colour picker that took the keys.
bool Monkey::interrupt(Open open)
{
    Document &document = m_studio.window.document();
    const ProjectPointer before = document.projectPointer();
    const auto how = static_cast<Interruption>(m_random.integer(0, 2));
    m_lastKeys.clear();
    ++m_interruptions[{open, how}];
    if (how == Interruption::Reload) {
        changeTheFile();
        [&] { QVERIFY2(document.projectPointer() == before, "A reload has not waited"); }();
    } else if (how == Interruption::Undo && open != Open::Dialog) {
        document.undo(); // As the tool bar does, whose button takes no focus.
    } else {
        const QKeyCombination keys = how == Interruption::Undo ? Qt::CTRL | Qt::Key_Z : anyOf(shortcuts);
        m_lastKeys = " after " + QKeySequence(keys).toString();
        if (QGuiApplication::focusWindow())
            tap(keys.key(), keys.keyboardModifiers());
    }
    return document.projectPointer() != before && !document.isInGesture();
}

/// The file goes back to an earlier state, which lacks whatever has been made since.
void Monkey::changeTheFile()
{
    Project theirs = *std::exchange(m_earlier, m_studio.window.document().projectPointer());
    theirs.author = std::to_string(++m_fileChanges);
    m_studio.write(QFileInfo(m_studio.window.files().source()).fileName(), writeProject(theirs));
    m_studio.window.files().followFile();
}

} // namespace sw
