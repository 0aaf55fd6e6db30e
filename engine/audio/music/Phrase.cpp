#include "engine/audio/music/Phrase.h"

#include <cstdlib>

namespace sw::music {
namespace {

constexpr int stepsPerPhrase = barsPerPhrase * stepsPerBar;

// The melody's range in degrees, from the fourth below the tonic to the tenth above it.
constexpr int lowestDegree = -3;
constexpr std::size_t compass = 13;

/// More than all the other costs of a phrase together.
constexpr int forbidden = 10'000;
/// The largest random cost that is added to a note. This randomness makes two seeds give different melodies.
constexpr int mostWhim = 7;
constexpr int tritone = 6; ///< Semitones.
constexpr int leap = 3; ///< Degrees: a fourth or more.

int degreeAt(std::size_t index)
{
    return lowestDegree + static_cast<int>(index);
}

class Costs
{
public:
    Costs(const PhrasePlan &plan, const Harmony &harmony) : m_plan(plan), m_notes(plan.rhythm), m_harmony(harmony) {}

    /// The cost of giving note `i` this degree, regardless of its neighbours.
    int ofNote(std::size_t i, int degree) const
    {
        const Note &note = m_notes[i];
        const bool isLast = i + 1 == m_notes.size();
        const bool isStressed = note.step % (2 * stepsPerBeat) == 0 || note.length > stepsPerBeat;
        const bool isExposed = i == 0 || isLast || m_notes[i + 1].step > note.end();
        if ((isStressed || isExposed) && !m_harmony.isInChord(degree, note.step))
            return forbidden;
        const bool isTheTonic = degree % degreesPerOctave == 0;
        if (isLast && m_plan.ending == (isTheTonic ? Ending::Open : Ending::Closed))
            return forbidden;

        int cost = 2 * std::abs(degree - aimAt(note.step));
        if (i == 0 && m_plan.degreeBefore)
            cost += 3 * std::max(std::abs(degree - *m_plan.degreeBefore) - 2, 0);
        // At the start of a bar the bass plays the chord's root, and the third sounds fullest over it.
        if (note.step % stepsPerBar == 0 && m_harmony.aboveRoot(degree, note.step) != 2)
            cost += 2;
        return cost;
    }

    /// The cost of the interval from the previous note, at degree `from`, to note `i`, at degree `to`.
    int ofMove(std::size_t i, int from, int to) const
    {
        constexpr std::array bySize{6, 0, 2, 5, 7, 10};
        const int size = std::abs(to - from);
        if (size >= std::ssize(bySize) || std::abs(m_harmony.pitchOf(to) - m_harmony.pitchOf(from)) == tritone)
            return forbidden;
        // A note outside the chord is reached by a step, and left by one.
        const Note &before = m_notes[i - 1];
        if (size != 1 && !(m_harmony.isInChord(from, before.step) && m_harmony.isInChord(to, m_notes[i].step)))
            return forbidden;

        int cost = bySize[static_cast<std::size_t>(size)];
        if (before.length == 1 && size > 1)
            cost += 8;
        if (i + 1 == m_notes.size() && m_plan.ending != Ending::Free && size != 1)
            cost += m_plan.ending == Ending::Closed ? 60 : 8;
        const Notes &model = m_plan.model;
        if (i < model.size() && model[i].step % stepsPerPhrase == m_notes[i].step % stepsPerPhrase) {
            const int modelsMove = model[i].pitch - model[i - 1].pitch;
            if (to - from != modelsMove)
                cost += (to - from) * modelsMove > 0 ? 5 : 10;
        }
        return cost;
    }

    /// The cost of two intervals in a row. Each is a signed number of degrees.
    static int ofTurn(int first, int second)
    {
        // After a leap, the melody should turn back by a smaller interval.
        if (std::abs(first) >= leap && (first * second >= 0 || std::abs(second) >= leap))
            return 12;
        // The melody should neither stay on one note nor swing between two.
        if (first + second == 0)
            return first == 0 ? 12 : 4;
        return 0;
    }

private:
    /// The degree that the contour asks for at a step. The contour ends at the phrase's last note.
    int aimAt(int step) const
    {
        const int span = m_notes.back().step - m_notes.front().step;
        const int along = 2 * (step - m_notes.front().step);
        const std::size_t half = along < span ? 0 : 1;
        const int from = m_plan.contour[half] - '0';
        const int to = m_plan.contour[half + 1] - '0';
        return from + (to - from) * (along < span ? along : along - span) / span;
    }

    const PhrasePlan &m_plan;
    const Notes &m_notes;
    const Harmony &m_harmony;
};

/// The cheapest sequence of notes that ends in two given degrees.
struct Line {
    int cost = 0;
    std::size_t thirdLast = 0;
};

/// Indexed by the second last degree, and then by the last.
using Lines = std::array<std::array<Line, compass>, compass>;

Line cheapestLeadingTo(const Lines &shorter, std::size_t from, std::size_t to, bool hasATurn)
{
    Line best{INT32_MAX};
    for (std::size_t third = 0; third < compass; ++third) {
        const int turn = Costs::ofTurn(degreeAt(from) - degreeAt(third), degreeAt(to) - degreeAt(from));
        const int cost = shorter[third][from].cost + (hasATurn ? turn : 0);
        if (cost < best.cost)
            best = {cost, third};
    }
    return best;
}

} // namespace

// The Viterbi algorithm. A cost looks at three notes at most, so only the best line to each pair of degrees is kept.
Notes shapePhrase(const PhrasePlan &plan, const Harmony &harmony, Random &random)
{
    const Costs costs(plan, harmony);
    Notes notes = plan.rhythm;
    std::vector<Lines> lines(notes.size());
    for (std::size_t i = 0; i < notes.size(); ++i) {
        for (std::size_t to = 0; to < compass; ++to) {
            const int own = costs.ofNote(i, degreeAt(to)) + random.integer(0, mostWhim);
            for (std::size_t from = 0; from < compass; ++from) {
                Line &line = lines[i][from][to];
                if (i > 0) {
                    line = cheapestLeadingTo(lines[i - 1], from, to, i > 1);
                    line.cost += costs.ofMove(i, degreeAt(from), degreeAt(to));
                }
                line.cost += own;
            }
        }
    }

    std::size_t from = 0;
    std::size_t to = 0;
    for (std::size_t pair = 0; pair < compass * compass; ++pair) {
        if (lines.back()[pair / compass][pair % compass].cost < lines.back()[from][to].cost) {
            from = pair / compass;
            to = pair % compass;
        }
    }
    for (std::size_t i = notes.size(); i-- > 0;) {
        notes[i].pitch = degreeAt(to);
        const std::size_t third = lines[i][from][to].thirdLast;
        to = from;
        from = third;
    }
    return notes;
}

} // namespace sw::music
