#include "editor/shapes/LibraryBar.h"

#include "editor/document/ConfigOf.h"
#include "editor/shapes/Frames.h"
#include "editor/shapes/Library.h"
#include "editor/shapes/RockGenerator.h"
#include "editor/shapes/ShapePainting.h"
#include "editor/shapes/SliderDialog.h"
#include "editor/widgets/CheckedEdit.h"
#include "engine/content/BuiltInShapes.h"

namespace sw {

LibraryBar::LibraryBar(Document &document, const ShapeHandles &shape) : m_document(document), m_shape(shape)
{
    m_name->setStatusTip(tr("Type here to rename the shape. Whatever uses it follows."));
    m_roles->setStatusTip(tr("Choose the roles that this shape plays in the game."));
    m_chooser->setToolButtonStyle(Qt::ToolButtonIconOnly);
    m_chooser->setToolTip(m_chooser->text());
    m_chooser->hide();
    setLayout(row({menuButton("add", tr("New"), [this](QMenu &menu) { fillNewMenu(menu); }), m_chooser, m_name, m_roles,
                   m_duplicate, m_delete},
                  noMargins));
    connect(m_name, &TextField::typed, this, &LibraryBar::rename);
}

void LibraryBar::refresh()
{
    const Project &project = m_document.project();
    const Shared<Shape> *shape = project.findShape(m_shape.id);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_name, m_roles, m_duplicate})
        widget->setEnabled(shape != nullptr);
    m_delete->setEnabled(isOwnShape(project, m_shape.id));
    m_name->showText(shape ? QString::fromStdString((*shape)->name) : QString());

    QStringList roles;
    for (std::size_t i = 0; i < roleTable.size(); ++i) {
        if (playsRole(project, m_shape.id, static_cast<Role>(i)))
            roles += translated(roleTable[i].label);
    }
    if (isTheCover(project, m_shape.id))
        roles += tr("Picture");
    m_roles->setText(roles.isEmpty() ? tr("Use as")
                                     : tr("Used as: %1").arg(roles.size() > 1 ? roles.front() + "…" : roles.front()));
}

void LibraryBar::fillContextMenu(QMenu &menu)
{
    if (m_name->isEnabled()) {
        menu.addAction(tr("Rename"), m_name, &TextField::startTyping);
        menu.addAction(tr("Duplicate"), this, &LibraryBar::duplicate);
        menu.addAction(tr("Delete"), this, &LibraryBar::remove)->setEnabled(m_delete->isEnabled());
        fillRoleMenu(*menu.addMenu(tr("Use as")));
        menu.addSeparator();
    }
    fillNewMenu(menu);
}

void LibraryBar::fillNewMenu(QMenu &menu)
{
    const auto offer = [&](const QString &text, std::optional<Role> role) {
        menu.addAction(text, [this, role] {
            if (hasRoom())
                Q_EMIT drawingRequested(role);
        });
    };
    offer(tr("Draw a Ship"), Role::Ship);
    offer(tr("Draw a Flame"), Role::Flame);
    offer(tr("Draw a Rock"), Role::Asteroid);
    offer(tr("Draw Another Shape"), {});
    menu.addSeparator();
    menu.addAction(tr("Generate a Rock…"), this, &LibraryBar::generateRock);
    QAction *frame = menu.addAction(tr("Duplicate as Next Frame"), this, &LibraryBar::duplicateAsNextFrame);
    frame->setStatusTip(tr("Animates the shape. Move the points of the copy, and they glide there and back."));
    frame->setEnabled(m_duplicate->isEnabled());
}

void LibraryBar::fillRoleMenu(QMenu &menu)
{
    for (std::size_t i = 0; i < roleTable.size(); ++i) {
        const auto role = static_cast<Role>(i);
        const bool plays = playsRole(m_document.project(), m_shape.id, role);
        QAction *action = addCheckable(menu, translated(roleTable[i].label), plays, [this, role, plays] {
            if (!plays && role == Role::Asteroid && wouldReplaceStockRocks(m_document.project(), m_shape.id))
                tell(this, stockRocksNotice());
            m_document.edit(tr("Change Role"), m_shape.place(),
                            [&](Project &project) { setRole(project, m_shape.id, role, !plays); });
        });
        // A role that the game needs can be taken from its only shape only by giving it to another.
        action->setEnabled(!plays || mayBeEmpty(role) || m_document.project().shapesOf(role).size() > 1);
    }
    menu.addSeparator();
    const bool isCover = isTheCover(m_document.project(), m_shape.id);
    QAction *cover = addCheckable(menu, tr("The game's picture"), isCover, [this, isCover] {
        m_document.finishDraft();
        ShapeId id = m_shape.id;
        m_document.edit(tr("Change Role"), m_shape.place(),
                        [&](Project &project) { id = setCover(project, id, !isCover); });
        Q_EMIT chosen(id);
    });
    cover->setStatusTip(tr(
        "It stands for the game on the title screen. The shape, or a copy if the game uses it, is named \"cover\"."));
}

