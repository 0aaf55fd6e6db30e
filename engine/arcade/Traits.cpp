#include "engine/arcade/Traits.h"

#include "engine/arcade/rules/CompiledRule.h"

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
        if (infoOf(property).namesKinds())
            resolve(property, value, names);
    }
    if (values.has(Property::State))
        m_numbers[static_cast<std::size_t>(Property::State)] = nameCode(values.text(Property::State));
    if (values.has(Property::FrameShapes))
        m_numbers[static_cast<std::size_t>(Property::FrameShapes)] = codeOfNames(values.names(Property::FrameShapes));
    if (values.has(Property::BodyText))
        text = std::make_shared<const CompiledText>(compileText(values.text(Property::BodyText), names));
    if (!states(Property::Side))
        m_numbers[static_cast<std::size_t>(Property::Side)] =
            choiceValue(has(Property::Control) ? Side::Player : Side::None);
}

void Traits::set(Property property, double value, const Names &names)
{
    const ValueInfo &info = infoOf(property);
    m_numbers[static_cast<std::size_t>(property)] = value;
    m_stated.add(property);
    m_active.set(property, info.mayBeNone || value != info.standard);
    if (property == Property::FrameShapes)
        m_active.set(property, value != noName);
    if (info.namesKinds()) {
        const Value kinds = names.kindsWithCode(static_cast<NameCode>(value));
        m_active.set(property, kinds != Value());
        resolve(property, kinds, names);
    }
}

void Traits::resolve(Property property, const Value &kinds, const Names &names)
{
    if (property == Property::Gun)
        gun = namesIn(kinds).empty() ? std::nullopt : names.kind(namesIn(kinds).front());
    else
        (property == Property::Target ? target : track) = names.selectorIn(kinds);
}

std::optional<int> Traits::lifetimeInTicks() const
{
    return has(Property::Lifetime) ? std::optional(toTicks((*this)[Property::Lifetime])) : std::nullopt;
}

} // namespace sw
