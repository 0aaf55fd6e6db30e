#include "engine/audio/music/Composer.h"

#include "engine/content/NameCode.h"
#include "tests/support/Test.h"

#include <set>

namespace sw::music {
namespace {

struct Composition {
    Composition(Mood mood, int seed, int take)
        : mood(mood),
          melody(compose(mood, seed, TuneVoice::Melody, take)),
          chords(compose(mood, seed, TuneVoice::Chords, take)),
          bass(compose(mood, seed, TuneVoice::Bass, take)),
          drums(compose(mood, seed, TuneVoice::Drums, take)),
          name(QString("mood %1, seed %2, take %3").arg(static_cast<int>(mood)).arg(seed).arg(take).toUtf8())
    {
    }

    /// The melody ends on the tonic.
    int tonic() const { return melody.back().pitch % 12; }
    int aboveTonic(const Note &note) const { return (note.pitch + 12 - tonic()) % 12; }

    Mood mood;
    Notes melody, chords, bass, drums;
    QByteArray name;
};

const std::vector<Composition> &samples()
{
    static const auto all = [] {
        std::vector<Composition> made;
        for (std::size_t mood = 0; mood < moodChoices.size(); ++mood) {
            for (int seed = 0; seed < 25; ++seed)
                made.emplace_back(static_cast<Mood>(mood), seed * seed * seed * 71, seed % 3);
        }
        return made;
    }();
    return all;
}

/// The notes in some bars, with their steps counted from the first of those bars.
Notes inBars(const Notes &notes, int first, int count)
{
    Notes found;
    for (Note note : notes) {
        note.step -= first * stepsPerBar;
        if (note.step >= 0 && note.step < count * stepsPerBar)
            found.push_back(note);
    }
    return found;
}

/// The notes of the chord that begins a bar, found from its root in the bass, in semitones above the tonic.
std::set<int> triadOn(int root, const std::vector<int> &scale)
{
    const auto degree = static_cast<std::size_t>(std::ranges::find(scale, root) - scale.begin());
    return {root, scale[(degree + 2) % 7], scale[(degree + 4) % 7]};
}

std::vector<int> scaleOf(Mood mood)
{
    switch (mood) {
    case Mood::Heroic:
        return {0, 2, 4, 5, 7, 9, 10};
    case Mood::Driving:
        return {0, 2, 3, 5, 7, 8, 10};
    case Mood::Tense:
        return {0, 1, 3, 5, 7, 8, 10};
    case Mood::Mysterious:
        return {0, 2, 3, 5, 7, 9, 10};
    default:
        return {0, 2, 4, 5, 7, 9, 11};
    }
}

std::string textOf(const Notes &notes)
{
    std::string text;
    for (const Note &note : notes) {
        for (const int number : {note.step, note.length, note.pitch, note.loudness})
            text += std::to_string(number) + ' ';
    }
    return text;
}

class ComposerTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    // Files hold only seeds. If this fails, people's tunes have changed: undo the change, and leave these numbers.
    void theSameNumbersGiveTheSameNotesInEveryRelease()
    {
        QList<int> theme;
        for (const Note &note : inBars(compose(Mood::Cheerful, 1, TuneVoice::Melody, 0), 0, 4))
            theme += note.pitch;
        QCOMPARE(theme, QList<int>({73, 69, 71, 73, 74, 76, 73, 74, 73, 78, 74, 76, 78, 76, 74, 71, 68}));

        constexpr std::array<NameCode, 6> released{0xbad66570, 0xeb198861, 0x3f6f771a,
                                                   0x965d926d, 0x4cf62699, 0x1793c60a};
        for (std::size_t mood = 0; mood < released.size(); ++mood) {
            std::string text;
            for (const Composition &each : samples()) {
                if (each.mood == static_cast<Mood>(mood))
                    text += textOf(each.melody) + textOf(each.chords) + textOf(each.bass) + textOf(each.drums);
            }
            QCOMPARE(nameCode(text), released[mood]);
        }
    }

