#include "app/web/module/Values.h"

#include <utility>

namespace sw {
namespace {

std::vector<JsonNode> stack;
std::string buffer;

std::vector<JsonNode> popValues(std::size_t count)
{
    const auto first = stack.end() - count;
    std::vector<JsonNode> values(std::make_move_iterator(first), std::make_move_iterator(stack.end()));
    stack.erase(first, stack.end());
    return values;
}

} // namespace

JsonNode popValue()
{
    return std::move(popValues(1).front());
}

std::string popText()
{
    return std::string(popValue().asText().value_or(""));
}

const char *reply(std::string text)
{
    static std::string kept;
    kept = std::move(text);
    return kept.c_str();
}

extern "C" {

void pushNull()
{
    stack.push_back(JsonNode(nullptr));
}

void pushFlag(bool value)
{
    stack.push_back(value);
}

void pushNumber(double value)
{
    stack.push_back(value);
}

/// The page writes a text's bytes here, and then calls `pushText`.
char *textBuffer(std::size_t size)
{
    buffer.resize(size);
    return buffer.data();
}

void pushText()
{
    stack.push_back(std::exchange(buffer, {}));
}

void pushArray(std::size_t items)
{
    stack.push_back(JsonNode::array(popValues(items)));
}

/// Each member was pushed as its key and then its value.
void pushObject(std::size_t count)
{
    std::vector<JsonNode> values = popValues(2 * count);
    std::vector<JsonNode::Member> members;
    for (std::size_t i = 0; i < values.size(); i += 2)
        members.push_back({std::string(values[i].asText().value_or("")), std::move(values[i + 1])});
    stack.push_back(JsonNode::object(std::move(members)));
}
}

} // namespace sw
