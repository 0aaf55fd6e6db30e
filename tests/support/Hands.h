// Works widgets as a user would. Events go in at the window, so focus, grabs and shortcuts behave as they really do.
#pragma once

#include <QAbstractButton>
#include <QTimer>

#include <deque>
#include <functional>

class QDialog;

namespace sw {

/// The visible widget below `root` with this accessible name or, for a button, this text. A missing one ends the test.
template <class Widget = QWidget>
Widget &named(const QWidget &root, const QString &name)
{
    for (Widget *widget : root.findChildren<Widget *>()) {
        const auto *button = qobject_cast<QAbstractButton *>(widget);
        if (widget->isVisible() &&
            (widget->accessibleName() == name || (button && button->text().remove(u'&') == name)))
            return *widget;
    }
    qFatal("Nothing visible is named %s", qPrintable(name));
}

void showAndActivate(QWidget &window);
/// A change of size travels up one layout with each turn of the event loop, however long a turn takes.
void settleLayouts();

void press(QWidget &widget, QPointF at, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
void moveTo(QWidget &widget, QPointF at);
void release(QWidget &widget, QPointF at, Qt::KeyboardModifiers modifiers = {},
             Qt::MouseButton button = Qt::LeftButton);
void click(QWidget &widget, QPointF at, Qt::KeyboardModifiers modifiers = {});
void click(QWidget &widget);
void doubleClick(QWidget &widget, QPointF at);
void drag(QWidget &widget, QPointF from, QPointF to, int moves = 5);

/// Keys go to whatever has the focus, and reach shortcuts first.
void tap(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
void hold(Qt::Key key);
void letGo(Qt::Key key);
/// Replaces a field's text, and presses Enter.
void typeInto(QWidget &field, const QString &text);
void pick(QWidget &comboBox, const QString &entry);
/// Opens the menu of a button or a menu bar's entry, and triggers one of its actions.
void choose(QWidget &owner, const QString &entry);

/// The entries of the menu that is open, or of one of its submenus.
QStringList popupEntries(const QStringList &path = {});
/// Triggers the entry at the end of a path through the open menu, and closes that.
void chooseInPopup(const QStringList &path);

/// Answers modal dialogs as they open, in the order given. An unexpected dialog fails the test.
class Answers
{
public:
    Answers();
    ~Answers();

    void expect(std::function<void(QDialog &)> answer);
    /// A message box, whose button with this text is clicked.
    void expect(const QString &button);
    void expectFileDialog(const QString &path);
    /// From now on, every dialog gets its OK or its Delete.
    void acceptAll() { m_acceptsAll = true; }
    /// From now on, the test answers dialogs by itself.
    void stop() { m_timer.stop(); }
    bool isDone() const { return m_answers.empty(); }

    QString lastMessage;

private:
    void answer();

    QTimer m_timer;
    bool m_acceptsAll = false;
    std::deque<std::function<void(QDialog &)>> m_answers;
};

} // namespace sw
