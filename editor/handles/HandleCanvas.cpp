#include "editor/handles/HandleCanvas.h"

#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"
#include "engine/qt/QtGeometry.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QPainter>

#include <utility>

namespace sw {
namespace {

/// How far the view may be zoomed from the one that shows everything.
constexpr double farthestZoom = 0.05;
constexpr double nearestZoom = 400;

/// With more handles than this in sight, they are drawn as dots.
constexpr std::size_t crowdOfHandles = 300;

} // namespace

HandleCanvas::HandleCanvas(Document &document, const HandleModel &model) : m_document(document), m_tool(document, model)
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&m_tool, &HandleTool::changed, this, qOverload<>(&QWidget::update));
    connect(&m_tool, &HandleTool::refused, this, [this](const QString &reason) { tell(this, reason); });
}

void HandleCanvas::fit()
{
    m_fitted = true;
    m_tool.viewport = fittedViewport();
    update();
}

void HandleCanvas::zoom(Vec pixel, Vec factors)
{
    const Vec zoomed = m_tool.viewport.scale / fittedViewport().scale;
    for (int axis = 0; axis < 2; ++axis)
        factors[axis] = std::clamp(factors[axis], std::min(farthestZoom / zoomed[axis], 1.0),
                                   std::max(nearestZoom / zoomed[axis], 1.0));
    m_tool.viewport.zoom(pixel, factors);
    m_fitted = false;
    update();
}

void HandleCanvas::pan(Vec pixels)
{
    m_tool.viewport.origin += pixels;
    m_fitted = false;
    update();
}

QPointF HandleCanvas::toPixels(Vec point) const
{
    return toPoint(m_tool.viewport.toPixels(point));
}

void HandleCanvas::setRestingCursor(Qt::CursorShape shape)
{
    m_restingCursor = shape;
    setCursor(shape);
}

void HandleCanvas::showHint()
{
    showStatusTip(this, m_spaceHeld || m_panning ? tr("Drag to pan.") : hintAt(m_mouse));
}

void HandleCanvas::leftMove(Vec pixel, Qt::KeyboardModifiers modifiers, bool held)
{
    if (held)
        m_tool.drag(pixel, modifiers);
}

void HandleCanvas::leftDoubleClick(Vec pixel, Qt::KeyboardModifiers modifiers)
{
    // A click and then a drag of the same handle can come quickly enough to count as a double click, so treat it as a
    // press. A double click deep inside an object is also just a press.
    if (m_tool.handleAt(pixel) || m_tool.gripAt(pixel) || m_tool.isDeepInside(pixel))
        m_tool.press(pixel, modifiers);
    else
        m_tool.insertAt(pixel, modifiers);
}

bool HandleCanvas::event(QEvent *event)
{
    if (event->type() == QEvent::NativeGesture) {
        if (const auto *gesture = static_cast<QNativeGestureEvent *>(event);
            gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoom(toVec(gesture->position()), zoomFactors(1 + gesture->value(), gesture->modifiers()));
            return true;
        }
    } else if (event->type() == QEvent::Leave) {
        m_mouse = {-100, -100};
        showStatusTip(this, {});
        update();
    }
    return QWidget::event(event);
}

void HandleCanvas::keepFitted()
{
    if (m_fitted)
        fit();
}

void HandleCanvas::resizeEvent(QResizeEvent *)
{
    keepFitted();
}

void HandleCanvas::mousePressEvent(QMouseEvent *event)
{
    m_mouse = toVec(event->position());
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && m_spaceHeld))
        m_panning = true;
    else if (event->button() == Qt::LeftButton)
        leftPress(m_mouse, event->modifiers());
    showHint();
}

void HandleCanvas::mouseMoveEvent(QMouseEvent *event)
{
    const Vec before = std::exchange(m_mouse, toVec(event->position()));
    if (m_panning)
        pan(m_mouse - before);
    else
        leftMove(m_mouse, event->modifiers(), event->buttons().testFlag(Qt::LeftButton));
    showHint();
    update();
}

