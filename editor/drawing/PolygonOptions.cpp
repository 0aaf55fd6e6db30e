#include "editor/drawing/PolygonOptions.h"

#include "editor/widgets/Widgets.h"

#include <QCheckBox>
#include <QSpinBox>

namespace sw {

PolygonOptions::PolygonOptions(QWidget *canvas) : QFrame(canvas)
{
    auto *corners = new QSpinBox;
    corners->setAccessibleName(tr("Corners"));
    corners->setRange(3, PolygonStyle::mostCorners);
    corners->setValue(m_style.corners);
    connect(corners, &QSpinBox::valueChanged, this, [this](int value) { m_style.corners = value; });

    auto *inner = new QSpinBox;
    inner->setAccessibleName(tr("Inner radius"));
    inner->setToolTip(inner->accessibleName());
    inner->setRange(5, 95);
    inner->setSingleStep(5);
    inner->setSuffix("%");
    inner->setValue(static_cast<int>(m_style.innerRadius * 100));
    inner->setEnabled(false);
    connect(inner, &QSpinBox::valueChanged, this, [this](int value) { m_style.innerRadius = value / 100.0; });

    auto *star = new QCheckBox(tr("Star"));
    star->setFocusPolicy(Qt::TabFocus);
    connect(star, &QCheckBox::toggled, this, [this, inner](bool on) {
        m_style.star = on;
        inner->setEnabled(on);
    });

    setLayout(row({new QLabel(corners->accessibleName()), corners, star, inner}, {6, 2, 4, 2}));
    setAutoFillBackground(true);
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    adjustSize();
    move(2, 2);
    hide();
}

} // namespace sw
