#pragma once

#include <QListWidget>

#include <functional>
#include <optional>

namespace sw {

/// A list of small pictures with their full names. It wraps into rows, and its height follows them within limits.
class ThumbnailList : public QListWidget
{
    Q_OBJECT

public:
    using Picture = std::function<void(QPainter &painter, const QRectF &square)>;

    struct Entry {
        QString name;
        Picture picture;
        std::optional<bool> isUsed = {}; ///< A used entry has a dot, and an unused one is faint.
    };

    ThumbnailList(const QString &name, int leastRows, int mostRows);

    void setEntries(std::vector<Entry> entries);
    /// Sets the current row without emitting a signal. -1 means no row.
    void showCurrentRow(int row);

Q_SIGNALS:
    /// An entry was chosen by a click, Enter or Space, even if it was already the current one.
    void used(int row);
    /// An entry was dragged out of the list, and released at `point` in screen coordinates.
    void dropped(int row, QPoint point);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    class Delegate;

    void fitHeight();

    std::vector<Entry> m_entries;
    int m_leastRows;
    int m_mostRows;
};

} // namespace sw
