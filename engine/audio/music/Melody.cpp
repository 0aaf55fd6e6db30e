#include "engine/audio/music/Melody.h"

#include "engine/audio/music/Phrase.h"

namespace sw::music {
namespace {

// Contours, as `PhrasePlan` takes them. The theme peaks just before its cadence, and the bridge lies higher still.
constexpr Pool motifContours = "042 024 420 253 454 402 204 474 742";
constexpr Pool answerContours = "351 464 531 254 641";
constexpr Pool cadenceContours = "740 530 630 457";
constexpr Pool bridgeContours = "575 754 468 864";
constexpr Pool climaxContours = "797 698 986";
constexpr Pool returnContours = "864 751 641";

constexpr Pool halfCadenceRhythms = "x-----------.... x---x-------.... x-x-x-------....";
constexpr std::string_view fullCadenceRhythm = "x-----------....";

/// Writes one phrase after another. The notes hold degrees of the scale until `finish` turns them into pitches.
class MelodyWriter
{
public:
    MelodyWriter(const Harmony &harmony, Random &random) : m_harmony(harmony), m_random(random) {}

    Notes invent(std::string_view head, std::string_view tail, Pool contours, Ending ending, const Notes &model = {})
    {
        PhrasePlan plan{m_harmony.notesOf(head, m_bar), pickFrom(contours, m_random), ending, {}, model};
        for (const Note &note : m_harmony.notesOf(tail, m_bar + 1))
            plan.rhythm.push_back(note);
        if (!m_notes.empty())
            plan.degreeBefore = m_notes.back().pitch;
        Notes phrase = shapePhrase(plan, m_harmony, m_random);
        repeat(phrase);
        return phrase;
    }

    /// Appends a phrase. The chords of the next two bars must be those that the phrase was made for.
    void repeat(const Notes &phrase)
    {
        const int shift = (m_bar - phrase.front().step / stepsPerBar) * stepsPerBar;
        for (Note note : phrase) {
            note.step += shift;
            m_notes.push_back(note);
        }
        m_bar += barsPerPhrase;
    }

    Notes finish()
    {
        for (Note &note : m_notes)
            note.pitch = m_harmony.pitchOf(note.pitch);
        return m_notes;
    }

private:
    const Harmony &m_harmony;
    Random &m_random;
    Notes m_notes;
    int m_bar = 0;
};

} // namespace

Notes composeMelody(const Harmony &harmony, const MelodyRhythms &rhythms, Random &random)
{
    const std::string_view head = pickFrom(rhythms.heads, random);
    const std::string_view tail = pickFrom(rhythms.tails, random);
    const std::string_view otherHead = pickAnother(rhythms.heads, head, random);
    const std::string_view bridgeHead = pickAnother(rhythms.heads, head, random);
    const std::string_view bridgeTail = pickAnother(rhythms.tails, tail, random);
    const std::string_view halfCadence = pickFrom(halfCadenceRhythms, random);
    MelodyWriter writer(harmony, random);

    // The theme: a motif, a similar answer that ends away from the tonic, the motif again, and a cadence.
    const Notes motif = writer.invent(head, tail, motifContours, Ending::Free);
    const Notes answer = writer.invent(head, halfCadence, answerContours, Ending::Open, motif);
    writer.repeat(motif);
    const Notes cadence = writer.invent(otherHead, fullCadenceRhythm, cadenceContours, Ending::Closed);

    // The theme with a new answer.
    writer.repeat(motif);
    writer.invent(otherHead, halfCadence, answerContours, Ending::Open);
    writer.repeat(motif);
    writer.repeat(cadence);

    // The bridge plays a new motif over three pairs of chords, and then descends to lead back to the theme.
    const Notes second = writer.invent(bridgeHead, bridgeTail, bridgeContours, Ending::Free);
    writer.invent(bridgeHead, bridgeTail, bridgeContours, Ending::Free, second);
    writer.invent(bridgeHead, bridgeTail, climaxContours, Ending::Free, second);
    writer.invent(head, halfCadence, returnContours, Ending::Open);

    // The theme as it was at first.
    writer.repeat(motif);
    writer.repeat(answer);
    writer.repeat(motif);
    writer.repeat(cadence);
    return writer.finish();
}

} // namespace sw::music
