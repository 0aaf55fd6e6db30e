#pragma once

#include "editor/handles/Viewport.h"
#include "engine/arcade/GameConfig.h"
#include "engine/render/Display.h"

#include <QImage>

namespace sw {

/// A level's bodies as the game paints them, by the game's own renderer, at any zoom.
class LevelPicture
{
public:
    /// Starts a picture of this many logical pixels. Returns the image, for whatever goes under the bodies.
    QImage &begin(QSize size, double pixelRatio, const Viewport &viewport);

    /// In the order of placing. The players' ships go over the others, as in the game.
    void add(const Body &body, const LevelConfig &config, const Ink &ink, double opacity = 1);

    const QImage &finish(const LevelConfig &config);

private:
    struct Stamp {
        std::span<const FlatPath> paths;
        Transform place;
        Ink ink;
        double opacity;
    };

    QImage m_image;
    Vec m_size{0, 0};
    Viewport m_viewport;
    Drawing m_drawing;
    Display m_display;
    std::vector<Stamp> m_ships;
};

} // namespace sw
