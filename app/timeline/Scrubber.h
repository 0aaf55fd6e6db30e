#pragma once

#include "engine/player/Player.h"

#include <QWidget>

namespace sw {

/// A bar that shows the game's history: hits, deaths, rule firings and one body's changes of state. Dragging or turning
/// the wheel seeks.
class Scrubber : public QWidget
{
    Q_OBJECT

public:
    using RuleFilter = std::function<bool(const RuleKey &)>;

    explicit Scrubber(Player &player);

    void markRules(RuleFilter isMarked);
    /// The ticks just after a marked rule fired, at most one for each pixel.
    std::vector<std::int64_t> firings() const;
    /// `changes` maps each tick in which a body changed state to the name of its new state.
    void markStates(std::map<std::int64_t, QString> changes);
    /// The ticks of the changes of state that are shown, at most one for each pixel.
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
