#pragma once

#include "engine/render/space/Overlay.h"

#include <QWidget>

namespace sw {

/// The steps of the pipeline from left to right, each with its numbers, and below them the vertex after that step.
class JourneyView : public QWidget
{
    Q_OBJECT

public:
    JourneyView();

    /// With about four digits, so that columns keep their width.
    static QString figure(double number);

    void showSample(const PipelineSample &sample);
    QSize minimumSizeHint() const override { return {300, 7 * fontMetrics().height() + 12}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::optional<PipelineSample> m_sample;
    std::vector<int> m_titleWidths;
};

} // namespace sw
