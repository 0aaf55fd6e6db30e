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
    /// Empty if it is not among them.
    QRectF placeOf(Colour colour) const;

    QSize minimumSizeHint() const override { return {60, 26}; }
    QSize sizeHint() const override { return minimumSizeHint(); }

Q_SIGNALS:
    /// `alternative` is for Shift, or the right button.
    void chosen(Colour colour, bool alternative);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *) override {} // The first click may have moved the colours.
    void keyPressEvent(QKeyEvent *event) override;

private:
    QRectF cellOf(std::size_t index) const;
    std::optional<Colour> colourAt(QPointF point) const;

    std::vector<Colour> m_colours;
    std::size_t m_current = 0; ///< Where the keys are.
};

} // namespace sw
