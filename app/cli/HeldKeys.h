#pragma once

#include "app/cli/Call.h"
#include "engine/arcade/Step.h"
#include "engine/dangerous/Voyage.h"

#include <limits>

namespace sw {

/// The keys of `--hold`, such as `right@0-30,fire`.
class HeldKeys
{
public:
    HeldKeys(const Call &call, const QStringList &known);

    /// Both overloads add the held keys to the coming tick's input, which may already hold a pilot's moves. Up and
    /// thrust are the same key.
    void addTo(Input &input, const World &world, const LevelConfig &config) const;
    void addTo(SpaceInput &input, std::int64_t tick) const;

private:
    struct Hold {
        QString key;
        std::int64_t from = 0;
        std::int64_t until = std::numeric_limits<std::int64_t>::max(); ///< The first tick in which the key is up again.
    };

    bool isDown(const char *key, std::int64_t tick) const;
    /// Whether one of the key's ranges starts in this tick, even if another of its ranges has only just ended.
    bool isPressed(const char *key, std::int64_t tick) const;
    double axis(const char *less, const char *more, std::int64_t tick, double otherwise) const;

    std::vector<Hold> m_holds;
};

} // namespace sw
