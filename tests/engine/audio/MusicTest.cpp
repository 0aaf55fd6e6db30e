#include "engine/audio/music/Composer.h"
#include "tests/engine/audio/Listening.h"
#include "tests/support/Test.h"

#include <set>

namespace sw {
namespace {

Tune tuneOf(Mood mood, double tempo, double seed = 1)
{
    return {"a", {{Property::Mood, choiceValue(mood)}, {Property::Tempo, tempo}, {Property::Seed, seed}}};
}

Tune without(Tune tune, std::initializer_list<TuneVoice> voices)
{
    for (const TuneVoice voice : voices)
        tune.values.set(Tune::mutingOf(voice), 1.0);
    return tune;
}

std::vector<Mood> allMoods()
{
    std::vector<Mood> moods;
    for (std::size_t i = 0; i < moodChoices.size(); ++i)
        moods.push_back(static_cast<Mood>(i));
    return moods;
}

/// A mixer that plays a tune from its start, at full volume.
struct Stereo : Mixer {
    explicit Stereo(const Tune *tune)
    {
        recorded(*this, 0.01);
        playMusic(tune);
    }
    explicit Stereo(const Tune &tune) : Stereo(&tune) {}
};

class MusicTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void whatIsHeardIsInKey()
    {
        for (const Mood mood : allMoods()) {
            std::set<int> key;
            for (const TuneVoice voice : {TuneVoice::Melody, TuneVoice::Chords}) {
                for (const music::Note &note : music::compose(mood, 1, voice, 0))
                    key.insert(note.pitch % 12);
            }
            QCOMPARE(key.size(), 7U);
            Stereo mixer(tuneOf(mood, 120));
            double inKey = 0;
            double all = 0;
            for (int beat = 0; beat < 8; ++beat) {
                const Recording heard = recorded(mixer, 0.5);
                for (int pitch = 48; pitch < 84; ++pitch) {
                    const double power = heard.powerAt(pitch);
                    inKey += key.contains(pitch % 12) ? power : 0;
                    all += power;
                }
            }
            // Seven pitches of twelve would get 58 % by chance. Drums and overtones keep it from 100 %.
            QVERIFY2(inKey / all > 0.93, qPrintable(QString::number(inKey / all)));
        }
    }

    void theMelodyIsHeardAtItsPitches()
    {
        using enum TuneVoice;
        Stereo mixer(without(tuneOf(Mood::Calm, 120), {Chords, Bass, Drums}));
        const Recording heard = recorded(mixer, 8);
        for (const music::Note &note : music::compose(Mood::Calm, 1, Melody, 0)) {
            if (note.end() > 64)
                break;
            const Recording own = heard.between(note.step / 8.0, note.end() / 8.0);
            for (const int off : {-12, -2, -1, 1, 2})
                QVERIFY(own.powerAt(note.pitch) > 4 * own.powerAt(note.pitch + off));
        }
    }

    void theBeatKeepsTimeHoweverTheSamplesAreAskedFor()
    {
        using enum TuneVoice;
        // At this tempo a step is no whole number of samples, so any rounding would add up.
        constexpr double tempo = 233;
        const Tune tune = without(tuneOf(Mood::Cheerful, tempo), {Melody, Chords, Bass});
        Stereo steady(tune);
        const Recording heard = recorded(steady, 40);
        for (int beat = 4; beat < 150; beat += 4) {
            const double time = beat * 60 / tempo;
            QVERIFY2(heard.between(time, time + 0.004).peak() > 2 * heard.between(time - 0.004, time).peak(),
                     qPrintable(QString::number(beat)));
        }

        Stereo jerky(tune);
        Recording inPieces;
        for (const std::size_t block : {1, 5'000, 37, 12'000})
            inPieces.listen(jerky, 1, block);
        for (std::size_t i = 0; i < inPieces.samples.size(); ++i)
            SW_NEAR(inPieces.samples[i], heard.samples[i], 0.001);
    }

    void everyMoodIsAboutAsLoudAndLeavesRoomForTheSounds()
    {
        for (const Mood mood : allMoods()) {
            for (const double tempo : {80, 240}) {
                Tune tune = tuneOf(mood, tempo, tempo);
                tune.values.set(Property::TuneVolume, 100.0);
                Stereo mixer(tune);
                const Recording heard = recorded(mixer, 8);
                SW_NEAR(heard.level(), -22.5, 3);
                QVERIFY(heard.peak() < 0.6);
            }
        }
    }

    void theLoopHasNoSeam()
    {
        for (const Mood mood : allMoods()) {
            // A drum is a click by nature. The tune takes 32 seconds.
            Stereo mixer(without(tuneOf(mood, 240), {TuneVoice::Drums}));
            const Recording heard = recorded(mixer, 35);
            QVERIFY(heard.between(31.999, 32.001).steepest() < heard.between(0, 31).steepest() / 2);
            // Once the last notes have rung out, the second time round is the first, to the sample.
            const Recording first = heard.between(2, 3);
            const Recording second = heard.between(34, 35);
            for (std::size_t i = 0; i < first.samples.size(); ++i)
                SW_NEAR(second.samples[i], first.samples[i], 0.02);
            // The theme also follows itself after 8 seconds, and the loop is no more of a gap than that.
            SW_NEAR(heard.between(31.9, 32.1).level(), heard.between(7.9, 8.1).level(), 3);
        }
    }

