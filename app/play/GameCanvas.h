// Shows the game, keeping the field's proportions, and passes it the keys and the mouse. Its frames drive the clock.
#pragma once

#include "engine/math/Vec.h"

#include <QElapsedTimer>
#include <QGraphicsView>
#include <QTimer>

namespace sw {

class Game;

class GameCanvas : public QGraphicsView
{
    Q_OBJECT

public:
    explicit GameCanvas(Game &game);

    /// While F3 is open, the game shows its workings.
    void setStudying(bool studying);

    /// With the game alone there is nowhere else for the keys to go, and no frame is needed to say so.
    void setAlone(bool alone);

    /// Whether the editor has the keys. A menu or a dialog only borrows them.
    bool keysAreElsewhere() const;

    QSize minimumSizeHint() const override { return {320, 240}; }

Q_SIGNALS:
    void frameAdvanced();

    /// Once a second.
    void measured(double framesPerSecond, double tickMilliseconds);

protected:
    bool event(QEvent *event) override;
    void drawBackground(QPainter *painter, const QRectF &exposed) override;
    void drawForeground(QPainter *painter, const QRectF &exposed) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override { mousePressEvent(event); }
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    class FieldItem;

    void runFrame();
    void measure(int ticks, qint64 nanoseconds);
    void fitField();
    void paintField(QPainter &painter);

    bool isForTheGame(const QKeyEvent &event) const;
    Vec fieldPointOf(const QMouseEvent &event) const;

    Game &m_game;
    FieldItem *m_item;
    bool m_studying = false;
    bool m_alone = false;
    bool m_focusCameByClick = false;

    QTimer m_timer{this};
    QElapsedTimer m_watch;
    qint64 m_lastFrame = 0; ///< Nanoseconds on the watch.

    struct Tally {
        qint64 since = 0;
        int frames = 0;
        int ticks = 0;
        qint64 tickNanoseconds = 0;
    } m_tally;
};

} // namespace sw
