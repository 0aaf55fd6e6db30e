#pragma once

#include "engine/arcade/GameConfig.h"

#include <QWidget>

namespace sw {

/// The ship's speed over time under the real rules: full thrust from rest, and then coasting.
struct DragProfile {
    static constexpr int thrustTicks = 3 * ticksPerSecond;
    static constexpr int coastTicks = 4 * ticksPerSecond;

    explicit DragProfile(const LevelConfig &config);

    std::vector<double> speeds; ///< One for each tick, from rest.
    std::optional<double> halfLife; ///< The seconds in which the speed halves after the thrust ends.
};

class DragPlot : public QWidget
{
    Q_OBJECT

public:
    DragPlot();

    void plot(const LevelConfig &config);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::optional<DragProfile> m_profile;
};

} // namespace sw
