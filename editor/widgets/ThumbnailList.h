#pragma once

#include <QListWidget>

#include <functional>
#include <optional>

namespace sw {

/// Small pictures with their names in full. It wraps, and is as high as its rows, within limits.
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
    /// With no signal. -1 is none.
    void showCurrentRow(int row);

Q_SIGNALS:
    /// By a click, Enter or Space, also if it was the current one already.
    void used(int row);
    /// It was dragged out of the list, and let go at this point of the screen.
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
