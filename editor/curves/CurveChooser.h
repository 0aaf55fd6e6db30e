#pragma once

#include "editor/document/Document.h"
#include "editor/widgets/TextField.h"
#include "editor/widgets/Widgets.h"

namespace sw {

/// The list of curves, with controls to add, rename and delete the project's own curves.
class CurveChooser : public QWidget
{
    Q_OBJECT

public:
    /// The widgets in `beside` are shown in the same row as the list.
    CurveChooser(Document &document, QLayout *beside);

    const std::optional<CurveKey> &chosen() const { return m_chosen; }
    /// Does nothing if the project has no such curve.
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
    std::vector<CurveKey> m_keys; ///< In the order of the list.
    std::optional<CurveKey> m_chosen = CurveId::RockCount;
    QComboBox *m_list = comboBox(tr("Curve"));
    QToolButton *m_add = clickingOnce(toolButton("add", tr("Add a curve for your rules to read"), [this] { add(); }));
    TextField *m_name = new TextField(tr("Curve's name"));
    QToolButton *m_delete = deleteButton(tr("Delete the curve"), [this] { remove(); });
    QWidget *m_ownRow = widgetOf(row({new QLabel(tr("Name")), m_name, m_delete}, noMargins));
};

} // namespace sw
