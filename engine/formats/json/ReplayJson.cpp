#include "engine/formats/json/ReplayJson.h"

#include "engine/content/Limits.h"
#include "engine/content/ValueText.h"
#include "engine/formats/json/ProjectReader.h"
#include "engine/formats/json/ProjectWriter.h"

#include <climits>

namespace sw {
namespace {

constexpr int replayVersion = 1;
constexpr std::array switches{std::pair('t', &Input::thrust), std::pair('f', &Input::fire),
                              std::pair('h', &Input::holdFire), std::pair('j', &Input::hyperspace)};

std::uint64_t digits(const JsonCursor &cursor, int base)
{
    const std::optional<std::uint64_t> number = parseUnsigned(cursor.required().value().asText().value_or(""), base);
    cursor.expect(number.has_value(), Label::tr("digits in quotes"));
    return number.value_or(0);
}

Replay::Run readRun(const JsonCursor &cursor)
{
    const std::vector<JsonCursor> parts = cursor.items(4, Label::tr("values"));
    if (parts.size() < 3) {
        cursor.report(ProblemCode::TooFew, {Label::tr("values"), static_cast<double>(parts.size()), 3.0});
        return {};
    }
    Replay::Run run{parts[0].whole(1, Replay::mostTicks), {.turn = parts[1].within(-1, 1)}};
    const std::string letters = parts[2].text().value_or("");
    if (letters.find_first_not_of("tfhj") != std::string::npos)
        parts[2].report(ProblemCode::UnknownChoice, {letters, std::string("t, f, h, j")});
    for (const auto &[letter, member] : switches)
        run.input.*member = letters.find(letter) != std::string::npos;
    if (parts.size() == 4 && parts[3].pair()) {
        const std::vector<JsonCursor> aim = parts[3].items(2, {});
        run.input.aim = Vec(aim[0].within(-1e12, 1e12), aim[1].within(-1e12, 1e12));
    }
    return run;
}

} // namespace

std::string hashText(std::uint64_t hash)
{
    return hexText(hash, 16);
}

std::string writeReplay(const Replay &replay)
{
    const auto count = [](std::int64_t number) { return JsonNode::number(static_cast<double>(number)); };
    JsonNode root = JsonNode::object();
    root.add("format", JsonNode::text(replayFormat));
    root.add("version", count(replayVersion));
    root.add("rules", count(replay.revision));
    // As text, since JSON's numbers do not hold 64 bits.
    root.add("seed", JsonNode::text(std::to_string(replay.seed)));
    if (const Level *level = replay.project->findLevel(replay.level))
        root.add("level", JsonNode::text(level->name));
    root.add("startScore", count(replay.startScore));
    root.add("ticks", count(replay.ticks));
    root.add("hash", JsonNode::text(hashText(replay.lastHash)));

    JsonNode &inputs = root.add("inputs", JsonNode::array());
    for (const Replay::Run &run : replay.runs) {
        std::string letters;
        for (const auto &[letter, member] : switches)
            letters.append(run.input.*member ? 1 : 0, letter);
        JsonNode &item = inputs.add(JsonNode::array(JsonNode::Layout::OneLine));
        item.add(count(run.ticks));
        item.add(JsonNode::number(run.input.turn));
        item.add(JsonNode::text(letters));
        if (run.input.aim)
            item.add(JsonNode::pair(*run.input.aim));
    }
    JsonNode &hashes = root.add("hashes", JsonNode::array());
    for (const std::uint64_t hash : replay.hashes)
        hashes.add(JsonNode::text(hashText(hash)));

    Project project = *replay.project;
    spellOut(project);
    root.add("project", projectNode(project));
    return root.toBytes();
}

std::optional<Replay> readReplay(const JsonCursor &root, Problems &problems)
{
    if (root.exists() && !isAReplay(root.value()))
        root.report(ProblemCode::NotAReplay);
    if (hasErrors(problems))
        return {};
    JsonMembers members(root);
    if (const std::int64_t version = members.take("version").whole(1, INT_MAX); version > replayVersion) {
        root.report(ProblemCode::NewerVersion, {static_cast<double>(version), double{replayVersion}});
        return {};
    }

    Replay replay{.project =
                      std::make_shared<const Project>(readProject(members.take("project").required(), problems))};
    replay.revision = static_cast<int>(members.take("rules").whole(0, INT_MAX));
    replay.seed = digits(members.take("seed"), 10);
    replay.startScore = members.take("startScore").whole(0, limits::score);
    replay.ticks = members.take("ticks").whole(0, Replay::mostTicks);
    replay.lastHash = digits(members.take("hash"), 16);
    const JsonCursor level = members.take("level");
    if (const std::optional<std::string> name = level.text(); name && replay.project->findLevel(*name))
        replay.level = replay.project->findLevel(*name)->id;
    else if (name)
        level.report(ProblemCode::UnknownLevel, {*name});

    std::int64_t ticks = 0;
    const JsonCursor inputs = members.take("inputs");
    for (const JsonCursor &run : inputs.required().items(Replay::mostTicks, Label::tr("inputs")))
        ticks += replay.runs.emplace_back(readRun(run)).ticks;
    const JsonCursor hashes = members.take("hashes");
    for (const JsonCursor &hash : hashes.required().items(Replay::mostTicks, Label::tr("hashes")))
        replay.hashes.push_back(digits(hash, 16));

    const auto expectCount = [&problems](const JsonCursor &cursor, std::int64_t found, std::int64_t needed,
                                         Label unit) {
        if (found != needed && !hasErrors(problems))
            cursor.report(ProblemCode::WrongCount, {static_cast<double>(found), static_cast<double>(needed), unit});
    };
    expectCount(inputs, ticks, replay.ticks, Label::tr("ticks"));
    expectCount(hashes, std::ssize(replay.hashes), replay.ticks / Replay::hashTicks + 1, Label::tr("hashes"));
    return hasErrors(problems) ? std::nullopt : std::optional(std::move(replay));
}

} // namespace sw
