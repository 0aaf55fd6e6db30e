// Small projects to test with, and a game to run them in.
#pragma once

#include "engine/arcade/Step.h"

#include <QString>

#include <functional>

namespace sw {

inline constexpr ShapeId squareShape{100}; ///< Fills [-1..1].
inline constexpr ShapeId needleShape{101}; ///< Upright, and a hundredth as wide as it is long.

/// One level that holds these bodies and spawns nothing. The rest is the format's defaults, and the two shapes above.
Project scene(const std::vector<PlacedBody> &bodies);
/// A project with these members at its root, written with single quotes. It has the shape "square" and a
/// level that spawns nothing, with these `bodies` and other `level` members. Kinds that name no shape are squares.
QByteArray gameText(const QByteArray &root, const QByteArray &bodies = {}, const QByteArray &level = {});
/// The project that `gameText` gives, after it has been read. It must be valid.
Project game(const QByteArray &root, const QByteArray &bodies = {}, const QByteArray &level = {});
Project preset(const QString &name);

PlacedBody shipAt(Vec position);
PlacedBody squareAt(Vec position, double size, Vec velocity = {0, 0});
PlacedBody bulletAt(Vec position, Vec velocity);

class Flight
{
public:
    explicit Flight(Project project, std::uint64_t seed = 1, std::int64_t score = 0, std::size_t level = 0,
                    int revision = revision::latest);

    World world;
    Events log; ///< Every event so far.

    const GameConfig &gameConfig() const { return *m_gameConfig; }
    const LevelConfig &config() const { return m_gameConfig->forLevel(world.progress.level); }
    const Events &tick(const Input &input = {});
    void run(int ticks, const Input &input = {});
    /// Returns the ticks that it took, or -1 if `most` were not enough.
    int runUntil(const std::function<bool()> &done, int most, const Input &input = {});
    void runBoth(int ticks, const Inputs &inputs);
    void edit(const std::function<void(Project &)> &change);

    int count(EventType type) const;
    std::vector<Body> bodies(Kind kind) const;
    int count(Kind kind) const { return static_cast<int>(bodies(kind).size()); }
    std::vector<Body> bodies(std::string_view kind) const;
    int count(std::string_view kind) const { return static_cast<int>(bodies(kind).size()); }
    /// The oldest of a kind, which must exist.
    Body first(std::string_view kind) const { return bodies(kind).at(0); }
    double counter(std::string_view name, std::size_t player = 0) const;
    /// Puts a bullet of the player's on a body, and runs a tick.
    void shoot(const Body &target);

private:
    std::unique_ptr<GameConfig> m_gameConfig;
    Workspace m_workspace;
};

/// A game with one body of the kind "a", which has these members, at the origin. The other arguments begin with a
/// comma. It has the counters "n" and "m", and "own" for each body. The ship is out of the way.
Flight flightOfOne(const QByteArray &members, const QByteArray &otherKinds = {}, const QByteArray &otherBodies = {},
                   const QByteArray &root = {});

} // namespace sw
