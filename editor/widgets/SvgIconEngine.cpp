#include "editor/widgets/SvgIconEngine.h"

#include <QApplication>
#include <QPainter>
#include <QPixmapCache>
#include <QStyle>
#include <QStyleOption>
#include <QSvgRenderer>

namespace sw {

QPixmap SvgIconEngine::pixmap(const QSize &size, QIcon::Mode mode, QIcon::State)
{
    const int side = std::min(size.width(), size.height());
    const QString key = QString("%1 %2 %3").arg(m_path).arg(side).arg(mode);
    QPixmap picture;
    if (side <= 0 || QPixmapCache::find(key, &picture))
        return picture;
    picture = QPixmap(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    QSvgRenderer(m_path).render(&painter);
    painter.end();
    const QStyleOption option;
    picture = QApplication::style()->generatedIconPixmap(mode, picture, &option);
    QPixmapCache::insert(key, picture);
    return picture;
}

void SvgIconEngine::paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state)
{
    painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
}

} // namespace sw
