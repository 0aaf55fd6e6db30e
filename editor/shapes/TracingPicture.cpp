#include "editor/shapes/TracingPicture.h"

#include "engine/qt/QtGeometry.h"
#include "engine/qt/QtText.h"

#include <QFileInfo>
#include <QImageReader>
#include <QPainter>

namespace sw {
namespace {

constexpr int largestSide = 1024; ///< In pixels. The limit keeps drags fast, as the picture is rescaled for each frame.
constexpr double pictureOpacity = 0.55;

} // namespace

QString TracingPicture::load(const QString &path)
{
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    const QString name = QFileInfo(path).fileName();
    if (std::max(size.width(), size.height()) > limits::pictureSide)
        return Text::tr("\"%1\" is more than %2 pixels wide or high.").arg(name, QString::number(limits::pictureSide));
    if (std::max(size.width(), size.height()) > largestSide || reader.format().startsWith("svg"))
        reader.setScaledSize(size.scaled(largestSide, largestSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
    const QImage image = reader.read();
    if (image.isNull())
        return Text::tr("\"%1\" cannot be read as a picture: %2").arg(name, reader.errorString());
    m_image = image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    return {};
}

void TracingPicture::turnClockwise()
{
    m_image = m_image.transformed(QTransform().rotate(90));
}

QRectF TracingPicture::placeIn(const QRectF &square) const
{
    QRectF place({0, 0}, QSizeF(m_image.size()).scaled(square.size(), Qt::KeepAspectRatio));
    place.moveCenter(square.center());
    return place;
}

std::optional<Colour> TracingPicture::colourAt(Vec point) const
{
    if (isEmpty())
        return {};
    const QRectF place = placeIn(toRect(shapeSquare));
    const Vec pixel = glm::floor((point - toVec(place.topLeft())) * (m_image.width() / place.width()));
    const QPoint at = toPoint(pixel).toPoint();
    if (!m_image.valid(at) || m_image.pixelColor(at).alpha() == 0)
        return {};
    return m_image.pixelColor(at).rgb();
}

void TracingPicture::paint(QPainter &painter, const QRectF &square) const
{
    if (isEmpty())
        return;
    painter.save();
    painter.setOpacity(pictureOpacity);
    // Do not smooth a small sprite, because the user traces along its pixels.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, placeIn(square).width() < 3 * m_image.width());
    painter.drawImage(placeIn(square), m_image);
    painter.restore();
}

} // namespace sw
