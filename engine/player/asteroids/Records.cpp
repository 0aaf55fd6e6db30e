#include "engine/player/asteroids/Records.h"

#include "engine/content/ValueText.h"

namespace sw {
namespace {

constexpr auto lastInitials = "game/initials";

} // namespace

LevelResult LevelResult::improvedBy(const LevelResult &other) const
{
    return {ticks && other.ticks ? std::min(ticks, other.ticks) : std::max(ticks, other.ticks),
            std::max(accuracy, other.accuracy)};
}

Records::Records(Storage &storage, std::string_view project)
    : m_storage(&storage), m_prefix("records/" + storage.digest(project) + '/')
{
    load();
}

std::string Records::scoreKey(std::size_t place, const char *field) const
{
    return m_prefix + "scores/" + std::to_string(place + 1) + '/' + field;
}

std::string Records::resultKey(const std::string &level, const char *field) const
{
    return m_prefix + "best/" + m_storage->digest(level) + '/' + field;
}

LevelResult Records::bestOf(const std::string &level) const
{
    const auto number = [&](const char *field) {
        const auto value = parseUnsigned(m_storage->text(resultKey(level, field)), 10);
        return value && *value <= INT32_MAX ? std::optional(static_cast<int>(*value)) : std::nullopt;
    };
    return {number("ticks"), number("accuracy")};
}

void Records::load()
{
    const auto number = [this](const std::string &key) { return parseUnsigned(m_storage->text(key), 10).value_or(0); };
    m_reached = m_storage->read(m_prefix + "reached");
    m_scores.resize(static_cast<std::size_t>(std::min<std::uint64_t>(number(m_prefix + "scores/size"), tableSize)));
    for (std::size_t i = 0; i < m_scores.size(); ++i) {
        m_scores[i] = {m_storage->text(scoreKey(i, "initials")),
                       static_cast<std::int64_t>(number(scoreKey(i, "score"))), m_storage->text(scoreKey(i, "replay"))};
    }
}

void Records::save() const
{
    for (std::size_t i = 0; i < m_scores.size(); ++i) {
        m_storage->write(scoreKey(i, "initials"), {m_scores[i].initials});
        m_storage->write(scoreKey(i, "score"), {std::to_string(m_scores[i].score)});
        m_storage->write(scoreKey(i, "replay"), {m_scores[i].replay});
    }
    m_storage->write(m_prefix + "scores/size", {std::to_string(m_scores.size())});
}

// Each change reads first, since another window may have written in the meantime.

std::optional<std::size_t> Records::enter(std::int64_t score, std::string_view replay)
{
    load();
    const std::size_t place =
        std::ranges::count_if(m_scores, [score](const HighScore &entry) { return entry.score >= score; });
    if (score <= 0 || place >= tableSize)
        return {};
    m_scores.insert(m_scores.begin() + place,
                    {m_storage->text(lastInitials, "AAA"), score, m_storage->addReplay(replay)});
    if (m_scores.size() > tableSize) {
        m_storage->removeReplay(m_scores.back().replay);
        m_scores.pop_back();
    }
    save();
    return place;
}

void Records::enter(const std::string &level, const LevelResult &result)
{
    const LevelResult best = bestOf(level).improvedBy(result);
    for (const auto &[field, value] : {std::pair("ticks", best.ticks), {"accuracy", best.accuracy}}) {
        if (value)
            m_storage->write(resultKey(level, field), {std::to_string(*value)});
    }
}

void Records::sign(std::size_t place, const std::string &initials)
{
    const std::string replay = m_scores[place].replay;
    load();
    if (const auto entry = std::ranges::find(m_scores, replay, &HighScore::replay); entry != m_scores.end())
        entry->initials = initials;
    m_storage->write(lastInitials, {initials});
    save();
}

void Records::reach(const std::string &level)
{
    load();
    if (hasReached(level))
        return;
    m_reached.push_back(level);
    m_storage->write(m_prefix + "reached", m_reached);
}

} // namespace sw
