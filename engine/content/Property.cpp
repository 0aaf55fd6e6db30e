#include "engine/content/Property.h"

namespace sw {

std::vector<Property> PropertyRun::all() const
{
    std::vector<Property> properties;
    for (int index = static_cast<int>(first); index <= static_cast<int>(last); ++index)
        properties.push_back(static_cast<Property>(index));
    return properties;
}

Properties::Properties(std::initializer_list<Entry> entries)
{
    for (const auto &[property, value] : entries)
        set(property, value);
}

const Value *Properties::find(Property property) const
{
    const auto found = std::ranges::find(m_entries, property, &Entry::first);
    return found == m_entries.end() ? nullptr : &found->second;
}

bool Properties::has(Property property) const
{
    return states(property) && !std::holds_alternative<std::monostate>(*find(property));
}

double Properties::number(Property property) const
{
    const double *stated = std::get_if<double>(find(property));
    return stated ? *stated : infoOf(property).standard;
}

Vec Properties::pair(Property property) const
{
    const Vec *stated = std::get_if<Vec>(find(property));
    return stated ? *stated : Vec(0, 0);
}

std::string_view Properties::text(Property property) const
{
    const std::string *stated = std::get_if<std::string>(find(property));
    return stated ? *stated : std::string_view();
}

std::span<const std::string> Properties::names(Property property) const
{
    return states(property) ? namesIn(*find(property)) : std::span<const std::string>();
}

Value Properties::value(Property property) const
{
    return states(property) ? *find(property) : infoOf(property).standardValue();
}

void Properties::set(Property property, Value value)
{
    erase(property);
    m_entries.emplace(std::ranges::lower_bound(m_entries, property, {}, &Entry::first), property, std::move(value));
}

void Properties::erase(Property property)
{
    std::erase_if(m_entries, [property](const Entry &entry) { return entry.first == property; });
}

void Properties::overrideWith(const Properties &other)
{
    for (const auto &[property, value] : other.m_entries)
        set(property, value);
}

Properties Properties::differenceFrom(const Properties &inherited) const
{
    Properties difference;
    for (const Properties *source : {this, &inherited}) {
        for (const Entry &entry : source->m_entries) {
            if (value(entry.first) != inherited.value(entry.first))
                difference.set(entry.first, value(entry.first));
        }
    }
    return difference;
}

} // namespace sw
