#include "app/sound/Output.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>
#include <QTimer>

namespace sw {
namespace {

// Qt's default buffer lags by 145 ms, and its pull mode stutters with a short one. Pushing often does neither.
constexpr int bufferMicroseconds = 30'000;
constexpr int feedMilliseconds = 4;
constexpr int deviceCheckMilliseconds = 1000;

class Stream
{
public:
    explicit Stream(Mixer &mixer) : m_mixer(mixer)
    {
        m_feeder.setTimerType(Qt::PreciseTimer);
        m_feeder.callOnTimeout([this] { feed(); });
        // Asking, rather than waiting for a signal, also brings back a stream that failed on a device that stayed.
        m_watcher.callOnTimeout([this] { followDevice(); });
        m_watcher.start(deviceCheckMilliseconds);
        followDevice();
    }

    // A dying sink runs the event loop after it has closed its stream, and a feed at that moment aborts the program.
    ~Stream()
    {
        m_watcher.stop();
        m_feeder.stop();
    }

private:
    void followDevice()
    {
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (m_sink && device.id() == m_deviceId && m_sink->state() != QAudio::StoppedState)
            return;
        m_feeder.stop();
        m_sink.reset();
        m_mixer.clear();
        if (device.isNull())
            return;

        m_deviceId = device.id();
        m_format.setSampleRate(device.preferredFormat().sampleRate());
        m_format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
        m_format.setSampleFormat(QAudioFormat::Float);
        m_sink = std::make_unique<QAudioSink>(device, m_format);
        m_sink->setBufferSize(m_format.bytesForDuration(bufferMicroseconds));
        m_pipe = m_sink->start();
        if (m_pipe)
            m_feeder.start(feedMilliseconds);
    }

    void feed()
    {
        const int frames = m_format.framesForBytes(static_cast<qint32>(m_sink->bytesFree()));
        if (frames <= 0 || m_sink->state() == QAudio::StoppedState)
            return;
        m_samples.resize(2 * static_cast<std::size_t>(frames));
        m_mixer.render(m_samples, m_format.sampleRate());
        m_pipe->write(reinterpret_cast<const char *>(m_samples.data()), m_format.bytesForFrames(frames));
    }

    Mixer &m_mixer;
    QTimer m_feeder;
    QTimer m_watcher;
    QByteArray m_deviceId;
    QAudioFormat m_format;
    std::unique_ptr<QAudioSink> m_sink;
    QIODevice *m_pipe = nullptr;
    std::vector<float> m_samples;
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
    const Stream stream(m_mixer);
    exec();
}

} // namespace sw
