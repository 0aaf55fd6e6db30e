#include "app/sound/Output.h"

#include "app/sound/QtStream.h"
#include "app/sound/SdlStream.h"

#include <QMediaDevices>

namespace sw {
namespace {

constexpr int checkMilliseconds = 1000;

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
