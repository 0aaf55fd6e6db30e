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

    /// Those of a path or a preset. Two players have their own, for the sum of their scores.
    Records(Storage &storage, std::string_view source, int players = 1);
    /// Those of a project that is in no file. They take in what has been achieved with the same project elsewhere.
    Records(Storage &storage, const Project &project, int players);
    static Records withId(Storage &storage, std::string id);
    static std::vector<Records> all(Storage &storage);

    /// Tells one version of a project from another, but only within one release, since each writes it differently.
    static std::string fingerprintOf(const Storage &storage, Project project, int players);

    const std::string &id() const { return m_id; }
    bool isEmpty() const;
    /// Of the project that they were last known to belong to. Empty if that was never noted.
    std::string fingerprint() const { return m_storage->text(keyOf("fingerprint")); }
    void setFingerprint(const std::string &fingerprint) { m_storage->write(keyOf("fingerprint"), {fingerprint}); }
    /// Takes in the scores, levels and results that it lacks. The other records keep them too.
    void absorb(const Records &other);
    /// Absorbs all records that belong to a project with this fingerprint.
    void gather(const std::string &fingerprint);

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
    explicit Records(Storage &storage) : m_storage(&storage) {}

    std::string keyOf(const std::string &name) const { return "records/" + m_id + '/' + name; }
    /// A level's results are stored under the digest of its name.
    LevelResult resultAt(const std::string &digest) const;
    void improveResultAt(const std::string &digest, const LevelResult &result);
    /// Returns the place, which may lie beyond the table.
    std::size_t placeFor(std::int64_t score) const;
    bool lists(const std::string &replay) const;
    void setInitials(const std::string &replay, const std::string &initials);
    std::string scoreKey(std::size_t place, const char *field) const;
    void load();
    void save();

    Storage *m_storage;
    std::string m_id;
    std::vector<HighScore> m_scores;
    Storage::Texts m_reached;
};

} // namespace sw
