// The kinds, counters and sounds that New offers. A kind works as it is, and the others once a rule names them.
#pragma once

#include "editor/document/Place.h"
#include "engine/content/Project.h"
#include "engine/math/Random.h"

#include <QIcon>

#include <functional>

namespace sw {

struct Template {
    struct Made {
        Topic topic;
        std::vector<PlacedBody> bodies; ///< What a level needs to try it out.
    };

    QString title;
    QString help;
    std::function<Made(Project &)> make; ///< Adds it under a free name, in the user's language.
    std::function<QIcon(double pixelRatio)> picture; ///< Of a kind.
};

std::vector<Template> kindTemplates();
std::vector<Template> counterTemplates();
std::vector<Template> soundTemplates();

enum class SoundSort { Shot, Pickup, Blast, Alarm };

inline constexpr std::array soundSortChoices{Choice{"shot", Label::tr("Shot")}, Choice{"pickup", Label::tr("Pickup")},
                                             Choice{"blast", Label::tr("Blast")}, Choice{"alarm", Label::tr("Alarm")}};
static_assert(follows<SoundSort, soundSortChoices>());

/// A random sound of a sort.
Properties rollSound(SoundSort sort, Random &random);

} // namespace sw
