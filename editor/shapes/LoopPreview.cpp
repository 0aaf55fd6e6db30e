#include "editor/shapes/LoopPreview.h"

#include "editor/document/ConfigOf.h"
#include "editor/shapes/Frames.h"
#include "editor/widgets/Theme.h"
#include "engine/qt/QtPainting.h"
#include "engine/render/Animator.h"
#include "engine/render/WorldDrawing.h"

#include <QPainter>

namespace sw {

LoopPreview::LoopPreview(Document &document, const ShapeHandles &shape) : m_document(document), m_shape(shape)
{
    setAccessibleName(tr("The loop"));
    setStatusTip(tr("The animation that this shape is a frame of."));
    m_clock.start();
}

void LoopPreview::showEvent(QShowEvent *)
{
    constexpr int millisecondsPerFrame = 25;
    m_frames.start(millisecondsPerFrame, this);
}

void LoopPreview::hideEvent(QHideEvent *)
{
    m_frames.stop();
}

void LoopPreview::timerEvent(QTimerEvent *)
{
    update();
}

void LoopPreview::paintEvent(QPaintEvent *)
{
    const GameConfig &gameConfig = configOf(m_document);
    const LevelConfig &config = gameConfig.forLevel(LevelId::None);
    const double top = fontMetrics().height();
    Drawing drawing;
    if (const KindDefinition *kind = kindAnimatedBy(gameConfig.project(), m_shape.id)) {
        const Traits &traits = config.traitsOf(kind->id);
        const Ink ink = inkOf(traits, config);
        const double size = std::min<double>(width(), height() - top) / 2 - 4;
        Animator animator(config);
        drawing.addPaths(
            animator.pictureAt(animationOf(traits, config), static_cast<double>(m_clock.elapsed()) / 1000, ink),
            {{size, 0}, {0, top / 2}}, ink);
    }
    QImage image(size() * devicePixelRatioF(), QImage::Format_RGB32);
    image.fill(QColor::fromRgb(config.colour("colours.background")));
    m_display.paint(pixelsOf(image), drawing, config, {.over = Field{Vec(width(), height())}, .unit = 1});
    QPainter painter(this);
    painter.drawImage(rect(), image);
    painter.setPen(theme::faint);
    painter.drawText(rect().adjusted(4, 1, 0, 0), accessibleName());
}

} // namespace sw
