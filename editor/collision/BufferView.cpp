#include "editor/collision/BufferView.h"

#include "editor/widgets/Theme.h"
#include "engine/collision/Exact.h"
#include "engine/render/BufferImage.h"

#include <QLocale>
#include <QPainter>

namespace sw {
namespace {

// In field units.
constexpr double widestGap = 5;
constexpr double margin = 11;

constexpr double leastZoomForGrid = 5;

} // namespace

BufferView::BufferView()
{
    setAccessibleName(tr("Collision buffer"));
    setStatusTip(tr("One body is drawn red and the other green. A pixel that has both, marked in white, is a hit."));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

Verdicts BufferView::showPair(const WatchedPair &pair, const Rules &rules)
{
    static const Hull nothing{Shape{}};
    const Pose red = rules.poseOf(pair.red);
    Pose green = pair.green ? rules.poseOf(*pair.green) : Pose{&nothing, red.position};
    Verdicts verdicts;
    m_tested = {};
    m_shortened = false;
    Vec focus = red.position;
    if (!green.hull->isEmpty()) {
        verdicts.circles = pair.isHit || circlesTouch(red, green);
        if (verdicts.circles) {
            m_buffer.test(red, green);
            m_tested = m_buffer.rect();
            verdicts.sharedPixels = m_buffer.sharedPixels();
            verdicts.outlines =
                outlinesTouch(red, green) || (pair.isHit && rules.choice<Method>("collision.method") == Method::Exact);
        }
        // Empty space is cut out, or a far rock would leave no magnification.
        const Vec toGreen = nearestPointOf(green, red.position) - red.position;
        verdicts.gap = length(toGreen) - red.radius();
        m_shortened = verdicts.gap > widestGap && !pair.isHit;
        if (m_shortened)
            green.position -= unit(toGreen) * (verdicts.gap - widestGap);
        focus += unit(toGreen) * (m_shortened ? red.radius() + widestGap : length(toGreen)) / 2.0;
    }

    // A whole number of the screen's pixels, so that every pixel of the buffer is the same size.
    const double side = 2.2 * red.radius() + 2 * std::max(margin, pair.isHit ? verdicts.gap : 0);
    m_zoom = std::max(std::round(std::min(width(), height()) * devicePixelRatioF() / side), 1.0) / devicePixelRatioF();
    const Vec size(std::ceil(width() / m_zoom), std::ceil(height() / m_zoom));
    const Vec corner = focus - (red.position + green.position) / 2.0 - size / 2.0;
    m_buffer.draw(red, green,
                  {static_cast<int>(std::floor(corner.x)), static_cast<int>(std::floor(corner.y)),
                   static_cast<int>(size.x), static_cast<int>(size.y)});
    update();
    return verdicts;
}

QRectF BufferView::toWidget(const PixelRect &rect) const
{
    return {(rect.left - m_buffer.rect().left) * m_zoom, (rect.top - m_buffer.rect().top) * m_zoom, rect.width * m_zoom,
            rect.height * m_zoom};
}

void BufferView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const PixelRect &shown = m_buffer.rect();
    QImage image = imageOf(m_buffer);
    // At 50 % the colours are hard to see, so the screen gets them brighter.
    for (int y = 0; y < image.height(); ++y) {
        for (QRgb &pixel :
             std::span(reinterpret_cast<QRgb *>(image.scanLine(y)), static_cast<std::size_t>(image.width())))
            pixel = pixel == (bufferRed | bufferGreen)
                        ? 0xffffffff
                        : (pixel == bufferRed ? 0xffc82828 : (pixel == bufferGreen ? 0xff1e9a3a : pixel));
    }
    painter.fillRect(rect(), Qt::black);
    painter.drawImage(toWidget(shown), image);

    if (m_zoom >= leastZoomForGrid) {
        painter.setPen(QPen(QColor(0, 0, 0, 90), 0));
        for (int x = 0; x < shown.width; ++x)
            painter.drawLine(QLineF(x * m_zoom, 0, x * m_zoom, height()));
        for (int y = 0; y < shown.height; ++y)
            painter.drawLine(QLineF(0, y * m_zoom, width(), y * m_zoom));
    }
    if (!m_tested.isEmpty() && !m_shortened) {
        painter.setPen(QPen(theme::accent, 1, Qt::DashLine));
        painter.drawRect(toWidget(m_tested));
    }
    painter.setPen(theme::text);
    const QString zoom = tr("×%1").arg(QLocale().toString(m_zoom, 'g', 3));
    painter.setBackgroundMode(Qt::OpaqueMode);
    painter.setBackground(Qt::black);
    painter.drawText(rect().adjusted(4, 0, 0, -2), Qt::AlignBottom,
                     m_shortened ? tr("%1, gap shortened").arg(zoom) : zoom);
}

} // namespace sw
