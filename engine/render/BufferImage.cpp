#include "engine/render/BufferImage.h"

namespace sw {

QImage imageOf(const Buffer &buffer)
{
    const PixelRect &rect = buffer.rect();
    QImage image(rect.width, rect.height, QImage::Format_RGB32);
    for (int row = 0; row < rect.height; ++row) {
        auto *pixels = reinterpret_cast<QRgb *>(image.scanLine(row));
        for (int column = 0; column < rect.width; ++column) {
            const int x = rect.left + column;
            const int y = rect.top + row;
            pixels[column] =
                qRgb(0, 0, 0) | (buffer.red().at(x, y) ? bufferRed : 0) | (buffer.green().at(x, y) ? bufferGreen : 0);
        }
    }
    return image;
}

} // namespace sw
