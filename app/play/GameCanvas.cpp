#include "app/play/GameCanvas.h"

#include "app/input/Keys.h"
#include "app/play/PlayerHost.h"
#include "editor/collision/PairWatch.h"
#include "editor/widgets/Theme.h"
#include "engine/player/asteroids/AsteroidsStage.h"
#include "engine/qt/QtGeometry.h"

#include <QApplication>
#include <QGraphicsItem>
#include <QKeyEvent>

#include <array>
#include <utility>

namespace sw {
namespace {

constexpr int frameRoom = 3; ///< Logical pixels kept around the field for the focus frame.
constexpr double pickingReach = 14; ///< Logical pixels from a body's outline.
constexpr double markGap = 7; ///< Logical pixels between a body and its ring.

/// The whole field is one item, because a scene of many moving items would spend its time updating its index.
class FieldItem : public QGraphicsRectItem
{
public:
    explicit FieldItem(PlayerHost &host) : m_host(host) {}

    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override { m_host.paint(*painter); }

private:
    PlayerHost &m_host;
};

} // namespace

GameCanvas::GameCanvas(PlayerHost &host) : m_host(host), m_player(host.player()), m_item(new FieldItem(host))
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

    connect(&host, &PlayerHost::changed, this, &GameCanvas::followPlayer);
    connect(qApp, &QApplication::focusChanged, this, &GameCanvas::followFocus);
}

/// Disconnects from `focusChanged`. QWidget's destructor gives up the focus, and by then the GameCanvas part of the
/// object is gone.
GameCanvas::~GameCanvas()
{
    qApp->disconnect(this);
}

/// Whether the studio is hidden. The keys can then go only to the game, so no focus frame is needed.
bool GameCanvas::isAlone() const
{
    return m_player.context().view.hidesStudio;
}

/// Tells the player whether an editing panel has the keyboard focus. A menu or a dialog does not count, since it has
/// the focus only briefly.
void GameCanvas::followFocus()
{
    const QWidget *owner = QApplication::focusWidget() ? QApplication::focusWidget() : window()->focusWidget();
    while (owner && !owner->inherits("QDockWidget") && !owner->inherits("sw::LevelView") &&
           !owner->inherits("sw::LargeView"))
        owner = owner->parentWidget();
    m_player.setView(&ViewState::keysElsewhere, owner != nullptr);
    viewport()->update();
}

void GameCanvas::followPlayer()
{
    const Vec room =
        glm::max(Vec(viewport()->width(), viewport()->height()) - (isAlone() ? 0.0 : 2.0 * frameRoom), 1.0);
    m_player.setView(&ViewState::size, room);
    const Stage &stage = m_player.stage();
    if (const auto shape = stage.aimsWithMouse() && !stage.hasMenu() ? Qt::CrossCursor : Qt::ArrowCursor;
        viewport()->cursor().shape() != shape)
        viewport()->setCursor(shape);
    // Repaint only the field. The bars around it change only when the field's proportions do, and that repaints
    // everything.
    viewport()->update(mapFromScene(m_item->rect()).boundingRect().adjusted(-1, -1, 1, 1));

    const Field field = stage.field();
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
        painter->fillRect(bar, theme::window.darker(isAlone() ? 170 : 130));
    painter->restore();
}

void GameCanvas::drawForeground(QPainter *painter, const QRectF &)
{
    if (isAlone())
        return;
    painter->save();
    painter->resetTransform();
    paintMark(*painter);
    painter->setRenderHint(QPainter::Antialiasing, false);
    theme::paintFocusFrame(*painter, *this);
    painter->restore();
}

bool GameCanvas::showsPausedBodies() const
{
    const AsteroidsStage &stage = m_player.asteroids();
    const Screen screen = stage.screen();
    return !isAlone() && m_player.current() == GameId::Asteroids && stage.isPaused() &&
           (screen == Screen::Play || screen == Screen::Pause || screen == Screen::Title);
}

void GameCanvas::markBody(BodyId body)
{
    m_marked = body;
    viewport()->update();
}

void GameCanvas::paintMark(QPainter &painter) const
{
    const AsteroidsStage &stage = m_player.asteroids();
    const Body *body = stage.session().world().find(m_marked);
    if (!body || !showsPausedBodies())
        return;
    const Viewpoint view = stage.moment(1).viewpoint;
    const Vec place = stage.config().field().offset(view.centre, body->position) / view.zoom;
    const double radius = body->size / view.zoom * transform().m11() + markGap;
    painter.setPen(QPen(theme::accent, 1.5, Qt::DashLine));
    painter.drawEllipse(viewportTransform().map(toPoint(place)), radius, radius);
}

