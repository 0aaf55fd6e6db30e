#pragma once

#include "engine/content/Shape.h"

#include <QWidget>

namespace sw {

/// A strip of colours to click. It takes two rows where one would make them too narrow.
class Swatches : public QWidget
{
    Q_OBJECT

public:
    Swatches();

    void setColours(std::vector<Colour> colours);
    /// The colour's cell, or an empty rectangle if the strip does not have the colour.
    QRectF placeOf(Colour colour) const;

    QSize minimumSizeHint() const override { return {60, 26}; }
    QSize sizeHint() const override { return minimumSizeHint(); }

Q_SIGNALS:
    /// `alternative` is true if Shift was held or the right button was used.
    void chosen(Colour colour, bool alternative);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    // Does nothing, because the first click may have reordered the colours.
    void mouseDoubleClickEvent(QMouseEvent *) override {}
    void keyPressEvent(QKeyEvent *event) override;

private:
    QRectF cellOf(std::size_t index) const;
    std::optional<Colour> colourAt(QPointF point) const;

    std::vector<Colour> m_colours;
    std::size_t m_current = 0; ///< The swatch that has the keyboard cursor.
};

} // namespace sw
