#include "editor/widgets/PendingInput.h"

#include "editor/widgets/TextField.h"

#include <QApplication>
#include <QPointer>
#include <QTableView>

namespace sw {
namespace {

/// The field that holds text which is typed but not yet entered, or null. Only the focused field can hold such text,
/// because losing the focus enters it.
QLineEdit *fieldBeingTyped()
{
    auto *field = qobject_cast<QLineEdit *>(QApplication::focusWidget());
    if (!field || !field->isModified())
        return nullptr;
    // A search field always stays modified, so only the document's own fields and table cells count.
    const bool isACell = field->parent() && qobject_cast<const QTableView *>(field->parent()->parent());
    return qobject_cast<const TextField *>(field) || isACell ? field : nullptr;
}

void enterTypedText()
{
    const QPointer<QWidget> field = fieldBeingTyped();
    if (!field)
        return;
    // A table cell's editor closes when it loses the focus, so the focus then goes back to the table.
    const QPointer<QWidget> holder = field->parentWidget();
    field->clearFocus();
    if (field && field->isVisible())
        field->setFocus();
    else if (holder && holder->isVisible())
        holder->setFocus();
}

/// Whether `widget` is the field, the field's own menu, or part of an editor that passes its focus on to the field.
bool belongsTo(const QLineEdit &field, const QWidget &widget)
{
    const QWidget *editor = field.parentWidget();
    return &widget == &field || widget.parent() == &field ||
           (editor && editor->focusProxy() == &field && editor->isAncestorOf(&widget));
}

void dropTypedText()
{
    QLineEdit *field = fieldBeingTyped();
    if (!field)
        return;
    while (field->isUndoAvailable())
        field->undo();
    field->setModified(false);
}

void closePopups()
{
    while (QWidget *popup = QApplication::activePopupWidget()) {
        popup->close();
        // A popup that is in the middle of closing stays active until that call returns.
        if (popup == QApplication::activePopupWidget())
            return;
    }
}

} // namespace

bool hasPendingInput()
{
    return fieldBeingTyped() || QApplication::activePopupWidget();
}

void finishPendingInput()
{
    enterTypedText();
    closePopups();
}

PendingInputGuard::PendingInputGuard(const Document &document)
{
    qApp->installEventFilter(this);
    connect(&document, &Document::aboutToChange, this, [] {
        dropTypedText();
        closePopups();
    });
}

bool PendingInputGuard::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Shortcut) {
        finishPendingInput();
    } else if (event->type() == QEvent::MouseButtonPress && watched->isWidgetType()) {
        m_wasPressInAPopup = QApplication::activePopupWidget() != nullptr;
        // Tool buttons and sliders take no focus, so the field would not notice a click on them.
        const QLineEdit *field = fieldBeingTyped();
        if (field && !belongsTo(*field, *static_cast<QWidget *>(watched)))
            enterTypedText();
    } else if (event->type() == QEvent::MouseButtonDblClick && watched->isWidgetType()) {
        // A double click on a menu's entry must not go on to whatever lay under the menu.
        return m_wasPressInAPopup && !QApplication::activePopupWidget();
    }
    return false;
}

} // namespace sw
