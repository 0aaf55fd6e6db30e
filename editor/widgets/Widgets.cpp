#include "editor/widgets/Widgets.h"

#include "editor/widgets/PendingInput.h"
#include "editor/widgets/Theme.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QPushButton>
#include <QShortcut>
#include <QStatusBar>
#include <QStatusTipEvent>
#include <QStylePainter>
#include <QTimer>
#include <QToolTip>
#include <QWheelEvent>

namespace sw {
namespace {

/// If its plain text is too long and may not wrap, it ends the text with an ellipsis.
class ElidingLabel : public QLabel
{
protected:
    void paintEvent(QPaintEvent *event) override
    {
        const bool mayElide = !wordWrap() && textFormat() == Qt::PlainText;
        const QString shown =
            mayElide ? fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()) : text();
        if (shown == text()) {
            QLabel::paintEvent(event);
            return;
        }
        QStylePainter(this).drawItemText(contentsRect(), static_cast<int>(alignment()), palette(), isEnabled(), shown,
                                         foregroundRole());
    }
};

/// Keeps from a menu the second click of a double click that opened it. That click would close the menu or, where the
/// menu has opened under the pointer, choose an entry.
class SecondClickFilter : public QObject
{
public:
    explicit SecondClickFilter(QMenu *menu) : QObject(menu) { menu->installEventFilter(this); }

    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::Show) {
            m_sinceOpening.start();
            m_pointer = QCursor::pos();
        }
        if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick)
            return false;
        constexpr int slip = 4; // Pixels.
        const QPoint way = static_cast<QMouseEvent *>(event)->globalPosition().toPoint() - m_pointer;
        return m_sinceOpening.elapsed() < QApplication::doubleClickInterval() && way.manhattanLength() <= slip;
    }

private:
    QElapsedTimer m_sinceOpening;
    QPoint m_pointer;
};

template <class Layout>
Layout *filledLayout(std::initializer_list<LayoutItem> items, const Spacing &spacing)
{
    auto *layout = new Layout;
    layout->setContentsMargins(spacing.margins);
    layout->setSpacing(spacing.between);
    for (const auto &[part, stretch] : items) {
        auto *widget = qobject_cast<QWidget *>(part);
        const bool fills = widget && std::is_same_v<Layout, QHBoxLayout> &&
                           widget->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored;
        if (widget)
            layout->addWidget(widget, fills ? std::max(stretch, 1) : stretch);
        else if (auto *inner = qobject_cast<QLayout *>(part))
            layout->addLayout(inner, stretch);
        else
            layout->addStretch(stretch);
    }
    return layout;
}

} // namespace

QToolButton *toolButton(const QString &iconName, const QString &text, const std::function<void()> &click)
{
    auto *button = new QToolButton;
    button->setText(text);
    button->setAccessibleName(text);
    button->setFocusPolicy(Qt::TabFocus);
    if (!iconName.isEmpty()) {
        button->setIcon(icon(iconName));
        button->setIconSize({18, 18});
        button->setAutoRaise(true);
        button->setToolTip(text);
        button->setStatusTip(text);
    }
    if (click)
        QObject::connect(button, &QToolButton::clicked, click);
    return button;
}

QToolButton *toggleButton(const QString &iconName, const QString &text)
{
    QToolButton *button = toolButton(iconName, text);
    button->setCheckable(true);
    return button;
}

QToolButton *labelledButton(const QString &iconName, const QString &text, const std::function<void()> &click)
{
    QToolButton *button = toolButton(iconName, text, click);
    button->setAutoRaise(false);
    button->setToolButtonStyle(iconName.isEmpty() ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon);
    button->setToolTip({});
    button->setStatusTip({});
    return button;
}

QToolButton *menuButton(const QString &iconName, const QString &text, const std::function<void(QMenu &)> &fill)
{
    QToolButton *button = labelledButton(iconName, text);
    auto *menu = new QMenu(button);
    new SecondClickFilter(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        // Typed text would otherwise be entered as the menu takes the focus, and that edit would close the menu.
        finishPendingInput();
        menu->clear();
        fill(*menu);
    });
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

void ignoreDoubleClicks(QWidget &widget)
{
    class DoubleClickFilter : public QObject
    {
    public:
        using QObject::QObject;
        bool eventFilter(QObject *, QEvent *event) override { return event->type() == QEvent::MouseButtonDblClick; }
    };
    widget.installEventFilter(new DoubleClickFilter(&widget));
}

QToolButton *deleteButton(const QString &text, const std::function<void()> &click)
{
    return clickingOnce(toolButton("delete", text, click));
}

void DropDown::wheelEvent(QWheelEvent *event)
{
    event->ignore();
}

QComboBox *comboBox(const QString &name)
{
    auto *box = new DropDown;
    box->setAccessibleName(name);
    box->setFocusPolicy(Qt::StrongFocus);
    return box;
}

