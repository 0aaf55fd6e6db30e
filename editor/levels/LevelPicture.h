#pragma once

#include "editor/handles/Viewport.h"
#include "engine/arcade/GameConfig.h"
#include "engine/render/Display.h"

#include <QImage>

namespace sw {

class BodyPainter;

/// Paints a level's bodies with the game's own renderer, at any zoom.
class LevelPicture
{
public:
    /// Starts a picture of `size` logical pixels. Returns the image, so that the caller can paint what lies under the
    /// bodies.
    QImage &begin(QSize size, double pixelRatio, const Viewport &viewport);

    /// Add bodies in the order in which they were placed. `finish` sorts layers and players' ships as the game does.
    void add(const Body &body, const Ink &ink, double opacity = 1);

    const QImage &finish(const GameConfig &gameConfig, LevelId level);

private:
    struct Stamp {
        Body body;
        Ink ink;
        double opacity;
        std::size_t order = 0; ///< The order of adding, which decides the painting order within a layer.
    };

    /// A drawing's origin is the middle of its picture.
    Vec toDrawing(Vec point) const { return m_viewport.toPixels(point) - m_size / 2.0; }
    void addTrail(const Stamp &stamp, const LevelConfig &config);
    void paint(BodyPainter &bodies, const LevelConfig &config);

    QImage m_image;
    Vec m_size{0, 0};
    Viewport m_viewport;
    Drawing m_drawing;
    Display m_display;
    std::vector<Stamp> m_stamps;
};

/// The bounding box of a body's visible shape or text, unrotated and for a size of 1.
Box outlineBoxOf(const Body &body, const LevelConfig &config);
/// Whether the body shows a text, and a point of the field is within `reach` of that text's box.
bool textCovers(const Body &body, Vec point, const LevelConfig &config, double reach = 0);

} // namespace sw
