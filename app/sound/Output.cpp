#include "app/sound/Output.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>
#include <QTimer>

#include <SDL.h>

namespace sw {
namespace {

constexpr int checkMilliseconds = 1000;

// Qt's default buffer lags by 145 ms, and its pull mode stutters with a short one. Pushing often does neither.
constexpr int bufferMicroseconds = 30'000;
constexpr int feedMilliseconds = 4;

QAudioFormat formatFor(const QAudioDevice &device)
{
    QAudioFormat format;
    format.setSampleRate(device.preferredFormat().sampleRate());
    format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
    format.setSampleFormat(QAudioFormat::Float);
    return format;
}

/// Plays a mixer on one device through Qt Multimedia. It needs its thread's event loop.
class QtStream
{
public:
    QtStream(Mixer &mixer, const QAudioDevice &device)
        : m_mixer(mixer), m_deviceId(device.id()), m_format(formatFor(device)), m_sink(device, m_format)
    {
        m_sink.setBufferSize(m_format.bytesForDuration(bufferMicroseconds));
        m_pipe = m_sink.start();
        m_feeder.setTimerType(Qt::PreciseTimer);
        m_feeder.callOnTimeout([this] { feed(); });
        if (m_pipe)
            m_feeder.start(feedMilliseconds);
    }

    // A dying sink runs the event loop after it has closed its stream, and a feed at that moment aborts the program.
    ~QtStream() { m_feeder.stop(); }

    bool isOpen() const { return m_pipe; }
    const QByteArray &deviceId() const { return m_deviceId; }
    /// Whether the device has taken samples since the last call. Qt reports no error when the server kills a stream.
    bool checkProgress() { return std::exchange(m_hasWritten, false); }

private:
    void feed()
    {
        const int frames = m_format.framesForBytes(static_cast<qint32>(m_sink.bytesFree()));
        if (frames <= 0 || m_sink.state() == QAudio::StoppedState)
            return;
        m_samples.resize(2 * static_cast<std::size_t>(frames));
        m_mixer.render(m_samples, m_format.sampleRate());
        m_hasWritten |=
            m_pipe->write(reinterpret_cast<const char *>(m_samples.data()), m_format.bytesForFrames(frames)) > 0;
    }

    Mixer &m_mixer;
    QByteArray m_deviceId;
    QAudioFormat m_format;
    QTimer m_feeder;
    QAudioSink m_sink;
    QIODevice *m_pipe = nullptr;
    std::vector<float> m_samples;
    bool m_hasWritten = false;
};

/// Plays a mixer through SDL, on a new connection to the PulseAudio or PipeWire server. Qt gives up for good on a
/// server that is missing at the start, or away for more than three seconds.
class SdlStream
{
public:
    explicit SdlStream(Mixer &mixer)
    {
        // SDL's other drivers could take the sound card itself, and so keep the server from starting again.
        if (SDL_AudioInit("pulseaudio") != 0)
            return;
        const SDL_AudioSpec wanted{.freq = sampleRate,
                                   .format = AUDIO_F32SYS,
                                   .channels = 2,
                                   .samples = bufferFrames,
                                   .callback = render,
                                   .userdata = &mixer};
        m_device = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
        SDL_PauseAudioDevice(m_device, 0);
    }

    ~SdlStream() { SDL_AudioQuit(); }
    Q_DISABLE_COPY_MOVE(SdlStream)

    bool isPlaying() const { return SDL_GetAudioDeviceStatus(m_device) == SDL_AUDIO_PLAYING; }

private:
    static constexpr int sampleRate = 48'000;
    static constexpr int bufferFrames = 1024; ///< 21 ms.

    static void render(void *mixer, Uint8 *bytes, int size)
    {
        static_cast<Mixer *>(mixer)->render({reinterpret_cast<float *>(bytes), size / sizeof(float)}, sampleRate);
    }

    SDL_AudioDeviceID m_device = 0;
};

/// Keeps one stream playing, and opens another when it stops or the default device changes.
class Watchdog
{
public:
    explicit Watchdog(Mixer &mixer) : m_mixer(mixer)
    {
        m_timer.callOnTimeout([this] { check(); });
        m_timer.start(checkMilliseconds);
        check();
    }

private:
    void check()
    {
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if ((m_qt && m_qt->deviceId() == device.id() && m_qt->checkProgress()) || (m_sdl && m_sdl->isPlaying()))
            return;
        m_qt.reset();
        m_sdl.reset();
        m_mixer.clear();
        if (!m_qtLostTheServer && !device.isNull() && m_qt.emplace(m_mixer, device).isOpen())
            return;
        m_qtLostTheServer |= m_sdl.emplace(m_mixer).isPlaying();
    }

    Mixer &m_mixer;
    /// Qt may then list devices of the old server, and would wait for ever to open one.
    bool m_qtLostTheServer = false;
    std::optional<QtStream> m_qt;
    std::optional<SdlStream> m_sdl;
    QTimer m_timer; ///< Last, so that it is destroyed before a dying stream runs the event loop.
};

} // namespace

Output::Output(Mixer &mixer) : m_mixer(mixer)
{
    // Qt's link to the sound server belongs to the thread that first asks, and must outlive ours.
    QMediaDevices::defaultAudioOutput();
    m_mixer.setLock(this);
    start(QThread::HighPriority);
}

Output::~Output()
{
    quit();
    wait();
    m_mixer.setLock(nullptr);
}

void Output::run()
{
    const Watchdog watchdog(m_mixer);
    exec();
}

} // namespace sw
