#include "editor/meshes/MeshesPanel.h"

namespace sw {

QString sizeInWords(const Mesh &mesh)
{
    return MeshesPanel::tr("Vertices: %1. Faces: %2.").arg(mesh.vertices.size()).arg(mesh.faces.size());
}

MeshesPanel::MeshesPanel(Document &document) : m_document(document)
{
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QToolButton *remove = deleteButton(tr("Delete the mesh"), [this] {
        m_document.edit(tr("Delete Mesh"), {.panel = Place::Panel::Meshes, .mesh = m_current},
                        [this](Project &project) { project.meshes.erase(project.meshes.begin() + m_current); });
    });
    QHBoxLayout *turns = row({});
    const QStringList turnNames{tr("Pitch"), tr("Yaw"), tr("Roll")};
    for (int axis = 0; axis < 3; ++axis) {
        QToolButton *button = labelledButton("turn", turnNames[axis], [this, axis] {
            change(tr("Turn Mesh"), [axis](Mesh &mesh) { turnAQuarter(mesh, axis); });
        });
        button->setStatusTip(
            tr("Turns the mesh by a quarter. In Dangerous, the chase view shows which way a ship faces."));
        turns->addWidget(button);
    }
    turns->addStretch();

    auto *form = new QFormLayout;
    form->addRow(m_list->accessibleName(), row({m_list, remove}));
    form->addRow(m_name->accessibleName(), m_name);
    form->addRow(m_role->accessibleName(), m_role);
    form->addRow(tr("Turn"), turns);
    setLayout(column({form, {m_preview, 1}, m_note}));

    connect(m_list, &QComboBox::activated, this, [this](int index) { open(static_cast<std::size_t>(index)); });
    connect(m_name, &TextField::typed, this, &MeshesPanel::rename);
    connect(m_role, &QComboBox::activated, this, [this](int index) {
        change(tr("Change Role"), [index](Mesh &mesh) { mesh.role = static_cast<MeshRole>(index); });
    });
    connect(&document, &Document::changed, this, &MeshesPanel::refresh);
    refresh();
}

const Shared<Mesh> *MeshesPanel::current() const
{
    return m_current < m_document.project().meshes.size() ? &m_document.project().meshes[m_current] : nullptr;
}

void MeshesPanel::open(std::size_t mesh)
{
    m_current = mesh;
    refresh();
}

void MeshesPanel::change(const QString &text, const std::function<void(Mesh &)> &edit)
{
    if (current())
        m_document.edit(text, {.panel = Place::Panel::Meshes, .mesh = m_current},
                        [&](Project &project) { edit(project.meshes[m_current].edit()); });
}

void MeshesPanel::rename(const QString &name)
{
    if (const Shared<Mesh> *namesake = m_document.project().findMesh(name.toStdString());
        name.isEmpty() || (namesake && namesake != current()))
        tell(m_name, tr("A mesh needs a name of its own."));
    else
        change(tr("Rename Mesh"), [&name](Mesh &mesh) { mesh.name = name.toStdString(); });
}

void MeshesPanel::refresh()
{
    const std::vector<Shared<Mesh>> &meshes = m_document.project().meshes;
    setEnabled(!meshes.empty());
    if (meshes.empty())
        return;
    m_current = std::min(m_current, meshes.size() - 1);
    m_list->clear();
    for (const Shared<Mesh> &mesh : meshes)
        m_list->addItem(QString::fromStdString(mesh->name));
    m_list->setCurrentIndex(static_cast<int>(m_current));
    m_name->showText(m_list->currentText());
    m_role->setCurrentIndex(static_cast<int>(meshes[m_current]->role));
    m_note->setText(sizeInWords(*meshes[m_current]) + u' ' + tr("Meshes fly in Dangerous."));
    m_preview->update();
}

} // namespace sw
