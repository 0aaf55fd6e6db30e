#include "app/input/Bindings.h"

#include "app/input/Gamepad.h"
#include "engine/qt/QtText.h"

#include <QKeyEvent>
#include <QSettings>

namespace sw {
namespace {

/// The rows of a US keyboard, each with the evdev code of its first key.
constexpr std::array<std::pair<int, std::string_view>, 4> usRows{
    {{2, "1234567890-="}, {16, "QWERTYUIOP[]"}, {30, "ASDFGHJKL;'`"}, {43, "\\ZXCVBNM,./"}}};

/// X11 and Wayland number keys this much higher than evdev does.
constexpr int keycodeOffset = 8;

Switch namedKey(int key)
{
    constexpr std::array arrows{u'←', u'↑', u'→', u'↓'};
    const bool isArrow = key >= Qt::Key_Left && key <= Qt::Key_Down;
    const QString name =
        isArrow ? QString(arrows[static_cast<std::size_t>(key - Qt::Key_Left)])
                : (key == Qt::Key_Control ? Text::tr("Ctrl") : QKeySequence(key).toString(QKeySequence::NativeText));
    return {Switch::Type::NamedKey, key, name};
}

Switch usKey(int key)
{
    for (const auto &[first, letters] : usRows) {
        if (const std::size_t at = key < 128 ? letters.find(static_cast<char>(key)) : letters.npos; at != letters.npos)
            return {Switch::Type::PlacedKey, first + static_cast<int>(at), QChar(key)};
    }
    return namedKey(key);
}

/// Only a letter keeps the name that it was saved with. The rest are named in today's language.
Switch switchFrom(const QStringList &saved)
{
    const auto type = static_cast<Switch::Type>(saved[0].toInt());
    if (type == Switch::Type::NamedKey)
        return namedKey(saved[1].toInt());
    return type == Switch::Type::PadButton ? Switch::ofPad(saved[1].toInt()) : Switch{type, saved[1].toInt(), saved[2]};
}

QString settingsKey(std::size_t action, std::size_t slot)
{
    return QString("controls/%1%2").arg(actionTable[action].key.data()).arg(slot);
}

} // namespace

bool isLatinKey(int key)
{
    return key <= Qt::Key_ydiaeresis || key >= Qt::Key_Escape || QChar::script(key) == QChar::Script_Latin;
}

Switch Switch::of(const QKeyEvent &event)
{
    const int place = static_cast<int>(event.nativeScanCode()) - keycodeOffset;
    const auto row = std::ranges::find_if(usRows, [place](const auto &keys) {
        return place >= keys.first && place < keys.first + std::ssize(keys.second);
    });
    const bool types = row != usRows.end();
    if (types && event.key() >= Qt::Key_Escape && event.key() < Qt::Key_Dead_Grave)
        return namedKey(event.key()); // An on-screen or remote keyboard may put any key anywhere.
    if (!types)
        return usKey(event.key());
    // A keyboard for another script has the US letters on its keys as well.
    return {Type::PlacedKey, place,
            isLatinKey(event.key()) ? QKeySequence(event.key()).toString(QKeySequence::NativeText)
                                    : QString(QChar(row->second[place - row->first]))};
}

Switch Switch::ofPad(int button)
{
    return {Type::PadButton, button, Gamepad::nameOf(button)};
}

Bindings Bindings::standard()
{
    const auto pad = [](Gamepad::Button button) { return Switch::ofPad(static_cast<int>(button)); };
    using enum Gamepad::Button;
    Bindings bindings;
    bindings.m_slots = {{
        {namedKey(Qt::Key_Left), usKey('A'), pad(Left)},
        {namedKey(Qt::Key_Right), usKey('D'), pad(Right)},
        {namedKey(Qt::Key_Up), usKey('W'), pad(B), pad(RightTrigger)},
        {namedKey(Qt::Key_Space), {}, pad(A), pad(LeftTrigger)},
        {namedKey(Qt::Key_Down), usKey('S'), pad(Y)},
        {usKey('P'), {}, pad(Start)},
        {namedKey(Qt::Key_Left), usKey('A')},
        {namedKey(Qt::Key_Right), usKey('D')},
        {namedKey(Qt::Key_Down)},
        {namedKey(Qt::Key_Up)},
        {usKey('W'), {}, pad(RightTrigger)},
        {usKey('S'), {}, pad(LeftTrigger)},
        {namedKey(Qt::Key_Space), {}, pad(A)},
        {namedKey(Qt::Key_Shift), {}, pad(B)},
        {usKey('M'), {}, pad(Back)},
        {usKey('N'), {}, pad(Right)},
        {usKey('H'), {}, pad(Y)},
        {usKey('C'), {}, pad(Up)},
        {usKey('V'), {}, pad(X)},
        {usKey('1')},
        {usKey('2')},
        {usKey('3')},
        {usKey('4')},
        {usKey('5')},
    }};
    return bindings;
}

Bindings Bindings::load()
{
    Bindings bindings = standard();
    const QSettings settings;
    for (std::size_t action = 0; action < actionTable.size(); ++action) {
        for (std::size_t slot = 0; slot < Slots().size(); ++slot) {
            if (const QStringList parts = settings.value(settingsKey(action, slot)).toStringList(); parts.size() == 3)
                bindings.m_slots[action][slot] = switchFrom(parts);
        }
    }
    return bindings;
}

void Bindings::save() const
{
    QSettings settings;
    for (std::size_t action = 0; action < actionTable.size(); ++action) {
        for (std::size_t slot = 0; slot < Slots().size(); ++slot) {
            const Switch &bound = m_slots[action][slot];
            settings.setValue(settingsKey(action, slot), QStringList{QString::number(static_cast<int>(bound.type)),
                                                                     QString::number(bound.code), bound.name});
        }
    }
}

std::optional<Action> Bindings::actionOf(const Switch &pressed, GameId game) const
{
    for (std::size_t action = 0; action < m_slots.size(); ++action) {
        if (actionTable[action].isIn(game) && std::ranges::find(m_slots[action], pressed) != m_slots[action].end())
            return static_cast<Action>(action);
    }
    return {};
}

void Bindings::restoreDefaults(GameId game)
{
    const Bindings usual = standard();
    for (std::size_t action = 0; action < m_slots.size(); ++action) {
        for (std::size_t slot = 0; actionTable[action].isIn(game) && slot < Slots().size(); ++slot)
            bind(static_cast<Action>(action), slot, usual.m_slots[action][slot]);
    }
}

void Bindings::bind(Action action, std::size_t slot, const Switch &chosen)
{
    const std::optional<GameId> game = infoOf(action).game;
    for (std::size_t other = 0; other < m_slots.size(); ++other) {
        if (!game || actionTable[other].isIn(*game))
            std::ranges::replace(m_slots[other], chosen, Switch());
    }
    m_slots[static_cast<std::size_t>(action)][slot] = chosen;
}

void Bindings::learnName(const Switch &pressed)
{
    for (Slots &others : m_slots)
        std::ranges::replace(others, pressed, pressed);
}

QString Bindings::describe(Action action, bool gamepad) const
{
    QStringList names;
    for (const Switch &bound : of(action)) {
        if (bound.type != Switch::Type::None && (bound.type == Switch::Type::PadButton) == gamepad)
            names += bound.name;
    }
    return names.isEmpty() ? Text::tr("none") : names.join(" / ");
}

} // namespace sw
