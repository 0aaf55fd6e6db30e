// Feeds a mixer to the default sound device from a thread of its own, and follows that device as it comes and goes.
// With none, it does nothing.
#pragma once

#include <QThread>

namespace sw {

class Mixer;

class Output : private QThread
{
public:
    explicit Output(Mixer &mixer);
    ~Output() override;

private:
    void run() override;

    Mixer &m_mixer;
};

} // namespace sw
