// Plays as a shell does, with no window: time and keys go in, and pictures, samples and stored text come out.
#pragma once

#include "engine/player/Frame.h"
#include "engine/player/Player.h"
#include "engine/qt/QtText.h"
#include "engine/text/TextPlatform.h"
#include "tests/support/Scenes.h"

#include <QStringList>

#include <set>

namespace sw {

struct MemoryStorage : Storage {
    std::map<std::string, Texts> values;
    std::map<std::string, std::string> replays;
    int replaysAdded = 0;

    Texts read(const std::string &key) const override { return values.contains(key) ? values.at(key) : Texts(); }
    void write(const std::string &key, const Texts &texts) override { values[key] = texts; }
    Texts groupsIn(const std::string &key) const override
    {
        std::set<std::string> groups;
        for (const auto &[each, texts] : values) {
            if (const std::size_t end = each.find('/', key.size() + 1); each.starts_with(key + '/') && end != each.npos)
                groups.insert(each.substr(key.size() + 1, end - key.size() - 1));
        }
        return {groups.begin(), groups.end()};
    }
    std::string digest(std::string_view text) const override
    {
        return std::to_string(std::hash<std::string_view>()(text));
    }
    std::string addReplay(std::string_view text) override
    {
        return replays.emplace(std::to_string(++replaysAdded), text).first->first;
    }
    void removeReplay(const std::string &name) override { replays.erase(name); }
};

/// Makes the stroke font refuse every text, so that a frame holds them all as captions.
struct Captioning : TextPlatform {
    Captioning() { installTextPlatform(*this); }
    ~Captioning() override { installQtTextPlatform(); }
    std::string capitals(std::string_view) const override { return "☃"; }
    double width(std::string_view text) const override { return 0.9 * TextPlatform::width(text); }
};

/// A rock flies into the only ship after a quarter of a second, which scores 100.
inline Project shortGame()
{
    Project project = scene({shipAt({0, 0}), squareAt({0, -100}, 10, {0, 300})});
    project.settings.set("game.lives", 1);
    return project;
}

struct Console {
    explicit Console(Project project = shortGame(), Listener *own = nullptr)
        : player(std::make_shared<const Project>(std::move(project)), storage, own ? *own : listener, 1)
    {
        player.setOrigin({"draft-7.json", "game"});
    }

    void run(int ticks)
    {
        for (int i = 0; i < ticks; ++i)
            player.advance(1'000'000'000 / ticksPerSecond + 1);
    }

    void tap(const Switch &key)
    {
        player.press(key, key.type == Switch::Type::PlacedKey ? key.name : "");
        player.release(key);
    }
    void tap(Key key) { tap(Switch::of(key)); }

    /// The click comes this many milliseconds after the last one.
    void click(Vec point, double milliseconds = 1'000)
    {
        now += milliseconds;
        for (const bool down : {true, false})
            player.mouseButton(MouseButton::Left, down, point, now);
    }

    /// The middle of the first text in the picture that contains these words.
    Vec placeOf(std::string_view text)
    {
        words();
        for (const Drawing::Caption &caption : frame.drawing.captions()) {
            if (caption.text.find(text) != std::string::npos)
                return caption.box.centre();
        }
        qFatal("Nothing says %s in:\n%s", std::string(text).c_str(), qPrintable(words()));
    }

    std::vector<Colour> picture()
    {
        std::vector<Colour> pixels(std::size_t{320} * 240);
        frame.pixels = {pixels.data(), 320, 240, 320};
        player.paint(frame);
        return pixels;
    }

    /// Every text in the picture, a line each.
    QString words()
    {
        const Captioning captioning;
        picture();
        QStringList lines;
        for (const Drawing::Caption &caption : frame.drawing.captions())
            lines += QString::fromStdString(caption.text);
        return lines.join(u'\n');
    }

    std::vector<HighScore> scores() { return Records(storage, "game").scores(); }

    MemoryStorage storage;
    Listener listener;
    Player player;
    AsteroidsStage &stage = player.asteroids();
    Frame frame;
    double now = 0; ///< Milliseconds, for clicks.
};

} // namespace sw
