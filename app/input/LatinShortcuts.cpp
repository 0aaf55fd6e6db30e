#include "app/input/LatinShortcuts.h"

#include "app/input/Keys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace sw {

LatinShortcuts::LatinShortcuts()
{
    qApp->installEventFilter(this);
}

bool LatinShortcuts::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress || !watched->isWindowType())
        return false;
    const auto &key = *static_cast<QKeyEvent *>(event);
    const Switch place = switchOf(key);
    QWidget *receiver = QApplication::focusWidget() ? QApplication::focusWidget() : QApplication::activeWindow();
    if (!receiver || !key.modifiers().testFlag(Qt::ControlModifier) || place.type != Switch::Type::PlacedKey ||
        isLatinKey(key.key()))
        return false;
    // Sent to a widget, it is tried as a shortcut first.
    QKeyEvent latin(QEvent::KeyPress, place.name.front(), key.modifiers(), {}, key.isAutoRepeat());
    QCoreApplication::sendEvent(receiver, &latin);
    return true;
}

} // namespace sw
