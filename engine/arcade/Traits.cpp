#include "engine/arcade/Traits.h"

namespace sw {

Traits::Traits()
{
    for (std::size_t i = 0; i < m_numbers.size(); ++i)
        m_numbers[i] = propertyTable[i].standard;
}

void Traits::overrideWith(const Properties &values, const Names &names)
{
    for (const auto &[property, value] : values.entries()) {
        m_numbers[static_cast<std::size_t>(property)] = values.number(property);
        m_stated.add(property);
        m_active.set(property, value != infoOf(property).standardValue());
    }
    if (values.states(Property::Gun))
        gun = names.kind(values.text(Property::Gun));
    if (values.states(Property::Target))
        target = names.selectorIn(values.value(Property::Target));
    if (!states(Property::Side))
        m_numbers[static_cast<std::size_t>(Property::Side)] =
            choiceValue(has(Property::Control) ? Side::Player : Side::None);
}

std::optional<int> Traits::lifetimeInTicks() const
{
    return has(Property::Lifetime) ? std::optional(toTicks((*this)[Property::Lifetime])) : std::nullopt;
}

} // namespace sw
