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
        const bool qtIsPlaying = m_qt && m_qt->checkProgress();
        m_qtLostTheServer |= m_hadAServer && m_qt && !qtIsPlaying;
        const QAudioDevice device = m_qtLostTheServer ? QAudioDevice() : QMediaDevices::defaultAudioOutput();
        if ((qtIsPlaying && m_qt->deviceId() == device.id()) || (m_sdl && m_sdl->isPlaying()))
            return;
        m_qt.reset();
        m_sdl.reset();
        m_mixer.clear();
        if (!device.isNull() && m_qt.emplace(m_mixer, device).isOpen())
            return;
        m_qt.reset();
        m_qtLostTheServer |= m_sdl.emplace(m_mixer).isPlaying();
    }

    Mixer &m_mixer;
    bool m_hadAServer = SdlStream::findsAServer(); ///< Without one, as on Windows, only Qt can play.
    /// This is assumed as soon as one of Qt's streams has stopped. Qt may then list devices of the old server. Asked to
    /// open one, Qt 6.4 waits for ever, and Qt 6.11 crashes.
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
