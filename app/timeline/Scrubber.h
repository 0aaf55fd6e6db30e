#pragma once

#include "engine/player/Player.h"

#include <QWidget>

namespace sw {

/// The history's span as a bar, with its hits, deaths, rules' firings and one body's changes of state. A drag or the
/// wheel seeks.
class Scrubber : public QWidget
{
    Q_OBJECT

public:
    using RuleFilter = std::function<bool(const RuleKey &)>;

    explicit Scrubber(Player &player);

    void markRules(RuleFilter isMarked);
    /// The ticks just after a marked rule fired, at most one for each pixel.
    std::vector<std::int64_t> firings() const;
    /// The name of the state that a body came to, by tick.
    void markStates(std::map<std::int64_t, QString> changes);
    /// The ticks of those that show, at most one for each pixel.
    std::vector<std::int64_t> stateChanges() const;

    double xOf(std::int64_t tick) const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    Stage &stage() const { return m_player.stage(); }
    double ticksAPixel() const;
    void paintStates(QPainter &painter) const;

    RuleFilter m_isMarked;
    std::map<std::int64_t, QString> m_states;
    Player &m_player;
};

} // namespace sw
