#include "app/input/Keys.h"

#include <QKeyEvent>

namespace sw {
namespace {

/// X11 and Wayland number keys this much higher than evdev does.
constexpr int keycodeOffset = 8;

static_assert(Key{Qt::Key_Escape} == Key::Escape && Key{Qt::Key_Enter} == Key::Enter &&
              Key{Qt::Key_Down} == Key::Down && Key{Qt::Key_Control} == Key::Control &&
              MouseButton{Qt::RightButton} == MouseButton::Right);

} // namespace

bool isLatinKey(int key)
{
    return key <= Qt::Key_ydiaeresis || key >= Qt::Key_Escape || QChar::script(key) == QChar::Script_Latin;
}

Switch switchOf(const QKeyEvent &event)
{
    const std::string name = QKeySequence(event.key()).toString(QKeySequence::NativeText).toStdString();
    Switch key = Switch::ofPlace(static_cast<int>(event.nativeScanCode()) - keycodeOffset);
    if (key.type == Switch::Type::None)
        key = Switch::ofUsKey(event.key());
    // An on-screen or remote keyboard may put any key anywhere.
    if (key.type == Switch::Type::None || (event.key() >= Qt::Key_Escape && event.key() < Qt::Key_Dead_Grave))
        return Switch::of(static_cast<Key>(event.key()), name);
    // A keyboard for another script has the US letters on its keys as well.
    if (isLatinKey(event.key()))
        key.name = name;
    return key;
}

} // namespace sw
