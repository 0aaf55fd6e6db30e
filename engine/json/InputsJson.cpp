#include "engine/json/InputsJson.h"

#include "engine/json/InputTrack.h"
#include "engine/json/Letters.h"

namespace sw {
namespace {

/// In the order of their bits in the track `keys`. Replays of versions 1 and 2 use the letters instead.
constexpr std::array switches{std::pair('f', &Input::fire),    std::pair('h', &Input::holdFire),
                              std::pair('t', &Input::thrust),  std::pair('j', &Input::hyperspace),
                              std::pair('s', &Input::special), std::pair('p', &Input::holdSpecial)};

// The other bits of the track `keys`.
constexpr unsigned directionsShift = switches.size();
constexpr unsigned directionsMask = 0xf;
constexpr unsigned facingBit = 1U << (directionsShift + 4);
constexpr unsigned pointerBit = facingBit << 1;

struct TrackInfo {
    std::string_view key;
    double least;
    double most;
};

constexpr double farthestPoint = 1e12;
constexpr std::array trackTable{TrackInfo{"keys", 0, 2 * pointerBit - 1},
                                TrackInfo{"turn", -1, 1},
                                TrackInfo{"stick.x", -1, 1},
                                TrackInfo{"stick.y", -1, 1},
                                TrackInfo{"aim.x", -1, 1},
                                TrackInfo{"aim.y", -1, 1},
                                TrackInfo{"facing.x", -farthestPoint, farthestPoint},
                                TrackInfo{"facing.y", -farthestPoint, farthestPoint},
                                TrackInfo{"pointer.x", -farthestPoint, farthestPoint},
                                TrackInfo{"pointer.y", -farthestPoint, farthestPoint}};

/// An input as a value for each track.
using TrackValues = std::array<double, trackTable.size()>;

TrackValues valuesOf(const Input &input)
{
    unsigned keys = (input.directions & directionsMask) << directionsShift;
    for (unsigned bit = 0; bit < switches.size(); ++bit)
        keys |= input.*switches[bit].second ? 1U << bit : 0;
    keys |= (input.facing ? facingBit : 0) | (input.pointer ? pointerBit : 0);
    const Vec facing = input.facing.value_or(Vec(0, 0));
    const Vec pointer = input.pointer.value_or(Vec(0, 0));
    return {static_cast<double>(keys),
            input.turn,
            input.stick.x,
            input.stick.y,
            input.aim.x,
            input.aim.y,
            facing.x,
            facing.y,
            pointer.x,
            pointer.y};
}

Input inputOfValues(const TrackValues &values)
{
    const auto &[bits, turn, stickX, stickY, aimX, aimY, facingX, facingY, pointerX, pointerY] = values;
    const auto keys = static_cast<unsigned>(bits);
    Input input{.turn = turn, .stick = {stickX, stickY}, .aim = {aimX, aimY}};
    for (unsigned bit = 0; bit < switches.size(); ++bit)
        input.*switches[bit].second = (keys >> bit & 1) != 0;
    input.directions = static_cast<GameKeys>(keys >> directionsShift & directionsMask);
    if ((keys & facingBit) != 0)
        input.facing = Vec(facingX, facingY);
    if ((keys & pointerBit) != 0)
        input.pointer = Vec(pointerX, pointerY);
    return input;
}

JsonNode playerNode(const Replay &replay, std::size_t player)
{
    JsonNode node = JsonNode::object();
    for (std::size_t i = 0; i < trackTable.size(); ++i) {
        InputTrack track;
        for (const Replay::Run &run : replay.runs)
            extend(track, {run.ticks, valuesOf(run.inputs[player])[i]});
        if (std::ranges::any_of(track, [](const Stretch &stretch) { return stretch.value != 0; }))
            node.add(trackTable[i].key, trackNode(track));
    }
    return node;
}

/// A track, and how far it has been played.
struct TrackPlace {
    InputTrack track;
    std::size_t next = 0;
};

/// Reads all tracks of each player in turn. Returns an empty list if any track is invalid. A track that is left out
/// stays at 0.
std::vector<TrackPlace> readTracks(const JsonCursor &cursor, const Replay &replay)
{
    const auto players = static_cast<std::size_t>(replay.players);
    std::vector<TrackPlace> places;
    for (const JsonCursor &player : cursor.items(players, Label::tr("players"), players)) {
        JsonMembers members(player);
        for (const TrackInfo &info : trackTable) {
            const JsonCursor stated = members.take(info.key);
            std::optional<InputTrack> track = stated.exists() ? readTrack(stated, replay.ticks, info.least, info.most)
                                                              : InputTrack{{replay.ticks, 0}};
            if (!track)
                return {};
            places.push_back({std::move(*track)});
        }
    }
    return places;
}

/// Combines the tracks into runs of inputs. A run ends wherever any track changes.
void joinTracks(std::vector<TrackPlace> places, Replay &replay)
{
    for (std::int64_t left = replay.ticks; left > 0 && !places.empty(); left -= replay.runs.back().ticks) {
        Replay::Run &run = replay.runs.emplace_back(Replay::Run{left});
        for (const TrackPlace &place : places)
            run.ticks = std::min(run.ticks, place.track[place.next].ticks);
        auto place = places.begin();
        for (Input &input : std::span(run.inputs).first(static_cast<std::size_t>(replay.players))) {
            TrackValues values{};
            for (double &value : values) {
                Stretch &stretch = place->track[place->next];
                value = stretch.value;
                stretch.ticks -= run.ticks;
                place->next += stretch.ticks == 0 ? 1 : 0;
                ++place;
            }
            input = inputOfValues(values);
        }
    }
}

/// Reads an input of version 1 or 2: `[turn, letters, facing, stick, aim]`. The last three may be null or left out.
Input readOldInput(std::span<const JsonCursor> parts)
{
    if (parts.empty())
        return {};
    Input input{.turn = parts[0].within(-1, 1)};
    readLetters(parts[1], switches, input);
    const auto pairAt = [parts](std::size_t index, double limit) -> std::optional<Vec> {
        if (index >= parts.size() || parts[index].value().isNull() || !parts[index].pair())
            return {};
        const std::vector<JsonCursor> pair = parts[index].items(2, {});
        const double x = pair[0].within(-limit, limit);
        return Vec(x, pair[1].within(-limit, limit));
    };
    input.facing = pairAt(2, farthestPoint);
    input.stick = pairAt(3, 1).value_or(Vec(0, 0));
    input.aim = pairAt(4, 1).value_or(Vec(0, 0));
    return input;
}

/// A run of version 2 is the number of ticks, followed by a list for each player. In version 1, the only player's
/// values follow the ticks directly.
Replay::Run readOldRun(const JsonCursor &cursor, std::int64_t version, int players)
{
    const std::size_t least = version == 1 ? 3 : 1 + static_cast<std::size_t>(players);
    const std::vector<JsonCursor> parts = cursor.items(version == 1 ? 4 : least, Label::tr("values"), least);
    if (parts.empty())
        return {};
    Replay::Run run{parts[0].whole(1, Replay::mostTicks)};
    for (int player = 0; player < players; ++player) {
        run.inputs[player] = version == 1 ? readOldInput(std::span(parts).subspan(1))
                                          : readOldInput(parts[1 + player].items(5, Label::tr("values"), 2));
    }
    return run;
}

} // namespace

JsonNode inputsNode(const Replay &replay)
{
    JsonNode list = JsonNode::array();
    for (int player = 0; player < replay.players; ++player)
        list.add(playerNode(replay, static_cast<std::size_t>(player)));
    return list;
}

void readInputs(const JsonCursor &cursor, std::int64_t version, Replay &replay)
{
    constexpr int firstWithTracks = 3;
    if (version >= firstWithTracks) {
        joinTracks(readTracks(cursor, replay), replay);
        return;
    }
    for (const JsonCursor &run : cursor.items(Replay::mostTicks, Label::tr("inputs")))
        replay.runs.push_back(readOldRun(run, version, replay.players));
}

} // namespace sw
