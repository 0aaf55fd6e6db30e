#include "tests/benchmarks/Web.h"

#include "engine/formats/Files.h"
#include "engine/formats/ReplayFile.h"
#include "engine/formats/web/PageWriter.h"
#include "engine/json/StateJson.h"
#include "tests/browser/Chromium.h"
#include "tests/browser/Firefox.h"
#include "tests/support/RockField.h"
#include "tests/support/Scratch.h"

#include <QElapsedTimer>

#include <cstdio>

namespace sw {
namespace {

constexpr int rounds = 5;

double medianOf(const std::function<double()> &measure)
{
    std::array<double, rounds> figures{};
    std::ranges::generate(figures, measure);
    std::ranges::sort(figures);
    return figures[rounds / 2];
}

double millisecondsOf(const std::function<void()> &work)
{
    QElapsedTimer watch;
    watch.start();
    work();
    return static_cast<double>(watch.nsecsElapsed()) / 1e6;
}

void play(Browser &browser, const Scratch &scratch, const Project &project, GameId game = GameId::Asteroids)
{
    const QString failure =
        browser.play(QUrl::fromLocalFile(scratch.write("game.html", writePage(project, game).bytes)));
    if (!failure.isEmpty())
        qFatal("%s", qPrintable(failure));
}

void measureStart(Chromium &browser, const Scratch &scratch)
{
    const Project campaign = loadProject("preset:campaign").project;
    WrittenPage page;
    const double writing =
        medianOf([&] { return millisecondsOf([&] { page = writePage(campaign, GameId::Asteroids); }); });
    std::printf("The campaign's page: %lld bytes, written in %.0f ms\n", page.bytes.size(), writing);
    std::printf("From its navigation to the frame after its title: %.0f ms\n", medianOf([&] {
                    browser.newTab({1920, 1080});
                    browser.inject(R"(window.shown = new Promise(done => addEventListener('DOMContentLoaded', () =>
            starwright.ready.then(() => requestAnimationFrame(() => setTimeout(() => done(performance.now())))))))");
                    play(browser, scratch, campaign);
                    return browser.evaluate("shown").toDouble();
                }));
}

/// The ship turns, thrusts and fires for ten seconds. Nothing can end its game.
void measureFrames(Chromium &browser, const Scratch &scratch, const char *name, Project project,
                   GameId game = GameId::Asteroids)
{
    project.settings.set("game.lives", 99);
    browser.newTab({1920, 1080});
    browser.inject(R"(
        const request = requestAnimationFrame;
        window.work = [];
        window.requestAnimationFrame = frame => request(now => {
            const start = performance.now();
            frame(now);
            work.push(performance.now() - start);
        });)");
    play(browser, scratch, project, game);
    browser.tap("Enter");
    if (game == GameId::Dangerous) {
        // A voyage begins at the station, where Launch is the last entry of the menu.
        for (const char *key : {"ArrowUp", "Enter"}) {
            browser.evaluate("new Promise(done => setTimeout(done, 500))");
            browser.tap(key);
        }
    }
    for (const char *key : {"ArrowLeft", "KeyW", "Space"})
        browser.key(key, true);
    const QJsonValue figures = browser.evaluate(R"((async () => {
        const wait = milliseconds => new Promise(done => setTimeout(done, milliseconds));
        await wait(1000);
        const tick = starwright.state().tick;
        const start = performance.now();
        work = [];
        await wait(10000);
        const seconds = (performance.now() - start) / 1000;
        work.sort((a, b) => a - b);
        return [work.length / seconds, (starwright.state().tick - tick) / seconds, work[work.length >> 1],
                work[Math.floor(0.99 * work.length)]];
    })())");
    if (browser.evaluate("starwright.state().docked").toBool())
        qFatal("The ship is docked, so the frames were those of a menu");
    std::printf(
        "%-12s at 1920x1080: %.1f frames and %.1f ticks a second, median work %.1f ms, 99th percentile %.1f ms\n", name,
        figures[0].toDouble(), figures[1].toDouble(), figures[2].toDouble(), figures[3].toDouble());
}

/// Both sides read a replay, play it on one thread, and write its last state. Each gives its quickest round.
bool measureTicks(const char *name, Project project, int ticks, std::span<Browser *const> browsers)
{
    project.settings.set("game.lives", 99);
    const GameConfig config(std::move(project));
    Replay replay = Replay::of(config, config.project().firstLevel(), 1);
    World world = replay.start(config);
    Workspace workspace;
    while (world.tick < ticks && !world.isFinished()) {
        const Input input{.turn = 0.3, .holdFire = true};
        step(world, config, input, workspace);
        replay.record(input, world);
    }
    replay.lastHash = stateHash(world);
    const std::string text = writeReplay(replay);

    std::vector<double> best(1 + browsers.size(), infinity);
    bool agrees = true;
    for (Browser *browser : browsers)
        browser->evaluate("window.replay = " + quoted(QString::fromStdString(text)) + ", 0");
    for (int round = 0; round < rounds; ++round) {
        best[0] = std::min(
            best[0], millisecondsOf([&] {
                Problems problems;
                const Replay read = readReplay(QByteArrayView(text), problems).value();
                const GameConfig its(read.project);
                agrees &=
                    stateNode(playBack(read, its).world, its).toBytes().find(hashText(replay.lastHash)) != text.npos;
            }));
        for (std::size_t i = 0; i < browsers.size(); ++i) {
            const QJsonValue run = browsers[i]->evaluate(
                "(start => [starwright.verify(replay).hash, performance.now() - start])(performance.now())");
            agrees &= run[0].toString().toStdString() == hashText(replay.lastHash);
            best[i + 1] = std::min(best[i + 1], run[1].toDouble());
        }
    }
    const auto each = [&](std::size_t i) { return 1000 * best[i] / static_cast<double>(replay.ticks); };
    std::printf(
        "%-12s a tick of %lld: desktop %.1f us, Chromium %.1f us (%.2f times), Firefox %.1f us (%.2f times)%s\n", name,
        static_cast<long long>(replay.ticks), each(0), each(1), best[1] / best[0], each(2), best[2] / best[0],
        agrees ? "" : ", but the hashes differ");
    return agrees;
}

} // namespace

int measureWeb()
{
    const Scratch scratch;
    const Project studio = loadProject("preset:studio").project;
    const Project swarm = loadProject("preset:swarm").project;
    Chromium chromium;
    measureStart(chromium, scratch);
    measureFrames(chromium, scratch, "studio", studio);
    measureFrames(chromium, scratch, "Dangerous", studio, GameId::Dangerous);
    measureFrames(chromium, scratch, "swarm", swarm);

    // Paused, the pages take no time from what is measured.
    Firefox firefox;
    chromium.newTab();
    const std::array<Browser *, 2> browsers{&chromium, &firefox};
    for (Browser *browser : browsers) {
        play(*browser, scratch, studio);
        browser->tap("KeyP");
    }
    const bool agree = measureTicks("studio", studio, 36'000, browsers) &&
                       measureTicks("swarm", swarm, 1'200, browsers) &&
                       measureTicks("2,000 rocks", rockField(2'000), 1'200, browsers);
    return agree ? 0 : 1;
}

} // namespace sw
