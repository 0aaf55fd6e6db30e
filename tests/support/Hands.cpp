#include "tests/support/Hands.h"

#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QMessageBox>
#include <QTest>
#include <QWindow>

namespace sw {
namespace {

QWindow *windowOf(const QWidget &widget)
{
    return widget.window()->windowHandle();
}

QPoint inWindow(const QWidget &widget, QPointF point)
{
    return widget.mapTo(widget.window(), point).toPoint();
}

} // namespace

void showAndActivate(QWidget &window)
{
    window.show();
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

void settleLayouts()
{
    for (int turn = 0; turn < 20; ++turn)
        QCoreApplication::processEvents();
}

void press(QWidget &widget, QPointF at, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    QTest::mousePress(windowOf(widget), button, modifiers, inWindow(widget, at));
}

void moveTo(QWidget &widget, QPointF at)
{
    QTest::mouseMove(windowOf(widget), inWindow(widget, at));
}

void release(QWidget &widget, QPointF at, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    QTest::mouseRelease(windowOf(widget), button, modifiers, inWindow(widget, at));
}

void click(QWidget &widget, QPointF at, Qt::KeyboardModifiers modifiers)
{
    press(widget, at, modifiers);
    release(widget, at, modifiers);
}

void click(QWidget &widget)
{
    QCoreApplication::processEvents(); // Lets the layout settle.
    click(widget, QPointF(std::min(widget.width() / 2, 8), widget.rect().center().y()));
}

void doubleClick(QWidget &widget, QPointF at)
{
    QTest::mouseDClick(windowOf(widget), Qt::LeftButton, {}, inWindow(widget, at));
}

void drag(QWidget &widget, QPointF from, QPointF to, int moves)
{
    press(widget, from);
    for (int i = 1; i <= moves; ++i)
        moveTo(widget, from + (to - from) * i / moves);
    release(widget, to);
}

void tap(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    // A popup may be deleted between the press and the release. The window below it passes the keys on to it.
    QWidget *below = QApplication::activePopupWidget();
    while (below && below->windowType() == Qt::Popup)
        below = below->parentWidget()->window();
    QTest::keyClick(below ? below->windowHandle() : QGuiApplication::focusWindow(), key, modifiers);
}

void hold(Qt::Key key)
{
    QTest::keyPress(QGuiApplication::focusWindow(), key);
}

void letGo(Qt::Key key)
{
    QTest::keyRelease(QGuiApplication::focusWindow(), key);
}

void typeInto(QWidget &field, const QString &text)
{
    auto &edit = dynamic_cast<QLineEdit &>(field);
    edit.setFocus();
    edit.selectAll();
    edit.insert(text);
    QTest::keyClick(&edit, Qt::Key_Return);
}

void pick(QWidget &comboBox, const QString &entry)
{
    auto &box = dynamic_cast<QComboBox &>(comboBox);
    const int index = box.findText(entry);
    QVERIFY2(index >= 0 && box.isEnabled(), qPrintable(entry));
    box.setCurrentIndex(index);
    Q_EMIT box.activated(index);
}

void choose(QWidget &owner, const QString &entry)
{
    for (QMenu *menu : owner.findChildren<QMenu *>()) {
        Q_EMIT menu->aboutToShow();
        QList<QAction *> actions = menu->actions();
        for (const QMenu *submenu : menu->findChildren<QMenu *>())
            actions += submenu->actions();
        for (QAction *action : std::as_const(actions)) {
            if (action->text().remove(u'&') == entry && action->isEnabled()) {
                action->trigger();
                return;
            }
        }
    }
    QFAIL(qPrintable("No menu offers " + entry));
}

static QList<QAction *> actionsAt(const QStringList &path)
{
    const QWidget *menu = QApplication::activePopupWidget();
    for (const QString &title : path) {
        const QList<QAction *> actions = menu ? menu->actions() : QList<QAction *>();
        const auto found = std::ranges::find(actions, title, &QAction::text);
        menu = found == actions.end() ? nullptr : (*found)->menu();
    }
    return menu ? menu->actions() : QList<QAction *>();
}

QStringList popupEntries(const QStringList &path)
{
    QStringList entries;
    for (const QAction *action : actionsAt(path))
        entries += action->text();
    entries.removeAll(QString());
    return entries;
}

void chooseInPopup(const QStringList &path)
{
    const QList<QAction *> actions = actionsAt(path.first(path.size() - 1));
    const auto found = std::ranges::find(actions, path.back(), &QAction::text);
    QVERIFY2(found != actions.end(), qPrintable("No open menu offers " + path.join(" > ")));
    QWidget *window = QApplication::activePopupWidget()->parentWidget()->window();
    QApplication::activePopupWidget()->close();
    (*found)->trigger();
    showAndActivate(*window);
}

Answers::Answers()
{
    m_timer.callOnTimeout([this] { answer(); });
    m_timer.start(5);
}

Answers::~Answers()
{
    QVERIFY2(isDone(), "An expected dialog never opened");
}

void Answers::expect(std::function<void(QDialog &)> answer)
{
    m_answers.push_back(std::move(answer));
}

void Answers::expect(const QString &button)
{
    expect([button](QDialog &dialog) { named<QAbstractButton>(dialog, button).click(); });
}

void Answers::expectFileDialog(const QString &path)
{
    expect([path](QDialog &dialog) {
        // The suggested file is selected if it exists, and only typing with the focus would undo that.
        dialog.findChild<QListView *>("listView")->clearSelection();
        dialog.findChild<QLineEdit *>("fileNameEdit")->setText(path);
        dialog.accept();
    });
}

void Answers::answer()
{
    auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
    if (!dialog)
        return;
    if (const auto *message = qobject_cast<QMessageBox *>(dialog))
        lastMessage = message->text();
    if (m_acceptsAll && qobject_cast<QMessageBox *>(dialog))
        expect("Delete");
    else if (m_acceptsAll)
        expect(&QDialog::accept);
    if (isDone()) {
        dialog->reject();
        QFAIL(qPrintable("An unexpected dialog opened: " + dialog->windowTitle() + u' ' + lastMessage));
    }
    const auto next = m_answers.front();
    m_answers.pop_front();
    // With no window manager, nothing else would give the focus back.
    QWidget *parent = dialog->parentWidget()->window();
    next(*dialog);
    parent->activateWindow();
}

} // namespace sw
