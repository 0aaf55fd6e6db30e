// The kinds, counters and sounds that the New menu offers. A kind works at once, while a counter or a sound does
// nothing until a rule names it.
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
        std::vector<PlacedBody> bodies; ///< The bodies that a level needs to try the template out.
        bool isLaidOut = false; ///< True if the bodies' positions matter. Otherwise each goes wherever there is room.
        Goal goal; ///< Used if the level has no goal of its own.
        /// A background has this function instead of `bodies`. It adds the background's kinds, with shapes that suit a
        /// level's field, and returns the bodies that cover that field.
        std::function<std::vector<PlacedBody>(Project &, const Settings &inLevel)> cover;
    };

    QString title;
    QString help;
    std::function<Made(Project &)> make; ///< Adds the template under a free name, in the user's language.
    std::function<QIcon(int side, double pixelRatio)> picture; ///< Only a kind's template has a picture.
    bool isAnEnemy = false;
    bool needsALevel = false; ///< True if the template is a layout of several bodies, and not just a kind.
    bool wantsAName = false; ///< True if the user's next step is most likely to name it.
};

/// The kinds that a player can control instead of the ship. Each has its own labels for the keys.
std::vector<Template> playerTemplates();
std::vector<Template> kindTemplates();
/// Harmless bodies in the layers below the game, with a parallax.
std::vector<Template> backgroundTemplates();
std::vector<Template> counterTemplates();
std::vector<Template> soundTemplates();

/// Deletes the shape if it is still the one that a blank kind began with, and nothing uses it.
void dropUnusedPlaceholder(Project &project, ShapeId id);

/// A name based on `wanted` that no other thing of the same sort as `sort` has.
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
