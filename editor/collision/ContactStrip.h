#pragma once

#include "editor/collision/PairWatch.h"
#include "engine/render/CollisionDrawing.h"

#include <QListWidget>

#include <deque>

namespace sw {

/// The recent hits and near misses as thumbnails, newest first.
class ContactStrip : public QListWidget
{
    Q_OBJECT

public:
    ContactStrip();

    void add(const WatchedPair &contact, const BufferColours &colours);
    void recolour(const BufferColours &colours);
    /// Drops those outside these ticks.
    void keepWithin(std::int64_t first, std::int64_t last);
    std::int64_t newestTick() const { return m_contacts.empty() ? -1 : m_contacts.front().tick; }

Q_SIGNALS:
    void chosen(const WatchedPair &contact);

private:
    void drop(int row);

    std::deque<WatchedPair> m_contacts;
};

QString nameOf(WatchedPair::Type type);

} // namespace sw
