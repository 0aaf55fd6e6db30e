#pragma once

#include "engine/player/asteroids/AsteroidsStage.h"

#include <QWidget>

namespace sw {

/// The history's span as a bar, with its hits and deaths. A drag or the wheel seeks.
class Scrubber : public QWidget
{
    Q_OBJECT

public:
    explicit Scrubber(AsteroidsStage &stage);

    double xOf(std::int64_t tick) const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    double ticksAPixel() const;

    AsteroidsStage &m_stage;
    const Session &m_session = m_stage.session();
};

} // namespace sw
