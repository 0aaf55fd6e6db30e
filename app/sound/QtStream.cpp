#include "app/sound/QtStream.h"

namespace sw {
namespace {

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

} // namespace

QtStream::QtStream(Mixer &mixer, const QAudioDevice &device)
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
QtStream::~QtStream()
{
    m_feeder.stop();
}

void QtStream::feed()
{
    const int frames = m_format.framesForBytes(static_cast<qint32>(m_sink.bytesFree()));
    if (frames <= 0 || m_sink.state() == QAudio::StoppedState)
        return;
    m_samples.resize(2 * static_cast<std::size_t>(frames));
    m_mixer.render(m_samples, m_format.sampleRate());
    m_hasWritten |=
        m_pipe->write(reinterpret_cast<const char *>(m_samples.data()), m_format.bytesForFrames(frames)) > 0;
}

} // namespace sw