void HandleCanvas::mouseReleaseEvent(QMouseEvent *event)
{
    m_panning = false;
    if (event->button() == Qt::LeftButton)
        leftRelease();
    showHint();
}

void HandleCanvas::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && !m_spaceHeld)
        leftDoubleClick(toVec(event->position()), event->modifiers());
    else
        mousePressEvent(event);
}

void HandleCanvas::wheelEvent(QWheelEvent *event)
{
    const bool twoFingers =
        event->deviceType() == QInputDevice::DeviceType::TouchPad || event->phase() != Qt::NoScrollPhase;
    if (twoFingers && !event->modifiers().testFlag(Qt::ControlModifier)) {
        pan(event->pixelDelta().isNull() ? toVec(event->angleDelta()) / 4.0 : toVec(event->pixelDelta()));
    } else {
        const double notches = (event->angleDelta().y() + event->angleDelta().x()) / 120.0;
        zoom(toVec(event->position()), zoomFactors(std::pow(1.25, notches), event->modifiers()));
    }
}

void HandleCanvas::keyPressEvent(QKeyEvent *event)
{
    if (const std::optional<Vec> arrow = arrowOf(event->key())) {
        m_tool.nudge(*arrow, event->modifiers());
    } else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) {
        m_tool.removeSelection();
    } else if (event->matches(QKeySequence::SelectAll)) {
        m_tool.selectAll();
    } else if (event->key() == Qt::Key_Home) {
        showAll();
    } else if (event->key() == Qt::Key_Space) {
        m_spaceHeld = true;
        setCursor(Qt::OpenHandCursor);
    } else if (event->key() != Qt::Key_Escape || !m_tool.cancel()) {
        event->ignore();
    }
}

void HandleCanvas::keyReleaseEvent(QKeyEvent *event)
{
    if (event->isAutoRepeat())
        return;
    if (event->key() == Qt::Key_Space) {
        m_spaceHeld = false;
        setCursor(m_restingCursor);
    } else if (arrowOf(event->key()) && !QGuiApplication::mouseButtons().testFlag(Qt::LeftButton)) {
        m_tool.release();
    }
}

void HandleCanvas::focusOutEvent(QFocusEvent *)
{
    m_spaceHeld = m_panning = false;
    setCursor(m_restingCursor);
    m_tool.release();
}

void HandleCanvas::contextMenuEvent(QContextMenuEvent *event)
{
    if (m_tool.cancel())
        return;
    const Vec pixel = toVec(event->pos());
    m_tool.selectAt(pixel);

    QMenu menu(this);
    menu.addAction(tr("Insert Here"), [&] { m_tool.insertAt(pixel, {}); });
    menu.addAction(tr("Delete"), QKeySequence::Delete, [this] { m_tool.removeSelection(); })
        ->setEnabled(!m_tool.selection().empty());
    menu.addAction(tr("Select All"), QKeySequence::SelectAll, [this] { m_tool.selectAll(); });
    menu.addSeparator();
    Q_EMIT menuOpening(menu, m_tool.pointAt(pixel, {}));
    menu.addSeparator();
    addCheckable(menu, tr("Snap to Grid"), m_tool.snaps(), [this] { m_tool.setSnapping(!m_tool.snaps()); });
    menu.addAction(tr("Zoom to Fit"), Qt::Key_Home, [this] { showAll(); });
    menu.exec(event->globalPos());
}

void HandleCanvas::paintGrid(QPainter &painter, const Box &area, Vec step) const
{
    const Box visible = area.intersected(m_tool.viewport.toModel(pixelBox()));
    if (visible.isEmpty())
        return;
    // Cache the grid in a pixmap. Qt draws translucent lines slowly, and the grid does not change during a drag.
    const std::array look{toVec(toPixels(visible.min)),
                          toVec(toPixels(visible.max)),
                          visible.min,
                          visible.max,
                          step,
                          Vec(width(), height()) * devicePixelRatioF()};
    if (std::exchange(m_gridLook, look) != look) {
        m_grid = QPixmap(size() * devicePixelRatioF());
        m_grid.setDevicePixelRatio(devicePixelRatioF());
        m_grid.fill(Qt::transparent);
        QPainter gridPainter(&m_grid);
        paintGridLines(gridPainter, visible, step);
    }
    painter.drawPixmap(0, 0, m_grid);
}

