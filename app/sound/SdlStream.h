#pragma once

#include "engine/audio/Mixer.h"

#include <QtGlobal>

namespace sw {

/// Plays a mixer through SDL, on a new connection to the PulseAudio or PipeWire server. Qt gives up for good on a
/// server that is missing at the start, or away for more than three seconds.
class SdlStream
{
public:
    explicit SdlStream(Mixer &mixer);
    ~SdlStream();
    Q_DISABLE_COPY_MOVE(SdlStream)

    /// Whether a PulseAudio server answers. Call it only while no stream is open.
    static bool findsAServer();

    bool isPlaying() const;

private:
    std::uint32_t m_device = 0;
};

} // namespace sw
