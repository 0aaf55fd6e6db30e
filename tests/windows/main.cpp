// `./run windows` runs this under Wine: replays FILE... fails unless the engine gives the hashes that it gives on
// Linux.
#include "engine/json/ReplayJson.h"
#include "engine/recording/DangerousGame.h"
#include "tests/support/RandomGames.h"
#include "tests/support/Voyages.h"

#include <nlohmann/json.hpp>

#include <fstream>
#include <iostream>

namespace {

using namespace sw;

/// Qt's parser is not to be had in this build.
JsonNode treeOf(const nlohmann::json &value)
{
    if (value.is_array())
        return JsonNode::arrayOf(value, treeOf);
    if (value.is_object()) {
        std::vector<JsonNode::Member> members;
        for (const auto &[key, member] : value.items())
            members.push_back({key, treeOf(member)});
        return JsonNode::object(std::move(members));
    }
    if (value.is_string())
        return value.get<std::string>();
    if (value.is_number())
        return value.get<double>();
    return value.is_boolean() ? JsonNode(value.get<bool>()) : JsonNode(nullptr);
}

template <class Game>
bool playsAsRecorded(const JsonNode &root)
{
    Problems problems;
    const std::optional<BasicReplay<Game>> replay = readReplay<Game>(JsonCursor(root, {}, problems), problems);
    if (!replay)
        return false;
    const BasicPlayback<Game> playback = playBack(*replay, GameConfig(replay->project));
    return !playback.divergence && playback.world.tick == replay->ticks;
}

} // namespace

int main(int argc, char **argv) // NOLINT(bugprone-exception-escape): a file that is no JSON should end the check.
{
    int failures = 0;
    const auto check = [&failures](bool agrees, std::string_view what) {
        if (!agrees) {
            std::cerr << "Other hashes: " << what << '\n';
            ++failures;
        }
    };
    check(hashOfRandomGames() == agreedHashOfRandomGames, "random games");
    check(hashOfAVoyage() == agreedHashOfAVoyage, "a voyage");
    for (const char *path : std::span(argv, argc).subspan(1)) {
        const JsonNode root = treeOf(nlohmann::json::parse(std::ifstream(path)));
        check(gameOfReplay(root) == GameId::Dangerous ? playsAsRecorded<DangerousGame>(root)
                                                      : playsAsRecorded<AsteroidsGame>(root),
              path);
    }
    std::cout << argc - 1 << " replays were played, and " << failures << " checks failed.\n";
    return argc > 1 && failures == 0 ? 0 : 1;
}
