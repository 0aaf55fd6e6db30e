#include "engine/render/TrailDrawing.h"

#include "engine/render/Display.h"

namespace sw {

std::vector<std::vector<Vec>> piecesOf(const Trail &trail, const Field &field, std::size_t from)
{
    std::vector<std::vector<Vec>> pieces;
    const Box nearEnough{-field.extent / 2.0, field.extent / 2.0};
    for (std::size_t i = from; i < trail.places.size(); ++i) {
        if (!trail.places[i])
            continue;
        if (i == from || !trail.places[i - 1] || !nearEnough.contains(*trail.places[i] - *trail.places[i - 1]))
            pieces.emplace_back();
        for (auto [bounce, end] = trail.bounces.equal_range(i); bounce != end && !pieces.back().empty(); ++bounce)
            pieces.back().push_back(pieces.back().back() + field.offset(pieces.back().back(), bounce->second));
        pieces.back().push_back(*trail.places[i]);
    }
    return pieces;
}

void drawTrail(Drawing &drawing, const Trail &trail, const Settings &settings, const Viewpoint &viewpoint,
               std::size_t from, const Ink &ink, bool dashed)
{
    const Field field = settings.field();
    const double unit = viewUnit(settings.view()) * viewpoint.zoom;
    for (const std::vector<Vec> &piece : piecesOf(trail, field, from)) {
        double travelled = 0;
        for (std::size_t i = 1; i < piece.size(); ++i) {
            const Vec start = viewpoint.nearestCopy(piece[i - 1], field);
            if (!dashed || std::fmod(travelled / unit, 14) < 7)
                drawing.addLine(start, start + piece[i] - piece[i - 1], ink);
            travelled += length(piece[i] - piece[i - 1]);
        }
    }
    if (from >= trail.places.size() || !trail.places.back())
        return;
    const Transform toEnd{{(trail.death ? 11 : 5) * unit, 0}, viewpoint.nearestCopy(*trail.places.back(), field)};
    if (trail.death) {
        drawing.add(std::array{Vec(-1, -1), Vec(1, 1)}, false, toEnd, ink);
        drawing.add(std::array{Vec(1, -1), Vec(-1, 1)}, false, toEnd, ink);
    } else {
        drawing.add(std::array{Vec(0, -1), Vec(1, 0), Vec(0, 1), Vec(-1, 0)}, true, toEnd, ink);
    }
}

} // namespace sw
