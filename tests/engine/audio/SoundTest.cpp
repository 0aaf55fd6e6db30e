#include "engine/audio/Mixer.h"
#include "engine/audio/Soundscape.h"
#include "tests/support/Scenes.h"
#include "tests/support/Test.h"

namespace sw {
namespace {

constexpr int sampleRate = 48'000;

std::vector<float> listen(Mixer &mixer, double seconds)
{
    std::vector<float> samples(2 * static_cast<std::size_t>(seconds * sampleRate));
    mixer.render(samples, sampleRate);
    return samples;
}

double peakOf(const std::vector<float> &samples, std::size_t channel = 0)
{
    float peak = 0;
    for (std::size_t i = channel; i < samples.size(); i += 2)
        peak = std::max(peak, std::abs(samples[i]));
    return peak;
}

/// The loudness of each tick of a flight.
std::vector<double> hear(Flight &flight, const std::vector<Input> &inputs, int ticks)
{
    Mixer mixer;
    Soundscape soundscape(mixer);
    std::vector<double> peaks;
    for (std::size_t tick = 0; std::cmp_less(tick, ticks); ++tick) {
        soundscape.follow(flight.world, flight.config(), flight.tick(tick < inputs.size() ? inputs[tick] : Input()));
        peaks.push_back(peakOf(listen(mixer, toSeconds(1))));
    }
    return peaks;
}

class SoundTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachWaveformHasItsOwnHarmonics()
    {
        // The strengths of the second and the third, as shares of the first, from each wave's Fourier series.
        for (const auto &[wave, second, third] :
             {std::tuple(Wave::Sine, 0.0, 0.0), std::tuple(Wave::Square, 0.0, 1 / 3.0),
              std::tuple(Wave::Saw, 0.5, 1 / 3.0)}) {
            std::vector<float> samples(sampleRate);
            Voice({.volume = 1, .pitch = 100, .wave = wave, .lasts = true}, 0, 1).addTo(samples, sampleRate);
            const auto strength = [&samples](double hertz) {
                Vec sum(0, 0);
                for (std::size_t i = 0; i < samples.size(); i += 2)
                    sum += direction(180 * hertz * static_cast<double>(i) / sampleRate) * double{samples[i]};
                return length(sum);
            };
            SW_NEAR(strength(200) / strength(100), second, 0.04);
            SW_NEAR(strength(300) / strength(100), third, 0.04);
        }
    }

    void everySoundIsHeardAndStartsAndEndsInSilence()
    {
        for (std::size_t i = 0; i < soundTable.size(); ++i) {
            Mixer mixer;
            listen(mixer, 0.01);
            mixer.play(Patch::of(static_cast<Sound>(i), {}));
            std::vector<float> samples = listen(mixer, 0.02);
            QVERIFY2(std::abs(samples[0]) < 0.002 && peakOf(samples) > 0.02, soundTable[i].label.source);
            float last = 0;
            for (int block = 0; block < 300; ++block) {
                samples = listen(mixer, 0.01);
                last = peakOf(samples) > 0 ? samples.back() : last;
            }
            QVERIFY2(std::abs(last) < 0.001 && peakOf(samples) == 0, soundTable[i].label.source);
        }
    }

    void nothingThatHappensToALowToneClicks()
    {
        Mixer mixer;
        const Patch hum{.volume = 1, .pitch = 40, .lasts = true};
        const std::vector<std::function<void()>> changes{[&] { mixer.sustain(Sound::Thrust, hum, -1); },
                                                         [&] { mixer.sustain(Sound::Thrust, hum, 1); },
                                                         [&] { mixer.setVolume(0); },
                                                         [&] { mixer.setVolume(1); },
                                                         [&] { mixer.release(Sound::Thrust); },
                                                         [&] { mixer.play({.volume = 1, .pitch = 40}); }};
        float previous = 0;
        for (int round = 0; round < 60; ++round) {
            changes[static_cast<std::size_t>(round) % changes.size()]();
            const std::vector<float> samples = listen(mixer, 0.037);
            for (std::size_t i = 0; i < samples.size(); i += 2)
                SW_NEAR(std::exchange(previous, samples[i]), samples[i], 0.02);
        }
    }

    void aDinDoesNotClip()
    {
        Mixer mixer;
        for (int i = 0; i < 200; ++i)
            mixer.play(Patch::of(Sound::LargeBlast, {}));
        SW_NEAR(peakOf(listen(mixer, 1)), 0.9, 0.06);
    }

    void aShotIsHeardInItsTickAndOnItsSide()
    {
        Flight flight(scene({shipAt({-400, 0})}));
        Mixer mixer;
        Soundscape soundscape(mixer);
        soundscape.follow(flight.world, flight.config(), flight.tick());
        QCOMPARE(peakOf(listen(mixer, 0.1)), 0.0);
        soundscape.follow(flight.world, flight.config(), flight.tick({.fire = true}));
        const std::vector<float> samples = listen(mixer, 0.005);
        QVERIFY(peakOf(samples, 0) > 0.1 && peakOf(samples, 0) > 2 * peakOf(samples, 1));
    }

    void thrustLastsAsLongAsTheKey()
    {
        Flight flight(scene({shipAt({0, 0})}));
        const std::vector<double> peaks = hear(flight, std::vector<Input>(180, {.thrust = true}), 200);
        QVERIFY(peaks[179] > 0.03 && peaks[199] < 1e-4);
    }

    void theHeartbeatQuickensThroughAWave()
    {
        Flight flight(preset("arcade"));
        flight.world.players[0].godTicks = 100'000;
        flight.edit([](Project &project) { project.settings.setCurve(CurveId::SaucerRate, {{{0, 0}}}); });
        const std::vector<double> peaks = hear(flight, {}, 60 * ticksPerSecond);
        std::vector<double> beats;
        for (std::size_t tick = 1; tick < peaks.size(); ++tick) {
            if (peaks[tick] > 0.05 && peaks[tick - 1] < 0.01)
                beats.push_back(toSeconds(static_cast<int>(tick)));
        }
        SW_NEAR(60 / beats.at(0), 71, 2);
        SW_NEAR(std::ranges::count_if(beats, [](double time) { return time > 45; }) * 4, 308, 4);
    }
};

SW_TEST(SoundTest)

} // namespace
} // namespace sw

#include "SoundTest.moc"
