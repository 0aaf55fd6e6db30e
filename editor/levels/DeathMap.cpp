#include "editor/levels/DeathMap.h"

#include "editor/widgets/Theme.h"
#include "engine/qt/QtGeometry.h"
#include "engine/qt/QtText.h"

#include <QPainter>

namespace sw {

void paintDeaths(QPainter &painter, const Viewport &viewport, const Deaths &deaths)
{
    constexpr std::array<QRgb, 8> colours{0xff5f6b, 0xffd84d, 0x5fe0ff, 0x8dff7a,
                                          0xd98cff, 0xff9f45, 0xffffff, 0x7a9cff};
    std::vector<const Deaths::value_type *> killers;
    for (const auto &entry : deaths)
        killers.push_back(&entry);
    std::ranges::sort(killers, {},
                      [](const auto *entry) { return std::pair(-std::ssize(entry->second), entry->first); });
    const auto colourOf = [&colours](std::size_t rank) { return QColor(colours[std::min(rank, colours.size() - 1)]); };
    for (std::size_t rank = 0; rank < killers.size(); ++rank) {
        for (const Vec point : killers[rank]->second)
            painter.fillRect(QRectF(toPoint(viewport.toPixels(point) - 2.0), QSizeF(4, 4)),
                             theme::withAlpha(colourOf(rank), 150));
    }
    QPointF at(14, 12);
    for (std::size_t rank = 0; rank < killers.size(); ++rank) {
        const QString text =
            Text::tr("%1: %2 lost").arg(killers[rank]->first, QString::number(killers[rank]->second.size()));
        const QRectF line(at, painter.fontMetrics().size(0, text) + QSize(8, 2));
        painter.fillRect(line, theme::withAlpha(theme::canvas, 220));
        painter.setPen(colourOf(rank));
        painter.drawText(line, Qt::AlignCenter, text);
        at = line.bottomLeft();
    }
}

} // namespace sw
