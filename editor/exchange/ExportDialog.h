#pragma once

#include "editor/widgets/NumberField.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"
#include "engine/content/Project.h"
#include "engine/formats/Import.h"

#include <QDialog>

namespace sw {

/// A user's name for something as the name of a file in one folder, on any system.
QString fileNameFor(const std::string &name);

/// Asks what to export and how, and then where to.
class ExportDialog : public QDialog
{
    Q_OBJECT

public:
    /// `open` is the shape or the mesh that the editor shows, as a project of its own.
    ExportDialog(QWidget *parent, Project open, const Project &whole, QString folder);

    void run();

private:
    const Project &chosen() const;
    void refresh();

    Project m_open;
    Project m_whole;
    Project m_all;
    QString m_folder;
    int m_side;
    QComboBox *m_scope = comboBox(tr("Export"));
    QComboBox *m_format = choiceBox(tr("As"), formatChoices);
    NumberField *m_size = new NumberField(tr("Pixels a side"));
    QLabel *m_note = plainLabel(theme::faint);
    QDialogButtonBox *m_buttons = dialogButtons(*this, tr("Export…"));
};

} // namespace sw
