#include "editor/widgets/ThumbnailList.h"

#include "editor/widgets/Theme.h"

#include <QKeyEvent>
#include <QMetaMethod>
#include <QPainter>
#include <QStyledItemDelegate>

namespace sw {
namespace {

// In logical pixels.
constexpr int pictureSide = 26;
constexpr int narrowest = 44;
constexpr int widest = 150;

int rowHeight(const QFontMetrics &font)
{
    return pictureSide + font.height() + 4;
}

} // namespace

class ThumbnailList::Delegate : public QStyledItemDelegate
{
public:
    explicit Delegate(ThumbnailList *list) : QStyledItemDelegate(list), m_list(*list) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return {std::clamp(option.fontMetrics.horizontalAdvance(index.data().toString()) + 10, narrowest, widest),
                rowHeight(option.fontMetrics)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Entry &entry = m_list.m_entries[index.row()];
        const QRectF cell = option.rect;
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(theme::accent) : Qt::NoPen);
        painter->setBrush(
            theme::withAlpha(theme::accent, selected ? 70 : (option.state.testFlag(QStyle::State_MouseOver) ? 30 : 0)));
        painter->drawRoundedRect(cell.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        if (entry.isUsed == true) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(theme::fired);
            painter->drawEllipse(QPointF(cell.center().x() + pictureSide / 2.0 + 3, cell.top() + 6), 2.5, 2.5);
        }
        painter->setOpacity(entry.isUsed == false ? 0.45 : 1);
        painter->setPen(theme::text);
        painter->drawText(cell.adjusted(0, 0, 0, -1), Qt::AlignHCenter | Qt::AlignBottom | Qt::TextSingleLine,
                          option.fontMetrics.elidedText(entry.name, Qt::ElideMiddle, option.rect.width() - 4));
        entry.picture(*painter, {cell.center().x() - pictureSide / 2.0, cell.top() + 3, pictureSide, pictureSide});
        painter->restore();
    }

private:
    const ThumbnailList &m_list;
};

ThumbnailList::ThumbnailList(const QString &name, int leastRows, int mostRows)
    : m_leastRows(leastRows), m_mostRows(mostRows)
{
    setAccessibleName(name);
    setItemDelegate(new Delegate(this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setContextMenuPolicy(Qt::CustomContextMenu);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListWidget::clicked, this, [this](const QModelIndex &index) { Q_EMIT used(index.row()); });
}

void ThumbnailList::setEntries(std::vector<Entry> entries)
{
    const QSignalBlocker blocker(this);
    const auto textOf = [](const Entry &entry) { return std::tie(entry.name, entry.isUsed); };
    const bool hasSameTexts = std::ranges::equal(entries, m_entries, {}, textOf, textOf);
    m_entries = std::move(entries);
    viewport()->update();
    if (hasSameTexts)
        return;
    while (count() > std::ssize(m_entries))
        delete takeItem(count() - 1);
    for (int row = 0; const Entry &entry : m_entries) {
        if (row == count())
            addItem(QString());
        item(row)->setText(entry.name);
        QString tip = "<p>" + entry.name.toHtmlEscaped();
        if (entry.isUsed)
            tip += "<br>" + (*entry.isUsed ? tr("The game uses it.") : tr("The game does not use it."));
        item(row++)->setToolTip(tip + "</p>");
    }
    fitHeight();
}

void ThumbnailList::showCurrentRow(int row)
{
    const QSignalBlocker blocker(this);
    setCurrentRow(row);
}

void ThumbnailList::keyPressEvent(QKeyEvent *event)
{
    if (currentRow() >= 0 &&
        (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space))
        Q_EMIT used(currentRow());
    else
        QListWidget::keyPressEvent(event);
}

void ThumbnailList::mouseMoveEvent(QMouseEvent *event)
{
    // Do not pass a drag on to Qt, so that the entry on which it began stays selected.
    if (event->buttons() == Qt::NoButton)
        QListWidget::mouseMoveEvent(event);
    else if (isSignalConnected(QMetaMethod::fromSignal(&ThumbnailList::dropped)))
        viewport()->setCursor(Qt::DragCopyCursor);
}

void ThumbnailList::mouseReleaseEvent(QMouseEvent *event)
{
    viewport()->unsetCursor();
    QListWidget::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && currentRow() >= 0 && !viewport()->rect().contains(event->pos()))
        Q_EMIT dropped(currentRow(), event->globalPosition().toPoint());
}

void ThumbnailList::resizeEvent(QResizeEvent *event)
{
    QListWidget::resizeEvent(event);
    fitHeight();
}

void ThumbnailList::fitHeight()
{
    doItemsLayout();
    const int row = rowHeight(fontMetrics());
    setFixedHeight(std::clamp(contentsSize().height(), m_leastRows * row, m_mostRows * row) + 2 * frameWidth() + 1);
    scheduleDelayedItemsLayout(); // Otherwise the scroll bar would keep the range of the old height.
}

} // namespace sw
