#include "app/input/Keys.h"

#include <QKeyEvent>

namespace sw {
namespace {

/// X11 and Wayland number keys this much higher than evdev does.
constexpr int xkbOffset = 8;

/// A US keyboard's characters, each at its virtual key code on macOS, where that code names a place. A space stands for
/// any other key.
constexpr std::string_view macKeys = "ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.  `";

static_assert(Key{Qt::Key_Escape} == Key::Escape && Key{Qt::Key_Enter} == Key::Enter &&
              Key{Qt::Key_Down} == Key::Down && Key{Qt::Key_Control} == Key::Control &&
              MouseButton{Qt::RightButton} == MouseButton::Right);

/// `None` for a place whose key types nothing.
Switch placeOf(const QKeyEvent &event, KeyCodes codes)
{
    const auto scanCode = static_cast<int>(event.nativeScanCode());
    if (codes == KeyCodes::Xkb)
        return Switch::ofPlace(scanCode - xkbOffset);
    // Windows gives the PC keyboard's scan codes, which evdev kept for the keys that type.
    if (codes == KeyCodes::Windows)
        return Switch::ofPlace(scanCode);
    // macOS has no scan codes.
    const quint32 code = event.nativeVirtualKey();
    return code < macKeys.size() ? Switch::ofUsKey(macKeys[code]) : Switch();
}

} // namespace

bool isLatinKey(int key)
{
    return key <= Qt::Key_ydiaeresis || key >= Qt::Key_Escape || QChar::script(key) == QChar::Script_Latin;
}

Switch switchOf(const QKeyEvent &event, KeyCodes codes)
{
    const std::string name = QKeySequence(event.key()).toString(QKeySequence::NativeText).toStdString();
    Switch key = placeOf(event, codes);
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
