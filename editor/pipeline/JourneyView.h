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
    /// Makes one step fill the view, between the vertex before and after that step. With no step, all steps are shown.
    void enlarge(std::optional<std::size_t> step);
    /// In logical pixels.
    double digitHeight() const { return scale() * fontMetrics().capHeight(); }
    QSize minimumSizeHint() const override { return {300, 7 * fontMetrics().height() + 12}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    /// The width of a step's title and of each of its columns. Widths only grow, so that the table does not jitter.
    struct Widths {
        double title = 0;
        double column = 0;
    };

    double widthOf(std::size_t step) const;
    std::size_t sourceOf(std::size_t step) const;
    double totalWidth() const;
    double scale() const;
    void paintAll(QPainter &painter) const;
    void paintEnlarged(QPainter &painter) const;

    std::vector<WorkedStep> m_steps;
    std::vector<Widths> m_widths;
    std::optional<std::size_t> m_enlarged;
};

} // namespace sw
