#include "engine/player/asteroids/TopTen.h"

#include "engine/text/Text.h"

#include <algorithm>

namespace sw {
namespace {

constexpr std::size_t scoresInAColumn = Records::tableSize / 2;
constexpr double scoreHeight = 14;

void drawTopTen(Page &page, const Box &box, std::span<const HighScore> scores, std::optional<std::size_t> highlighted)
{
    const double pitch = page.room().pitchOf(scoreHeight);
    const bool hasTwoColumns = scores.size() > scoresInAColumn;
    const double width = std::min(18 * page.room().heightOf(scoreHeight), box.size().x * (hasTwoColumns ? 0.5 : 1));
    page.write(localised(Label::tr("Top ten")), {box.centre().x, box.min.y + pitch / 2}, {scoreHeight, 0.6});
    for (std::size_t i = 0; i < scores.size(); ++i) {
        const double left = box.centre().x - (hasTwoColumns ? (i < scoresInAColumn ? width : 0) : width / 2);
        const double y = box.min.y + pitch * (1.5 + static_cast<double>(i % scoresInAColumn));
        const bool isNew = i == highlighted;
        const auto write = [&](const std::string &text, double across, Align align, double share) {
            page.write(text, {left + across * width, y},
                       {scoreHeight, isNew ? 1 : 0.7, align, share * width,
                        isNew ? std::optional(warningColour) : std::nullopt});
        };
        write(std::to_string(i + 1), 0.17, Align::Right, 0.15);
        write(scores[i].initials, 0.24, Align::Left, 0.24);
        write(std::to_string(scores[i].score), 0.94, Align::Right, 0.44);
    }
}

} // namespace

void addTopTen(MenuScreen &screen, std::span<const HighScore> scores, std::optional<std::size_t> highlighted,
               const Room &room)
{
    if (scores.empty())
        return;
    const auto lines = static_cast<double>(1 + std::min(scores.size(), scoresInAColumn));
    screen.foot.push_back({.height = lines * room.pitchOf(scoreHeight),
                           .need = highlighted ? Need::Useful : Need::Extra,
                           .figure = [kept = std::vector(scores.begin(), scores.end()), highlighted](
                                         Page &page, const Box &box) { drawTopTen(page, box, kept, highlighted); }});
}

} // namespace sw
