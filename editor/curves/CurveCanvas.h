#pragma once

#include "editor/curves/CurveHandles.h"
#include "editor/handles/HandleCanvas.h"

namespace sw {

class CurveCanvas : public HandleCanvas
{
    Q_OBJECT

public:
    CurveCanvas(Document &document, const CurveHandles &model);

    /// Where the running game is along the x axis.
    void setMarker(std::optional<double> x);

protected:
    Viewport fittedViewport() const override;
    Vec zoomFactors(double factor, Qt::KeyboardModifiers modifiers) const override;
    void paintModel(QPainter &painter) override;

private:
    Box plotArea() const;
    double valueInPlay(double x) const;
    void paintAxes(QPainter &painter) const;
    void paintCurve(QPainter &painter, const std::function<double(double)> &valueAt) const;
    void paintMarker(QPainter &painter) const;

    const CurveHandles &m_model;
    std::optional<double> m_marker;
};

} // namespace sw
