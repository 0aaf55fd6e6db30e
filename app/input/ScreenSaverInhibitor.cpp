#include "app/input/ScreenSaverInhibitor.h"

#include <QGuiApplication>

#include <SDL.h>

namespace sw {
namespace {

/// Through its video driver, SDL asks the desktop over D-Bus, or else the X server. It opens no window.
void inhibit()
{
    const QString platform = QGuiApplication::platformName();
    // On Windows and macOS, SDL's own driver would take events that are meant for Qt.
    SDL_SetHint(SDL_HINT_VIDEODRIVER,
                platform == "xcb" ? "x11" : (platform.startsWith("wayland") ? "wayland" : "dummy"));
    SDL_SetHint(SDL_HINT_VIDEO_WAYLAND_ALLOW_LIBDECOR, "0"); // It would load GTK, for title bars.
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) == 0)
        SDL_DisableScreenSaver();
}

/// SDL_EnableScreenSaver would not do: it takes back a request over D-Bus, but not one to the X server.
void release()
{
    if (SDL_WasInit(SDL_INIT_VIDEO) != 0)
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

} // namespace

ScreenSaverInhibitor::ScreenSaverInhibitor(std::chrono::milliseconds duration)
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(duration);
    m_timer.callOnTimeout(&release);
}

ScreenSaverInhibitor::~ScreenSaverInhibitor()
{
    if (m_timer.isActive())
        release();
}

void ScreenSaverInhibitor::extend()
{
    if (!m_timer.isActive())
        inhibit();
    m_timer.start();
}

} // namespace sw
