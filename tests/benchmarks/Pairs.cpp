#include "engine/collision/Buffer.h"
#include "engine/collision/NarrowPhase.h"
#include "tests/benchmarks/Contest.h"
#include "tests/benchmarks/RockItem.h"
#include "tests/support/RockField.h"

#include <QPainter>

#include <boost/geometry/algorithms/intersects.hpp>
#include <boost/geometry/geometries/geometries.hpp>
#include <boost/geometry/strategies/strategies.hpp>

#include <deque>

namespace sw {
namespace {

constexpr int pairCount = 4'000;

using Verdict = std::function<bool(std::size_t)>;

class PainterBuffer
{
public:
    bool test(const Pose &red, const Pose &green)
    {
        place(red, m_red);
        place(green, m_green);
        const QRect overlap = m_red.boundingRect().toAlignedRect() & m_green.boundingRect().toAlignedRect();
        if (overlap.isEmpty())
            return false;
        // A picture of just that size, over memory that every pair uses, is quicker than a clip.
        QImage image(reinterpret_cast<uchar *>(m_pixels.data()), overlap.width(), overlap.height(),
                     QImage::Format_RGB32);
        image.fill(0xff000000);
        QPainter painter(&image);
        painter.translate(-overlap.topLeft());
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_redBrush);
        painter.drawPolygon(m_red, Qt::WindingFill);
        painter.setBrush(m_greenBrush);
        painter.drawPolygon(m_green, Qt::WindingFill);
        return std::any_of(m_pixels.data(), m_pixels.data() + std::ptrdiff_t{overlap.width()} * overlap.height(),
                           [](QRgb pixel) { return qRed(pixel) > 0 && qGreen(pixel) > 0; });
    }

private:
    static void place(const Pose &pose, QPolygonF &polygon)
    {
        polygon.clear();
        const Transform toField = pose.toField();
        for (const Vec vertex : pose.hull->vertices())
            polygon += toPoint(toField(vertex));
    }

    std::array<QRgb, std::size_t{128} * 128> m_pixels{};
    QBrush m_redBrush{QColor(255, 0, 0, 128)};
    QBrush m_greenBrush{QColor(0, 255, 0, 128)};
    QPolygonF m_red;
    QPolygonF m_green;
};

class BoostTest
{
public:
    bool test(const Pose &a, const Pose &b) { return boost::geometry::intersects(place(a, m_a), place(b, m_b)); }

private:
    // Our outlines run clockwise on screen, which is anticlockwise with y upwards.
    using Ring = boost::geometry::model::ring<boost::geometry::model::d2::point_xy<double>, false>;

    static const Ring &place(const Pose &pose, Ring &ring)
    {
        ring.clear();
        const Transform toField = pose.toField();
        for (const Vec vertex : pose.hull->vertices())
            ring.emplace_back(toField(vertex).x, toField(vertex).y);
        ring.push_back(ring.front());
        return ring;
    }

    Ring m_a;
    Ring m_b;
};

Contest::Entrant entrant(std::string name, Verdict verdict)
{
    return {std::move(name), [verdict = std::move(verdict)] {
                std::size_t hits = 0;
                for (std::size_t i = 0; i < pairCount; ++i)
                    hits += verdict(i) ? 1 : 0;
                return hits;
            }};
}

/// `mayDiffer` excuses a pair. The scene must also have both hits and misses.
std::string compare(const Verdict &ours, const Verdict &peer, const Verdict &mayDiffer)
{
    int hits = 0;
    int excused = 0;
    for (std::size_t i = 0; i < pairCount; ++i) {
        hits += ours(i) ? 1 : 0;
        if (ours(i) != peer(i) && (!mayDiffer(i) || ++excused > pairCount / 20))
            return "the verdicts on pair " + std::to_string(i) + " differ";
    }
    return hits > pairCount / 10 && hits < pairCount * 9 / 10 ? "" : "nearly all the verdicts are the same";
}

double gapBetween(const Pose &a, const Pose &b)
{
    double gap = infinity;
    for (const auto &[from, to] : {std::pair(a, b), std::pair(b, a)}) {
        for (const Vec vertex : from.hull->vertices()) {
            for (const Segment &edge : to.hull->edges())
                gap = std::min(gap, to.toField()(edge).distanceTo(from.toField()(vertex)));
        }
    }
    return gap;
}

} // namespace

void addPairContests(Contests &contests)
{
    const auto scene = std::make_shared<const RockPairs>(pairCount);
    const auto ours = [scene](Method method) -> Verdict {
        return [scene, method](std::size_t i) {
            return NarrowPhase().touching(scene->pairs[i].first, scene->pairs[i].second, method);
        };
    };
    const auto verdictOf = [scene](auto tester) -> Verdict {
        return [scene, tester](std::size_t i) { return tester->test(scene->pairs[i].first, scene->pairs[i].second); };
    };
    const auto within = [scene](double gap) -> Verdict {
        return [scene, gap](std::size_t i) { return gapBetween(scene->pairs[i].first, scene->pairs[i].second) < gap; };
    };

    // The two pixel grids lie differently, so they may differ about a graze.
    const Verdict painter = verdictOf(std::make_shared<PainterBuffer>());
    const Verdict buffer = verdictOf(std::make_shared<Buffer>());
    contests.push_back(
        {"buffer", entrant("ours", buffer), {entrant("QPainter", painter)}, compare(buffer, painter, within(1.5))});
    // Not like for like: this shows what the game's shortcut saves, since it paints no buffer at all.
    contests.push_back({"pixel",
                        entrant("ours", ours(Method::Pixel)),
                        {entrant("QPainter", painter)},
                        compare(ours(Method::Pixel), painter, within(1.5))});

    const auto items = std::make_shared<std::deque<RockItem>>();
    for (const auto &[a, b] : scene->pairs) {
        items->emplace_back(a);
        items->emplace_back(b);
    }
    const Verdict qt = [items](std::size_t i) { return (*items)[2 * i].collidesWithItem(&(*items)[2 * i + 1]); };
    const Verdict boost = verdictOf(std::make_shared<BoostTest>());
    contests.push_back(
        {"exact",
         entrant("ours", ours(Method::Exact)),
         {entrant("QGraphicsItem", qt), entrant("Boost.Geometry", boost)},
         compare(ours(Method::Exact), qt, within(1e-3)) + compare(ours(Method::Exact), boost, within(1e-3))});
}

} // namespace sw
