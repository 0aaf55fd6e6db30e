#include "engine/formats/svg/SvgLoad.h"

#include "engine/content/Limits.h"

#include <array>
#include <utility>

namespace sw {
namespace {

/// Of paths with themselves. Cairo takes a few seconds over so many.
constexpr double mostCrossings = 500'000;

} // namespace

void SvgLoad::open(const QString &id)
{
    if (!m_open.empty())
        m_elements[m_open.back()].children.push_back(m_elements.size());
    if (!id.isEmpty())
        m_ids.insert(id, m_elements.size());
    m_open.push_back(m_elements.size());
    m_elements.push_back({{.elements = 1, .depth = 1}});
    ++m_flat.elements;
    m_flat.depth = std::max(m_flat.depth, static_cast<double>(m_open.size()));
}

void SvgLoad::add(double Amount::*measure, double count)
{
    m_elements[m_open.back()].amount.*measure += count;
    m_flat.*measure += count;
}

std::optional<Problem> SvgLoad::excessOf(const Amount &amount) const
{
    const std::array<std::tuple<Label, double, double>, 6> counts{
        {{Label::tr("elements"), amount.elements, limits::svgElements},
         {Label::tr("characters of geometry"), amount.characters, limits::svgCharacters},
         {Label::tr("letters of text"), amount.letters, limits::svgLetters},
         {Label::tr("places where a path crosses itself"), amount.crossings, mostCrossings},
         {Label::tr("nested elements"), amount.depth, limits::svgDepth},
         {Label::tr("style rules times elements"), m_styleRules * m_flat.elements, limits::svgStyleMatches}}};
    for (const auto &[things, count, most] : counts) {
        if (count > most)
            return Problem{problem::pastLimit, {}, {things, most}};
    }
    return {};
}

std::optional<Problem> SvgLoad::addUp(std::size_t index, double depth)
{
    Element &element = m_elements[index];
    if (element.state == Element::State::Added || depth > limits::svgDepth)
        return excessOf({.depth = depth});
    if (std::exchange(element.state, Element::State::Adding) == Element::State::Adding)
        return Problem{problem::usesItself, {}, {m_ids.key(index).toStdString()}};
    // Of elements that share an id one is drawn, and all are counted.
    for (auto used = m_ids.constFind(element.uses); used != m_ids.cend() && used.key() == element.uses; ++used)
        element.children.push_back(*used);
    for (const std::size_t child : element.children) {
        if (std::optional<Problem> problem = addUp(child, depth + 1))
            return problem;
        const Amount &part = m_elements[child].amount;
        Amount &sum = element.amount;
        sum = {sum.elements + part.elements, sum.characters + part.characters, sum.letters + part.letters,
               std::max(sum.depth, part.depth + 1), sum.crossings + part.crossings};
        if (std::optional<Problem> problem = excessOf(sum))
            return problem;
    }
    element.state = Element::State::Added;
    return {};
}

std::optional<Problem> SvgLoad::excess()
{
    return isPastALimit() ? excessOf(m_flat) : addUp(0, 1);
}

} // namespace sw
