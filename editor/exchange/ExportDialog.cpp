#include "editor/exchange/ExportDialog.h"

#include "editor/shapes/Library.h"
#include "editor/widgets/SaveDialog.h"
#include "engine/formats/Export.h"

#include <QDir>
#include <QFormLayout>
#include <QPushButton>
#include <QRegularExpression>

namespace sw {
namespace {

const std::string &nameOf(const Project &one)
{
    return one.shapes.empty() ? one.meshes.front()->name : one.shapes.front()->name;
}

} // namespace

QString fileNameFor(const std::string &name)
{
    static const QRegularExpression special(R"([\p{C}/\\:*?\x22<>|]|^[.~-])");
    return QString::fromStdString(name).left(60).replace(special, "_");
}

ExportDialog::ExportDialog(QWidget *parent, Project open, const Project &whole, QString folder)
    : QDialog(parent),
      m_open(std::move(open)),
      m_whole(whole),
      m_all{.shapes = libraryOf(whole), .meshes = whole.meshes},
      m_folder(std::move(folder)),
      m_side(usualPictureSide)
{
    setWindowTitle(tr("Export"));
    for (std::size_t i = 0; i < roleTable.size(); ++i)
        m_all.settings.roles[i] = whole.shapesOf(static_cast<Role>(i));
    m_scope->addItems({QString::fromStdString(nameOf(m_open)).left(40),
                       whole.meshes.empty() ? tr("All shapes") : tr("All shapes and meshes")});
    m_note->setMinimumSize(fontMetrics().averageCharWidth() * 52, 3 * fontMetrics().height());
    m_note->setAlignment(Qt::AlignTop);
    auto *form = new QFormLayout(this);
    for (QWidget *field : std::initializer_list<QWidget *>{m_scope, m_format, m_size})
        form->addRow(field->accessibleName(), field);
    form->addRow(m_note);
    form->addRow(m_buttons);
    connect(m_scope, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    connect(m_size, &NumberField::entered, this, [this](double side) {
        m_side = static_cast<int>(side);
        refresh();
    });
    refresh();
}

const Project &ExportDialog::chosen() const
{
    return m_scope->currentIndex() == 0 ? m_open : m_all;
}

void ExportDialog::refresh()
{
    const auto format = static_cast<Format>(m_format->currentIndex());
    const int most = mostPictureSide(chosen().shapes.size());
    m_side = std::min(m_side, most);
    m_size->setRange({1, static_cast<double>(most)}, true);
    m_size->setValue(m_side);
    m_size->setEnabled(format == Format::Png);
    const bool possible = !chosen().shapes.empty() || format == Format::Json || format == Format::Obj;
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(possible);
    const QStringList notes{
        tr("For another project, or for a game of your own."),
        tr("For a drawing program. It imports back to the same points."),
        tr("For a 3D program. A shape becomes the solid that it is in Dangerous. Colours go into an .mtl file beside it."),
        tr("The game's colours on a transparent background, with a square for each shape.")};
    m_note->setText(possible ? notes[m_format->currentIndex()] : tr("A mesh goes only into JSON or OBJ."));
}

void ExportDialog::run()
{
    if (exec() != Accepted)
        return;
    const Choice &format = formatChoices[m_format->currentIndex()];
    const QString extension = format.key.data();
    const QString name = m_scope->currentIndex() == 0 ? fileNameFor(nameOf(m_open)) : tr("shapes");
    saveThroughDialog(parentWidget(), windowTitle(), QDir(m_folder).absoluteFilePath(name + u'.' + extension),
                      translated(format.label) + " (*." + extension + u')', [this](const QString &path) {
                          return exportTo(path, static_cast<Format>(m_format->currentIndex()), chosen(), m_whole,
                                          m_side);
                      });
}

} // namespace sw
