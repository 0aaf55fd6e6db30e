#include "app/play/GameCanvas.h"

#include "app/play/Game.h"
#include "editor/widgets/Theme.h"
#include "engine/qt/QtGeometry.h"

#include <QApplication>
#include <QGraphicsItem>
#include <QKeyEvent>
#include <QScreen>

#include <array>
#include <utility>

namespace sw {
namespace {

constexpr int idleMilliseconds = 50; ///< Between looks at the gamepad while nothing moves.
constexpr int mostTickingMilliseconds = 40; ///< In one frame.
constexpr int frameRoom = 3; ///< Logical pixels kept around the field for the focus frame.

} // namespace

/// The whole field is one item: a scene of moving items would spend its time on their index.
class GameCanvas::FieldItem : public QGraphicsRectItem
{
public:
    explicit FieldItem(GameCanvas &canvas) : m_canvas(canvas) {}

    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override
    {
        m_canvas.paintField(*painter);
    }

private:
    GameCanvas &m_canvas;
};

GameCanvas::GameCanvas(Game &game) : m_game(game), m_item(new FieldItem(*this))
{
    setAccessibleName(tr("Game"));
    setScene(new QGraphicsScene(this));
    scene()->addItem(m_item);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    setRenderHint(QPainter::Antialiasing);
    setAcceptDrops(false);
    setAttribute(Qt::WA_InputMethodEnabled, false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setMouseTracking(true);

    connect(&game, &Game::stirred, this, [this] {
        fitField();
        viewport()->update();
    });
    connect(qApp, &QApplication::focusChanged, viewport(), qOverload<>(&QWidget::update));
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout(this, &GameCanvas::runFrame);
    m_timer.start(idleMilliseconds);
    m_watch.start();
}

void GameCanvas::setStudying(bool studying)
{
    if (std::exchange(m_studying, studying) != studying)
        viewport()->update();
}

void GameCanvas::setAlone(bool alone)
{
    m_alone = alone;
    m_game.asteroids().screens().setAlone(alone);
    fitField();
}

bool GameCanvas::keysAreElsewhere() const
{
    const QWidget *owner = QApplication::focusWidget() ? QApplication::focusWidget() : window()->focusWidget();
    while (owner && !owner->inherits("QDockWidget"))
        owner = owner->parentWidget();
    return owner != nullptr;
}

void GameCanvas::runFrame()
{
    // A player who opens a menu has no keys to fly with.
    const bool inAMenu = QApplication::activePopupWidget() && m_game.stage().needsPlayer() && !keysAreElsewhere();
    const bool running = isVisible() && !window()->isMinimized() && !m_game.stage().isPaused() && !inAMenu;
    const qint64 now = m_watch.nsecsElapsed();
    const qint64 elapsed = now - std::exchange(m_lastFrame, now);
    const bool wasIdle = m_timer.interval() == idleMilliseconds;
    const int ticks = m_game.advance(std::chrono::nanoseconds(running && !wasIdle ? elapsed : 0),
                                     QDeadlineTimer(mostTickingMilliseconds));
    measure(ticks, m_watch.nsecsElapsed() - now);

    if (const int wanted =
            running ? static_cast<int>(1000 / std::clamp(screen()->refreshRate(), 60.0, 240.0)) : idleMilliseconds;
        wanted != m_timer.interval())
        m_timer.setInterval(wanted);
    if (running) {
        fitField();
        viewport()->update();
    } else {
        m_game.stage().hush();
    }
    viewport()->setCursor(m_game.stage().aimsWithMouse() && !m_game.stage().hasMenu() ? Qt::CrossCursor
                                                                                      : Qt::ArrowCursor);
    Q_EMIT frameAdvanced();
}

void GameCanvas::measure(int ticks, qint64 nanoseconds)
{
    m_tally.ticks += ticks;
    m_tally.tickNanoseconds += ticks > 0 ? nanoseconds : 0;
    const double seconds = static_cast<double>(m_lastFrame - m_tally.since) / 1e9;
    if (seconds < 1)
        return;
    Q_EMIT measured(m_tally.frames / seconds,
                    static_cast<double>(m_tally.tickNanoseconds) / 1e6 / std::max(m_tally.ticks, 1));
    m_tally = {m_lastFrame};
}

void GameCanvas::fitField()
{
    const Vec room = glm::max(Vec(viewport()->width(), viewport()->height()) - (m_alone ? 0.0 : 2.0 * frameRoom), 1.0);
    const Field field{m_game.stage().extentIn(room)};
    const double scale = std::max(std::min(room.x / field.extent.x, room.y / field.extent.y), 1e-6);
    if (m_item->rect() == toRect(field.box()) && transform().m11() == scale)
        return;
    m_item->setRect(toRect(field.box()));
    setSceneRect(m_item->rect());
    setTransform(QTransform::fromScale(scale, scale));
}

void GameCanvas::drawBackground(QPainter *painter, const QRectF &)
{
    painter->save();
    painter->resetTransform();
    const QRect field = viewportTransform().mapRect(m_item->rect()).toRect();
    for (const QRect &bar : QRegion(viewport()->rect()) - field.adjusted(2, 2, -2, -2))
        painter->fillRect(bar, theme::window.darker(m_alone ? 170 : 130));
    painter->restore();
}

void GameCanvas::paintField(QPainter &painter)
{
    m_game.paint(painter, {.extent = toVec(m_item->rect().bottomRight()) * 2.0,
                           .studying = m_studying,
                           .keysElsewhere = keysAreElsewhere()});
    ++m_tally.frames;
}

void GameCanvas::drawForeground(QPainter *painter, const QRectF &)
{
    if (m_alone)
        return;
    painter->save();
    painter->resetTransform();
    theme::paintFocusFrame(*painter, *this);
    painter->restore();
}

void GameCanvas::resizeEvent(QResizeEvent *event)
{
    QGraphicsView::resizeEvent(event);
    fitField();
}

/// In flight, a modifier that is bound to an action makes no shortcut. One that is not bound still does.
bool GameCanvas::isForTheGame(const QKeyEvent &event) const
{
    constexpr std::array modifierKeys{
        std::pair(Qt::ShiftModifier, Qt::Key_Shift), std::pair(Qt::ControlModifier, Qt::Key_Control),
        std::pair(Qt::AltModifier, Qt::Key_Alt), std::pair(Qt::MetaModifier, Qt::Key_Meta)};
    const auto isBound = [this](const Switch &key) {
        return m_game.bindings().actionOf(key, m_game.current()).has_value();
    };
    bool usesBoundKey = isBound(Switch::of(event));
    for (const auto &[modifier, key] : modifierKeys) {
        if (!event.modifiers().testFlag(modifier))
            continue;
        if (!isBound({Switch::Type::NamedKey, key}))
            return false;
        usesBoundKey = true;
    }
    return usesBoundKey && !m_game.stage().isPaused() && !m_game.stage().hasMenu();
}

bool GameCanvas::event(QEvent *event)
{
    // Accepted, it comes as a plain key press. That also keeps a lone Alt from taking the focus to the menu bar.
    if (event->type() == QEvent::ShortcutOverride && isForTheGame(*static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    return QGraphicsView::event(event);
}

void GameCanvas::keyPressEvent(QKeyEvent *event)
{
    event->setAccepted(m_game.key(*event) || isForTheGame(*event));
}

void GameCanvas::keyReleaseEvent(QKeyEvent *event)
{
    event->setAccepted(m_game.key(*event));
}

Vec GameCanvas::fieldPointOf(const QMouseEvent &event) const
{
    return toVec(viewportTransform().inverted().map(event.position()));
}

void GameCanvas::mousePressEvent(QMouseEvent *event)
{
    // The click that brings the keys back here does nothing else.
    if (!std::exchange(m_focusCameByClick, false))
        m_game.mouseButton(event->button(), true, fieldPointOf(*event));
}

void GameCanvas::mouseReleaseEvent(QMouseEvent *event)
{
    m_game.mouseButton(event->button(), false, fieldPointOf(*event));
}

void GameCanvas::mouseMoveEvent(QMouseEvent *event)
{
    if (hasFocus())
        m_game.stage().pointAt(fieldPointOf(*event));
}

void GameCanvas::wheelEvent(QWheelEvent *event)
{
    m_game.stage().wheel(event->angleDelta().y() / 120.0);
}

void GameCanvas::leaveEvent(QEvent *)
{
    m_game.stage().pointerLeft();
}

void GameCanvas::focusInEvent(QFocusEvent *event)
{
    m_focusCameByClick = event->reason() == Qt::MouseFocusReason;
}

void GameCanvas::focusOutEvent(QFocusEvent *)
{
    m_game.releaseControls();
}

} // namespace sw
