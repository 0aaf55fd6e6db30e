#pragma once

#include "editor/pipeline/Worksheet.h"

#include <QWidget>

namespace sw {

/// The steps of the pipeline from left to right, each with its numbers, and below them the vertex after that step.
class JourneyView : public QWidget
{
    Q_OBJECT

public:
    JourneyView();

    void showSteps(std::vector<WorkedStep> steps);
    QSize minimumSizeHint() const override { return {300, 7 * fontMetrics().height() + 12}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    /// Of a step's title, and of each of its columns. They only grow, so that the table holds still.
    struct Widths {
        double title = 0;
        double column = 0;
    };

    double widthOf(std::size_t step) const;

    std::vector<WorkedStep> m_steps;
    std::vector<Widths> m_widths;
};

} // namespace sw
