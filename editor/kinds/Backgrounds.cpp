// The backgrounds that the New menu offers. Each layer of a background is an ordinary kind, whose shape is generated to
// suit the level's field.
#include "editor/document/Edits.h"
#include "editor/kinds/Templates.h"
#include "editor/kinds/Topics.h"
#include "editor/shapes/Library.h"
#include "editor/shapes/ShapePainting.h"
#include "engine/math/Trig.h"
#include "engine/qt/QtText.h"
#include "engine/render/Display.h"

namespace sw {
namespace {

/// In field units. A larger field is covered by several bodies, so that only the visible ones are drawn.
constexpr double largestTile = 2'048;

/// One of the equal parts into which a layer is divided. Its origin is at its centre.
struct Tile {
    Box box;
    double unit = 1; ///< The level's view unit.
    Random random;
};

struct BackgroundLayer {
    Label name;
    double parallax;
    Colour colour;
    double fill; ///< The share of `colour` in the fill, which is mixed with the level's background. 0 means no fill.
    std::vector<Path> (*draw)(Tile &tile, double amount);
    double amount;
};

/// `spacing` is in view units. The nearer stars are fewer, and larger.
std::vector<Path> stars(Tile &tile, double spacing)
{
    const Vec counts = glm::max(glm::round(tile.box.size() / (spacing * tile.unit)), Vec(1));
    const Vec cell = tile.box.size() / glm::min(counts, Vec(40));
    const Vec dash(spacing / 150 * tile.unit, 0);
    std::vector<Path> paths;
    for (double y = tile.box.min.y; y + cell.y / 2 < tile.box.max.y; y += cell.y) {
        for (double x = tile.box.min.x; x + cell.x / 2 < tile.box.max.x; x += cell.x) {
            const double across = tile.random.between(0.02, 0.98);
            const Vec star = Vec(x, y) + cell * Vec(across, tile.random.between(0.02, 0.98));
            paths.push_back({.points = {star, star + dash}, .closed = false});
        }
    }
    return paths;
}

std::vector<Path> grid(Tile &tile, double spacing)
{
    std::vector<Path> paths;
    for (int axis = 0; axis < 2; ++axis) {
        const double count = std::clamp(std::round(tile.box.size()[axis] / (spacing * tile.unit)), 1.0, 100.0);
        for (double line = 0.5; line < count; ++line) {
            Segment segment{tile.box.min, tile.box.max};
            segment.from[axis] = segment.to[axis] = tile.box.min[axis] + tile.box.size()[axis] * line / count;
            paths.push_back({.points = {segment.from, segment.to}, .closed = false, .width = 0.6});
        }
    }
    return paths;
}

/// Hills that stand on the tile's bottom edge, about `height` view units high. Both ends have the same height, so that
/// neighbouring tiles join.
std::vector<Path> hills(Tile &tile, double height)
{
    const Box &box = tile.box;
    const int peaks = std::clamp(static_cast<int>(box.size().x / (0.3 * height * tile.unit)), 4, 200);
    const double usual = std::min(height * tile.unit, 0.7 * box.size().y);
    Path ridge{.closed = false};
    for (int i = 0; i <= peaks; ++i) {
        const bool isAnEnd = i == 0 || i == peaks;
        const double along = i + (isAnEnd ? 0 : tile.random.within(0.3));
        const double rise = isAnEnd ? 1 : (i % 2 == 0 ? 0.85 : 1.1) + tile.random.within(0.2);
        ridge.points.emplace_back(box.min.x + box.size().x * along / peaks, box.max.y - usual * rise);
    }
    Path land{.points = ridge.points, .width = 0};
    land.points.insert(land.points.end(), {box.max, {box.min.x, box.max.y}});
    return {land, ridge};
}

constexpr std::array starLayers{BackgroundLayer{Label::tr("far stars"), 0.25, 0xff46547a, 0, stars, 75},
                                BackgroundLayer{Label::tr("middle stars"), 0.45, 0xff6c7ca8, 0, stars, 130},
                                BackgroundLayer{Label::tr("near stars"), 0.7, 0xff9cacd4, 0, stars, 220}};
constexpr std::array gridLayers{BackgroundLayer{Label::tr("grid", "a background"), 1, 0xff1c3054, 0, grid, 64}};
constexpr std::array hillLayers{BackgroundLayer{Label::tr("far hills"), 0.3, 0xff34406c, 0.3, hills, 240},
                                BackgroundLayer{Label::tr("near hills"), 0.55, 0xff3c6480, 0.2, hills, 130}};

struct BackgroundInfo {
    Label title;
    Label help;
    std::span<const BackgroundLayer> layers;
    /// The drawing layer of the first of `layers`. Hills are in front of a grid, and a grid is in front of stars.
    double firstLayer;
};

constexpr std::array backgroundTable{
    BackgroundInfo{Label::tr("Star Field"), Label::tr("Three layers of stars. The far ones lag as the view scrolls."),
                   starLayers, -9},
    BackgroundInfo{Label::tr("Grid", "a background"), Label::tr("Faint lines over the whole field."), gridLayers, -6},
    BackgroundInfo{Label::tr("Far Hills"), Label::tr("Two ranges at the foot of the field, which cover the stars."),
                   hillLayers, -4}};

/// The size of the part of a layer that can ever come into view.
Vec extentToCover(const Settings &settings, double parallax)
{
    const Field field = settings.field();
    const Vec view = settings.view().extent;
    Vec extent = view + (field.extent - view) * parallax;
    // In a field that wraps as a portal, the layer repeats.
    for (int axis = 0; axis < 2; ++axis) {
        if (field.wrap == Wrap::Portal && field.extent[axis] > view[axis])
            extent[axis] = field.extent[axis] * parallax;
    }
    return extent;
}

/// Adds a layer's kind and its shape, and returns its bodies.
std::vector<PlacedBody> addLayer(Project &project, Kind id, const BackgroundLayer &layer, double depth,
                                 const Settings &inLevel)
{
    const Vec extent = extentToCover(inLevel, layer.parallax);
    const Vec counts = glm::ceil(extent / largestTile);
    const Vec side = extent / counts;
    Tile tile{{-side / 2.0, side / 2.0}, viewUnit(inLevel.view()), Random(static_cast<std::uint64_t>(id))};
    // Give each layer's handle a different position, clear of the ship in the middle.
    const Vec handle = glm::round(Vec(0.04 * (depth + 5), -0.2) * side);
    const double size = std::ceil(std::max(side.x / 2 + std::abs(handle.x), side.y / 2 + std::abs(handle.y)));

    const std::string name = uniqueName(translated(layer.name).toStdString(), [&](const std::string &wanted) {
        return !whyNotNamed(project, Kind(), wanted).isEmpty();
    });
    Shape shape{.name = name, .paths = layer.draw(tile, layer.amount)};
    shape.mapPoints([&](Vec point) { return shapeSquare.nearestTo(glm::round((point - handle) / size * 1e5) / 1e5); });
    for (Path &path : shape.paths)
        path.solid = false;

    KindDefinition kind{.id = id, .name = name, .shape = addShape(project, shape)};
    kind.values = {{Property::Size, size},
                   {Property::Colour, static_cast<double>(layer.colour)},
                   {Property::Fixed, 1.0},
                   {Property::Layer, depth}};
    if (layer.parallax != 1)
        kind.values.set(Property::Parallax, layer.parallax);
    if (layer.fill > 0)
        kind.values.set(Property::Fill,
                        static_cast<double>(
                            mixColours(inLevel.colour("colours.background") | 0xff000000, layer.colour, layer.fill)));
    project.kinds.emplace_back(std::move(kind));

    std::vector<PlacedBody> bodies;
    // Only the lowest row has hills.
    for (double row = layer.draw == hills ? counts.y - 1 : 0; row < counts.y; ++row) {
        for (double column = 0; column < counts.x; ++column)
            bodies.push_back({.kind = id, .position = (Vec(column, row) + 0.5) * side - extent / 2.0 + handle});
    }
    return bodies;
}

QIcon pictureOfBackground(const BackgroundInfo &info, int side, double pixelRatio)
{
    Tile tile{shapeSquare, 2.0 / 300, Random()};
    const BackgroundLayer &layer = info.layers.front();
    return thumbnailOf(layer.draw(tile, std::min(layer.amount, 130.0)), starLayers.back().colour, side, pixelRatio);
}

} // namespace

std::vector<Template> backgroundTemplates()
{
    std::vector<Template> templates;
    for (const BackgroundInfo &info : backgroundTable) {
        const auto cover = [&info](Project &project, const Settings &inLevel) {
            std::vector<PlacedBody> bodies;
            for (double depth = info.firstLayer; const BackgroundLayer &layer : info.layers)
                std::ranges::move(addLayer(project, project.unusedKindId(), layer, depth++, inLevel),
                                  std::back_inserter(bodies));
            return bodies;
        };
        templates.push_back(
            {.title = translated(info.title),
             .help = translated(info.help),
             .make =
                 [cover](Project &project) { return Template::Made{.topic = project.unusedKindId(), .cover = cover}; },
             .picture = [&info](int side, double pixelRatio) { return pictureOfBackground(info, side, pixelRatio); },
             .needsALevel = true});
    }
    return templates;
}

} // namespace sw
