#include "editor/widgets/TextField.h"

#include <QKeyEvent>

namespace sw {

TextField::TextField(const QString &name)
{
    setAccessibleName(name);
    setAcceptDrops(false); // A dropped file is for the window to open.
    connect(this, &QLineEdit::editingFinished, this, [this] {
        if (!isModified())
            return;
        const QString entered = text().trimmed();
        revert();
        Q_EMIT typed(m_takesLineBreaks ? QString(entered).replace(lineBreakMark, u'\n') : entered);
    });
}

void TextField::showText(const QString &text)
{
    // An edit elsewhere does not wipe what is being typed here.
    if (text == m_shown)
        return;
    m_shown = text;
    revert();
}

void TextField::startTyping()
{
    setFocus();
    selectAll();
}

void TextField::revert()
{
    setText(m_takesLineBreaks ? QString(m_shown).replace(u'\n', lineBreakMark) : m_shown);
    setCursorPosition(0);
}

bool TextField::event(QEvent *event)
{
    // With nothing typed, Undo belongs to the document.
    if (event->type() == QEvent::ShortcutOverride && !isModified()) {
        const auto *key = static_cast<QKeyEvent *>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
            return false;
    }
    return QLineEdit::event(event);
}

void TextField::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape && isModified())
        revert();
    else if (m_takesLineBreaks && isEnter && event->modifiers().testFlag(Qt::ShiftModifier))
        insert(lineBreakMark);
    else
        QLineEdit::keyPressEvent(event);
}

} // namespace sw
