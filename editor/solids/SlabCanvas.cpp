#include "editor/solids/SlabCanvas.h"

#include "editor/document/ConfigOf.h"
#include "editor/widgets/Theme.h"
#include "engine/dangerous/Extrusion.h"
#include "engine/qt/QtGeometry.h"
#include "engine/qt/QtText.h"
#include "engine/render/Drawing.h"
#include "engine/render/ShapeInk.h"

#include <QMouseEvent>
#include <QPainter>

namespace sw {
namespace {

// In logical pixels.
constexpr double stalkLength = 34;
constexpr double handleRadius = 8;
constexpr double handleReach = 15;

constexpr double stepsPerUnit = 100; ///< A dragged value is rounded to one of these steps.

/// Seen from nearly above, a handle would hardly move on screen. Without this limit a drag would be too coarse.
constexpr double leastForeshortening = 0.5;

/// The depth of the nearest face under a pixel, or infinity if there is none.
double depthAt(Vec pixel, const Solid &solid, const Matrix43 &toCamera, const Lens &lens)
{
    double nearest = infinity;
    for (const Solid::Face &face : solid.faces()) {
        Path seen;
        for (const std::size_t corner : face.corners)
            seen.points.push_back(lens.project(toCamera(solid.vertices()[corner])));
        const Vec3 normal = toCamera.linear(face.normal);
        if (seen.encloses(pixel))
            nearest = std::min(nearest, dot(normal, toCamera(solid.vertices()[face.corners.front()])) /
                                            dot(normal, lens.rayThrough(pixel)));
    }
    return nearest;
}

} // namespace

SlabCanvas::SlabCanvas(Document &document)
    : SolidPreview([this](Hangar &hangar) { return modelIn(hangar); }), m_document(document)
{
    setAccessibleName(tr("Click a part, and drag its handles"));
    setStatusTip(tr("A drag anywhere else turns the solid, and the wheel zooms."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setTurn({25, 45});
    connect(&document, &Document::changed, this, &SlabCanvas::refresh);
}

void SlabCanvas::setShape(ShapeId id)
{
    if (id == m_shape)
        return;
    endDrag();
    m_shape = id;
    m_path = 0;
    refresh();
}

void SlabCanvas::setPath(std::size_t path)
{
    m_path = path;
    update();
    Q_EMIT slabChanged();
}

void SlabCanvas::setEditsCopies(bool on)
{
    m_editsCopies = on;
    update();
}

const Shape *SlabCanvas::shape() const
{
    const Shared<Shape> *found = m_document.project().findShape(m_shape);
    return found ? &**found : nullptr;
}

std::optional<Hangar::Model> SlabCanvas::modelIn(Hangar &hangar) const
{
    if (!shape())
        return {};
    return Hangar::Model{hangar.solidOf(m_shape, m_document.project()),
                         inkOfShape(configOf(m_document).forLevel(LevelId::None), m_shape).line};
}

void SlabCanvas::refresh()
{
    m_slabs.clear();
    if (shape() && isVisible())
        m_slabs = slabsOf(*shape(), slabDefaultsOf(m_shape, m_document.project()));
    update();
    Q_EMIT slabChanged();
}

const Slab *SlabCanvas::slab() const
{
    if (m_slabs.empty())
        return nullptr;
    const auto found = std::ranges::find(m_slabs, m_path, &Slab::path);
    return found == m_slabs.end() ? &m_slabs.front() : &*found;
}

std::vector<std::size_t> SlabCanvas::editedPaths() const
{
    return m_editsCopies ? withItsCopies(*shape(), slab()->path) : std::vector{slab()->path};
}

Vec SlabCanvas::pixelOf(Vec point, double level) const
{
    return lens().project(toCamera()(Vec3(point.x, level, -point.y)));
}

/// The line that carries a handle. The height's stalk stands on the slab's top, and the lift's sticks out of its side.
Segment SlabCanvas::stalkOf(const SlabMeasure &measure) const
{
    const Slab &own = *slab();
    const Box room = Box{{0, 0}, lens().size}.grown(-2 * handleRadius);
    if (measure.shown == &Slab::height) {
        const Vec top = pixelOf(Shape{.paths = own.loops}.bounds().centre(), own.lift + own.height / 2);
        return {top, room.nearestTo(top - Vec(0, stalkLength))};
    }
    Vec rightmost(-infinity, 0);
    for (const Path &loop : own.loops) {
        for (const Vec point : loop.points) {
            if (const Vec pixel = pixelOf(point, own.lift); pixel.x > rightmost.x)
                rightmost = pixel;
        }
    }
    return {rightmost, room.nearestTo(rightmost + Vec(stalkLength, 0))};
}

const SlabMeasure *SlabCanvas::measureAt(Vec pixel) const
{
    if (!slab())
        return nullptr;
    const auto miss = [&](const SlabMeasure &measure) { return length(handleOf(measure) - pixel); };
    const SlabMeasure &nearest = *std::ranges::min_element(slabMeasures, {}, miss);
    return miss(nearest) <= handleReach ? &nearest : nullptr;
}

void SlabCanvas::click(Vec pixel)
{
    double nearest = infinity;
    std::size_t picked = 0;
    for (const Slab &candidate : m_slabs) {
        Solid solid;
        addSlab(solid, candidate);
        if (const double depth = depthAt(pixel, solid, toCamera(), lens()); depth < nearest) {
            nearest = depth;
            picked = candidate.path;
        }
    }
    if (nearest == infinity)
        return;
    setPath(picked);
    Q_EMIT pathPicked(picked);
}

void SlabCanvas::paintEvent(QPaintEvent *event)
{
    SolidPreview::paintEvent(event);
    if (!slab())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::accent, 1.5));
    const std::vector<std::size_t> edited = editedPaths();
    for (const Slab &shown : m_slabs) {
        if (std::ranges::count(edited, shown.path) == 0)
            continue;
        for (const Path &loop : shown.loops) {
            QPolygonF rim;
            for (const Vec point : loop.points)
                rim += toPoint(pixelOf(point, shown.lift + shown.height / 2 - shown.bevel));
            painter.drawPolygon(rim);
        }
    }
    for (const SlabMeasure &measure : slabMeasures)
        paintHandle(painter, measure);
}

void SlabCanvas::paintHandle(QPainter &painter, const SlabMeasure &measure) const
{
    const Segment stalk = stalkOf(measure);
    const QPointF centre = toPoint(stalk.to);
    painter.setPen(QPen(theme::accent, 1.5));
    painter.drawLine(toPoint(stalk.from), centre);
    painter.setBrush(theme::canvas);
    painter.drawEllipse(centre, handleRadius, handleRadius);
    for (const double way : {-1.0, 1.0})
        painter.drawPolyline(
            QPolygonF({centre + QPointF(-3, 2 * way), centre + QPointF(0, 5 * way), centre + QPointF(3, 2 * way)}));

    const QString name = translated(measure.name);
    QRectF plate(QPointF(), QSizeF(fontMetrics().horizontalAdvance(name) + 6, fontMetrics().height()));
    const double away = (handleRadius + 2 + plate.height() / 2) * (measure.shown == &Slab::height ? -1 : 1);
    plate.moveCenter(centre + QPointF(0, away));
    plate.moveRight(std::min<double>(plate.right(), width()));
    painter.fillRect(plate, theme::withAlpha(theme::canvas, 200));
    painter.setPen(theme::text);
    painter.drawText(plate, Qt::AlignCenter, name);
}

void SlabCanvas::mousePressEvent(QMouseEvent *event)
{
    // Another button cancels a drag.
    if (m_drag)
        return endDrag();
    if (event->button() != Qt::LeftButton || !measureAt(toVec(event->position())))
        return SolidPreview::mousePressEvent(event);
    const SlabMeasure *measure = measureAt(toVec(event->position()));
    m_drag = {measure, editedPaths(), event->position().y(), slab()->*measure->shown};
    m_drag->gesture =
        std::make_unique<Gesture>(m_document, translated(measure->undoText), Place{Place::Panel::Shapes, m_shape});
    setHoldsScale(true);
}

void SlabCanvas::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_drag) {
        setCursor(measureAt(toVec(event->position())) ? Qt::SizeVerCursor : Qt::OpenHandCursor);
        return SolidPreview::mouseMoveEvent(event);
    }
    if (!m_drag->gesture->isLive())
        return endDrag();
    const Matrix43 matrix = toCamera();
    const double upright = std::max(std::abs(matrix.axes[1].y), leastForeshortening * length(matrix.axes[1]));
    const double rise =
        (m_drag->startY - event->position().y()) * matrix.translation.z / (upright * lens().focalLength);
    const SlabMeasure &measure = *m_drag->measure;
    const double value = std::round((m_drag->startValue + rise * measure.perUnit) * stepsPerUnit) / stepsPerUnit;
    m_drag->gesture->update([&](Project &project) {
        if (rise != 0)
            setMeasure(project, m_shape, m_drag->paths, measure,
                       std::clamp(value, measure.range.min, measure.range.max) + 0.0);
    });
}

void SlabCanvas::mouseReleaseEvent(QMouseEvent *event)
{
    if (m_drag && m_drag->gesture->isLive())
        m_drag->gesture->commit();
    endDrag();
    SolidPreview::mouseReleaseEvent(event);
}

void SlabCanvas::keyPressEvent(QKeyEvent *event)
{
    if (m_drag && event->key() == Qt::Key_Escape)
        endDrag();
    else
        SolidPreview::keyPressEvent(event);
}

/// A gesture that was not committed is cancelled.
void SlabCanvas::endDrag()
{
    const std::optional<Drag> ended = std::exchange(m_drag, std::nullopt);
    setHoldsScale(false);
    update();
}

} // namespace sw