    void nothingThatIsDoneToItClicks()
    {
        using enum TuneVoice;
        // Low notes move so little between samples that any jump stands out.
        const Tune tune = without(tuneOf(Mood::Calm, 90), {Melody, Chords, Drums});
        const Tune other = without(tuneOf(Mood::Calm, 90, 2), {Melody, Chords, Drums});
        const Tune muted = without(other, {Bass});
        Stereo undisturbed(tune);
        const double usual = recorded(undisturbed, 10).steepest();

        Stereo mixer(tune);
        const std::vector<std::function<void()>> changes{
            [&] { mixer.pauseMusic(); },      [&] { mixer.playMusic(&tune); },  [&] { mixer.setMusicVolume(0); },
            [&] { mixer.setMusicVolume(1); }, [&] { mixer.playMusic(&other); }, [&] { mixer.playMusic(&muted); },
            [&] { mixer.playMusic(&tune); },  [&] { mixer.stopMusic(); }};
        Recording heard = recorded(mixer, 0.31);
        for (const auto &change : changes) {
            change();
            heard.listen(mixer, 0.913);
        }
        QVERIFY(heard.steepest() < 1.5 * usual);
        QCOMPARE(recorded(mixer, 0.1).peak(), 0.0);
    }

    void anotherTuneTakesOverOnTheBeat()
    {
        const Tune first = tuneOf(Mood::Driving, 120);
        const Tune second = tuneOf(Mood::Calm, 100);
        Stereo unchanged(first);
        const Recording asItWas = recorded(unchanged, 1.6);
        Stereo fresh(second);
        const Recording fromItsStart = recorded(fresh, 1);

        Stereo mixer(first);
        Recording heard = recorded(mixer, 1.1);
        mixer.playMusic(&second);
        heard.listen(mixer, 1.4);
        for (std::size_t i = 0; i < std::size_t{3} * Recording::sampleRate / 2; ++i)
            SW_NEAR(heard.samples[i], asItWas.samples[i], 0.001);
        SW_NEAR(heard.between(2, 2.5).level(), fromItsStart.between(0.5, 1).level(), 0.1);
        QVERIFY(std::abs(heard.between(1.5, 1.6).level() - asItWas.between(1.5, 1.6).level()) > 0.1);
    }

    void anEditKeepsThePlaceAndAPauseKeepsTheBar()
    {
        Tune tune = tuneOf(Mood::Heroic, 120);
        music::Sequencer sequencer;
        const auto run = [&](double seconds) {
            std::vector<float> stereo(2 * static_cast<std::size_t>(seconds * 8'000));
            sequencer.addTo(stereo, 8'000);
            return sequencer.step().value_or(-1);
        };
        sequencer.play(&tune);
        QCOMPARE(run(2.55), 20);
        tune.values.set(Property::BassTake, 5.0);
        sequencer.play(&tune);
        QCOMPARE(run(0.25), 22);
        sequencer.pause();
        QCOMPARE(run(3), -1);
        sequencer.play(&tune);
        QCOMPARE(run(0.2), 17);
        sequencer.stop();
        sequencer.play(&tune);
        QCOMPARE(run(0.2), 1);
    }

    void musicAndSoundsTakeNoVoiceFromEachOther()
    {
        const Tune tune = tuneOf(Mood::Driving, 240);
        const auto hear = [](const Tune *music, int sounds) {
            Stereo mixer(music);
            Recording heard = recorded(mixer, 0.3);
            for (int i = 0; i < sounds; ++i)
                mixer.play({.volume = 0.02, .pitch = 200.0 + 50 * i, .length = 1});
            heard.listen(mixer, 0.5);
            // Without the limiter's curve, what is mixed simply adds up.
            for (float &sample : heard.samples)
                sample = std::atanh(sample / 0.95F);
            return heard.samples;
        };
        // These are more sounds than the mixer has voices for.
        const std::vector<float> both = hear(&tune, 40);
        const std::vector<float> sounds = hear(nullptr, 40);
        const std::vector<float> music = hear(&tune, 0);
        for (std::size_t i = 0; i < both.size(); ++i)
            SW_NEAR(both[i], sounds[i] + music[i], 1e-5);
    }

    void itsVolumeLeavesTheSoundsAloneAndTheMasterVolumeDoesNot()
    {
        const Tune tune = tuneOf(Mood::Cheerful, 120);
        const auto level = [](const Tune *music, double musicVolume, double volume) {
            Mixer mixer;
            mixer.setMusicVolume(musicVolume);
            mixer.setVolume(volume);
            recorded(mixer, 0.01);
            mixer.playMusic(music);
            if (!music)
                mixer.play({.volume = 0.3});
            return recorded(mixer, 1).level();
        };
        SW_NEAR(level(&tune, 0.5, 1), level(&tune, 1, 1) - 12, 0.2);
        SW_NEAR(level(&tune, 1, 0.5), level(&tune, 1, 1) - 12, 0.2);
        QCOMPARE(level(nullptr, 0, 1), level(nullptr, 1, 1));
    }
};

SW_TEST(MusicTest)

} // namespace
} // namespace sw

#include "MusicTest.moc"
