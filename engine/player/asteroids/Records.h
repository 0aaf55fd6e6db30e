// A project's top ten, the levels reached in it and their best results, kept between runs.
#pragma once

#include "engine/player/Shell.h"

namespace sw {

struct HighScore {
    std::string initials;
    std::int64_t score = 0;
    std::string replay; ///< The replay's name in the storage.
};

/// The time and accuracy with which a level was won, or the best time and the best accuracy so far.
struct LevelResult {
    std::optional<int> ticks;
    std::optional<int> accuracy; ///< The percentage of shots that hit. None if no shot hit.

    LevelResult improvedBy(const LevelResult &other) const;
};

class Records
{
public:
    static constexpr std::size_t tableSize = 10;

    /// The records of a project file or a preset. Two-player games have separate records, for the sum of both scores.
    Records(Storage &storage, std::string_view source, int players = 1);
    /// The records of a project that is not saved in any file. They absorb all other records of an identical project.
    Records(Storage &storage, const Project &project, int players);
    static Records withId(Storage &storage, std::string id);
    static std::vector<Records> all(Storage &storage);

    /// A hash that identifies one version of a project. It is valid only within one release of Starwright, because each
    /// release writes projects differently.
    static std::string fingerprintOf(const Storage &storage, Project project, int players);

    const std::string &id() const { return m_id; }
    bool isEmpty() const;
    /// The fingerprint of the project that these records were last known to belong to. Empty if none was stored.
    std::string fingerprint() const { return m_storage->text(keyOf("fingerprint")); }
    void setFingerprint(const std::string &fingerprint) { m_storage->write(keyOf("fingerprint"), {fingerprint}); }
    /// Copies the scores, levels and results that these records lack from `other`, which keeps them too.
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
    /// The place that a score would take, counted from 0. It may lie beyond the end of the table.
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