QString LibraryBar::stockRocksNotice()
{
    return tr("Your first rock replaces the stock ones. Later ones join it.");
}

void LibraryBar::setGalleryShown(bool shown)
{
    m_chooser->setHidden(shown);
}

void LibraryBar::fillShapeMenu(QMenu &menu)
{
    const LevelConfig &config = configOf(m_document).forLevel(LevelId::None);
    const std::set<ShapeId> used = usedShapes(m_document.project());
    for (const Shared<Shape> &shape : libraryOf(m_document.project())) {
        const QString name = menuText(shape->name);
        menu.addAction(thumbnailOf(shape->paths, inkOfShape(config, shape->id).line, 24, devicePixelRatioF()),
                       used.contains(shape->id) ? name : tr("%1 (not used)").arg(name), this, [this, id = shape->id] {
                           m_document.finishDraft();
                           Q_EMIT chosen(id);
                       });
    }
}

bool LibraryBar::hasRoom()
{
    // Keep room for the built-in shapes, which count towards the limit once they are edited.
    const bool room = m_document.project().shapes.size() + builtInShapes().size() < limits::shapes;
    if (!room)
        tell(this, tr("A project has at most %n shapes.", nullptr, static_cast<int>(limits::shapes)));
    return room;
}

void LibraryBar::generateRock()
{
    m_document.finishDraft();
    if (!hasRoom())
        return;
    const ShapeId id = m_document.project().unusedShapeId();
    const ShapeId before = m_shape.id;
    const RockRecipe usual;
    const std::vector<SliderDialog::Parameter> parameters{
        {tr("Seed"), {0, 1e6, 0, 200}, static_cast<double>(id)},
        {tr("Corners"), {4, 200, 4, 40}, static_cast<double>(usual.corners)},
        {tr("Roughness"), {0, 100}, 100 * usual.roughness},
        {tr("Unevenness"), {0, 100}, 100 * usual.unevenness}};
    const auto apply = [](Project &project, const std::vector<double> &values) {
        const RockRecipe recipe{static_cast<int>(values[0]), static_cast<int>(values[1]), values[2] / 100,
                                values[3] / 100};
        setRole(project, addShape(project, {.name = "rock", .paths = {sw::generateRock(recipe)}}), Role::Asteroid,
                true);
        return project.shapesOf(Role::Asteroid).size() > 1 ? tr("It joins the game's rocks.")
                                                           : tr("It replaces the stock rocks.");
    };
    SliderDialog dialog(this, m_document, tr("Generate a Rock"), {Place::Panel::Shapes, id}, parameters, apply);
    Q_EMIT chosen(id);
    if (dialog.exec() == QDialog::Rejected)
        Q_EMIT chosen(before);
}

void LibraryBar::duplicate()
{
    m_document.finishDraft();
    if (!hasRoom())
        return;
    const ShapeId id = m_document.project().unusedShapeId();
    m_document.edit(tr("Duplicate Shape"), {Place::Panel::Shapes, id},
                    [this](Project &project) { addShape(project, **project.findShape(m_shape.id)); });
    Q_EMIT chosen(id);
}

void LibraryBar::duplicateAsNextFrame()
{
    m_document.finishDraft();
    const Project &project = m_document.project();
    if (!hasRoom() || !project.findShape(m_shape.id))
        return;
    if (const KindDefinition *kind = kindAnimatedBy(project, m_shape.id);
        kind && kind->values.names(Property::FrameShapes).size() >= limits::frames)
        return tell(this, tr("An animation has at most %n frames.", nullptr, static_cast<int>(limits::frames)));
    const ShapeId id = project.unusedShapeId();
    if (editWithinLimits(this, m_document, tr("Add Frame"), {Place::Panel::Shapes, id},
                         [this](Project &edited) { addNextFrame(edited, m_shape.id); }))
        Q_EMIT chosen(id);
}

void LibraryBar::rename(const QString &name)
{
    m_document.finishDraft();
    const Shared<Shape> *namesake = m_document.project().findShape(name.toStdString());
    if (name.isEmpty()) {
        tell(m_name, tr("A shape needs a name."));
    } else if (namesake && (*namesake)->id != m_shape.id && isOwnShape(m_document.project(), (*namesake)->id)) {
        tell(m_name, tr("Another shape is named \"%1\".").arg(name));
    } else if (m_document.project().findShape(m_shape.id)) {
        ShapeId id = m_shape.id;
        m_document.edit(tr("Rename Shape"), m_shape.place(),
                        [&](Project &project) { id = renameShape(project, id, name.toStdString()); });
        Q_EMIT chosen(id);
    }
}

void LibraryBar::remove()
{
    m_document.finishDraft();
    const ShapeId id = m_shape.id;
    if (!mayDelete(this, m_name->text(), usesOf(m_document.project(), id),
                   tr("If you delete it, other shapes take its place.")))
        return;
    m_document.edit(tr("Delete Shape"), {Place::Panel::Shapes, id},
                    [id](Project &project) { deleteShape(project, id); });
}

} // namespace sw
