#include "engine/audio/music/Composer.h"

#include "engine/audio/music/Melody.h"

namespace sw::music {
namespace {

constexpr int lowestBassRoot = 36; ///< Two octaves below middle C.

/// Moves `pitch` by whole octaves into the octave that begins at `lowest`. `pitch` must not be below `lowest`.
int inOctaveFrom(int lowest, int pitch)
{
    return lowest + (pitch - lowest) % semitonesPerOctave;
}

/// Two different patterns, A and B, picked from a pool. `form` has one letter for each section of the tune, which says
/// which pattern that section uses.
class Patterns
{
public:
    Patterns(Pool pool, std::string_view form, Random &random)
        : m_form(form), m_a(pickFrom(pool, random)), m_b(pickAnother(pool, m_a, random))
    {
    }

    std::string_view in(int bar) const
    {
        return m_form[static_cast<std::size_t>(bar / barsPerSection)] == 'A' ? m_a : m_b;
    }

private:
    std::string_view m_form;
    std::string_view m_a;
    std::string_view m_b;
};

bool endsASection(int bar)
{
    return bar % barsPerSection == barsPerSection - 1;
}

Notes composeBass(const Harmony &harmony, const Style &style, Random &random)
{
    const Patterns patterns(style.bass, "AABA", random);
    const int approach = random.integer(0, 1) == 0 ? -1 : 1;
    Notes notes;
    for (int bar = 0; bar < barsPerTune; ++bar) {
        const int nextBar = (bar + 1) * stepsPerBar;
        for (Note note : harmony.notesOf(patterns.in(bar), bar)) {
            int root = harmony.rootAt(note.step);
            int interval = note.pitch - '1';
            if (bar % 4 == 3 && note.end() == nextBar && note.length <= stepsPerBeat / 2) {
                // Every fourth bar, a short last note steps into the next chord.
                root = harmony.rootAt(nextBar);
                interval = approach;
            } else if (!notes.empty() && root != harmony.rootAt(notes.back().step)) {
                // A new chord begins on its root, also in the middle of a bar.
                interval = 0;
            }
            const int rootPitch = harmony.pitchOf(root);
            note.pitch = inOctaveFrom(lowestBassRoot, rootPitch) + harmony.pitchOf(root + interval) - rootPitch;
            notes.push_back(note);
        }
    }
    return notes;
}

/// Every chord is played within the same octave, so each of its notes moves as little as it can to the next chord's.
Notes composeChords(const Harmony &harmony, const Style &style, Random &random)
{
    constexpr int notesPerChord = 3;
    // The last section keeps the bridge's pattern. Otherwise it would sound just like the first section, which follows
    // it when the tune loops.
    const Patterns patterns(style.chords, "AABB", random);
    const int lowestDegree = random.integer(-8, -5);
    Notes notes;
    for (int bar = 0; bar < barsPerTune; ++bar) {
        for (Note note : harmony.notesOf(patterns.in(bar), bar)) {
            const bool isWhole = note.pitch == 'x';
            const int first = isWhole ? 0 : note.pitch - '1';
            const int last = isWhole ? notesPerChord - 1 : first;
            // A whole chord is softened, because three notes at once are louder than one.
            note.loudness = isWhole ? note.loudness * 3 / 5 : note.loudness;
            for (int degree = lowestDegree, index = 0; index <= last; ++degree) {
                if (!harmony.isInChord(degree, note.step))
                    continue;
                note.pitch = harmony.pitchOf(degree);
                if (index >= first)
                    notes.push_back(note);
                ++index;
            }
        }
    }
    return notes;
}

void addStroke(Notes &notes, int step, char symbol)
{
    constexpr std::string_view symbols = "kKsShH"; // In the order of `Drum`.
    if (const std::size_t index = symbols.find(symbol); index != symbols.npos)
        notes.push_back({step, 1, static_cast<int>(index / 2), index % 2 == 0 ? 60 : 100});
}

Notes composeDrums(const Style &style, Random &random)
{
    const Patterns beats(style.beats, "AABA", random);
    const Patterns hats(style.hats, "ABBA", random);
    const Patterns fills(style.fills, "ABAB", random);
    Notes notes;
    for (int bar = 0; bar < barsPerTune; ++bar) {
        const int start = bar * stepsPerBar;
        if (bar % barsPerSection == 0)
            notes.push_back({start, stepsPerBeat, static_cast<int>(Drum::Cymbal)});
        for (std::size_t i = 0; i < stepsPerBar; ++i) {
            const int step = start + static_cast<int>(i);
            addStroke(notes, step, (endsASection(bar) ? fills : beats).in(bar)[i]);
            // The hi-hat is silent in the second half of a section's last bar, to make room for the fill.
            if (!endsASection(bar) || i < stepsPerBar / 2)
                addStroke(notes, step, hats.in(bar)[i]);
        }
    }
    return notes;
}

} // namespace

Notes compose(Mood mood, int seed, TuneVoice voice, int take)
{
    const Style &style = styleTable[static_cast<std::size_t>(mood)];
    Random shared(static_cast<std::uint64_t>(seed) << 8 | static_cast<std::uint64_t>(mood));
    const Harmony harmony(style.mode, shared);
    Random own(shared.next() + (static_cast<std::uint64_t>(take) << 8 | static_cast<std::uint64_t>(voice)));
    switch (voice) {
    case TuneVoice::Melody:
        return composeMelody(harmony, style.melody, own);
    case TuneVoice::Chords:
        return composeChords(harmony, style, own);
    case TuneVoice::Bass:
        return composeBass(harmony, style, own);
    case TuneVoice::Drums:
        break;
    }
    return composeDrums(style, own);
}

} // namespace sw::music
