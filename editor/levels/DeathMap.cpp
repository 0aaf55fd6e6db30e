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
    const QColor hatching = theme::withAlpha(theme::warning, 90);
    for (const Box &box : deaths.unreached)
        painter.fillRect(QRectF(toPoint(viewport.toPixels(box.min)), toPoint(viewport.toPixels(box.max))),
                         QBrush(hatching, Qt::BDiagPattern));

    std::vector<const decltype(deaths.places)::value_type *> killers;
    for (const auto &entry : deaths.places)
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
    const auto addToTheKey = [&](const QString &text, const QColor &colour) {
        const QRectF line(at, painter.fontMetrics().size(0, text) + QSize(8, 2));
        painter.fillRect(line, theme::withAlpha(theme::canvas, 220));
        painter.setPen(colour);
        painter.drawText(line, Qt::AlignCenter, text);
        at = line.bottomLeft();
    };
    if (!deaths.unreached.empty())
        addToTheKey(Text::tr("Hatched: never reached"), theme::warning);
    for (std::size_t rank = 0; rank < killers.size(); ++rank)
        addToTheKey(Text::tr("%1: %2 lost").arg(killers[rank]->first, QString::number(killers[rank]->second.size())),
                    colourOf(rank));
}

} // namespace sw
