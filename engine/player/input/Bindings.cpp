#include "engine/player/input/Bindings.h"

#include "engine/content/ValueText.h"
#include "engine/text/Text.h"

namespace sw {
namespace {

std::string storageKey(std::size_t action, std::size_t slot)
{
    return "controls/" + std::string(actionTable[action].key) + std::to_string(slot);
}

} // namespace

Bindings Bindings::standard()
{
    const auto key = [](Key named) { return Switch::of(named); };
    const auto pad = [](PadButton button) { return Switch::of(button); };
    constexpr auto usKey = Switch::ofUsKey;
    using enum PadButton;
    Bindings bindings;
    bindings.m_slots = {{
        {key(Key::Left), usKey('A'), pad(Left)},
        {key(Key::Right), usKey('D'), pad(Right)},
        {key(Key::Up), usKey('W'), pad(B), pad(RightTrigger)},
        {key(Key::Space), {}, pad(A), pad(LeftTrigger)},
        {key(Key::Down), usKey('S'), pad(Y)},
        {usKey('P'), {}, pad(Start)},
        {key(Key::Left), usKey('A')},
        {key(Key::Right), usKey('D')},
        {key(Key::Down)},
        {key(Key::Up)},
        {usKey('W'), {}, pad(RightTrigger)},
        {usKey('S'), {}, pad(LeftTrigger)},
        {key(Key::Space), {}, pad(A)},
        {key(Key::Shift), {}, pad(B)},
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

Bindings Bindings::load(const Storage &storage)
{
    const auto number = [](const std::string &text) { return static_cast<int>(parseUnsigned(text, 10).value_or(0)); };
    Bindings bindings = standard();
    for (std::size_t action = 0; action < actionTable.size(); ++action) {
        for (std::size_t slot = 0; slot < Slots().size(); ++slot) {
            if (const Storage::Texts parts = storage.read(storageKey(action, slot)); parts.size() == 3)
                bindings.m_slots[action][slot] = {static_cast<Switch::Type>(number(parts[0])), number(parts[1]),
                                                  parts[2]};
        }
    }
    return bindings;
}

void Bindings::save(Storage &storage) const
{
    for (std::size_t action = 0; action < actionTable.size(); ++action) {
        for (std::size_t slot = 0; slot < Slots().size(); ++slot) {
            const Switch &bound = m_slots[action][slot];
            storage.write(storageKey(action, slot),
                          {std::to_string(static_cast<int>(bound.type)), std::to_string(bound.code), bound.label()});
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
    for (Slots &others : m_slots) {
        if (!pressed.name.empty())
            std::ranges::replace(others, pressed, pressed);
    }
}

std::string Bindings::describe(Action action, bool gamepad) const
{
    std::vector<std::string> names;
    for (const Switch &bound : of(action)) {
        if ((bound.type == Switch::Type::PadButton) == gamepad)
            names.push_back(bound.label());
    }
    const std::string all = joined(names, " / ");
    return all.empty() ? localised(Label::tr("none")) : all;
}

std::string Bindings::helpLine(const std::vector<Action> &actions, bool gamepad) const
{
    std::vector<std::string> parts;
    for (const Action action : actions)
        parts.push_back(localised(Label::tr("%1: %2"), localised(infoOf(action).label), describe(action, gamepad)));
    return joined(parts);
}

} // namespace sw
