#include "engine/formats/svg/SvgLoad.h"

#include "engine/content/Limits.h"
#include "engine/formats/svg/Crossings.h"

#include <array>

namespace sw {
namespace {

/// The most places where paths may cross themselves. Cairo takes a few seconds over this many.
constexpr double mostCrossings = 500'000;

const std::array<QString, 3> markerPlaces{"marker-start", "marker-mid", "marker-end"};

class LoadCounter
{
public:
    explicit LoadCounter(const SvgTree &tree) : m_tree(tree) {}

    SvgLoad load;

    /// The markers that an element inherits, in the order of `markerPlaces`.
    using Markers = std::array<const SvgElement *, 3>;

    void count(const SvgElement &element, Markers markers)
    {
        m_open.push_back(&element);
        addOwn(element);
        for (std::size_t i = 0; i < markers.size(); ++i)
            markers[i] = markerOf(element, i, markers[i]);
        for (const SvgElement *child : element.children) {
            if (!load.excess)
                count(*child, markers);
        }
        const SvgElement *used = element.name == "a" ? nullptr : m_tree.find(element.attributes.value("href"));
        if (isOpen(used))
            load.excess = {problem::usesItself, {}, {used->attributes.value("id").toStdString()}};
        else if (used && !load.excess)
            count(*used, markers);

        const SvgElement *mask = m_tree.find(element.properties.value("mask"));
        load.masks += mask ? 1 : 0;
        countDefinition(mask, 1);
        countDefinition(m_tree.find(element.properties.value("clip-path")), 1);
        if (element.name == "path" || element.name == "line" || element.name.startsWith("poly")) {
            countDefinition(markers[0], 1);
            countDefinition(markers[1], markers[1] ? countChords(geometryOf(element)) : 0);
            countDefinition(markers[2], 1);
        }
        m_open.pop_back();
    }

private:
    static QByteArray geometryOf(const SvgElement &element)
    {
        return element.attributes.value(element.name == "path" ? "d" : "points").toLatin1();
    }

    bool isOpen(const SvgElement *element) const { return std::ranges::count(m_open, element) > 0; }

    const SvgElement *markerOf(const SvgElement &element, std::size_t place, const SvgElement *inherited) const
    {
        const QString value = element.properties.value(markerPlaces[place]);
        return value.isEmpty() ? inherited : m_tree.find(value);
    }

    /// Counts a mask, clip or marker. Such a definition inherits from its own ancestors, and is not drawn inside
    /// itself.
    void countDefinition(const SvgElement *definition, std::size_t times)
    {
        if (!definition || isOpen(definition))
            return;
        Markers markers{};
        for (const SvgElement *above = definition->parent; above; above = above->parent) {
            for (std::size_t i = 0; i < markers.size(); ++i)
                markers[i] = markers[i] ? markers[i] : markerOf(*above, i, nullptr);
        }
        for (std::size_t i = 0; i < times && !load.excess; ++i)
            count(*definition, markers);
    }

    void addOwn(const SvgElement &element)
    {
        ++load.elements;
        load.depth = std::max(load.depth, static_cast<double>(m_open.size()));
        for (const QString &value : element.attributes)
            load.characters += static_cast<double>(value.size());
        load.characters += static_cast<double>(element.text.size());
        if (element.name.isEmpty() && element.parent->name != "style")
            load.letters += static_cast<double>(element.text.simplified().size());
        if (load.characters <= limits::svgCharacters)
            load.crossings += estimateCrossings(geometryOf(element));

        const std::array<std::tuple<Label, double, double>, 6> counts{
            {{Label::tr("elements"), load.elements, limits::svgElements},
             {Label::tr("characters of geometry"), load.characters, limits::svgCharacters},
             {Label::tr("letters of text"), load.letters, limits::svgLetters},
             {Label::tr("places where a path crosses itself"), load.crossings, mostCrossings},
             {Label::tr("nested elements"), load.depth, limits::svgDepth},
             {Label::tr("masked elements"), load.masks, limits::svgMasks}}};
        for (const auto &[things, amount, most] : counts) {
            if (amount > most && !load.excess)
                load.excess = {problem::pastLimit, {}, {things, most}};
        }
    }

    const SvgTree &m_tree;
    std::vector<const SvgElement *> m_open; ///< The element being counted, and the elements that contain or use it.
};

} // namespace

SvgLoad loadOf(const SvgTree &tree)
{
    LoadCounter counter(tree);
    counter.count(tree.elements.front(), {});
    return counter.load;
}

} // namespace sw
