// Remakes the manual's pictures from the real window: `starwright-pictures FOLDER`.
#include "app/window/Tour.h"
#include "editor/Editor.h"
#include "editor/document/Edits.h"
#include "editor/exchange/ImportDialog.h"
#include "editor/kinds/Templates.h"
#include "engine/formats/Files.h"
#include "engine/formats/Import.h"
#include "engine/formats/Screenshot.h"
#include "engine/formats/gif/GifWriter.h"
#include "engine/formats/web/PageWriter.h"
#include "engine/math/Trig.h"
#include "engine/player/dangerous/DangerousStage.h"
#include "engine/qt/QtGeometry.h"
#include "engine/qt/QtText.h"
#include "engine/render/WorldDrawing.h"
#include "tests/app/Studio.h"
#include "tests/browser/Chromium.h"
#include "tests/engine/player/Console.h"

#include <QApplication>
#include <QDir>
#include <QDockWidget>
#include <QPainter>
#include <QStatusBar>
#include <QTemporaryDir>
#include <QTest>

namespace {

using namespace sw;

void write(const QImage &image, const QString &name)
{
    if (!image.convertToFormat(QImage::Format_RGB32).save(name, "PNG", 0))
        qFatal("%s cannot be written", qPrintable(name));
}

void save(Studio &studio, QWidget &widget, const QString &name)
{
    // A frame tells the panels what the game is doing, and some of them take a moment to show it.
    for (int frame = 0; frame < 2; ++frame) {
        Q_EMIT studio.window.host().frameAdvanced();
        studio.run(0);
        QTest::qWait(200);
    }
    write(widget.grab().toImage(), name);
}

/// A grabbed window has no pointer in it.
void paintPointer(QImage &image, QPointF at)
{
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::white);
    painter.drawPolygon(QPolygonF({{0, 0}, {0, 21}, {5, 16}, {9, 24}, {12, 23}, {9, 15}, {15, 15}}).translated(at));
}

