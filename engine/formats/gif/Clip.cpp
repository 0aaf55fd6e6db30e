#include "engine/formats/gif/Clip.h"

#include "engine/formats/Screenshot.h"
#include "engine/formats/gif/GifWriter.h"
#include "engine/render/CosmeticDrawing.h"
#include "engine/render/Effects.h"

namespace sw {
namespace {

/// A GIF counts time in hundredths of a second, so its frames fall between ticks.
constexpr int frameHundredths = 3;
constexpr int shortestHundredths = 2;
constexpr int longerSide = 640; ///< Pixels.

} // namespace

QByteArray writeClip(const History &history, const ProjectPointer &newest, std::int64_t from, std::int64_t to,
                     const std::function<bool(std::int64_t)> &proceeds)
{
    World world = history.worldAt(std::max(from - clipLeadInTicks, history.begin()));
    ConfigCache configs;
    const GameConfig *gameConfig =
        &configs.of(world.tick < history.end() ? history.entryAt(world.tick).project : newest);
    const auto config = [&]() -> const LevelConfig & { return gameConfig->forLevel(world.progress.level); };
    Workspace workspace;
    Effects effects;
    Follower follower;
    follower.jump(world, config());
    const auto playTo = [&](std::int64_t tick) {
        while (world.tick < tick) {
            const History::Entry &entry = history.entryAt(world.tick);
            gameConfig = &configs.of(entry.project);
            const Events &events = step(world, *gameConfig, entry.inputs, workspace);
            follower.advance(world, config(), events);
            effects.advance(world, config(), events);
        }
    };
    const auto fitted = [&config](QSize room) {
        const Vec extent = config().view().extent;
        return QSizeF(extent.x, extent.y).scaled(room, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
    };

    playTo(from);
    const QSize size = fitted({longerSide, longerSide});
    GifWriter gif(size);
    const std::int64_t length =
        std::max<std::int64_t>(((to - from) * 100 + ticksPerSecond / 2) / ticksPerSecond, shortestHundredths);
    for (std::int64_t at = 0; at < length;) {
        // The last frame takes up what is left.
        const auto shown =
            static_cast<int>(length - at < frameHundredths + shortestHundredths ? length - at : frameHundredths);
        const std::int64_t hundredthsOfTicks = at * ticksPerSecond;
        playTo(from + (hundredthsOfTicks + 99) / 100);
        if (proceeds && !proceeds(world.tick))
            return {};
        const double time = hundredthsOfTicks % 100 == 0 ? 1 : static_cast<double>(hundredthsOfTicks % 100) / 100;
        // Only the shake that rules ask for is shown. The tremor of each explosion would change every line of most
        // frames.
        const QImage image =
            picture(world, config(), {.time = time, .shake = shakeOf(world, config()), .viewpoint = follower.at(time)},
                    fitted(size), Banners::Shown, &effects);
        // A level with a view of other proportions gets black bars.
        gif.add(image.copy({QPoint(image.width() - size.width(), image.height() - size.height()) / 2, size}), shown);
        at += shown;
    }
    return gif.finish();
}

} // namespace sw
