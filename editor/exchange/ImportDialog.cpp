#include "editor/exchange/ImportDialog.h"

#include "editor/document/Edits.h"
#include "editor/meshes/MeshesPanel.h"
#include "editor/shapes/Library.h"
#include "editor/shapes/ShapePainting.h"
#include "editor/widgets/SolidPreview.h"
#include "engine/content/BuiltInShapes.h"

#include <QPushButton>
#include <QTimer>

namespace sw {
namespace {

constexpr int thumbnailSide = 36;
/// This many steps of the detail slider halve the tracing error. At 0 the slider gives the usual error.
constexpr double stepsToHalveTheError = 4;

QComboBox *roleBox(const std::string &name)
{
    QComboBox *box = choiceBox(ImportDialog::tr("Use as"), roleTable);
    box->insertItem(0, ImportDialog::tr("Nothing yet"));
    const auto role = std::ranges::find(roleTable, name, &Choice::key);
    box->setCurrentIndex(role == roleTable.end() ? 0 : static_cast<int>(role - roleTable.begin()) + 1);
    return box;
}

} // namespace

ImportDialog::ImportDialog(QWidget *parent, Document &document, Imported imported, const QString &source)
    : QDialog(parent),
      m_document(document),
      m_imported(std::move(imported)),
      m_source(source),
      m_choices(usualChoices(m_imported.tracing, document.project().settings.colour("colours.background"))),
      m_solid(new SolidPreview([this](Hangar &hangar) {
          const auto mesh = static_cast<std::size_t>(m_parts->currentRow()) - m_imported.project.shapes.size();
          return Hangar::Model{hangar.solidOf(mesh, m_imported.project), theme::text.rgb()};
      })),
      m_role(roleBox(m_imported.project.shapes.size() == 1 ? m_imported.project.shapes.front()->name : ""))
{
    setWindowTitle(tr("Import %1").arg(source));
    m_name->setAccessibleName(tr("Name"));
    m_detail->setFocusPolicy(Qt::StrongFocus);
    m_previews->addWidget(m_flat);
    m_previews->addWidget(m_solid);
    m_form = formOf({m_name, m_detail, m_nose, m_role, m_meshRole});
    m_keepsColours->setAccessibleName(m_keepsColours->text());
    m_form->insertRow(2, QString(), m_keepsColours);
    m_form->setRowVisible(m_keepsColours, !m_imported.tracing.picture.isNull());
    m_keepsColours->setChecked(m_choices.keepsColours);
    // The mismatch with the picture depends on the user's choices, so drop the importer's warning and compute it again.
    std::erase_if(m_imported.problems, [](const Problem &each) { return each.code == problem::unlikeItsPicture; });

    QToolButton *all = labelledButton({}, tr("All"), [this] { tickAll(true); });
    QToolButton *none = labelledButton({}, tr("None"), [this] { tickAll(false); });
    auto *grid = new QGridLayout(this);
    grid->addWidget(m_parts, 0, 0);
    grid->addWidget(m_previews, 0, 1, 2, 1);
    grid->addLayout(row({all, none, nullptr}), 1, 0);
    grid->addWidget(m_outcome, 2, 0, 1, 2);
    grid->addLayout(m_form, 3, 0, 1, 2);
    grid->addWidget(m_warnings, 4, 0, 1, 2);
    grid->addWidget(m_buttons, 5, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(0, 1);
    for (QWidget *part : std::initializer_list<QWidget *>{m_parts, all, none})
        part->setHidden(m_imported.tracing.traces.size() < 2 &&
                        m_imported.project.shapes.size() + m_imported.project.meshes.size() < 2);
    resize(680, 580);

    fillList();
    connect(m_parts, &QListWidget::itemChanged, this, &ImportDialog::refresh);
    connect(m_parts, &QListWidget::currentRowChanged, this, &ImportDialog::showCurrent);
    connect(m_keepsColours, &QCheckBox::toggled, this, &ImportDialog::refresh);
    connect(m_nose, &QComboBox::currentIndexChanged, this, &ImportDialog::refresh);
    connect(m_detail, &Slider::slid, this, [this](double steps) {
        m_choices.error = usualError / std::exp2(steps / stepsToHalveTheError);
        refresh();
    });
    auto *clock = new QTimer(this);
    clock->callOnTimeout(this, [this, tick = 0]() mutable { m_solid->setTick(tick += 2); });
    clock->start(33);
    refresh();
}

void ImportDialog::fillList()
{
    m_parts->setAccessibleName(isDrawing() ? tr("Paths to keep") : tr("What to import"));
    m_parts->setIconSize({thumbnailSide, thumbnailSide});
    m_parts->setMaximumWidth(fontMetrics().averageCharWidth() * 24 + thumbnailSide);
    const auto add = [this](const QString &text, std::span<const Path> paths, bool ticked = true) {
        auto *item = new QListWidgetItem(
            paths.empty() ? icon("dangerous")
                          : thumbnailOf(paths, theme::text.rgb(), thumbnailSide, devicePixelRatioF()),
            text, m_parts);
        item->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
    };
    for (const Trace &trace : m_imported.tracing.traces) {
        // The drawing's colours might not show on the list's background.
        const Path plain{trace.path.points, trace.path.closed};
        const int row = m_parts->count();
        const QString numbered = (trace.path.closed ? tr("Outline %1") : tr("Line %1")).arg(row + 1);
        add(trace.use == Trace::Use::Background ? tr("Background") : numbered, {&plain, 1}, m_choices.kept[row]);
    }
    for (const Shared<Shape> &shape : m_imported.project.shapes) {
        if (!isDrawing())
            add(QString::fromStdString(shape->name), shape->paths);
    }
    for (const Shared<Mesh> &mesh : m_imported.project.meshes)
        add(QString::fromStdString(mesh->name), {});
    m_parts->setCurrentRow(0);
}

bool ImportDialog::isTicked(std::size_t row) const
{
    return m_parts->item(static_cast<int>(row))->checkState() == Qt::Checked;
}

void ImportDialog::tickAll(bool ticked)
{
    const QSignalBlocker blocker(m_parts);
    for (int row = 0; row < m_parts->count(); ++row)
        m_parts->item(row)->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
    refresh();
}

void ImportDialog::takeTickedTraces()
{
    for (std::size_t row = 0; row < m_choices.kept.size(); ++row)
        m_choices.kept[row] = isTicked(row);
    m_choices.keepsColours = m_keepsColours->isChecked();
    TracedShape traced = shapeOf(m_imported.tracing, m_choices);
    m_mismatch = traced.mismatch.isNoticeable() ? std::move(traced.mismatch) : Mismatch();
    traced.shape.name = m_imported.project.shapes.front()->name;
    if (!traced.shape.paths.empty())
        m_chosen.shapes.emplace_back(std::move(traced.shape));
}

void ImportDialog::takeTickedShapesAndMeshes()
{
    const Project &offered = m_imported.project;
    for (std::size_t row = 0; row < static_cast<std::size_t>(m_parts->count()); ++row) {
        if (!isTicked(row))
            continue;
        if (row < offered.shapes.size())
            m_chosen.shapes.push_back(offered.shapes[row]);
        else
            m_chosen.meshes.push_back(offered.meshes[row - offered.shapes.size()]);
    }
}

QString ImportDialog::refusal() const
{
    const Project &project = m_document.project();
    if (m_chosen.shapes.empty() && m_chosen.meshes.empty())
        return tr("Tick what to import.");
    if (isDrawing() && m_chosen.shapes.front()->pointCount() > limits::pointsPerShape)
        return tr("A shape has at most %n vertices.", nullptr, static_cast<int>(limits::pointsPerShape));
    if (project.shapes.size() + builtInShapes().size() + m_chosen.shapes.size() > limits::shapes)
        return tr("A project has at most %n shapes.", nullptr, static_cast<int>(limits::shapes));
    if (project.meshes.size() + m_chosen.meshes.size() > limits::meshes)
        return tr("A project has at most %n meshes.", nullptr, static_cast<int>(limits::meshes));
    return {};
}

void ImportDialog::refresh()
{
    m_chosen = {};
    if (isDrawing())
        takeTickedTraces();
    else
        takeTickedShapesAndMeshes();
    for (Shared<Shape> &shape : m_chosen.shapes)
        turnNose(shape.edit(), static_cast<Nose>(m_nose->currentIndex()), Nose::Up);
    const bool isOne = m_chosen.shapes.size() + m_chosen.meshes.size() == 1;
    const bool isOneShape = isOne && m_chosen.meshes.empty();
    if (isOne && !m_name->isModified())
        m_name->setText(
            QString::fromStdString(isOneShape ? m_chosen.shapes.front()->name : m_chosen.meshes.front()->name));
    if (isOne && !isOneShape)
        m_meshRole->setCurrentIndex(static_cast<int>(m_chosen.meshes.front()->role));
    m_form->setRowVisible(m_name, isOne || isDrawing());
    m_form->setRowVisible(m_detail, isDrawing());
    m_form->setRowVisible(m_nose, !m_imported.project.shapes.empty());
    m_form->setRowVisible(m_role, isOneShape || isDrawing());
    m_form->setRowVisible(m_meshRole, isOne && !isOneShape);

    QString outcome = refusal();
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(outcome.isEmpty());
    if (outcome.isEmpty() && isOneShape) {
        const Shape &shape = *m_chosen.shapes.front();
        const auto collides = [](const Path &path) { return path.solid && !path.hole; };
        outcome = tr("Vertices: %1. Solid paths, with blue vertices: %2. Decoration, with grey ones: %3.")
                      .arg(shape.pointCount())
                      .arg(std::ranges::count_if(shape.paths, collides))
                      .arg(std::ranges::count(shape.paths, false, &Path::solid));
    } else if (outcome.isEmpty()) {
        outcome = isOne ? sizeInWords(*m_chosen.meshes.front())
                        : tr("Shapes: %1. Meshes: %2.").arg(m_chosen.shapes.size()).arg(m_chosen.meshes.size());
    }
    m_outcome->setText(outcome);
    showWarnings();
    showCurrent();
}

void ImportDialog::showWarnings()
{
    Problems problems = m_imported.problems;
    if (isDrawing() && isTicked(0))
        std::erase_if(problems, [](const Problem &each) { return each.code == problem::backgroundLeftOut; });
    QStringList lines = describe(problems, m_source).mid(0, 3);
    if (m_mismatch.isNoticeable())
        lines.prepend(tr("The shape differs from the drawing's picture in %1 % of its area, which is marked in red.")
                          .arg(std::lround(100 * m_mismatch.share)));
    m_warnings->setText(lines.join(u'\n'));
    m_warnings->setHidden(lines.isEmpty());
}

void ImportDialog::showCurrent()
{
    const auto row = static_cast<std::size_t>(m_parts->currentRow());
    const bool isFlat = isDrawing() || row < m_imported.project.shapes.size();
    m_previews->setCurrentIndex(isFlat ? 0 : 1);
    if (isDrawing()) {
        Shape spots{.paths = {{m_mismatch.spots}}};
        turnNose(spots, static_cast<Nose>(m_nose->currentIndex()), Nose::Up);
        m_flat->showShape(m_chosen.shapes.empty() ? Shape() : *m_chosen.shapes.front(), m_choices.keepsColours,
                          std::move(spots.paths.front().points));
    } else if (isFlat) {
        Shape shape = *m_imported.project.shapes[row];
        turnNose(shape, static_cast<Nose>(m_nose->currentIndex()), Nose::Up);
        m_flat->showShape(std::move(shape));
    }
}

void ImportDialog::accept()
{
    const std::string name = m_name->isVisible() ? m_name->text().trimmed().toStdString() : std::string();
    const Place place = m_chosen.shapes.empty()
                            ? Place{.panel = Place::Panel::Meshes, .mesh = m_document.project().meshes.size()}
                            : Place{Place::Panel::Shapes, m_document.project().unusedShapeId()};
    m_document.edit(tr("Import"), place, [&](Project &project) {
        for (const Shared<Shape> &shape : m_chosen.shapes) {
            const ShapeId id = addShape(
                project, {.name = name.empty() ? shape->name : name, .paths = shape->paths, .extras = shape->extras});
            if (m_role->isVisible() && m_role->currentIndex() > 0)
                setRole(project, id, static_cast<Role>(m_role->currentIndex() - 1), true);
        }
        for (Shared<Mesh> shared : m_chosen.meshes) {
            Mesh &mesh = shared.edit();
            mesh.name = uniqueName(name.empty() ? mesh.name : name,
                                   [&project](const std::string &each) { return project.findMesh(each) != nullptr; });
            if (m_meshRole->isVisible())
                mesh.role = static_cast<MeshRole>(m_meshRole->currentIndex());
            project.meshes.push_back(shared);
        }
    });
    Q_EMIT m_document.revealed(place);
    QDialog::accept();
}

} // namespace sw
