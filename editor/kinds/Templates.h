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
        bool isLaidOut = false; ///< The bodies' places matter. Otherwise each goes wherever there is room.
        Goal goal; ///< For a level that has none.
        /// A background has this in place of `bodies`. It adds its kinds, with shapes that suit a level's field, and
        /// returns the bodies that cover that field.
        std::function<std::vector<PlacedBody>(Project &, const Settings &inLevel)> cover;
    };

    QString title;
    QString help;
    std::function<Made(Project &)> make; ///< Adds it under a free name, in the user's language.
    std::function<QIcon(int side, double pixelRatio)> picture; ///< Of a kind.
    bool isAnEnemy = false;
    bool needsALevel = false; ///< It is several bodies that are laid out, and not just a kind.
};

/// What a player can be in place of the ship. Each brings its words for the keys.
std::vector<Template> playerTemplates();
std::vector<Template> kindTemplates();
/// Harmless bodies in the layers below the game, with a parallax.
std::vector<Template> backgroundTemplates();
std::vector<Template> counterTemplates();
std::vector<Template> soundTemplates();

/// A name that nothing of the same sort as the topic has.
std::string freeName(const Project &project, const Topic &sort, const QString &wanted);

/// The kind that the first player flies in the first level.
Kind flownKindOf(const Project &project);

enum class SoundSort { Shot, Pickup, Blast, Alarm };

inline constexpr std::array soundSortChoices{Choice{"shot", Label::tr("Shot")}, Choice{"pickup", Label::tr("Pickup")},
                                             Choice{"blast", Label::tr("Blast")}, Choice{"alarm", Label::tr("Alarm")}};
static_assert(follows<SoundSort, soundSortChoices>());

/// A random sound of a sort.
Properties rollSound(SoundSort sort, Random &random);

} // namespace sw
