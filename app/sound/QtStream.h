#pragma once

#include "engine/audio/Mixer.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QTimer>

namespace sw {

/// Plays a mixer on one device through Qt Multimedia. It needs its thread's event loop.
class QtStream
{
public:
    QtStream(Mixer &mixer, const QAudioDevice &device);
    ~QtStream();

    bool isOpen() const { return m_pipe; }
    const QByteArray &deviceId() const { return m_deviceId; }
    /// Whether the device has taken samples since the last call. Qt reports no error when the server kills a stream.
    bool checkProgress() { return std::exchange(m_hasWritten, false); }

private:
    void feed();

    Mixer &m_mixer;
    QByteArray m_deviceId;
    QAudioFormat m_format;
    QTimer m_feeder;
    QAudioSink m_sink;
    QIODevice *m_pipe = nullptr;
    std::vector<float> m_samples;
    bool m_hasWritten = false;
};

} // namespace sw
