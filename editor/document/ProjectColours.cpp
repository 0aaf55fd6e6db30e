#include "editor/document/ProjectColours.h"

#include <QColor>

#include <map>

namespace sw {
namespace {

constexpr std::size_t mostColours = 39;

/// A colour with less chroma than this, out of 255, counts as a grey.
constexpr int leastChroma = 36;

std::tuple<int, int, Colour> placeInSpectrum(Colour colour)
{
    const QColor shade = QColor::fromRgba(colour);
    const bool isGrey = shade.hsvSaturation() * shade.value() / 255 < leastChroma;
    return {isGrey ? -1 : shade.hue(), shade.lightness(), colour};
}

} // namespace

std::vector<Colour> coloursOf(const Project &project)
{
    std::map<Colour, int> uses;
    const auto note = [&uses](std::optional<Colour> colour) {
        if (colour && qAlpha(*colour) > 0)
            ++uses[*colour];
    };
    for (std::size_t i = 0; i < settingTable.size(); ++i) {
        if (settingTable[i].type == ValueType::Colour)
            note(project.settings.colour(SettingKey(i)));
    }
    for (const Shared<KindDefinition> &kind : project.kinds) {
        for (const Property property : {Property::Colour, Property::Fill})
            note(static_cast<Colour>(kind->values.has(property) ? kind->values.number(property) : 0));
    }
    for (const Shared<Shape> &shape : project.shapes) {
        for (const Path &path : shape->paths) {
            note(path.colour);
            note(path.fill);
        }
    }
    std::vector<Colour> colours;
    for (const auto &[colour, count] : uses)
        colours.push_back(colour);
    std::ranges::sort(colours, {}, [&uses](Colour colour) { return std::pair(-uses.at(colour), colour); });
    colours.resize(std::min(colours.size(), mostColours));
    std::ranges::sort(colours, {}, placeInSpectrum);
    return colours;
}

} // namespace sw
