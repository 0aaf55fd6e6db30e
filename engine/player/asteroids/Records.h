// A project's top ten, the levels reached in it and their best results, kept between runs.
#pragma once

#include "engine/player/Shell.h"

namespace sw {

struct HighScore {
    std::string initials;
    std::int64_t score = 0;
    std::string replay; ///< Its name in the storage.
};

/// How a level was won, or the best of each figure so far.
struct LevelResult {
    std::optional<int> ticks;
    std::optional<int> accuracy; ///< The percentage of shots that hit. None without a shot.

    LevelResult improvedBy(const LevelResult &other) const;
};

class Records
{
public:
    static constexpr std::size_t tableSize = 10;

    /// `project` is any text that tells one project from another.
    Records(Storage &storage, std::string_view project);

    /// Best first.
    const std::vector<HighScore> &scores() const { return m_scores; }

    /// Enters a score under the initials used last, and returns its place if it made the table.
    std::optional<std::size_t> enter(std::int64_t score, std::string_view replay = {});
    void sign(std::size_t place, const std::string &initials);

    bool hasReached(const std::string &level) const { return std::ranges::count(m_reached, level) > 0; }
    void reach(const std::string &level);

    LevelResult bestOf(const std::string &level) const;
    void enter(const std::string &level, const LevelResult &result);

private:
    std::string resultKey(const std::string &level, const char *field) const;
    std::string scoreKey(std::size_t place, const char *field) const;
    void load();
    void save() const;

    Storage *m_storage;
    std::string m_prefix;
    std::vector<HighScore> m_scores;
    Storage::Texts m_reached;
};

} // namespace sw