QDialogButtonBox *dialogButtons(QDialog &dialog, const QString &verb)
{
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    if (!verb.isEmpty())
        buttons->button(QDialogButtonBox::Ok)->setText(verb);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

QScrollArea *scrollArea(QWidget *page)
{
    auto *area = new QScrollArea;
    area->setWidget(page);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

void setTextColour(QLabel &label, const QColor &colour)
{
    QPalette palette = label.palette();
    palette.setColor(QPalette::WindowText, colour);
    label.setPalette(palette);
}

QLabel *plainLabel(const QColor &colour, const QString &text)
{
    auto *label = new ElidingLabel;
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setWordWrap(true);
    label->setText(text); // Set the text after the size policy, because this adds height-for-width to the policy.
    setTextColour(*label, colour);
    return label;
}

QLabel *lineLabel(const QColor &colour)
{
    QLabel *label = plainLabel(colour);
    label->setWordWrap(false);
    return label;
}

QLabel *columnLabel(const QColor &colour, const QString &text, int letters)
{
    QLabel *label = plainLabel(colour, text);
    label->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    label->setFixedWidth(label->fontMetrics().averageCharWidth() * letters);
    label->setMinimumHeight(std::max(label->heightForWidth(label->width()), 0));
    return label;
}

QVBoxLayout *column(std::initializer_list<LayoutItem> items, const Spacing &spacing)
{
    return filledLayout<QVBoxLayout>(items, spacing);
}

QHBoxLayout *row(std::initializer_list<LayoutItem> items, const QMargins &margins)
{
    return filledLayout<QHBoxLayout>(items, {margins, 4});
}

QFormLayout *formOf(std::initializer_list<QWidget *> fields)
{
    auto *form = new QFormLayout;
    for (QWidget *field : fields)
        form->addRow(field->accessibleName(), field);
    return form;
}

QWidget *widgetOf(QLayout *layout)
{
    auto *widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QString menuText(const std::string &text)
{
    return QString::fromStdString(text).left(60).replace(u'&', "&&").replace(u'\t', u' ');
}

void showStatusTip(QWidget *widget, const QString &text)
{
    QStatusTipEvent tip(text);
    QCoreApplication::sendEvent(widget, &tip);
}

QAction *addPanelAction(QWidget *panel, const QString &text, const QKeySequence &keys, const std::function<void()> &run)
{
    QAction *action = panel->addAction(text, keys, panel, run);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    return action;
}

void giveKey(QToolButton &button, const QKeySequence &key, QWidget *panel)
{
    button.setToolTip(QString("%1 (%2)").arg(button.text(), key.toString(QKeySequence::NativeText)));
    const auto press = [&button] {
        if (button.menu())
            button.showMenu();
        else
            button.click();
    };
    auto *shortcut = new QShortcut(key, panel, &button, press, Qt::WidgetWithChildrenShortcut);
    shortcut->setAutoRepeat(false);
    shortcut->setWhatsThis(button.text());
}

void tell(QWidget *widget, const QString &message)
{
    QToolTip::showText(widget->mapToGlobal(widget->rect().center()), "<p>" + message.toHtmlEscaped() + "</p>", widget);
    showStatusTip(widget, message);
    QTimer::singleShot(6000, widget->window(), [window = widget->window(), message] {
        if (auto *bar = window->findChild<QStatusBar *>(); bar && bar->currentMessage() == message)
            bar->clearMessage();
    });
}

bool mayDelete(QWidget *parent, const QString &name, const QStringList &uses, const QString &consequence)
{
    constexpr int mostListed = 12;
    if (uses.isEmpty())
        return true;
    QStringList listed = uses.mid(0, mostListed);
    if (uses.size() > mostListed)
        listed += Text::tr("and %1 more").arg(uses.size() - mostListed);
    const QString text = Text::tr("\"%1\" is in use:\n\n%2\n\n%3").arg(name, listed.join(u'\n'), consequence);
    return ask(parent, text, {{Text::tr("Delete"), QMessageBox::DestructiveRole}}) == 0;
}

QAction *addCheckable(QMenu &menu, const QString &text, bool checked, const std::function<void()> &run)
{
    QAction *action = menu.addAction(text, run);
    action->setCheckable(true);
    action->setChecked(checked);
    return action;
}

void popUp(QWidget *parent, QPoint at, const std::function<void(QMenu &)> &fill)
{
    auto *menu = new QMenu(parent);
    new SecondClickFilter(menu);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fill(*menu);
    menu->popup(parent->mapToGlobal(at));
}

void inform(QWidget *parent, const QString &text)
{
    PlainMessage(parent, QMessageBox::Information, text, QMessageBox::Ok).exec();
}

void warn(QWidget *parent, const QString &text)
{
    PlainMessage(parent, QMessageBox::Warning, text, QMessageBox::Ok).exec();
}

int ask(QWidget *parent, const QString &text, std::initializer_list<Answer> answers)
{
    const bool destroys = answers.begin()->role == QMessageBox::DestructiveRole;
    PlainMessage question(parent, destroys ? QMessageBox::Warning : QMessageBox::Question, text);
    QList<QPushButton *> buttons;
    for (const Answer &answer : answers)
        buttons += question.addButton(answer.text, answer.role);
    if (std::ranges::count(answers, QMessageBox::RejectRole, &Answer::role) == 0)
        question.addButton(QMessageBox::Cancel);
    question.setDefaultButton(destroys ? qobject_cast<QPushButton *>(question.button(QMessageBox::Cancel))
                                       : buttons[0]);
    question.exec();
    return static_cast<int>(buttons.indexOf(question.clickedButton()));
}

PlainMessage::PlainMessage(QWidget *parent, Icon icon, const QString &text, StandardButtons buttons)
    : QMessageBox(icon, QGuiApplication::applicationDisplayName(), text, buttons, parent)
{
    setTextFormat(Qt::PlainText);
}

} // namespace sw