    void everyNoteIsInKeyAndWithinTheLoop()
    {
        for (const Composition &each : samples()) {
            const std::vector<int> scale = scaleOf(each.mood);
            for (const Notes *voice : {&each.melody, &each.chords, &each.bass, &each.drums}) {
                QVERIFY2(std::ranges::is_sorted(*voice, {}, &Note::step), each.name);
                QVERIFY2(voice->front().step >= 0 && voice->back().end() <= stepsPerTune, each.name);
                for (const Note &note : *voice)
                    QVERIFY2(voice == &each.drums || std::ranges::count(scale, each.aboveTonic(note)) == 1, each.name);
            }
        }
    }

    void theVoicesAgreeOnEachBarsChord()
    {
        for (const Composition &each : samples()) {
            for (int bar = 0; bar < barsPerTune; ++bar) {
                const std::set<int> triad =
                    triadOn(each.aboveTonic(inBars(each.bass, bar, 1).at(0)), scaleOf(each.mood));
                for (const Note &note : inBars(each.chords, bar, 1))
                    QVERIFY2(note.step >= stepsPerBar / 2 || triad.contains(each.aboveTonic(note)), each.name);
                const Note first = inBars(each.melody, bar, 1).at(0);
                QVERIFY2(first.step > 0 || triad.contains(each.aboveTonic(first)), each.name);
            }
        }
    }

    void phrasesReturnAndTheBridgeIsNew()
    {
        for (const Composition &each : samples()) {
            for (const int bar : {4, 8, 12, 24, 28})
                QVERIFY2(inBars(each.melody, bar, 2) == inBars(each.melody, 0, 2), each.name);
            QVERIFY2(inBars(each.melody, 24, 8) == inBars(each.melody, 0, 8), each.name);
            for (const Notes *voice : {&each.melody, &each.chords, &each.bass, &each.drums})
                QVERIFY2(inBars(*voice, 16, 2) != inBars(*voice, 0, 2), each.name);
        }
    }

    void theThemeAsksAndThenStepsHome()
    {
        for (const Composition &each : samples()) {
            for (const int openBar : {3, 11, 23})
                QVERIFY2(each.aboveTonic(inBars(each.melody, openBar, 1).back()) != 0, each.name);
            const Note last = each.melody.back();
            QVERIFY2(last.length >= 3 * stepsPerBeat, each.name);
            QVERIFY2(std::abs(last.pitch - each.melody.rbegin()[1].pitch) <= 2, each.name);
            for (const int homeBar : {0, 7, 31})
                QVERIFY2(each.aboveTonic(inBars(each.bass, homeBar, 1).at(0)) == 0, each.name);
        }
    }

    void theMelodyCouldBeSung()
    {
        for (const Composition &each : samples()) {
            const auto [lowest, highest] = std::ranges::minmax(each.melody, {}, &Note::pitch);
            QVERIFY2(highest.pitch - lowest.pitch >= 7 && highest.pitch - lowest.pitch <= 21, each.name);
            std::size_t small = 0;
            for (std::size_t i = 1; i < each.melody.size(); ++i) {
                const Note &before = each.melody[i - 1];
                const int move = std::abs(each.melody[i].pitch - before.pitch);
                QVERIFY2(before.end() <= each.melody[i].step, each.name);
                // The melody may leap by more than a sixth, or by a tritone, only after a rest.
                QVERIFY2(before.end() < each.melody[i].step || (move <= 9 && move != 6), each.name);
                small += move <= 4 ? 1 : 0;
            }
            QVERIFY2(small * 2 > each.melody.size(), each.name);
        }
    }

    void seedsGiveDifferentThemes()
    {
        std::set<std::string> themes;
        for (const Composition &each : samples()) {
            Notes theme = inBars(each.melody, 0, 4);
            for (Note &note : theme)
                note.pitch = each.aboveTonic(note);
            themes.insert(textOf(theme));
        }
        QCOMPARE(themes.size(), samples().size());
    }
};

SW_TEST(ComposerTest)

} // namespace
} // namespace sw::music

#include "ComposerTest.moc"