void pictureTheStudio()
{
    Studio studio(preset("studio"));
    studio.window.resize(1600, 866);
    studio.window.resetLayout();
    studio.window.collisionDock().show();
    studio.choose("Autopilot");
    studio.window.play(LevelId::None, 60'000);
    while (studio.world().tick < 400 || studio.world().players[0].godTicks > 0 || !studio.world().ship() ||
           studio.log.back().type != EventType::Destroyed)
        studio.run(1);
    studio.run(6);
    save(studio, studio.window, "studio.png");
}

void pictureTheLargeView()
{
    Studio studio(preset("studio"));
    studio.choose("Autopilot");
    studio.run(3 * ticksPerSecond);
    studio.choose("Shape in the Large View");
    save(studio, studio.window, "drawing.png");
}

/// A wing of the ship is dragged out and back while the autopilot flies it.
void filmADrag()
{
    constexpr int frames = 70; // Of three ticks each.
    Project project = preset("studio");
    project.settings.set("ship.size", 44);
    Studio studio(project);
    const Preferences usual = studio.window.player().preferences();
    studio.window.player().setPreferences({.calm = true}); // Shake would change every line of every frame.
    studio.choose("Autopilot");
    studio.window.play();
    while (studio.world().tick < 300 || studio.world().players[0].godTicks > 0 || !studio.world().ship())
        studio.run(1);
    HandleCanvas &canvas = studio.panel(Place::Panel::Shapes);
    const Viewport &viewport = canvas.tool().viewport;
    const Vec tip = canvas.tool().handles().at(3); // The front corner of the right wing.
    const Vec goal(0.95, -0.8);
    GifWriter gif(studio.window.size());
    press(canvas, toPoint(viewport.toPixels(tip)));
    for (int frame = 0; frame < frames; ++frame) {
        const double share = std::clamp(0.5 + 0.75 * direction(360.0 * frame / frames).y, 0.0, 1.0);
        const QPointF pointer = toPoint(viewport.toPixels(tip + (goal - tip) * share));
        moveTo(canvas, pointer);
        studio.run(3);
        Q_EMIT studio.window.host().frameAdvanced();
        QImage image = studio.window.grab().toImage().convertToFormat(QImage::Format_RGB32);
        paintPointer(image, canvas.mapTo(&studio.window, pointer));
        gif.add(image, 5);
    }
    release(canvas, toPoint(viewport.toPixels(tip)));
    studio.window.player().setPreferences(usual);
    if (saveAtomically("drag.gif", gif.finish()))
        qFatal("drag.gif cannot be written");
}

/// A ship that coasts into a rock.
Project drift()
{
    Project project = preset("studio");
    project.settings.set("ship.drag", 1.005);
    project.levels = {
        Shared(Level{.id = LevelId{1},
                     .name = "Drift",
                     .spawn = false,
                     .bodies = {{.kind = Kind::Ship, .position = {-380, 200}, .velocity = {270, -150}, .angle = 61},
                                {.position = {200, -120}, .values = {{Property::Spin, 12.0}}},
                                {.position = {-100, -220}, .values = {{Property::Spin, -9.0}}}}})};
    return project;
}

void pictureAHitAndItsGhost()
{
    Studio studio(drift());
    studio.window.editorDock().hide();
    studio.window.collisionDock().show();
    studio.window.play();
    while (studio.count(EventType::LifeLost) == 0)
        studio.run(1);
    save(studio, studio.window.collisionDock(), "buffer.png");

    studio.run(60);
    studio.window.resetLayout();
    studio.window.editor().setCurrentIndex(static_cast<int>(Place::Panel::Tuning));
    studio.stage().seek(20);
    studio.window.document().edit({}, {}, [](Project &project) { project.settings.set("ship.drag", 1.012); });
    save(studio, studio.window, "ghost.png");
}

/// Adds a template from the Kinds tab, and moves the bodies that it placed.
void addTemplate(Studio &studio, const QString &title, std::initializer_list<Vec> spots)
{
    choose(named(studio.window, "New"), title);
    HandleTool &tool = named<HandleCanvas>(studio.window, "Level canvas").tool();
    for (std::size_t body = tool.handles().size() - spots.size(); const Vec spot : spots) {
        tool.select({body++});
        tool.moveTo(spot);
    }
}

void pictureTheTutorial()
{
    Studio studio;
    studio.answers.expect([](QDialog &dialog) {
        QTest::keyClick(&named(dialog, "Players"), Qt::Key_Right);
        dialog.accept();
    });
    studio.choose("New…");
    choose(named(studio.window, "New"), "Ball");
    choose(named(studio.window, "New"), "Wall of Bricks");
    studio.window.document().edit({}, {}, [](Project &project) {
        project.title = "Brick Break";
        project.author = "Me";
        const Kind brick = project.kinds.back()->id;
        const std::vector<Template> templates = kindTemplates();
        std::ranges::find(templates, "Falling Power-up", &Template::title)->make(project);
        const Rule drop{.id = project.unusedRuleId(),
                        .trigger = Trigger::Destroyed,
                        .values = {{Property::Chance, 20.0}},
                        .effects = {{Verb::Spawn, {{Property::Spawn, "capsule"}}}}};
        editRules(project, brick).push_back(drop);
    });
    studio.window.document().setModified(false);
    save(studio, studio.window, "tutorial-rule.png");

    Console page(studio.project());
    page.player.setView(&ViewState::standalone, true);
    page.run(ticksPerSecond);
    QImage title(640, 480, QImage::Format_RGB32);
    page.frame.pixels = {reinterpret_cast<Colour *>(title.bits()), title.width(), title.height(), title.width()};
    page.player.paint(page.frame);
    write(title, "tutorial-title.png");
}

void pictureTheGames()
{
    struct Scene {
        const char *preset;
        std::size_t level;
        int seconds;
    };
    constexpr QSize tile(512, 384);
    QImage sheet(3 * tile.width(), 2 * tile.height(), QImage::Format_RGB32);
    QPainter painter(&sheet);
    for (int i = 0; const Scene &scene : {Scene{"bricks", 3, 4},
                                          {"armada", 1, 9},
                                          {"maze", 0, 6},
                                          {"lander", 5, 5},
                                          {"flap", 0, 8},
                                          {"fortress", 4, 11}}) {
        Flight flight(preset(scene.preset), 1, 0, scene.level);
        Crew crew(Skill::Expert, 1);
        for (int tick = 0; tick < scene.seconds * ticksPerSecond; ++tick)
            flight.runBoth(1, crew.decide(flight.world, flight.gameConfig()));
        painter.drawImage(i % 3 * tile.width(), i / 3 * tile.height(),
                          picture(flight.world, flight.config(), {}, tile, Banners::Hidden));
        ++i;
    }
    write(sheet, "games.png");
}

void pictureADesign()
{
    Studio studio;
    studio.window.editor().reveal({.panel = Place::Panel::Kinds, .topic = Kind::Ship});
    studio.window.document().edit({}, {}, [](Project &project) {
        project = preset("studio");
        project.levels = {
            Shared(Level{.id = LevelId{1}, .name = "Vault", .spawn = false, .bodies = {shipAt({-330, 200})}})};
    });
    studio.window.editor().editLevel(LevelId{1});
    settleLayouts();
    HandleCanvas &canvas = named<HandleCanvas>(studio.window, "Level canvas");
    const auto stroke = [&](const QString &tool, Vec from, Vec to) {
        click(named(studio.window, tool));
        drag(canvas, toPoint(canvas.tool().viewport.toPixels(from)), toPoint(canvas.tool().viewport.toPixels(to)));
    };
    stroke("Ellipse", {-490, 20}, {60, 360});
    click(named(studio.window, "Cut Out"));
    stroke("Ellipse", {-60, 0}, {490, 350});
    stroke("Ellipse", {-400, -370}, {400, -70});
    stroke("Rectangle", {-260, -140}, {-140, 80});
    addTemplate(studio, "Brick", {{-180, -190}});
    stroke("Paint", {-180, -190}, {180, -190});
    stroke("Paint", {-180, -160}, {180, -160});
    addTemplate(studio, "Key and Door", {{420, 180}, {-200, -30}});
    addTemplate(studio, "Boss", {{0, -280}});
    addTemplate(studio, "Turret", {{230, 130}});
    moveTo(canvas, {2, 2});
    studio.window.statusBar()->clearMessage();
    studio.window.document().setModified(false);
    save(studio, studio.window, "designing.png");
}

void pictureATrack()
{
    Studio studio(preset("armada"));
    studio.window.editor().editLevel(studio.project().levels[5]->id);
    studio.window.editor().setCurrentIndex(static_cast<int>(Place::Panel::Levels));
    save(studio, studio.window, "levels.png");
}

void pictureATune()
{
    Studio studio(preset("bricks"));
    studio.window.editor().reveal({.panel = Place::Panel::Kinds, .topic = TuneName{studio.project().tunes[0].name}});
    save(studio, studio.window.editorDock(), "tune.png");
}

void pictureAPlaytest()
{
    Studio studio(preset("lander"));
    tap(Qt::Key_F9);
    while (!named(studio.window, "Time cap").isEnabled())
        QTest::qWait(100);
    save(studio, studio.window, "playtest.png");
}

void pictureAPhone()
{
    const QTemporaryDir folder;
    const QString page = folder.filePath("armada.html");
    Chromium browser;
    browser.newTab();
    browser.resize({390, 720}, 1, true);
    if (saveAtomically(page, writePage(preset("armada"), GameId::Asteroids).bytes) ||
        !browser.play(QUrl::fromLocalFile(page)).isEmpty())
        qFatal("The page cannot be opened");
    browser.tap("Enter");
    // The touch controls appear at the first touch.
    browser.touch({{0, {100, 650}}});
    browser.touch({});
    QTest::qWait(2000);
    write(browser.screenshot(), "phone.png");
}

void pictureDangerous()
{
    Studio studio(preset("studio"));
    studio.window.player().choose(GameId::Dangerous);
    studio.window.player().dangerous().flyFreely();
    studio.window.editorDock().hide();
    studio.run(20 * ticksPerSecond);
    save(studio, studio.window.canvas(), "dangerous.png");
    studio.window.pipelineDock().show();
    save(studio, studio.window, "pipeline.png");
}

void pictureAnImport()
{
    Studio studio;
    studio.answers.expect([&studio](QDialog &dialog) {
        save(studio, dialog, "import.png");
        dialog.reject();
    });
    const QByteArray rocket =
        "<svg><path d='M50 0C72 22 72 58 64 80H36C28 58 28 22 50 0z'/><circle cx='50' cy='34' r='8'/>"
        "<path fill='none' stroke='red' d='M68 55Q86 70 84 96L65 77M32 55Q14 70 16 96L35 77M36 70H64'/></svg>";
    ImportDialog(&studio.window, studio.window.document(), importBytes(rocket, Format::Svg, "rocket"), "rocket.svg")
        .exec();
}

} // namespace

int main(int argc, char **argv)
{
    const QTemporaryDir home;
    for (const char *variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false"); // The offscreen platform remarks on every window.
    const QApplication application(argc, argv);
    sw::installQtTextPlatform();
    if (argc != 2 || !QDir::setCurrent(argv[1]))
        qFatal("Usage: starwright-pictures FOLDER");
    QApplication::setOrganizationName("starwright");
    Studio().window.tour().tickOff(Tour::Step::Done);
    filmADrag();
    pictureTheStudio();
    pictureTheLargeView();
    pictureAHitAndItsGhost();
    pictureTheGames();
    pictureTheTutorial();
    pictureADesign();
    pictureATrack();
    pictureATune();
    pictureAPlaytest();
    pictureAPhone();
    pictureDangerous();
    pictureAnImport();
}
