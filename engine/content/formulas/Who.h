// The words that say which body, or which player, a formula or an effect means.
#pragma once

#include "engine/content/ValueInfo.h"

#include <array>

namespace sw {

struct Who {
    /// The last three go with a kind or a tag.
    enum class Which : std::uint8_t { Self, Other, Spawner, Player, Player1, Player2, It, Nearest, Random, All };

    Which which = Which::Self;
    std::uint32_t selector = 0;

    bool isAPlayer() const { return which >= Which::Player && which <= Which::Player2; }
    bool isOfAKind() const { return which >= Which::Nearest; }
    bool needsABody() const { return which <= Which::Spawner; }

    bool operator==(const Who &) const = default;
};

/// A %1 in a label is the kind.
inline constexpr std::array whoTable{
    Choice{"self", Label::tr("itself")},
    Choice{"other", Label::tr("the other")},
    Choice{"spawner", Label::tr("its spawner")},
    Choice{"player", Label::tr("the player")},
    Choice{"player1", Label::tr("the first player")},
    Choice{"player2", Label::tr("the second player")},
    Choice{"it", Label::tr("it", "an effect's target")},
    Choice{"nearest", Label::tr("the nearest %1")},
    Choice{"random", Label::tr("a random %1")},
    Choice{"all", Label::tr("every %1")},
};
static_assert(follows<Who::Which, whoTable>());

/// The words that need no kind or tag.
inline constexpr auto whoWords = std::span(whoTable).first(static_cast<std::size_t>(Who::Which::Nearest));

constexpr const Choice &infoOf(Who::Which which)
{
    return whoTable[static_cast<std::size_t>(which)];
}

/// The value that a `set` gives to a gun, a seek or a follow to switch it off.
inline constexpr std::string_view noneWord = "none";

/// Whether a kind or a tag with this name could not be told from a word of the language.
constexpr bool isReservedForBodies(std::string_view name)
{
    return name == noneWord || std::ranges::find(whoWords, name, &Choice::key) != whoWords.end();
}

} // namespace sw
