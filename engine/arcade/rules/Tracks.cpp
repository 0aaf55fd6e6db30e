#include "engine/arcade/rules/Tracks.h"

#include "engine/arcade/Destruction.h"

namespace sw {
namespace {

constexpr int stepsForAFollower = 10;

/// A follower that ends a tick this far from where it was sent, in field units, has been stopped by something.
constexpr double offTheTrack = 0.01;

/// The first path of a body's shape, measured in the shape's units.
class Track
{
public:
    Track(const Body &body, const LevelConfig &config)
        : m_body(body), m_path(config.figureOf(body).shape->paths.front()), m_distances(config.figureOf(body).distances)
    {
    }

    double length() const { return m_distances.empty() ? 0 : m_distances.back(); }
    bool isClosed() const { return m_path.enclosesArea(); }

    /// The point of the field at a distance along the track, at a time in the track's own last move.
    Vec pointAt(double distance, double time) const
    {
        const std::size_t edge = edgeAt(distance);
        const double start = edge == 0 ? 0 : m_distances[edge - 1];
        const double share = m_distances[edge] > start ? (distance - start) / (m_distances[edge] - start) : 0;
        return toField(time)(m_path.edge(edge).at(std::clamp(share, 0.0, 1.0)));
    }

    double angleAt(double distance) const { return heading(m_path.edge(edgeAt(distance)).span()) + m_body.angle; }

    /// The distance along the track that is nearest to a point, with the track where it was as the tick began.
    double distanceNearestTo(Vec point) const
    {
        const Vec local = toField(0).inverse()(point);
        std::size_t nearest = 0;
        for (std::size_t edge = 1; edge < m_distances.size(); ++edge) {
            if (m_path.edge(edge).distanceTo(local) < m_path.edge(nearest).distanceTo(local))
                nearest = edge;
        }
        const double start = nearest == 0 ? 0 : m_distances[nearest - 1];
        return start + (m_distances[nearest] - start) * m_path.edge(nearest).nearestFraction(local);
    }

private:
    Transform toField(double time) const
    {
        return Transform::of(m_body.positionAt(time), m_body.size, m_body.angleAt(time));
    }

    std::size_t edgeAt(double distance) const
    {
        return static_cast<std::size_t>(std::lower_bound(m_distances.begin(), m_distances.end() - 1, distance) -
                                        m_distances.begin());
    }

    const Body &m_body;
    const Path &m_path;
    const std::vector<double> &m_distances;
};

/// The track that a body is on, if that is still valid. Otherwise the body joins the nearest track. Null if there is
/// none.
const Body *trackOf(Body &body, std::size_t selector, Tick &tick)
{
    const LevelConfig &config = tick.config;
    const Body *track = body.isOnTrack() ? tick.world.find(body.details->onTrack->track) : nullptr;
    if (track && config.kinds().selects(selector, track->kind) && !config.figureOf(*track).distances.empty())
        return track;
    if (body.isOnTrack())
        body.details.edit().onTrack.reset();
    const Vec from = body.positionAt(0);
    const std::optional<std::uint32_t> nearest =
        tick.census.nearest(selector, from, tick.world.indexOf(body), config.field()).index;
    track = nearest ? &tick.world.bodies[*nearest] : nullptr;
    const auto edges = track ? std::ssize(config.figureOf(*track).distances) : 0;
    if (edges == 0 || !tick.budget.spend(edges))
        return nullptr;
    const double distance = Track(*track, config).distanceNearestTo(from);
    body.details.edit().onTrack = {track->id, distance, distance, from};
    return track;
}

/// Brings a distance that has passed an end back onto the track. Returns whether the body jumps to get there.
bool passTheEnd(TrackPlace &place, const Track &track, TrackEnd end)
{
    const double length = track.length();
    if (place.distance >= 0 && place.distance <= length)
        return false;
    const double laps = length > 0 ? std::floor(place.distance / length) : 0;
    const double rest = std::clamp(place.distance - laps * length, 0.0, length);
    if (track.isClosed() || end == TrackEnd::Loop) {
        place.distance = rest;
        return !track.isClosed();
    }
    if (end == TrackEnd::Reverse && std::fmod(laps, 2) != 0) {
        place.distance = length - rest;
        place.isReversed = !place.isReversed;
    } else {
        place.distance = end == TrackEnd::Reverse ? rest : std::clamp(place.distance, 0.0, length);
    }
    return false;
}

void followTrack(Body &body, Tick &tick)
{
    const Traits &traits = tick.config.traitsOf(body);
    const double speed = traits[Property::FollowSpeed];
    const auto end = traits.choice<TrackEnd>(Property::FollowEnd);
    const Body *carrier = traits.track ? trackOf(body, *traits.track, tick) : nullptr;
    if (!carrier)
        return;
    const Track track(*carrier, tick.config);
    TrackPlace &place = *body.details.edit().onTrack;

    // A follower that was stopped tries the same stretch again. Any other follower starts on the track, even if the
    // track has jumped.
    const bool wasStopped = length(body.positionAt(0) - place.sentTo) > offTheTrack;
    place.distance = place.distanceBefore = wasStopped ? place.distanceBefore : place.distance;
    Vec from = wasStopped ? body.positionAt(0) : track.pointAt(place.distance, 0);
    const double step = (place.isReversed ? -speed : speed) / ticksPerSecond / carrier->size;
    place.distance += step;
    const bool leaves = !track.isClosed() && (place.distance < 0 || place.distance > track.length());
    if (passTheEnd(place, track, end))
        from = track.pointAt(step > 0 ? 0 : track.length(), 0);

    place.sentTo = track.pointAt(place.distance, 1);
    body.position = place.sentTo;
    body.travel = place.sentTo - from;
    body.velocity = withinSpeedLimit(body.travel * double{ticksPerSecond});
    if (body.has(Property::Turns)) {
        const double start = body.angleAt(0);
        body.angle = normalisedAngle(track.angleAt(place.distance) + ((speed < 0) != place.isReversed ? 180 : 0));
        body.turn = turnBetween(start, body.angle);
    }
    if (leaves && end == TrackEnd::Remove)
        remove(tick, tick.world.indexOf(body));
}

} // namespace

void followTracks(Tick &tick)
{
    for (Body &body : tick.world.bodies) {
        if (body.has(Property::Along) && !body.isAttached() && !body.gone && tick.budget.spend(stepsForAFollower))
            followTrack(body, tick);
        else if (!body.has(Property::Along) && body.details && body.details->onTrack)
            body.details.edit().onTrack.reset();
    }
}

} // namespace sw
