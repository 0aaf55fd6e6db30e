// Plays the games that Balance asks for at each value, and keeps account of what they cost.
#pragma once

#include "engine/playtest/Balance.h"

namespace sw {

class BalanceSampler
{
public:
    /// The arguments must outlive the sampler.
    BalanceSampler(const Project &project, const Parameter &parameter, const BalanceTarget &target,
                   const BalanceHost &host)
        : m_project(project), m_parameter(parameter), m_target(target), m_host(host)
    {
    }

    /// Adds games at one value to `reports`, with the seeds that follow theirs, until it holds `games` of them. It
    /// stops sooner if the first hundred show that the target is missed.
    BalanceSample sample(double value, int games, std::uint64_t firstSeed, std::vector<GameReport> &reports);
    BalanceSample sample(double value, int games, std::uint64_t firstSeed = 1);
    /// Plays as `sample` does, but does not report a sample to the host.
    void play(double value, int games, std::uint64_t firstSeed, std::vector<GameReport> &reports);

    /// At a value that makes the game impossible, every game would last until the time cap. So once the present value
    /// has shown how long a win takes, a game is given a few times that.
    void shortenTheTimeCap(std::span<const GameReport> reports);

    /// How many games a share of the allowance pays for, from `fewest` to `wanted`, going by the games so far.
    int affordable(double share, int fewest, int wanted) const;
    double shareSpent() const { return m_spent / m_target.allowance; }

    /// Whether a sample is within the target's tolerance, or misses it by no more than its own standard error.
    bool mayMeetTheTarget(const BalanceSample &sample) const;

    Range searched() const { return m_searched; }
    bool isCancelled() const { return m_isCancelled; }

private:
    std::vector<GameReport> run(const ProjectPointer &project, const std::vector<Trial> &trials);
    void finishGamesThatWereCutShort(const ProjectPointer &project, std::vector<GameReport> &reports);
    BalanceSample sampleOf(double value, std::span<const GameReport> reports) const;

    const Project &m_project;
    const Parameter &m_parameter;
    const BalanceTarget &m_target;
    const BalanceHost &m_host;
    Range m_searched{m_parameter.value, m_parameter.value};
    int m_seconds = Trial::usualSeconds; ///< The time cap, where the target is a share of wins.
    int m_played = 0;
    double m_spent = 0; ///< In the units of the allowance.
    bool m_isCancelled = false;
};

} // namespace sw
