#include "engine/formats/svg/SvgRecorder.h"

#include <QPaintEngine>
#include <QSvgRenderer>

namespace sw {
namespace {

class RecordingEngine : public QPaintEngine
{
public:
    // With every feature claimed, QPainter hands over the outlines themselves.
    RecordingEngine() : QPaintEngine(AllFeatures) {}

    std::vector<Recording::Mark> marks;

    bool begin(QPaintDevice *) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState &) override {}
    void drawPixmap(const QRectF &, const QPixmap &, const QRectF &) override {}
    void drawPath(const QPainterPath &path) override { add(path, true); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF *points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.addPolygon(QList(points, points + count));
        if (mode != PolylineMode)
            path.closeSubpath();
        add(path, mode != PolylineMode);
    }

private:
    void add(const QPainterPath &path, bool fillable)
    {
        const auto shows = [](const QBrush &brush) {
            return brush.style() != Qt::NoBrush && brush.color().alpha() > 0;
        };
        const bool filled = fillable && shows(painter()->brush());
        const bool stroked = painter()->pen().style() != Qt::NoPen && shows(painter()->pen().brush());
        if (painter()->opacity() > 0 && (filled || stroked))
            marks.push_back({painter()->transform().map(path), filled});
    }
};

class RecordingDevice : public QPaintDevice
{
public:
    mutable RecordingEngine engine;

    QPaintEngine *paintEngine() const override { return &engine; }

protected:
    int metric(PaintDeviceMetric which) const override
    {
        if (which == PdmDevicePixelRatioScaled)
            return static_cast<int>(devicePixelRatioFScale());
        // Of the rest only the resolution matters, for text.
        return which == PdmDevicePixelRatio ? 1 : 96;
    }
};

/// Qt Svg says what it could not read in log messages only. While this lives, they are collected.
class Complaints
{
public:
    Complaints() { previous() = qInstallMessageHandler(collect); }
    ~Complaints()
    {
        qInstallMessageHandler(previous());
        heard().clear();
    }
    Q_DISABLE_COPY_MOVE(Complaints)

    static QStringList &heard()
    {
        thread_local QStringList messages;
        return messages;
    }

private:
    static QtMessageHandler &previous()
    {
        static QtMessageHandler handler = nullptr;
        return handler;
    }

    static void collect(QtMsgType type, const QMessageLogContext &context, const QString &message)
    {
        if (!QByteArrayView(context.category).startsWith("qt.svg") && !message.startsWith("QPainter"))
            previous()(type, context, message);
        else if (heard().size() < 3)
            heard() += message.section(": ", -1); // The line that it names is one of the filtered text.
    }
};

} // namespace

Recording recordSvg(const QByteArray &xml, Problems &problems)
{
    const Complaints complaints;
    QSvgRenderer renderer(xml);
    RecordingDevice device;
    const QRectF canvas = renderer.viewBoxF();
    if (renderer.isValid()) {
        QPainter painter(&device);
        renderer.render(&painter, canvas.isEmpty() ? QRectF(0, 0, 1, 1) : canvas);
    }
    Complaints::heard().removeDuplicates();
    for (const QString &message : Complaints::heard())
        problems.push_back({ProblemCode::PartlyUnderstood, {}, {message.toStdString()}});
    return {std::move(device.engine.marks), canvas};
}

} // namespace sw
