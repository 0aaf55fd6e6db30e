#include "app/sound/SdlStream.h"

#include <SDL.h>

namespace sw {
namespace {

constexpr int sampleRate = 48'000;
constexpr int bufferFrames = 1024; ///< 21 ms.

void render(void *mixer, Uint8 *bytes, int size)
{
    static_cast<Mixer *>(mixer)->render({reinterpret_cast<float *>(bytes), size / sizeof(float)}, sampleRate);
}

} // namespace

SdlStream::SdlStream(Mixer &mixer)
{
    // SDL's other drivers could take the sound card itself, and so keep the server from starting again.
    if (SDL_AudioInit("pulseaudio") != 0)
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

bool SdlStream::isPlaying() const
{
    return SDL_GetAudioDeviceStatus(m_device) == SDL_AUDIO_PLAYING;
}

} // namespace sw
