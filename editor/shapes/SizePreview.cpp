#include "editor/shapes/SizePreview.h"

#include "editor/document/ConfigOf.h"
#include "editor/widgets/Theme.h"
#include "engine/qt/QtPainting.h"
#include "engine/render/ShapeInk.h"

#include <QPainter>

#include <numeric>

namespace sw {
namespace {

constexpr double gap = 6;

/// The sizes at which the game shows a shape. A shape with no role gets the ship's size and a rock's size.
std::set<double> gameSizes(const LevelConfig &config, ShapeId id)
{
    const auto plays = [&](Role role) { return std::ranges::count(config.shapes(role), id) > 0; };
    std::set<double> sizes;
    if (plays(Role::Ship) || plays(Role::Flame) || plays(Role::Thrust))
        sizes.insert(config.number("ship.size"));
    if (plays(Role::Bullet))
        sizes.insert(config.number("bullets.size"));
    if (plays(Role::Saucer))
        sizes.insert(config.number("saucers.largeSize"));
    if (plays(Role::SmallSaucer))
        sizes.insert(config.number("saucers.smallSize"));
    for (const KindRow &row : config.kinds().rows()) {
        if (row.exists && row.traits.shape == id)
            sizes.insert(row.traits[Property::Size]);
    }
    double size = config.traitsOf(kindOf(Role::Asteroid))[Property::Size];
    if (sizes.empty() && !plays(Role::Asteroid))
        return {config.number("ship.size"), size};
    for (int generation = 0; generation < 3 && plays(Role::Asteroid); ++generation) {
        sizes.insert(size);
        size = size * config.number("splitting.scale") - config.number("splitting.mostLoss");
        if (size < config.number("splitting.smallest"))
            break;
    }
    return sizes;
}

} // namespace

SizePreview::SizePreview(Document &document, const ShapeHandles &shape) : m_document(document), m_shape(shape)
{
    setAccessibleName(tr("At game size"));
    setStatusTip(tr("The shape as large as it is in the game."));
}

void SizePreview::setGameScale(double scale)
{
    if (std::exchange(m_scale, scale) != scale)
        update();
}

void SizePreview::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const LevelConfig &config = configOf(m_document).forLevel(LevelId::None);
    Drawing drawing;
    double share = 1;
    if (const Figure *figure = config.findFigure(m_shape.id)) {
        const std::set<double> sizes = gameSizes(config, m_shape.id);
        const double top = fontMetrics().height();
        const double gaps = gap * static_cast<double>(sizes.size() + 1);
        const double total = 2 * m_scale * std::accumulate(sizes.begin(), sizes.end(), 0.0);
        share = std::min({1.0, (width() - gaps) / total, (height() - top - 2) / (2 * m_scale * *sizes.rbegin())});
        double left = (width() - gaps - total * share) / 2 + gap;
        for (const double size : sizes) {
            const double half = size * m_scale * share;
            const Vec fromTheCentre(left + half - width() / 2.0, top / 2);
            drawing.addPaths(figure->picture, {{size * share, 0}, fromTheCentre / m_scale},
                             inkOfShape(config, m_shape.id));
            left += 2 * half + gap;
        }
    }
    // Paint with the game's own display, so that lines have the same weight and glow as in the game.
    QImage image(size() * devicePixelRatioF(), QImage::Format_RGB32);
    image.fill(QColor::fromRgb(config.colour("colours.background")));
    m_display.paint(pixelsOf(image), drawing, config,
                    {.over = Field{Vec(width(), height()) / m_scale}, .unit = viewUnit(config.view())});
    painter.drawImage(rect(), image);
    painter.setPen(theme::faint);
    painter.drawText(rect().adjusted(4, 1, 0, 0),
                     share < 1 ? tr("%1 % size").arg(std::floor(100 * share)) : accessibleName());
}

} // namespace sw