void HandleCanvas::paintGridLines(QPainter &painter, const Box &visible, Vec step) const
{
    for (int axis = 0; axis < 2; ++axis) {
        const auto last = static_cast<long long>(std::floor(visible.max[axis] / step[axis] + 1e-9));
        for (auto line = static_cast<long long>(std::ceil(visible.min[axis] / step[axis] - 1e-9)); line <= last;
             ++line) {
            Vec from = visible.min;
            Vec to = visible.max;
            from[axis] = to[axis] = static_cast<double>(line) * step[axis];
            painter.setPen(QPen(theme::grid(line == 0 ? 2 : (line % 5 == 0 ? 1 : 0)), 0));
            painter.drawLine(toPixels(from), toPixels(to));
        }
    }
}

void HandleCanvas::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.save();
    paintModel(painter);
    painter.restore();
    if (showsHandles()) {
        paintHandles(painter);
        paintGrips(painter);
    }
    theme::paintFocusFrame(painter, *this);
}

void HandleCanvas::paintHandles(QPainter &painter) const
{
    const std::vector<Vec> &handles = m_tool.handles();
    const std::optional<std::size_t> hovered = hoveredHandle();
    const auto isInSight = [this](Vec handle) {
        return pixelBox().grown(5).contains(m_tool.viewport.toPixels(handle));
    };
    const bool crowded = static_cast<std::size_t>(std::ranges::count_if(handles, isInSight)) > crowdOfHandles;
    for (std::size_t i = 0; i < handles.size(); ++i) {
        const bool selected = m_tool.selection().contains(i);
        if (!isInSight(handles[i]) || !showsDot(i) || m_tool.stateOf(i) == HandleState::Locked)
            continue;
        if (m_tool.stateOf(i) == HandleState::OnCurve && !selected)
            continue;
        const bool isSingledOut = selected && m_tool.selection().size() == 1;
        if ((crowded && i != hovered) || (m_tool.stateOf(i) == HandleState::OnCurve && !isSingledOut)) {
            painter.fillRect(QRect(toPixels(handles[i]).toPoint() - QPoint(1, 1), QSize(3, 3)),
                             selected ? theme::accent : theme::text);
            continue;
        }
        const double radius = i == hovered ? 5.5 : (selected ? 4.5 : 3.5);
        painter.setPen(QPen(theme::text, 1.2));
        painter.setBrush(selected ? theme::accent : theme::canvas);
        painter.drawEllipse(toPixels(handles[i]), radius, radius);
    }
}

void HandleCanvas::paintGrips(QPainter &painter) const
{
    painter.setPen(QPen(theme::canvas, 1));
    painter.setBrush(theme::accent);
    for (const Grip &grip : m_tool.grips()) {
        const QPointF at = toPixels(grip.position);
        if (grip.type == Grip::Type::Vertex)
            painter.drawEllipse(at, 4.5, 4.5);
        else if (grip.type == Grip::Type::Size)
            painter.drawRect(QRectF(at - QPointF(4, 4), QSizeF(8, 8)));
        else if (grip.type == Grip::Type::Velocity)
            painter.drawPolygon(
                QPolygonF{at + QPointF(0, -6), at + QPointF(6, 0), at + QPointF(0, 6), at + QPointF(-6, 0)});
        else
            icon("turn").paint(&painter, QRect(at.toPoint() - QPoint(8, 8), QSize(16, 16)));
    }
    if (const std::optional<Grip> edge =
            m_tool.isIdle() && !m_tool.gripAt(m_mouse) ? m_tool.edgeAt(m_mouse) : std::nullopt)
        painter.drawEllipse(toPixels(edge->position), 3.5, 3.5);
    if (const std::optional<Box> box = m_tool.selectionBox()) {
        painter.setPen(QPen(theme::accent, 1));
        painter.setBrush(theme::withAlpha(theme::accent, 36));
        painter.drawRect(toRect(*box));
    }
}

} // namespace sw
