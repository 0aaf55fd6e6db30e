#pragma once

#include "editor/document/Document.h"
#include "editor/widgets/TextField.h"
#include "editor/widgets/Widgets.h"

namespace sw {

/// The list of curves, with the ways to add, rename and delete one of the project's own.
class CurveChooser : public QWidget
{
    Q_OBJECT

public:
    /// `beside` are shown in the row of the list.
    CurveChooser(Document &document, QLayout *beside);

    const std::optional<CurveKey> &chosen() const { return m_chosen; }
    /// It does nothing for a curve that the project lacks.
    void choose(const CurveKey &key);
    void chooseNone();

Q_SIGNALS:
    void chosenChanged();

private:
    void add();
    void rename(const QString &name);
    void remove();
    void refresh();

    Document &m_document;
    std::vector<CurveKey> m_keys; ///< As the list shows them.
    std::optional<CurveKey> m_chosen = CurveId::RockCount;
    QComboBox *m_list = comboBox(tr("Curve"));
    QToolButton *m_add = clickingOnce(toolButton("add", tr("Add a curve for your rules to read"), [this] { add(); }));
    TextField *m_name = new TextField(tr("Curve's name"));
    QToolButton *m_delete = deleteButton(tr("Delete the curve"), [this] { remove(); });
    QWidget *m_ownRow = widgetOf(row({new QLabel(tr("Name")), m_name, m_delete}, noMargins));
};

} // namespace sw
