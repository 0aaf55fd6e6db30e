#pragma once

#include "editor/handles/Viewport.h"
#include "engine/arcade/GameConfig.h"
#include "engine/render/Display.h"

#include <QImage>

#include <functional>

class QPainter;

namespace sw {

class BodyPainter;

/// A level's bodies as the game paints them, by the game's own renderer, at any zoom.
class LevelPicture
{
public:
    /// Starts a picture of this many logical pixels. Returns the image, for whatever goes under the bodies.
    QImage &begin(QSize size, double pixelRatio, const Viewport &viewport);

    /// In the order of placing. Layers and the players' ships are then sorted as in the game.
    void add(const Body &body, const Ink &ink, double opacity = 1);

    /// `paintMarks` paints over the layers below 0, which would hide its marks, and under the rest.
    const QImage &finish(const GameConfig &gameConfig, LevelId level,
                         const std::function<void(QPainter &)> &paintMarks);

private:
    struct Stamp {
        Body body;
        Ink ink;
        double opacity;
        std::size_t order = 0; ///< In which it was added, which decides within a layer.
    };

    /// A drawing's origin is the middle of its picture.
    Vec toDrawing(Vec point) const { return m_viewport.toPixels(point) - m_size / 2.0; }
    void addTrail(const Stamp &stamp, const LevelConfig &config);
    void paint(std::span<const Stamp> sorted, BodyPainter &bodies, const LevelConfig &config);

    QImage m_image;
    Vec m_size{0, 0};
    Viewport m_viewport;
    Drawing m_drawing;
    Display m_display;
    std::vector<Stamp> m_stamps;
};

/// Around what shows of a body, before it is turned, for a size of 1.
Box outlineBoxOf(const Body &body, const LevelConfig &config);
/// Whether the body shows a text, and a point of the field is within `reach` of that text's box.
bool textCovers(const Body &body, Vec point, const LevelConfig &config, double reach = 0);

} // namespace sw