void GameCanvas::pickBody(const QMouseEvent &event)
{
    const AsteroidsStage &stage = m_player.asteroids();
    const LevelConfig &config = stage.playedConfig();
    const Viewpoint view = stage.moment(1).viewpoint;
    const Vec point = config.field().offset({0, 0}, view.toField(fieldPointOf(event)));
    const BodyId body = bodyAt(point, pickingReach * view.zoom / transform().m11(), stage.session().world(), config);
    if (body != BodyId::None)
        Q_EMIT bodyClicked(body);
}

void GameCanvas::resizeEvent(QResizeEvent *event)
{
    QGraphicsView::resizeEvent(event);
    followPlayer();
}

// Show and hide events also arrive when the window is restored or minimised.
void GameCanvas::showEvent(QShowEvent *event)
{
    QGraphicsView::showEvent(event);
    m_host.setShown(true);
}

void GameCanvas::hideEvent(QHideEvent *)
{
    m_host.setShown(false);
}

/// Whether a key goes to the game instead of triggering a shortcut. During play, a modifier that is bound to a game
/// action does not form shortcuts. A modifier that is not bound still does.
bool GameCanvas::isForTheGame(const QKeyEvent &event) const
{
    constexpr std::array modifierKeys{
        std::pair(Qt::ShiftModifier, Qt::Key_Shift), std::pair(Qt::ControlModifier, Qt::Key_Control),
        std::pair(Qt::AltModifier, Qt::Key_Alt), std::pair(Qt::MetaModifier, Qt::Key_Meta)};
    const auto isBound = [this](const Switch &key) { return m_player.meaningOf(key).has_value(); };
    bool usesBoundKey = isBound(switchOf(event));
    for (const auto &[modifier, key] : modifierKeys) {
        if (!event.modifiers().testFlag(modifier))
            continue;
        if (!isBound({Switch::Type::NamedKey, key}))
            return false;
        usesBoundKey = true;
    }
    return usesBoundKey && !m_player.stage().isPaused() && !m_player.stage().hasMenu();
}

bool GameCanvas::event(QEvent *event)
{
    // Accepting the override makes the key arrive as a plain key press. It also keeps a lone Alt from moving the focus
    // to the menu bar.
    if (event->type() == QEvent::ShortcutOverride && isForTheGame(*static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    return QGraphicsView::event(event);
}

void GameCanvas::keyPressEvent(QKeyEvent *event)
{
    event->setAccepted(m_host.key(*event) || isForTheGame(*event));
}

void GameCanvas::keyReleaseEvent(QKeyEvent *event)
{
    event->setAccepted(m_host.key(*event));
}

Vec GameCanvas::fieldPointOf(const QMouseEvent &event) const
{
    return toVec(viewportTransform().inverted().map(event.position()));
}

void GameCanvas::passButton(const QMouseEvent &event, bool down)
{
    m_player.mouseButton(static_cast<MouseButton>(event.button()), down, fieldPointOf(event),
                         static_cast<double>(event.timestamp()));
}

void GameCanvas::mousePressEvent(QMouseEvent *event)
{
    const auto moment = [&stage = m_player.asteroids()] { return std::pair(stage.screen(), stage.span().now); };
    const auto before = moment();
    // The click that gives the canvas the focus neither fires nor chooses a menu entry.
    if (!std::exchange(m_focusCameByClick, false))
        passButton(*event, true);
    // If the screen and the tick are unchanged, the click did not choose an entry of the game's menu.
    if (event->button() == Qt::LeftButton && showsPausedBodies() && moment() == before)
        pickBody(*event);
}

void GameCanvas::mouseReleaseEvent(QMouseEvent *event)
{
    passButton(*event, false);
}

void GameCanvas::mouseMoveEvent(QMouseEvent *event)
{
    if (hasFocus())
        m_player.stage().pointAt(fieldPointOf(*event));
}

void GameCanvas::wheelEvent(QWheelEvent *event)
{
    m_player.stage().wheel(event->angleDelta().y() / 120.0);
}

void GameCanvas::leaveEvent(QEvent *)
{
    m_player.stage().pointerLeft();
}

void GameCanvas::focusInEvent(QFocusEvent *event)
{
    m_focusCameByClick = event->reason() == Qt::MouseFocusReason;
}

void GameCanvas::focusOutEvent(QFocusEvent *)
{
    m_player.releaseKeysAndMouse();
}

} // namespace sw
