// One piece of work, done by our code and by its peers on the same seeded scene.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace sw {

struct Contest {
    struct Entrant {
        std::string name;
        /// One round. It returns something that it found, so that the work cannot be optimised away.
        std::function<std::size_t()> run;
    };

    std::string name;
    Entrant ours;
    std::vector<Entrant> peers;
    /// How the two sides differ where they should not; empty if they agree.
    std::string disagreement;
};

using Contests = std::vector<Contest>;

void addPairContests(Contests &contests);
void addStepContests(Contests &contests);
void addFormulaContests(Contests &contests);
void addDrawingContests(Contests &contests);

} // namespace sw
