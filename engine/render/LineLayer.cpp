#include "engine/render/LineLayer.h"

#include <QPainter>

#include <span>

namespace sw {
namespace {

/// Multiplies all four channels by `factor` / 256, two at a time.
std::uint32_t scaled(std::uint32_t pixel, std::uint32_t factor)
{
    return ((pixel & 0xff00ff) * factor >> 8 & 0xff00ff) | ((pixel >> 8 & 0xff00ff) * factor & 0xff00ff00);
}

} // namespace

Falloff::Falloff(double width, double haloRadius, double haloStrength)
    : m_reach(static_cast<float>(width / 2 + 0.5 + (haloStrength > 0 ? haloRadius : 0))),
      m_stepsPerSquare(steps / (m_reach * m_reach))
{
    for (std::size_t i = 0; i < steps; ++i) {
        const double distance = std::sqrt(static_cast<double>(i) / m_stepsPerSquare);
        const double core = std::clamp(width / 2 + 0.5 - distance, 0.0, 1.0);
        const double nearness = 1 - distance / m_reach;
        const double halo = haloStrength * nearness * nearness * nearness;
        m_table[i] = static_cast<std::uint16_t>(std::lround(256 * (core + (1 - core) * halo)));
    }
}

QRect LineLayer::tileRect(int column, int row) const
{
    return QRect(column * tileSize, row * tileSize, tileSize, tileSize) & m_image.rect();
}

void LineLayer::begin(QSize size, double persistence)
{
    if (size != m_image.size()) {
        m_image = QImage(size, QImage::Format_ARGB32_Premultiplied);
        m_image.fill(0);
        m_columns = (size.width() + tileSize - 1) / tileSize;
        m_brightest.assign(static_cast<std::size_t>(m_columns) *
                               static_cast<std::size_t>((size.height() + tileSize - 1) / tileSize),
                           0);
    }
    m_pixels = reinterpret_cast<std::uint32_t *>(m_image.bits());
    const auto factor = static_cast<std::uint32_t>(std::clamp(persistence * 256, 0.0, 255.0));
    for (int tile = 0; tile < std::ssize(m_brightest); ++tile) {
        if (m_brightest[tile] == 0)
            continue;
        m_brightest[tile] = static_cast<std::uint8_t>(m_brightest[tile] * factor >> 8);
        const QRect rect = tileRect(tile % m_columns, tile / m_columns);
        for (int y = rect.top(); y <= rect.bottom(); ++y) {
            const std::span row(m_pixels + std::ptrdiff_t{y} * size.width() + rect.left(),
                                static_cast<std::size_t>(rect.width()));
            if (factor == 0)
                std::ranges::fill(row, 0);
            else
                std::ranges::transform(row, row.begin(),
                                       [factor](std::uint32_t pixel) { return scaled(pixel, factor); });
        }
    }
}

void LineLayer::draw(Segment line, Colour colour, const Falloff &falloff)
{
    const float reach = falloff.reach();
    // Clipping keeps the numbers small enough for floats.
    const auto part = line.partIn(Box{{0, 0}, {m_image.width(), m_image.height()}}.grown(reach));
    if (!part)
        return;
    line = {line.at(part->first), line.at(part->second)};
    // In these coordinates a pixel's centre is at whole numbers, and the line runs downwards.
    const bool downwards = line.to.y >= line.from.y;
    const glm::vec2 from((downwards ? line.from : line.to) - 0.5);
    const glm::vec2 span(downwards ? line.span() : -line.span());
    const float perSquare = 1 / std::max(span.x * span.x + span.y * span.y, 1e-12F);
    const float perRow = 1 / std::max(span.y, 1e-6F);
    const std::uint32_t premultiplied = qPremultiply(colour);

    const int width = m_image.width();

    const int lastRow = std::min(static_cast<int>(from.y + span.y + reach), m_image.height() - 1);
    for (int y = std::max(static_cast<int>(from.y - reach + 1), 0); y <= lastRow; ++y) {
        // Only the part of the line within reach of this row can light it.
        const float dy = static_cast<float>(y) - from.y;
        const float enters = span.x * std::clamp((dy - reach) * perRow, 0.0F, 1.0F);
        const float leaves = span.x * std::clamp((dy + reach) * perRow, 0.0F, 1.0F);
        const int first = std::max(static_cast<int>(from.x + std::min(enters, leaves) - reach + 1), 0);
        const int last = std::min(static_cast<int>(from.x + std::max(enters, leaves) + reach), width - 1);
        std::uint32_t *row = m_pixels + std::ptrdiff_t{y} * width;
        for (int x = first; x <= last; ++x) {
            const float dx = static_cast<float>(x) - from.x;
            const float along = std::min(std::max((dx * span.x + dy * span.y) * perSquare, 0.0F), 1.0F);
            const float offX = dx - along * span.x;
            const float offY = dy - along * span.y;
            // Alpha is the top byte, so the more opaque pixel is the larger number.
            row[x] = std::max(row[x], scaled(premultiplied, falloff.opacityAt(offX * offX + offY * offY)));
        }
        for (int column = first / tileSize; first <= last && column <= last / tileSize; ++column)
            m_brightest[y / tileSize * m_columns + column] = 255;
    }
}

void LineLayer::compose(QPainter &painter, QPoint topLeft) const
{
    QRect run;
    for (int tile = 0; tile < std::ssize(m_brightest); ++tile) {
        const bool lit = m_brightest[tile] != 0;
        if (lit)
            run |= tileRect(tile % m_columns, tile / m_columns);
        if (!run.isNull() && (!lit || (tile + 1) % m_columns == 0)) {
            painter.drawImage(topLeft + run.topLeft(), m_image, run);
            run = {};
        }
    }
}

} // namespace sw
