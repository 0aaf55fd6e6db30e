#pragma once

#include <QImage>

struct GifFileType;

namespace sw {

/// Makes a GIF that loops for ever. Each frame holds only the pixels that changed, in a palette of its own.
class GifWriter
{
public:
    explicit GifWriter(QSize size);
    ~GifWriter();
    Q_DISABLE_COPY_MOVE(GifWriter)

    /// The image must be RGB32, of the clip's size. Browsers slow down a frame of under 2 hundredths of a second.
    void add(const QImage &image, int hundredths);
    /// No frame may follow.
    QByteArray finish();

private:
    QByteArray m_bytes;
    GifFileType *m_file;
    QImage m_last;
};

} // namespace sw
