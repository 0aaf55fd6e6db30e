#pragma once

#include "editor/curves/CurveHandles.h"
#include "editor/handles/HandleCanvas.h"
#include "editor/playtest/Survival.h"

namespace sw {

class CurveCanvas : public HandleCanvas
{
    Q_OBJECT

public:
    CurveCanvas(Document &document, const CurveHandles &model);

    /// Marks where the running game is along the x axis.
    void setMarker(std::optional<double> x);

    /// Ends the view a little past `x`, until the user chooses Zoom to Fit. If `x` is 0, the view shows every point.
    void setReach(double x);

    /// Sets the survival chart, which is drawn over curves that follow the score. It runs from 0 % at the bottom to 100
    /// % at the top.
    void setSurvival(const Survival &survival);

protected:
    Viewport fittedViewport() const override;
    void showAll() override;
    Vec zoomFactors(double factor, Qt::KeyboardModifiers modifiers) const override;
    void paintModel(QPainter &painter) override;

private:
    const Curve &curve() const;
    Box fittedExtent() const;
    Box plotArea() const;
    double valueInPlay(double x) const;
    void paintAxes(QPainter &painter) const;
    void paintCurve(QPainter &painter, const std::function<double(double)> &valueAt) const;
    bool showsSurvival() const;
    void paintSurvival(QPainter &painter) const;
    void paintMarker(QPainter &painter) const;

    const CurveHandles &m_model;
    std::optional<double> m_marker;
    double m_reach = 0;
    Survival m_survival;
};

} // namespace sw
