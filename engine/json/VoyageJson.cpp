#include "engine/json/VoyageJson.h"

#include "engine/json/Letters.h"

namespace sw {
namespace {

struct Word {
    std::string_view key;
};

constexpr auto departures = std::to_array<Word>({{"freeFlight"}, {"docked"}, {"arriving"}});
constexpr auto views = std::to_array<Word>({{"front"}, {"rear"}, {"left"}, {"right"}, {"chase"}});
constexpr auto orders =
    std::to_array<Word>({{"launch"}, {"buy"}, {"sell"}, {"refuel"}, {"repair"}, {"upgrade"}, {"accept"}, {"abandon"}});
static_assert(follows<Departure::Type, departures>() && follows<ViewDirection, views>() &&
              follows<Order::Type, orders>());

constexpr std::array flightSwitches{std::pair('f', &SpaceInput::fire),     std::pair('c', &SpaceInput::cruise),
                                    std::pair('j', &SpaceInput::jump),     std::pair('n', &SpaceInput::nextDestination),
                                    std::pair('m', &SpaceInput::nextMark), std::pair('d', &SpaceInput::dock),
                                    std::pair('x', &SpaceInput::fixedAxes)};

template <class Enum>
JsonNode wordNode(std::span<const Word> words, Enum value)
{
    return words[static_cast<std::size_t>(value)].key;
}

int wholeUpTo(const JsonCursor &cursor, int most)
{
    return static_cast<int>(cursor.whole(0, most));
}

void readInputChoices(const JsonCursor &cursor, SpaceInput &input)
{
    JsonMembers members(cursor);
    if (const std::optional<std::size_t> view = members.take("view").choice(views))
        input.view = static_cast<ViewDirection>(*view);
    if (const JsonCursor system = members.take("system"); system.exists())
        input.destination = {wholeUpTo(members.take("galaxy"), galaxyCount - 1),
                             wholeUpTo(system, systemsInAGalaxy - 1)};
    if (const std::optional<std::size_t> type = members.take("order").choice(orders))
        input.order = {static_cast<Order::Type>(*type), wholeUpTo(members.take("item"), 100),
                       wholeUpTo(members.take("tonnes"), Order::allTonnes)};
}

JsonNode voyageRunNode(const VoyageReplay::Run &run)
{
    const SpaceInput &input = run.inputs;
    JsonNode list =
        JsonNode::line({run.ticks, input.roll, input.climb, input.throttle, lettersNode(flightSwitches, input)});

    JsonNode choices = JsonNode::object({}, JsonNode::Layout::OneLine);
    if (input.view)
        choices.add("view", wordNode(views, *input.view));
    if (input.destination) {
        choices.add("galaxy", input.destination->galaxy);
        choices.add("system", input.destination->index);
    }
    if (input.order) {
        choices.add("order", wordNode(orders, input.order->type));
        choices.add("item", input.order->item);
        choices.add("tonnes", input.order->tonnes);
    }
    if (!choices.isEmpty())
        list.add(std::move(choices));
    return list;
}

VoyageReplay::Run readVoyageRun(const JsonCursor &cursor)
{
    constexpr std::size_t least = 5;
    const std::vector<JsonCursor> parts = cursor.items(least + 1, Label::tr("values"), least);
    if (parts.empty())
        return {};
    VoyageReplay::Run run{parts[0].whole(1, VoyageReplay::mostTicks),
                          {parts[1].within(-1, 1), parts[2].within(-1, 1), parts[3].within(-1, 1)}};
    readLetters(parts[4], flightSwitches, run.inputs);
    if (parts.size() > least)
        readInputChoices(parts[least], run.inputs);
    return run;
}

} // namespace

void writeStart(JsonNode &root, const Departure &departure)
{
    root.add("departure", wordNode(departures, departure.type));
    JsonNode &career = root.add("career", JsonNode::object());
    for (const CareerField &field : fieldsOf(departure.career))
        career.add(field.key, field.value);
}

void readStart(JsonMembers &members, Departure &departure, std::int64_t)
{
    departure.type = static_cast<Departure::Type>(members.take("departure").required().choice(departures).value_or(0));
    JsonMembers career(members.take("career").required());
    std::vector<CareerField> fields = fieldsOf({});
    for (CareerField &field : fields)
        field.value = career.exists() ? wholeUpTo(career.take(field.key), field.most) : 0;
    departure.career = careerOf(fields);
}

JsonNode inputsNode(const VoyageReplay &replay)
{
    return JsonNode::arrayOf(replay.runs, voyageRunNode);
}

void readInputs(const JsonCursor &cursor, std::int64_t, VoyageReplay &replay)
{
    for (const JsonCursor &run : cursor.items(VoyageReplay::mostTicks, Label::tr("inputs")))
        replay.runs.push_back(readVoyageRun(run));
}

} // namespace sw
