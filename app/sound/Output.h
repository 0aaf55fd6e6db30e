// Feeds a mixer to the default sound device from a thread of its own, and follows that device and the sound
// server as they come and go. With none, it does nothing.
#pragma once

#include "engine/audio/Mixer.h"

#include <QMutex>
#include <QThread>

namespace sw {

class Output : private QThread, private Mixer::Lock
{
public:
    explicit Output(Mixer &mixer);
    ~Output() override;

private:
    void run() override;
    void lock() override { m_mutex.lock(); }
    void unlock() override { m_mutex.unlock(); }

    Mixer &m_mixer;
    QMutex m_mutex;
};

} // namespace sw
