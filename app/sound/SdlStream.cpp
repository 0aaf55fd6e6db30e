#include "app/sound/SdlStream.h"

#include <SDL.h>

namespace sw {
namespace {

constexpr int sampleRate = 48'000;
constexpr int bufferFrames = 1024; ///< 21 ms.
/// SDL's other drivers could take the sound card itself, and so keep the server from starting again.
constexpr auto driver = "pulseaudio";

void render(void *mixer, Uint8 *bytes, int size)
{
    static_cast<Mixer *>(mixer)->render({reinterpret_cast<float *>(bytes), size / sizeof(float)}, sampleRate);
}

} // namespace

SdlStream::SdlStream(Mixer &mixer)
{
    if (SDL_AudioInit(driver) != 0)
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

SdlStream::~SdlStream()
{
    SDL_AudioQuit();
}

bool SdlStream::findsAServer()
{
    const bool found = SDL_AudioInit(driver) == 0;
    SDL_AudioQuit();
    return found;
}

bool SdlStream::isPlaying() const
{
    // The SDL 2 that is built on SDL 3 says that a lost device still plays, but no longer lists it.
    return SDL_GetAudioDeviceStatus(m_device) == SDL_AUDIO_PLAYING && SDL_GetNumAudioDevices(0) > 0;
}

} // namespace sw
