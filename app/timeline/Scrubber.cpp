#include "app/timeline/Scrubber.h"

#include "editor/widgets/Theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace sw {
namespace {

constexpr double margin = 6; ///< Logical pixels.
constexpr double markReach = 4; ///< Logical pixels to either side of a mark's centre.
constexpr std::int64_t shortestSpan = std::int64_t{10} * ticksPerSecond;

} // namespace

Scrubber::Scrubber(Player &player) : m_player(player)
{
    setAccessibleName(tr("Timeline"));
    setStatusTip(tr(
        "Drag to rewind, or turn the wheel for a tenth of a second. Short marks are hits, crosses lost ships, triangles a rule's firings, and diamonds changes of state."));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setMinimumSize(80, 24);
}

double Scrubber::ticksAPixel() const
{
    const TimeSpan span = stage().span();
    return static_cast<double>(std::max(span.end - span.begin, shortestSpan)) / (width() - 2 * margin);
}

double Scrubber::xOf(std::int64_t tick) const
{
    return margin + static_cast<double>(tick - stage().span().begin) / ticksAPixel();
}

void Scrubber::markRules(RuleFilter isMarked)
{
    m_isMarked = std::move(isMarked);
    update();
}

std::vector<std::int64_t> Scrubber::firings() const
{
    const TimeSpan span = stage().span();
    std::vector<std::int64_t> ticks;
    for (std::int64_t tick = span.begin; tick < span.end && m_isMarked; ++tick) {
        if (std::ranges::any_of(stage().marksAt(tick).fired, std::cref(m_isMarked)) &&
            (ticks.empty() || xOf(tick + 1) - xOf(ticks.back()) >= 1))
            ticks.push_back(tick + 1);
    }
    return ticks;
}

void Scrubber::markStates(std::map<std::int64_t, QString> changes)
{
    m_states = std::move(changes);
    update();
}

std::vector<std::int64_t> Scrubber::stateChanges() const
{
    const TimeSpan span = stage().span();
    std::vector<std::int64_t> ticks;
    for (const auto &[tick, name] : m_states) {
        if (m_player.current() == GameId::Asteroids && tick >= span.begin && tick <= span.end &&
            (ticks.empty() || xOf(tick) - xOf(ticks.back()) >= 1))
            ticks.push_back(tick);
    }
    return ticks;
}

/// Draws a diamond for each change of state, and the new state's name if it fits before the next diamond.
void Scrubber::paintStates(QPainter &painter) const
{
    const std::vector<std::int64_t> ticks = stateChanges();
    const QPolygonF diamond{{-markReach, 0}, {0, -markReach}, {markReach, 0}, {0, markReach}};
    painter.setPen(theme::number);
    painter.setBrush(theme::number);
    for (std::size_t i = 0; i < ticks.size(); ++i) {
        const double x = xOf(ticks[i]);
        painter.drawPolygon(diamond.translated(x, height() - 2 * markReach));
        const QRectF room(QPointF(x + 2 * markReach, 0),
                          QPointF(i + 1 < ticks.size() ? xOf(ticks[i + 1]) - markReach : width(), height() - 1));
        if (const QString &name = m_states.at(ticks[i]); fontMetrics().horizontalAdvance(name) <= room.width())
            painter.drawText(room, Qt::AlignBottom | Qt::TextSingleLine, name);
    }
}

void Scrubber::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const TimeSpan span = stage().span();
    const double now = xOf(span.now);
    const double middle = height() / 2.0;
    painter.fillRect(rect(), theme::canvas);
    painter.fillRect(QRectF(margin, 3, xOf(span.end) - margin, height() - 6), theme::withAlpha(theme::faint, 45));
    painter.fillRect(QRectF(margin, 3, now - margin, height() - 6), theme::withAlpha(theme::accent, 45));
    std::vector<double> deaths;
    int lastMarked = -1;
    for (std::int64_t tick = span.begin; tick < span.end; ++tick) {
        const TickMarks &entry = stage().marksAt(tick);
        if (entry.death)
            deaths.push_back(xOf(tick + 1));
        else if (const int x = entry.hit ? static_cast<int>(xOf(tick + 1)) : lastMarked;
                 std::exchange(lastMarked, x) != x)
            painter.fillRect(x, height() - 9, 1, 6, theme::faint);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintStates(painter);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::fired);
    for (const std::int64_t tick : firings())
        painter.drawPolygon(QPolygonF{{-markReach, 1}, {markReach, 1}, {0, 10}}.translated(xOf(tick), 0));
    painter.setPen(QPen(theme::warning, 2));
    for (const double x : deaths) {
        for (const QPointF arm : {QPointF(4, 4), QPointF(4, -4)})
            painter.drawLine(QPointF(x, middle) - arm, QPointF(x, middle) + arm);
    }
    painter.fillRect(QRectF(now - 1.5, 0, 3, height()), theme::accent);
}

void Scrubber::mousePressEvent(QMouseEvent *event)
{
    const auto distance = [&](std::int64_t tick) { return std::abs(xOf(tick) - event->position().x()); };
    // Triangles (firings) are at the top and diamonds (changes of state) at the bottom. If both are in reach, the click
    // goes to the mark in its own half of the bar.
    std::vector<std::int64_t> marks = stateChanges();
    const auto isInReach = [&](std::int64_t tick) { return distance(tick) <= markReach + 1; };
    if (const std::vector<std::int64_t> fired = firings();
        std::ranges::none_of(marks, isInReach) ||
        (event->position().y() < height() / 2.0 && std::ranges::any_of(fired, isInReach)))
        marks = fired;
    if (const auto nearest = std::ranges::min_element(marks, {}, distance);
        nearest != marks.end() && isInReach(*nearest))
        stage().seek(*nearest);
    else
        mouseMoveEvent(event);
}

void Scrubber::mouseMoveEvent(QMouseEvent *event)
{
    stage().seek(stage().span().begin + std::llround((event->position().x() - margin) * ticksAPixel()));
}

void Scrubber::wheelEvent(QWheelEvent *event)
{
    stage().seek(stage().span().now + event->angleDelta().y() / 20);
}

} // namespace sw
