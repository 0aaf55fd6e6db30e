#pragma once

#include "editor/document/Document.h"
#include "engine/formats/Import.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QListWidget;
class QStackedWidget;

namespace sw {

class Slider;
class SolidPreview;
class TracePreview;

/// Shows what a file holds, and adds the parts that are ticked to the document as one undo step. The parts are a
/// drawing's paths, or else shapes and meshes.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    ImportDialog(QWidget *parent, Document &document, Imported imported, const QString &source);

    void accept() override;

private:
    bool isDrawing() const { return !m_imported.tracing.empty(); }
    bool isTicked(std::size_t row) const;
    Project chosen() const;
    void fillList();
    void tickAll(bool ticked);
    void refresh();
    void showCurrent();
    QString refusal() const;

    Document &m_document;
    Imported m_imported;
    Project m_chosen;
    int m_budget;
    QListWidget *m_parts;
    QStackedWidget *m_previews;
    TracePreview *m_flat;
    SolidPreview *m_solid;
    QFormLayout *m_form;
    QLineEdit *m_name;
    Slider *m_detail;
    QCheckBox *m_keepsColours;
    QComboBox *m_nose;
    QComboBox *m_role;
    QComboBox *m_meshRole;
    QLabel *m_outcome;
    QDialogButtonBox *m_buttons;
};

} // namespace sw
