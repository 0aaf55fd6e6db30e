#pragma once

#include "editor/drawing/Primitives.h"

#include <QFrame>

namespace sw {

/// The polygon tool's settings, which lie over the canvas while that tool is chosen.
class PolygonOptions : public QFrame
{
    Q_OBJECT

public:
    explicit PolygonOptions(QWidget *canvas);

    const PolygonStyle &polygonStyle() const { return m_style; }

private:
    PolygonStyle m_style;
};

} // namespace sw
