#include "editor/shapes/ShapeCommands.h"

#include "editor/exchange/CopyAsDialog.h"
#include "editor/shapes/SliderDialog.h"
#include "editor/shapes/Vertices.h"
#include "editor/widgets/CheckedEdit.h"
#include "editor/widgets/Widgets.h"
#include "engine/content/Simplify.h"
#include "engine/formats/Import.h"
#include "engine/json/ProjectWriter.h"

#include <QClipboard>
#include <QGuiApplication>

namespace sw {

ShapeCommands::ShapeCommands(QWidget *panel, Document &document, const ShapeHandles &shape, HandleTool &tool)
    : QObject(panel), m_panel(panel), m_document(document), m_shape(shape), m_tool(tool)
{
    add(tr("Select Whole Path"), {}, [this] { m_tool.selectObjects(verticesOf(this->shape(), paths())); });
    add(tr("Copy as JSON"), QKeySequence::Copy, [this] { copy(); });
    add(tr("Copy As…"), {}, [this] { copyAsCode(m_panel, Shape(this->shape())); });
    add(tr("Paste"), QKeySequence::Paste, [this] { paste(); });
    panel->addAction(QString())->setSeparator(true);
    addReshaping(tr("Flip Left to Right"), [](Vec arm) { return Vec(-arm.x, arm.y); });
    addReshaping(tr("Flip Top to Bottom"), [](Vec arm) { return Vec(arm.x, -arm.y); });
    addReshaping(tr("Turn Clockwise"), Rotation::of(90));
    addReshaping(tr("Turn Anticlockwise"), Rotation::of(-90));
    add(tr("Centre"), {}, [this] { centre(); });
    add(tr("Fit to [-1..1]"), {}, [this] { fit(); });
    add(tr("Simplify…"), {}, [this] { simplifyPaths(); });
}

void ShapeCommands::add(const QString &text, const QKeySequence &keys, const std::function<void()> &run)
{
    addPanelAction(m_panel, text, keys, [this, run, keys] {
        m_tool.cancel();
        if (m_document.project().findShape(m_shape.id) && (!paths().empty() || keys == QKeySequence::Paste))
            run();
    });
}

void ShapeCommands::addReshaping(const QString &text, const std::function<Vec(Vec)> &aboutMiddle)
{
    add(text, {}, [=, this] {
        change(text, [&](Shape &edited) {
            // A whole shape flips and turns about the point at which its bodies are placed.
            if (m_tool.selection().empty())
                mapVertices(edited, vertices(), [&](Vec point) { return roundTo(aboutMiddle(point), {1e-6, 1e-6}); });
            else
                reshapeVertices(edited, vertices(), aboutMiddle);
        });
    });
}

std::set<std::size_t> ShapeCommands::paths() const
{
    std::set<std::size_t> chosen = pathsOf(shape(), m_tool.selection());
    for (std::size_t i = 0; m_tool.selection().empty() && i < shape().paths.size(); ++i)
        chosen.insert(i);
    std::erase_if(chosen, [marks = m_shape.marks.of(shape())](std::size_t path) { return !marks[path].isEditable(); });
    return chosen;
}

/// The vertices to work on. A single vertex cannot be turned, flipped or fitted, so its whole path is used instead.
Selection ShapeCommands::vertices() const
{
    return m_tool.selection().size() > 1 ? m_tool.selection() : verticesOf(shape(), paths());
}

void ShapeCommands::change(const QString &text, const std::function<void(Shape &)> &edit)
{
    m_document.edit(text, m_shape.place(), [&](Project &project) { m_shape.change(project, edit); });
}

bool ShapeCommands::addPaths(const QString &text, const std::vector<Path> &added)
{
    std::set<std::size_t> indices;
    const auto append = [&](Shape &edited) {
        for (const Path &path : added) {
            indices.insert(edited.paths.size());
            edited.paths.push_back(path);
        }
    };
    if (!editWithinLimits(m_panel, m_document, text, m_shape.place(),
                          [&](Project &project) { m_shape.change(project, append); }))
        return false;
    m_tool.selectObjects(verticesOf(shape(), indices));
    return true;
}

void ShapeCommands::centre()
{
    change(tr("Centre"),
           [this](Shape &edited) { shiftVertices(edited, vertices(), -boundsOf(edited, vertices()).centre()); });
}

void ShapeCommands::fit()
{
    const Box box = boundsOf(shape(), vertices());
    const double half = std::max(box.size().x, box.size().y) / 2;
    if (half > 0)
        change(tr("Fit"), [&](Shape &edited) {
            mapVertices(edited, vertices(),
                        [&](Vec point) { return roundTo((point - box.centre()) / half, {1e-6, 1e-6}); });
        });
}

void ShapeCommands::simplifyPaths()
{
    const auto apply = [this, chosen = paths(), before = shape().pointCount()](Project &project,
                                                                               const std::vector<double> &values) {
        m_shape.change(project, [&](Shape &edited) {
            for (const std::size_t path : chosen)
                simplify(edited.paths[path], 0.3 * std::pow(values[0] / 100, 2) + 1e-9);
        });
        return tr("%1 of %n points stay.", nullptr, static_cast<int>(before))
            .arg((*project.findShape(m_shape.id))->pointCount());
    };
    SliderDialog(m_panel, m_document, tr("Simplify"), m_shape.place(), {{tr("Strength"), {0, 100}, 25}}, apply).exec();
}

void ShapeCommands::copy() const
{
    Selection others;
    const Selection chosen = vertices();
    for (std::size_t i = 0; i < shape().pointCount(); ++i) {
        if (!chosen.contains(i))
            others.insert(i);
    }
    Shape part = shape();
    removeVertices(part, others);
    QGuiApplication::clipboard()->setText(
        QString::fromStdString(writeProject({.shapes = {Shared(part.paths.empty() ? shape() : part)}})));
}

void ShapeCommands::paste()
{
    const QByteArray text = QGuiApplication::clipboard()->text().toUtf8();
    const std::optional<Format> format = formatOf({}, text);
    ReadResult read =
        format == Format::Json || format == Format::VertexList ? importBytes(text, *format, {}) : ReadResult();
    const bool fitted = read.needsFitting() || std::ranges::count(read.problems, problem::fitted, &Problem::code) > 0;
    if (read.needsFitting())
        read.fitShapes();
    if (!read.isValid() || read.project.shapes.size() != 1) {
        Q_EMIT pasteDeclined();
        return;
    }
    if (addPaths(tr("Paste"), read.project.shapes.front()->paths) && fitted)
        tell(m_panel, tr("The pasted points lay outside [-1..1], and were scaled to fit."));
}

} // namespace sw
