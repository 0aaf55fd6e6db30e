#include "engine/player/asteroids/Records.h"

#include "engine/content/ValueText.h"
#include "engine/json/ProjectWriter.h"

namespace sw {
namespace {

constexpr auto lastInitials = "game/initials";

std::string idOf(const Storage &storage, const std::string &name, int players)
{
    return storage.digest(players > 1 ? name + "\ntwo players" : name);
}

} // namespace

LevelResult LevelResult::improvedBy(const LevelResult &other) const
{
    return {ticks && other.ticks ? std::min(ticks, other.ticks) : std::max(ticks, other.ticks),
            std::max(accuracy, other.accuracy)};
}

Records::Records(Storage &storage, std::string_view source, int players)
    : m_storage(&storage), m_id(idOf(storage, std::string(source), players))
{
    load();
}

Records::Records(Storage &storage, const Project &project, int players)
    : m_storage(&storage), m_id(fingerprintOf(storage, project, players))
{
    load();
    gather(m_id);
}

Records Records::withId(Storage &storage, std::string id)
{
    Records records(storage);
    records.m_id = std::move(id);
    records.load();
    return records;
}

std::vector<Records> Records::all(Storage &storage)
{
    std::vector<Records> all;
    for (const std::string &id : storage.groupsIn("records"))
        all.push_back(withId(storage, id));
    return all;
}

std::string Records::fingerprintOf(const Storage &storage, Project project, int players)
{
    // A replay holds its project in spelt-out form. Both forms are the same game, so they need the same fingerprint.
    spellOut(project);
    return idOf(storage, writeProject(project), players);
}

bool Records::isEmpty() const
{
    return m_scores.empty() && m_reached.empty() && m_storage->groupsIn(keyOf("best")).empty();
}

std::string Records::scoreKey(std::size_t place, const char *field) const
{
    return keyOf("scores/" + std::to_string(place + 1) + '/' + field);
}

LevelResult Records::resultAt(const std::string &digest) const
{
    const auto number = [&](const char *field) {
        const auto value = parseUnsigned(m_storage->text(keyOf("best/" + digest + '/' + field)), 10);
        return value && *value <= INT32_MAX ? std::optional(static_cast<int>(*value)) : std::nullopt;
    };
    return {number("ticks"), number("accuracy")};
}

LevelResult Records::bestOf(const std::string &level) const
{
    return resultAt(m_storage->digest(level));
}

std::size_t Records::placeFor(std::int64_t score) const
{
    return std::ranges::count_if(m_scores, [score](const HighScore &entry) { return entry.score >= score; });
}

bool Records::lists(const std::string &replay) const
{
    return std::ranges::count(m_scores, replay, &HighScore::replay) > 0;
}

void Records::load()
{
    const auto number = [this](const std::string &key) { return parseUnsigned(m_storage->text(key), 10).value_or(0); };
    m_reached = m_storage->read(keyOf("reached"));
    m_scores.resize(static_cast<std::size_t>(std::min<std::uint64_t>(number(keyOf("scores/size")), tableSize)));
    for (std::size_t i = 0; i < m_scores.size(); ++i) {
        m_scores[i] = {m_storage->text(scoreKey(i, "initials")),
                       static_cast<std::int64_t>(number(scoreKey(i, "score"))), m_storage->text(scoreKey(i, "replay"))};
    }
}

/// Scores beyond the table are dropped, and so are their replays unless another table lists them.
void Records::save()
{
    const std::vector<HighScore> dropped(m_scores.begin() + std::min(m_scores.size(), tableSize), m_scores.end());
    m_scores.resize(m_scores.size() - dropped.size());
    for (std::size_t i = 0; i < m_scores.size(); ++i) {
        m_storage->write(scoreKey(i, "initials"), {m_scores[i].initials});
        m_storage->write(scoreKey(i, "score"), {std::to_string(m_scores[i].score)});
        m_storage->write(scoreKey(i, "replay"), {m_scores[i].replay});
    }
    m_storage->write(keyOf("scores/size"), {std::to_string(m_scores.size())});
    for (const HighScore &entry : dropped) {
        if (std::ranges::none_of(all(*m_storage), [&entry](const Records &each) { return each.lists(entry.replay); }))
            m_storage->removeReplay(entry.replay);
    }
}

// Every change reloads the records first, because another window may have written to them.

std::optional<std::size_t> Records::enter(std::int64_t score, std::string_view replay)
{
    load();
    const std::size_t place = placeFor(score);
    if (score <= 0 || place >= tableSize)
        return {};
    m_scores.insert(m_scores.begin() + place,
                    {m_storage->text(lastInitials, "AAA"), score, m_storage->addReplay(replay)});
    save();
    return place;
}

void Records::improveResultAt(const std::string &digest, const LevelResult &result)
{
    const LevelResult best = resultAt(digest).improvedBy(result);
    for (const auto &[field, value] : {std::pair("ticks", best.ticks), {"accuracy", best.accuracy}}) {
        if (value)
            m_storage->write(keyOf("best/" + digest + '/' + field), {std::to_string(*value)});
    }
}

void Records::enter(const std::string &level, const LevelResult &result)
{
    improveResultAt(m_storage->digest(level), result);
}

void Records::setInitials(const std::string &replay, const std::string &initials)
{
    load();
    if (const auto entry = std::ranges::find(m_scores, replay, &HighScore::replay); entry != m_scores.end()) {
        entry->initials = initials;
        save();
    }
}

void Records::sign(std::size_t place, const std::string &initials)
{
    const std::string replay = m_scores[place].replay;
    setInitials(replay, initials);
    // The project may have been saved under another name while the initials were being entered.
    for (Records &each : all(*m_storage)) {
        if (each.lists(replay))
            each.setInitials(replay, initials);
    }
    m_storage->write(lastInitials, {initials});
}

void Records::reach(const std::string &level)
{
    load();
    if (hasReached(level))
        return;
    m_reached.push_back(level);
    m_storage->write(keyOf("reached"), m_reached);
}

void Records::absorb(const Records &other)
{
    for (const std::string &level : other.m_reached)
        reach(level);
    for (const std::string &digest : m_storage->groupsIn(other.keyOf("best")))
        improveResultAt(digest, other.resultAt(digest));

    load();
    const std::size_t before = m_scores.size();
    for (const HighScore &entry : other.m_scores) {
        if (const std::size_t place = placeFor(entry.score); place < tableSize && !lists(entry.replay))
            m_scores.insert(m_scores.begin() + place, entry);
    }
    if (m_scores.size() != before)
        save();
}

void Records::gather(const std::string &fingerprint)
{
    for (const std::string &id : m_storage->groupsIn("records")) {
        if (id != m_id && (id == fingerprint || m_storage->text("records/" + id + "/fingerprint") == fingerprint))
            absorb(withId(*m_storage, id));
    }
}

} // namespace sw
