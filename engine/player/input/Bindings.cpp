#include "engine/player/input/Bindings.h"

#include "engine/content/ValueText.h"
#include "engine/text/Text.h"

#include <cassert>

namespace sw {
namespace {

std::string storageKey(const Bindings::Row &row, std::size_t slot)
{
    const bool isPlain = row.layout == Layout::Thrust || row.layout == Layout::Dangerous;
    return "controls/" + (isPlain ? "" : std::string(infoOf(row.layout).key) + '/') +
           std::string(infoOf(row.action).key) + std::to_string(slot);
}

template <class Rows>
auto &rowOf(Rows &rows, Layout layout, Action action)
{
    const auto found =
        std::ranges::find_if(rows, [=](const auto &row) { return row.action == action && row.isIn(layout); });
    assert(found != rows.end());
    return *found;
}

} // namespace

Bindings Bindings::load(const Storage &storage)
{
    const auto number = [](const std::string &text) { return static_cast<int>(parseUnsigned(text, 10).value_or(0)); };
    Bindings bindings = standard();
    // A saved binding takes its key away from any newer action that has the same key by default.
    for (const Row &row : bindings.m_rows) {
        for (std::size_t slot = 0; slot < row.switches.size(); ++slot) {
            if (const Storage::Texts parts = storage.read(storageKey(row, slot)); parts.size() == 3)
                bindings.bind(row.layout, row.action, slot,
                              {static_cast<Switch::Type>(number(parts[0])), number(parts[1]), parts[2]});
        }
    }
    return bindings;
}

void Bindings::save(Storage &storage) const
{
    for (const Row &row : m_rows) {
        for (std::size_t slot = 0; slot < row.switches.size(); ++slot) {
            const Switch &bound = row.switches[slot];
            storage.write(storageKey(row, slot),
                          {std::to_string(static_cast<int>(bound.type)), std::to_string(bound.code), bound.label()});
        }
    }
}

std::vector<Action> Bindings::actionsOf(Layout layout) const
{
    std::vector<Action> actions;
    for (const Row &row : m_rows) {
        if (row.isIn(layout))
            actions.push_back(row.action);
    }
    return actions;
}

const Bindings::Slots &Bindings::of(Layout layout, Action action) const
{
    return rowOf(m_rows, layout, action).switches;
}

std::optional<Action> Bindings::actionOf(const Switch &pressed, Layout layout) const
{
    for (const Row &row : m_rows) {
        if (pressed != Switch() && row.isIn(layout) && std::ranges::count(row.switches, pressed) > 0)
            return row.action;
    }
    return {};
}

void Bindings::restoreDefaults(Layout layout)
{
    for (const Row &row : standard().m_rows) {
        for (std::size_t slot = 0; row.isIn(layout) && slot < row.switches.size(); ++slot)
            bind(layout, row.action, slot, row.switches[slot]);
    }
}

std::optional<Action> Bindings::bind(Layout layout, Action action, std::size_t slot, const Switch &chosen)
{
    Row &target = rowOf(m_rows, layout, action);
    std::optional<Action> robbed;
    for (Row &row : m_rows) {
        const bool competes = action == Action::Pause || row.isIn(layout) ||
                              (row.isIn(infoOf(layout).partner) && chosen.type != Switch::Type::PadButton);
        if (!competes || chosen == Switch() || std::ranges::count(row.switches, chosen) == 0)
            continue;
        std::ranges::replace(row.switches, chosen, Switch());
        if (&row != &target && (!robbed || row.isIn(layout)))
            robbed = row.action;
    }
    target.switches[slot] = chosen;
    return robbed;
}

void Bindings::learnName(const Switch &pressed)
{
    for (Row &row : m_rows) {
        if (!pressed.name.empty())
            std::ranges::replace(row.switches, pressed, pressed);
    }
}

std::string Bindings::describe(Layout layout, Action action, bool gamepad) const
{
    std::vector<std::string> names;
    for (const Switch &bound : of(layout, action)) {
        if ((bound.type == Switch::Type::PadButton) == gamepad)
            names.push_back(bound.inWords());
    }
    const std::string all = joined(names, " / ");
    return all.empty() ? localised(Label::tr("none")) : all;
}

std::string Bindings::helpLine(Layout layout, const std::vector<Action> &actions, bool gamepad) const
{
    std::vector<std::string> parts;
    parts.reserve(actions.size());
    for (const Action action : actions)
        parts.push_back(
            localised(Label::tr("%1: %2"), localised(infoOf(action).label), describe(layout, action, gamepad)));
    return joined(parts);
}

} // namespace sw
