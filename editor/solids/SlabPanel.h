#pragma once

#include "editor/solids/SlabCanvas.h"
#include "editor/widgets/NumberField.h"

#include <QCheckBox>
#include <QToolButton>

namespace sw {

/// The large 3D view, with fields for the picked path's height and lift.
class SlabPanel : public QWidget
{
    Q_OBJECT

public:
    SlabPanel(Document &document, QWidget *parent);

    SlabCanvas &canvas() { return *m_canvas; }

Q_SIGNALS:
    void closeRequested();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void enter(const SlabMeasure &measure, std::optional<double> value);
    void reset();
    void refresh();

    Document &m_document;
    SlabCanvas *m_canvas = new SlabCanvas(m_document);
    std::array<NumberField *, slabMeasures.size()> m_fields{};
    QCheckBox *m_copies = new QCheckBox(tr("Its copies too"));
    QToolButton *m_reset = nullptr;
};

} // namespace sw
