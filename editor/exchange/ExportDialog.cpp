#include "editor/exchange/ExportDialog.h"

#include "editor/shapes/Library.h"
#include "editor/widgets/NumberField.h"
#include "editor/widgets/SaveDialog.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"
#include "engine/formats/Export.h"

#include <QDir>
#include <QPushButton>
#include <QRegularExpression>

namespace sw {

QString fileNameFor(const std::string &name)
{
    static const QRegularExpression special(R"([\p{C}/\\:*?\x22<>|]|^[.~-])");
    return QString::fromStdString(name).left(60).replace(special, "_");
}

void exportShapes(QWidget *parent, const Project &open, const Project &whole, const QString &folder)
{
    const std::string &name = open.shapes.empty() ? open.meshes.front()->name : open.shapes.front()->name;
    Project all{.shapes = libraryOf(whole), .meshes = whole.meshes};
    for (std::size_t i = 0; i < roleTable.size(); ++i)
        all.settings.roles[i] = whole.shapesOf(static_cast<Role>(i));
    int side = usualPictureSide;

    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("Export"));
    QComboBox *scope = comboBox(Text::tr("Export"));
    scope->addItems({QString::fromStdString(name).left(40),
                     whole.meshes.empty() ? Text::tr("All shapes") : Text::tr("All shapes and meshes")});
    QComboBox *formats = choiceBox(Text::tr("As"), formatChoices);
    auto *size = new NumberField(Text::tr("Pixels a side"));
    QLabel *note = plainLabel(theme::faint);
    note->setMinimumSize(dialog.fontMetrics().averageCharWidth() * 52, 3 * dialog.fontMetrics().height());
    note->setAlignment(Qt::AlignTop);
    QDialogButtonBox *buttons = dialogButtons(dialog, Text::tr("Export…"));
    dialog.setLayout(column({formOf({scope, formats, size}), note, buttons}));

    const auto part = [&]() -> const Project & { return scope->currentIndex() == 0 ? open : all; };
    const auto format = [&] { return static_cast<Format>(formats->currentIndex()); };
    const auto refresh = [&] {
        const int most = mostPictureSide(part().shapes.size());
        side = std::min(side, most);
        size->setRange({1, static_cast<double>(most)}, true);
        size->setValue(side);
        size->setEnabled(format() == Format::Png);
        const bool possible = !part().shapes.empty() || format() == Format::Json || format() == Format::Obj;
        buttons->button(QDialogButtonBox::Ok)->setEnabled(possible);
        const QStringList notes{
            Text::tr("For another project, or for a game of your own."),
            Text::tr("For a drawing program. It imports back to the same points."),
            Text::tr(
                "For a 3D program. A shape becomes the solid that it is in Dangerous. Colours go into an .mtl file beside it."),
            Text::tr("The game's colours on a transparent background, with a square for each shape.")};
        note->setText(possible ? notes[formats->currentIndex()] : Text::tr("A mesh goes only into JSON or OBJ."));
    };
    QObject::connect(scope, &QComboBox::currentIndexChanged, refresh);
    QObject::connect(formats, &QComboBox::currentIndexChanged, refresh);
    QObject::connect(size, &NumberField::entered, [&](double value) {
        side = static_cast<int>(value);
        refresh();
    });
    refresh();
    if (dialog.exec() != QDialog::Accepted)
        return;

    const QString extension = formatChoices[formats->currentIndex()].key.data();
    const QString stem = scope->currentIndex() == 0 ? fileNameFor(name) : Text::tr("shapes");
    saveThroughDialog(parent, dialog.windowTitle(), QDir(folder).absoluteFilePath(stem + u'.' + extension),
                      formats->currentText() + " (*." + extension + u')',
                      [&](const QString &path) { return exportTo(path, format(), part(), whole, side); });
}

} // namespace sw
