// Small widgets that every panel makes in the same way.
#pragma once

#include "engine/qt/QtText.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QScrollArea>
#include <QToolButton>

namespace sw {

/// A tool button that never takes the keyboard focus from a canvas. With no icon, it shows its text.
QToolButton *toolButton(const QString &iconName, const QString &text, const std::function<void()> &click = {});

/// A `toolButton` that stays down until it is clicked again.
QToolButton *toggleButton(const QString &iconName, const QString &text);

/// A tool button with its text shown.
QToolButton *labelledButton(const QString &iconName, const QString &text, const std::function<void()> &click = {});

/// A `labelledButton` with a menu that is filled each time it opens.
QToolButton *menuButton(const QString &iconName, const QString &text, const std::function<void(QMenu &)> &fill);

void ignoreDoubleClicks(QWidget &widget);

/// Makes a double-click on a button count as one click, and returns the button.
template <class Button>
Button *clickingOnce(Button *button)
{
    ignoreDoubleClicks(*button);
    return button;
}

/// A tool button that deletes something. A double-click counts once, or the second click would delete the next thing.
QToolButton *deleteButton(const QString &text, const std::function<void()> &click);

/// A drop-down list that ignores the mouse wheel, so that the wheel scrolls the panel around it.
class DropDown : public QComboBox
{
protected:
    void wheelEvent(QWheelEvent *event) override;
};

QComboBox *comboBox(const QString &name);

/// A `comboBox` that holds the labels of a table.
template <class Table>
QComboBox *choiceBox(const QString &name, const Table &table)
{
    QComboBox *box = comboBox(name);
    for (const auto &entry : table)
        box->addItem(translated(entry.label));
    return box;
}

/// OK and Cancel buttons that close a dialog. If `verb` is given, it replaces the text of OK.
QDialogButtonBox *dialogButtons(QDialog &dialog, const QString &verb = {});

/// A frameless area that scrolls up and down, and never takes the keyboard focus from the game.
QScrollArea *scrollArea(QWidget *page = nullptr);

/// A label that wraps, and never reads its text as markup.
QLabel *plainLabel(const QColor &colour, const QString &text = {});
/// A `plainLabel` on one line, which is cut off where it does not fit. A new text never resizes its panel.
QLabel *lineLabel(const QColor &colour);
/// A `lineLabel` that is `letters` average letters wide, so that the labels of several rows line up.
QLabel *columnLabel(const QColor &colour, const QString &text, int letters);

void setTextColour(QLabel &label, const QColor &colour);

/// A widget or a layout, with its share of any spare room. A null stands for stretchable space.
struct LayoutItem {
    LayoutItem(QObject *part, int stretch = 0) : part(part), stretch(stretch) {}

    QObject *part;
    int stretch;
};

/// In logical pixels. -1 leaves a distance to the style.
struct Spacing {
    QMargins margins{-1, -1, -1, -1};
    int between = -1;
};
inline constexpr Spacing panelSpacing{.margins = {4, 4, 4, 4}, .between = 4};

/// Items from top to bottom.
QVBoxLayout *column(std::initializer_list<LayoutItem> items, const Spacing &spacing = {});
/// Items side by side. A widget that asks for no width of its own takes the spare room.
QHBoxLayout *row(std::initializer_list<LayoutItem> items, const QMargins &margins = Spacing().margins);
inline constexpr QMargins noMargins;

/// A row for each field, labelled with its accessible name.
QFormLayout *formOf(std::initializer_list<QWidget *> fields);

QWidget *widgetOf(QLayout *layout);

/// Escapes a user's text for the title of a menu entry or a button, where & would mark a shortcut.
QString menuText(const std::string &text);

/// Empty text clears the status bar.
void showStatusTip(QWidget *widget, const QString &text);

/// Adds an action to a panel. Its shortcut works while the focus is within the panel.
QAction *addPanelAction(QWidget *panel, const QString &text, const QKeySequence &keys,
                        const std::function<void()> &run);

/// Lets a key click a button while the focus is within a panel, and names the key in the button's tooltip.
void giveKey(QToolButton &button, const QKeySequence &key, QWidget *panel);

/// Says why something was refused, in a tooltip on the widget.
void tell(QWidget *widget, const QString &message);

/// Lists the uses of a thing, and asks whether to delete it anyway. If there are no uses, returns true without asking.
bool mayDelete(QWidget *parent, const QString &name, const QStringList &uses, const QString &consequence);

/// A menu entry with a tick.
QAction *addCheckable(QMenu &menu, const QString &text, bool checked, const std::function<void()> &run);

/// Shows a menu without waiting for it. It is deleted once it has closed.
void popUp(QWidget *parent, QPoint at, const std::function<void(QMenu &)> &fill);

/// A message with an OK button.
void inform(QWidget *parent, const QString &text);
void warn(QWidget *parent, const QString &text);

struct Answer {
    QString text;
    QMessageBox::ButtonRole role = QMessageBox::AcceptRole;
};

/// Returns the index of the chosen answer, or -1 for Cancel. Cancel is offered unless an answer has `RejectRole`. Enter
/// chooses the first answer, or Cancel if the first answer is destructive.
int ask(QWidget *parent, const QString &text, std::initializer_list<Answer> answers);

/// A message box whose texts stay plain text.
class PlainMessage : public QMessageBox
{
public:
    PlainMessage(QWidget *parent, Icon icon, const QString &text, StandardButtons buttons = NoButton);
};

} // namespace sw
