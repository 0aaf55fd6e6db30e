// What a pilot has found out about the level that it is in. Finding out costs as much as a few seconds of the game, so
// it is repeated less and less often while it shows nothing new.
#pragma once

#include "engine/playtest/pilot/Navigator.h"

namespace sw {

class Knowledge
{
public:
    /// How the pilot has been getting on.
    struct News {
        bool hasGained = false; ///< Since the last glance.
        bool isStuck = false;
    };

    explicit Knowledge(bool takesHints) : m_takesHints(takesHints) {}

    /// Call it at every glance. Returns whether the motives were worked out anew.
    bool update(const Scene &scene, Navigator &navigator, Simulator &simulator, News news);

    const Handling &handling() const { return m_handling; }
    const Motives &motives() const { return m_motives; }
    /// Whether harm may come with nothing drawing near the ship, as when a ball is missed.
    bool fearsTheUnseen() const;

private:
    /// Something that is done at ever longer intervals.
    struct Routine {
        bool isDue(std::int64_t tick) const { return tick >= last + interval; }
        void noteDone(std::int64_t tick, int longest);
        void hurry(int ticks) { interval = std::min(interval, ticks); }

        std::int64_t last = INT32_MIN;
        int interval = 0;
    };

    void learnTheControls(const Scene &scene, Simulator &simulator);
    bool meetsANewKind(const Scene &scene);

    bool m_takesHints;
    Handling m_handling;
    Motives m_found; ///< The motives that experiments have found.
    Motives m_motives;
    bool m_leansOnExperiments = true; ///< The hints alone would not have led to the target.
    Routine m_lessons;
    Routine m_experiments;
    std::int64_t m_surveyed = INT32_MIN; ///< The tick of the last survey.
    std::vector<bool> m_kindsMet;
    BodyId m_lastBody = BodyId::None; ///< The youngest body that the pilot knew of when it last had no target.

    // When one of these changes, the controls may have changed too.
    const Project *m_project = nullptr;
    std::size_t m_settingsSet = 0;
    std::vector<NameCode> m_statesSeen;
};

} // namespace sw
