#include "editor/collision/ContactStrip.h"

#include "editor/collision/BufferView.h"
#include "editor/widgets/Theme.h"

#include <QPainter>

namespace sw {
namespace {

constexpr int side = 32;
constexpr int mostContacts = 40;

} // namespace

QString nameOf(WatchedPair::Type type)
{
    const std::array names{QString(),
                           ContactStrip::tr("Near miss"),
                           ContactStrip::tr("Bounce"),
                           ContactStrip::tr("Touch"),
                           ContactStrip::tr("Hit"),
                           ContactStrip::tr("Ship lost")};
    return names[static_cast<std::size_t>(type)];
}

ContactStrip::ContactStrip()
{
    setAccessibleName(tr("Recent contacts"));
    setStatusTip(tr(
        "Recent contacts, newest first. Click one to rewind to it. A frame marks a lost ship, and a dashed one a near miss."));
    setViewMode(IconMode);
    setMovement(Static);
    setWrapping(false);
    setFocusPolicy(Qt::TabFocus);
    setIconSize({side, side});
    setGridSize({side + 4, side + 4});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(side + 4 + 2 * frameWidth());
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    // A contact is chosen on the press, since the strip may have moved on by the release.
    for (const auto signal : {&QListWidget::pressed, &QListWidget::activated})
        connect(this, signal, this,
                [this](const QModelIndex &index) { Q_EMIT chosen(WatchedPair(m_contacts[index.row()])); });
}

void ContactStrip::add(const WatchedPair &contact, const BufferColours &colours)
{
    QPixmap picture(3 * side, 3 * side);
    QPainter painter(&picture);
    Closeup(contact).paint(painter, picture.rect(), {colours});
    if (contact.type == WatchedPair::Type::Death || !contact.isHit()) {
        painter.setPen(contact.isHit() ? QPen(theme::warning, 12) : QPen(theme::text, 6, Qt::DashLine));
        painter.drawRect(picture.rect());
    }
    painter.end();

    auto *item = new QListWidgetItem(
        picture.scaled(iconSize() * devicePixelRatioF(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation), {});
    item->setToolTip(tr("%1, at tick %2").arg(nameOf(contact.type)).arg(contact.tick));
    item->setSizeHint(gridSize());
    m_contacts.push_front(contact);
    insertItem(0, item);
    if (count() > mostContacts)
        drop(mostContacts);
}

void ContactStrip::recolour(const BufferColours &colours)
{
    const std::deque<WatchedPair> contacts = std::exchange(m_contacts, {});
    clear();
    for (auto contact = contacts.rbegin(); contact != contacts.rend(); ++contact)
        add(*contact, colours);
}

void ContactStrip::keepWithin(std::int64_t first, std::int64_t last)
{
    for (int row = count() - 1; row >= 0; --row) {
        if (m_contacts[row].tick < first || m_contacts[row].tick > last)
            drop(row);
    }
}

void ContactStrip::drop(int row)
{
    delete takeItem(row);
    m_contacts.erase(m_contacts.begin() + row);
}

} // namespace sw
