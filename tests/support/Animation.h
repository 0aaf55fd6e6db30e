#pragma once

#include <QBuffer>
#include <QImageReader>

#include <numeric>

namespace sw {

/// A GIF as Qt's own decoder sees it.
struct Animation {
    explicit Animation(QByteArray bytes)
    {
        QBuffer buffer(&bytes);
        QImageReader reader(&buffer, "gif");
        loopsForEver = reader.loopCount() == -1;
        for (QImage frame; reader.read(&frame);) {
            frames.push_back(frame.convertToFormat(QImage::Format_RGB32));
            delays.push_back(reader.nextImageDelay());
        }
    }

    int milliseconds() const { return std::reduce(delays.begin(), delays.end()); }

    std::vector<QImage> frames;
    std::vector<int> delays; ///< Milliseconds.
    bool loopsForEver = false;
};

} // namespace sw
