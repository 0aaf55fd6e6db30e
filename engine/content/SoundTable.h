// The game's sounds. Each has the same five settings, which SettingTable.h takes in under "sounds".
#pragma once

#include "engine/content/SettingInfo.h"

#include <array>

namespace sw {

enum class Sound {
    Shot,
    SaucerShot,
    Thrust,
    Saucer,
    SmallBlast,
    MediumBlast,
    LargeBlast,
    Heartbeat,
    ExtraLife,
    Hyperspace,
    Bounce,
    Victory,
    Laser,
    Engine,
    Crash,
    Docking,
    Warning
};

inline constexpr std::array soundParameters{
    declare::number("sounds.volume", 0, {0, 100}, units::percent, Label::tr("Volume"),
                    Label::tr("How loud the sound is. 0 turns it off.")),
    declare::number("sounds.pitch", 0, {20, 8000, 20, 2500}, units::hertz, Label::tr("Pitch"),
                    Label::tr("The tone that the sound starts on. It also sets how bright its noise is.")),
    declare::number("sounds.slide", 0, {-4, 4}, units::octaves, Label::tr("Slide"),
                    Label::tr("How far the pitch moves during the sound. A lasting sound swings this far and back.")),
    declare::number("sounds.length", 0, {0.02, 3}, units::seconds, Label::tr("Length"),
                    Label::tr("How long the sound takes. For a lasting sound, how long one swing takes.")),
    declare::number("sounds.noise", 0, {0, 100}, units::percent, Label::tr("Noise"),
                    Label::tr("How much of the sound is a hiss or a rumble rather than a tone.")),
};

struct SoundInfo {
    std::string_view section;
    Label label;
    std::array<double, soundParameters.size()> standards; ///< One for each parameter.

    constexpr std::string_view name() const { return section.substr(section.find('.') + 1); }
};

inline constexpr std::array soundTable{
    SoundInfo{"sounds.shot", Label::tr("Shot"), {35, 1300, -2, 0.18, 5}},
    SoundInfo{"sounds.saucerShot", Label::tr("Saucer's shot"), {30, 850, -1, 0.2, 0}},
    SoundInfo{"sounds.thrust", Label::tr("Thrust"), {35, 70, 0.3, 0.09, 95}},
    SoundInfo{"sounds.saucer", Label::tr("Saucer's warble"), {16, 520, 0.6, 0.24, 0}},
    SoundInfo{"sounds.smallBlast", Label::tr("Small explosion"), {55, 420, -1.5, 0.35, 95}},
    SoundInfo{"sounds.mediumBlast", Label::tr("Medium explosion"), {70, 220, -1.5, 0.6, 90}},
    SoundInfo{"sounds.largeBlast", Label::tr("Large explosion"), {85, 120, -1.5, 1, 85}},
    SoundInfo{"sounds.heartbeat", Label::tr("Heartbeat"), {40, 82, -0.2, 0.13, 0}},
    SoundInfo{"sounds.extraLife", Label::tr("Extra life"), {35, 1050, 1, 0.7, 0}},
    SoundInfo{"sounds.hyperspace", Label::tr("Hyperspace"), {35, 180, 3, 0.45, 30}},
    SoundInfo{"sounds.bounce", Label::tr("Rocks bouncing"), {18, 170, -0.7, 0.07, 35}},
    SoundInfo{"sounds.victory", Label::tr("Level won"), {40, 440, 1, 0.9, 0}},
    SoundInfo{"sounds.laser", Label::tr("Laser, in Dangerous"), {32, 2100, -3, 0.17, 12}},
    SoundInfo{"sounds.engine", Label::tr("Engine, in Dangerous"), {20, 46, 0.08, 0.7, 55}},
    SoundInfo{"sounds.crash", Label::tr("Collision, in Dangerous"), {80, 150, -1, 0.45, 65}},
    SoundInfo{"sounds.docking", Label::tr("Docking, in Dangerous"), {36, 330, 1, 1.1, 0}},
    SoundInfo{"sounds.warning", Label::tr("Warning, in Dangerous"), {28, 240, -0.3, 0.3, 0}},
};
static_assert(follows<Sound, soundTable, &SoundInfo::section>());

} // namespace sw
