#pragma once

#include "engine/dangerous/Hangar.h"
#include "engine/render/space/SolidPainter.h"

#include <QImage>
#include <QWidget>

#include <functional>

namespace sw {

/// A solid of Dangerous, slowly turning.
class SolidPreview : public QWidget
{
    Q_OBJECT

public:
    /// Asked at each painting what there is to show.
    using Source = std::function<std::optional<Hangar::Model>(Hangar &)>;

    explicit SolidPreview(Source source);

    /// It turns with a clock of sixtieths of a second, and rests while that does.
    void setTick(std::int64_t tick);

    QSize minimumSizeHint() const override { return {76, 76}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Source m_source;
    std::int64_t m_tick = 0;
    Hangar m_hangar;
    Raster m_raster;
    QImage m_image;
    SolidPainter m_painter;
};

} // namespace sw
