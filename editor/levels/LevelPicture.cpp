#include "editor/levels/LevelPicture.h"

#include "engine/arcade/Levels.h"
#include "engine/content/formulas/TextPattern.h"
#include "engine/qt/QtPainting.h"
#include "engine/render/BodyPainter.h"

#include <QPainter>

namespace sw {

QImage &LevelPicture::begin(QSize size, double pixelRatio, const Viewport &viewport)
{
    if (m_image.size() != size * pixelRatio)
        m_image = QImage(size * pixelRatio, QImage::Format_RGB32);
    m_image.setDevicePixelRatio(pixelRatio);
    m_size = {size.width(), size.height()};
    m_viewport = viewport;
    m_stamps.clear();
    return m_image;
}

void LevelPicture::add(const Body &body, const Ink &ink, double opacity)
{
    m_stamps.push_back({body, ink, opacity});
}

/// Draws the trail that the body would have left at its velocity. A body at rest gets a sample trail behind it.
void LevelPicture::addTrail(const Stamp &stamp, const LevelConfig &config)
{
    constexpr int pieces = 8;
    constexpr double sampleSpeed = 100;
    const Body &body = stamp.body;
    const Traits &traits = config.traitsOf(body);
    const Vec velocity = body.velocity == Vec(0, 0) ? direction(body.angle) * sampleSpeed : body.velocity;
    const Segment trail{toDrawing(body.position - velocity * traits[Property::Trail]), toDrawing(body.position)};
    const Ink ink = Ink{.line = stamp.ink.line, .glows = false}.faded(stamp.opacity * traits[Property::Opacity]);
    for (double piece = 0; piece < pieces; ++piece)
        m_drawing.addLine(trail.at(piece / pieces), trail.at((piece + 1) / pieces), ink.faded((piece + 0.5) / pieces));
}

void LevelPicture::paint(BodyPainter &bodies, const LevelConfig &config)
{
    m_drawing.clear();
    double layer = 0;
    for (const Stamp &stamp : m_stamps) {
        if (const double own = config.traitsOf(stamp.body)[Property::Layer]; std::exchange(layer, own) != own)
            m_drawing.beginLayer();
        if (stamp.body.has(Property::Trail))
            addTrail(stamp, config);
        bodies.draw(m_drawing, stamp.body, toDrawing(stamp.body.position), stamp.body.size * m_viewport.scale.x,
                    stamp.ink, stamp.opacity);
    }
    m_display.paint(pixelsOf(m_image), m_drawing, config, {.over = Field{m_size}}, parallelForInPool);
    QPainter painter(&m_image);
    painter.translate(m_size.x / 2, m_size.y / 2);
    paintCaptions(painter, m_drawing);
}

const QImage &LevelPicture::finish(const GameConfig &gameConfig, LevelId level)
{
    const LevelConfig &config = gameConfig.forLevel(level);
    const auto layerOf = [&config](const Stamp &stamp) { return config.traitsOf(stamp.body)[Property::Layer]; };
    for (std::size_t i = 0; i < m_stamps.size(); ++i)
        m_stamps[i].order = i;
    std::ranges::sort(m_stamps, {}, [&](const Stamp &stamp) {
        return std::tuple(layerOf(stamp), stamp.body.has(Property::Control), stamp.order);
    });
    // A text with formulas shows the values that they have at the start of the level.
    const bool readsTheGame = std::ranges::any_of(m_stamps, [&config](const Stamp &stamp) {
        const std::shared_ptr<const CompiledText> &text = config.traitsOf(stamp.body).text;
        return text && !text->formulas.empty();
    });
    const World world = readsTheGame ? startGame(gameConfig, level, 1) : World();
    BodyPainter bodies(world, config);
    paint(bodies, config);
    return m_image;
}

bool textCovers(const Body &body, Vec point, const LevelConfig &config, double reach)
{
    return body.has(Property::BodyText) &&
           outlineBoxOf(body, config).grown(reach / body.size).contains(config.poseOf(body).toField().inverse()(point));
}

Box outlineBoxOf(const Body &body, const LevelConfig &config)
{
    const CompiledText *text = body.has(Property::BodyText) ? config.traitsOf(body).text.get() : nullptr;
    if (!text)
        return config.figureOf(body).shape->bounds();
    constexpr double margin = 0.2;
    Drawing unused;
    const std::vector<double> zeros(text->formulas.size());
    return addBodyText(unused, TextPattern(text->pattern).filledWith(zeros), {0, 0}, 1, 0, {}).grown(margin);
}

} // namespace sw
