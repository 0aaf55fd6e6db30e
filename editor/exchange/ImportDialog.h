#pragma once

#include "editor/document/Document.h"
#include "editor/exchange/TracePreview.h"
#include "editor/widgets/Slider.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"
#include "engine/formats/Import.h"
#include "engine/formats/tracing/TracedShape.h"

#include <QCheckBox>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QStackedWidget>

namespace sw {

class SolidPreview;

/// Shows what a file holds, and adds the parts that are ticked to the document as one undo step. The parts are a
/// drawing's paths, or else shapes and meshes.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    ImportDialog(QWidget *parent, Document &document, Imported imported, const QString &source);

    void accept() override;

private:
    bool isDrawing() const { return !m_imported.tracing.traces.empty(); }
    bool isTicked(std::size_t row) const;
    void takeTickedTraces();
    void takeTickedShapesAndMeshes();
    void fillList();
    void tickAll(bool ticked);
    void refresh();
    void showCurrent();
    void showWarnings();
    QString refusal() const;

    Document &m_document;
    Imported m_imported;
    QString m_source;
    TraceChoices m_choices;
    Project m_chosen;
    Mismatch m_mismatch; ///< How the chosen shape differs from the drawing.
    QListWidget *m_parts = new QListWidget;
    QStackedWidget *m_previews = new QStackedWidget;
    TracePreview *m_flat = new TracePreview;
    SolidPreview *m_solid;
    QLineEdit *m_name = new QLineEdit;
    Slider *m_detail = new Slider(tr("Detail"), {-12, 20}, true);
    QCheckBox *m_keepsColours = new QCheckBox(tr("Keep the drawing's colours"));
    QComboBox *m_nose = choiceBox(tr("In the file the nose points"), noseChoices);
    QComboBox *m_role;
    QComboBox *m_meshRole = choiceBox(tr("Use in Dangerous as"), meshRoleChoices);
    QFormLayout *m_form = nullptr;
    QLabel *m_outcome = plainLabel(theme::faint);
    QLabel *m_warnings = plainLabel(theme::warning);
    QDialogButtonBox *m_buttons = dialogButtons(*this, tr("Import"));
};

} // namespace sw
