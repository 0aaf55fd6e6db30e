#include "editor/collision/SandboxCanvas.h"

#include "editor/widgets/Theme.h"
#include "engine/qt/QtGeometry.h"

#include <QMouseEvent>
#include <QPainter>

namespace sw {
namespace {

// In field units.
const Box stage{{-54, -36}, {54, 36}};
constexpr double gripGap = 3;
constexpr double closeupPixels = 5;

} // namespace

SandboxCanvas::SandboxCanvas()
{
    setAccessibleName(tr("Sandbox canvas"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(360, 240);
}

PosedPair SandboxCanvas::poses() const
{
    const Vec start = pieces[0].position;
    return {pieces[0].pose(), pieces[1].pose(),
            travel == Vec(0, 0) ? std::nullopt : std::optional(Segment{start, start + travel})};
}

std::optional<Contact> SandboxCanvas::sweptContact() const
{
    return NarrowPhase().firstContact({pieces[0].pose(), travel}, {pieces[1].pose()}, Method::Exact);
}

Transform SandboxCanvas::toPixels() const
{
    return {{std::floor(std::min(width() / stage.size().x, height() / stage.size().y)), 0}, toVec(rect().center())};
}

Vec SandboxCanvas::turnGrip(const Piece &piece) const
{
    return piece.position + direction(piece.angle) * (piece.pose().radius() + gripGap);
}

/// With no move, it waits beside the piece.
Vec SandboxCanvas::travelGrip() const
{
    return pieces[0].position +
           (travel == Vec(0, 0) ? direction(pieces[0].angle + 135) * (pieces[0].pose().radius() + gripGap) : travel);
}

/// Where both are, the smaller one.
SandboxCanvas::Piece &SandboxCanvas::pieceAt(Vec point)
{
    return *std::ranges::min_element(pieces, {}, [point](const Piece &piece) {
        return std::pair(length((piece.hull.isEmpty() ? piece.position : nearestPointOf(piece.pose(), point)) - point),
                         piece.size);
    });
}

void SandboxCanvas::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const Transform transform = toPixels();
    const Verdicts verdicts(poses());
    paintPair(painter, poses(), verdicts, transform, rect(), {colours, {}, 1.5});
    // Where the two methods disagree, the gap is narrower than a pixel, and shows only in a close-up.
    if (verdicts.sharedPlace && !verdicts.isHit(Method::Exact)) {
        const double side = 0.55 * height();
        const QRectF inset(width() - side - 8, 8, side, side);
        const double zoom = std::floor(side / closeupPixels);
        paintPair(painter, poses(), verdicts, {{zoom, 0}, toVec(inset.center()) - *verdicts.sharedPlace * zoom}, inset,
                  {colours, Method::Exact, 3});
        painter.setPen(QPen(theme::text, 2));
        painter.drawRect(inset);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Piece &piece : pieces)
        icon("turn").paint(&painter,
                           QRect(toPoint(transform(turnGrip(piece))).toPoint() - QPoint(12, 12), QSize(24, 24)));
    const QPointF grip = toPoint(transform(travelGrip()));
    painter.setBrush(sweepColour);
    painter.drawPolygon(
        QPolygonF{grip + QPointF(0, -8), grip + QPointF(8, 0), grip + QPointF(0, 8), grip + QPointF(-8, 0)});
    if (const std::optional<Contact> contact = sweptContact(); contact && contact->time > 0) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(sweepColour, 3));
        painter.drawEllipse(toPoint(transform(contact->point)), 10, 10);
    }
}

void SandboxCanvas::mousePressEvent(QMouseEvent *event)
{
    const Vec point = toPixels().inverse()(toVec(event->position()));
    const auto isAt = [&](Vec grip) { return length(toPixels()(grip) - toVec(event->position())) < 16; };
    Piece &piece = pieceAt(point);
    m_drag = [&piece, offset = piece.position - point](Vec to) { piece.position = stage.nearestTo(to + offset); };
    for (Piece &turned : pieces) {
        if (isAt(turnGrip(turned)))
            m_drag = [&turned](Vec to) { turned.angle = heading(to - turned.position); };
    }
    if (isAt(travelGrip())) {
        m_drag = [this](Vec to) {
            travel = stage.nearestTo(to) - pieces[0].position;
            travel = length(travel) < gripGap ? Vec(0, 0) : travel;
        };
    }
}

void SandboxCanvas::mouseMoveEvent(QMouseEvent *event)
{
    if (m_drag)
        m_drag(toPixels().inverse()(toVec(event->position())));
    Q_EMIT changed();
}

void SandboxCanvas::wheelEvent(QWheelEvent *event)
{
    Piece &piece = pieceAt(toPixels().inverse()(toVec(event->position())));
    piece.size = std::clamp(piece.size * std::pow(1.1, event->angleDelta().y() / 120.0), 1.0, 40.0);
    Q_EMIT changed();
}

} // namespace sw
