#pragma once

#include "engine/playtest/Balance.h"

#include <QWidget>

namespace sw {

/// The result against the value, with each sample's interval and the band that meets the target.
class BalancePlot : public QWidget
{
    Q_OBJECT

public:
    BalancePlot();

    void start(const BalanceTarget &target);
    void add(const BalanceSample &sample);
    void choose(const BalanceSample &sample);
    const std::vector<BalanceSample> &samples() const { return m_samples; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    BalanceTarget m_target;
    std::vector<BalanceSample> m_samples; ///< Sorted by value.
    std::optional<BalanceSample> m_chosen;
};

} // namespace sw
