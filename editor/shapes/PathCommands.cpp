#include "editor/shapes/PathCommands.h"

#include "editor/drawing/Rounding.h"
#include "editor/shapes/SliderDialog.h"
#include "editor/widgets/CheckedEdit.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"

namespace sw {

PathCommands::PathCommands(QWidget *panel, Document &document, const ShapeHandles &shape, HandleTool &tool)
    : QObject(panel), m_panel(panel), m_document(document), m_shape(shape), m_tool(tool)
{
    const auto separate = [panel] { panel->addAction(QString())->setSeparator(true); };
    m_softening += add("round", tr("Round Corners…"), Qt::SHIFT | Qt::Key_R, [this] { roundSelectedCorners(); });
    m_softening += add("smooth", tr("Smooth"), Qt::SHIFT | Qt::Key_S, [this] { smoothSelected(); });
    m_complete = add("mirror", tr("Copy by Symmetry"), Qt::SHIFT | Qt::Key_M, [this] {
        change(tr("Copy by Symmetry"), [this](Shape &edited) {
            return completeSymmetry(edited, pathsOf(edited, m_tool.selection()), m_shape.symmetry);
        });
    });
    separate();
    addCombination(Combination::Unite, "unite", tr("Unite"), Qt::CTRL | Qt::Key_Plus);
    addCombination(Combination::Subtract, "subtract", tr("Subtract"), Qt::CTRL | Qt::Key_Minus);
    addCombination(Combination::Intersect, "intersect", tr("Intersect"), Qt::CTRL | Qt::Key_Asterisk);
    separate();
    m_arranging += add("up", tr("Raise"), Qt::Key_PageUp,
                       [this] { reorder(std::min(*selected().rbegin() + 2, this->shape().paths.size())); });
    m_arranging += add("down", tr("Lower"), Qt::Key_PageDown,
                       [this] { reorder(std::max<std::size_t>(*selected().begin(), 1) - 1); });
    m_arranging += add("copy", tr("Duplicate Path"), Qt::CTRL | Qt::Key_D, [this] { duplicateSelected(); });
    separate();
    connect(&tool, &HandleTool::changed, this, &PathCommands::followSelection);
}

PathSet PathCommands::selected() const
{
    return m_shape.withEditableTwins(shape(), pathsOf(shape(), m_tool.selection()));
}

QAction *PathCommands::add(const QString &iconName, const QString &text, const QKeySequence &keys,
                           const std::function<void()> &run)
{
    QAction *action = addPanelAction(m_panel, text, keys, [this, run] {
        m_document.finishDraft();
        m_tool.cancel();
        if (!m_tool.selection().empty())
            run();
    });
    action->setIcon(icon(iconName));
    return action;
}

void PathCommands::addCombination(Combination how, const QString &iconName, const QString &text,
                                  const QKeySequence &keys)
{
    m_combining += add(iconName, text, keys, [this, how, text] {
        Combined outcome;
        change(text, [&](Shape &edited) {
            outcome = combinePaths(edited, selected(), how, m_shape.symmetry);
            return outcome.paths;
        });
        if (!outcome.refusal.isEmpty())
            tell(m_panel, outcome.refusal);
    });
}

void PathCommands::followSelection()
{
    const Shape *open = m_shape.shapeIn(m_document.project());
    const std::size_t count = open ? pathsOf(*open, m_tool.selection()).size() : 0;
    for (QAction *action : m_arranging + m_softening)
        action->setEnabled(count > 0);
    for (QAction *action : std::as_const(m_combining))
        action->setEnabled(count > 1);
    m_complete->setEnabled(count > 0 && !m_shape.symmetry.isNone());
}

void PathCommands::change(const QString &text, const std::function<PathSet(Shape &)> &edit)
{
    PathSet result;
    const auto apply = [&](Project &project) {
        m_shape.change(project, [&](Shape &edited) { result = edit(edited); });
    };
    if (editWithinLimits(m_panel, m_document, text, m_shape.place(), apply) && !result.empty())
        m_tool.selectObjects(verticesOf(shape(), result));
}

void PathCommands::reorder(std::size_t place)
{
    change(tr("Reorder Paths"), [&](Shape &edited) { return reorderPaths(edited, selected(), place); });
}

/// Duplicating the last copies repeats their offset from their originals, so one moved copy sets the step for a row.
void PathCommands::duplicateSelected()
{
    constexpr Vec usualOffset(0.1);
    const PathSet paths = selected();
    const Vec place = shape().paths[*paths.begin()].points.front();
    const bool repeats =
        m_lastCopies.shape == m_shape.id && m_lastCopies.paths == paths && m_lastCopies.original != place;
    const Vec offset = repeats ? place - m_lastCopies.original : usualOffset;
    change(tr("Duplicate Path"), [&](Shape &edited) {
        m_lastCopies = {m_shape.id, duplicatePaths(edited, paths, offset, m_shape.symmetry), place};
        return m_lastCopies.paths;
    });
}

void PathCommands::roundSelectedCorners()
{
    const PathSet paths = selected();
    std::map<std::size_t, std::set<std::size_t>> corners;
    for (const std::size_t vertex : withTwins(shape(), m_tool.selection(), m_shape.symmetry)) {
        const VertexPlace place = locate(shape(), vertex);
        corners[place.path].insert(place.point);
    }
    const auto apply = [&](Project &project, const std::vector<double> &values) {
        const Shape before = *m_shape.shapeIn(project);
        bool fits = true;
        m_shape.reshape(project, [&](Shape &edited) {
            for (const auto &[path, points] : corners)
                roundCorners(edited.paths[path], points, values[0] / 100, shapeTolerance);
            fits = edited.pointCount() <= limits::pointsPerShape;
            if (!fits)
                edited = before;
        });
        if (!fits)
            return tr("The shape would have too many points.");
        return values[0] > 0 && *m_shape.shapeIn(project) == before ? tr("No corner is selected.") : QString();
    };
    SliderDialog(m_panel, m_document, tr("Round Corners"), m_shape.place(), {{tr("Radius, %"), {0, 100}, 10}}, apply)
        .exec();
    if (const Shape *open = m_shape.shapeIn(m_document.project()))
        m_tool.selectObjects(verticesOf(*open, paths));
}

void PathCommands::smoothSelected()
{
    change(tr("Smooth"), [paths = selected()](Shape &edited) {
        for (const std::size_t path : paths)
            smooth(edited.paths[path], shapeTolerance);
        return paths;
    });
}

} // namespace sw
