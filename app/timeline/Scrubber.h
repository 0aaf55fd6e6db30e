#pragma once

#include "engine/player/asteroids/AsteroidsStage.h"

#include <QWidget>

namespace sw {

/// The history's span as a bar, with its hits, deaths and rules' firings. A drag or the wheel seeks.
class Scrubber : public QWidget
{
    Q_OBJECT

public:
    using RuleFilter = std::function<bool(const RuleKey &)>;

    explicit Scrubber(AsteroidsStage &stage);

    void markRules(RuleFilter isMarked);
    /// The ticks just after a marked rule fired, at most one for each pixel.
    std::vector<std::int64_t> firings() const;

    double xOf(std::int64_t tick) const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    double ticksAPixel() const;

    RuleFilter m_isMarked;
    AsteroidsStage &m_stage;
    const Session &m_session = m_stage.session();
};

} // namespace sw
