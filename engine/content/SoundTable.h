// The built-in sounds. They have the same properties as the sounds that a project adds, and differ only in the values
// that they begin with.
#pragma once

#include "engine/content/Property.h"
#include "engine/content/Shape.h"
#include "engine/content/Spelling.h"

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

struct SoundInfo {
    std::string_view key;
    Label label;
    std::array<double, 5> standards; ///< Volume, pitch, slide, length and noise.
    Pattern pattern = Pattern::Slide;
};

inline constexpr std::array soundTable{
    SoundInfo{"shot", Label::tr("Shot"), {35, 1300, -2, 0.18, 5}},
    SoundInfo{"saucerShot", Label::tr("Saucer's shot"), {30, 850, -1, 0.2, 0}},
    SoundInfo{"thrust", Label::tr("Thrust"), {35, 70, 0.3, 0.09, 95}},
    SoundInfo{"saucer", Label::tr("Saucer's warble"), {16, 520, 0.6, 0.24, 0}},
    SoundInfo{"smallBlast", Label::tr("Small explosion"), {55, 420, -1.5, 0.35, 95}},
    SoundInfo{"mediumBlast", Label::tr("Medium explosion"), {70, 220, -1.5, 0.6, 90}},
    SoundInfo{"largeBlast", Label::tr("Large explosion"), {85, 120, -1.5, 1, 85}},
    SoundInfo{"heartbeat", Label::tr("Heartbeat"), {40, 82, -0.2, 0.13, 0}},
    SoundInfo{"extraLife", Label::tr("Extra life"), {35, 1050, 1, 0.7, 0}, Pattern::Chord},
    SoundInfo{"hyperspace", Label::tr("Hyperspace"), {35, 180, 3, 0.45, 30}},
    SoundInfo{"bounce", Label::tr("Bounce"), {18, 170, -0.7, 0.07, 35}},
    SoundInfo{"victory", Label::tr("Level won"), {40, 440, 1, 0.9, 0}, Pattern::Chord},
    SoundInfo{"laser", Label::tr("Laser, in Dangerous"), {32, 2100, -3, 0.17, 12}},
    SoundInfo{"engine", Label::tr("Engine, in Dangerous"), {20, 46, 0.08, 0.7, 55}},
    SoundInfo{"crash", Label::tr("Collision, in Dangerous"), {80, 150, -1, 0.45, 65}},
    SoundInfo{"docking", Label::tr("Docking, in Dangerous"), {36, 330, 1, 1.1, 0}, Pattern::Chord},
    SoundInfo{"warning", Label::tr("Warning, in Dangerous"), {28, 240, -0.3, 0.3, 0}},
};
static_assert(follows<Sound, soundTable>());

/// Null for a sound that a project adds.
inline const SoundInfo *findBuiltInSound(std::string_view name)
{
    const auto found = std::ranges::find(soundTable, name, &SoundInfo::key);
    return found == soundTable.end() ? nullptr : &*found;
}

/// Whether a file can use a name for a sound of its own. A built-in name in another letter case still means the
/// built-in sound, and a key that starts with `$` is not a sound.
inline bool mayNameAnAddedSound(std::string_view name)
{
    return !name.starts_with('$') && std::ranges::none_of(soundTable, [name](const SoundInfo &sound) {
        return isSameButForCase(sound.key, name);
    });
}

/// A sound of the project's own, or what it changes of a built-in one.
struct SoundDefinition {
    static constexpr PropertyRun properties{Property::Volume, Property::Pattern};

    std::string name;
    Properties values;
    Extras extras;

    bool isAdded() const { return !findBuiltInSound(name); }
    bool operator==(const SoundDefinition &) const = default;
};

} // namespace sw
