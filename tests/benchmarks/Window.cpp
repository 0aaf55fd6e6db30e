#include "tests/benchmarks/Window.h"

#include "app/window/MainWindow.h"
#include "editor/Editor.h"
#include "editor/document/Edits.h"
#include "editor/handles/HandleCanvas.h"
#include "editor/widgets/Theme.h"
#include "engine/content/JsonNode.h"
#include "engine/formats/Files.h"
#include "engine/player/dangerous/DangerousStage.h"
#include "engine/qt/QtGeometry.h"
#include "engine/qt/QtText.h"

#include <QApplication>
#include <QDockWidget>
#include <QMouseEvent>
#include <QScreen>
#include <QTemporaryDir>

#include <cstdio>
#include <ctime>

namespace sw {
namespace {

constexpr int sceneMilliseconds = 10'000;

/// Adds up the time spent on every event: ticks, panels, painting, and handing the picture to the display.
class TimingApplication : public QApplication
{
public:
    using QApplication::QApplication;

    double takeMilliseconds() { return static_cast<double>(std::exchange(m_busy, 0)) / 1e6; }

    bool notify(QObject *receiver, QEvent *event) override
    {
        if (receiver->thread() != thread())
            return QApplication::notify(receiver, event);
        QElapsedTimer watch;
        watch.start();
        ++m_depth;
        const bool taken = QApplication::notify(receiver, event);
        m_busy += --m_depth == 0 ? watch.nsecsElapsed() : 0;
        return taken;
    }

private:
    int m_depth = 0;
    qint64 m_busy = 0;
};

void wait(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

JsonNode measure(TimingApplication &application, MainWindow &window, const std::function<void(int)> &eachFrame = {})
{
    wait(1'000);
    std::vector<double> work;
    std::vector<double> rates;
    const QObject context;
    QObject::connect(&window.host(), &PlayerHost::frameAdvanced, &context, [&] {
        work.push_back(application.takeMilliseconds());
        if (eachFrame)
            eachFrame(static_cast<int>(work.size()));
    });
    QObject::connect(&window.host(), &PlayerHost::measured, &context, [&](double rate) { rates.push_back(rate); });
    application.takeMilliseconds();
    const std::clock_t before = std::clock();
    wait(sceneMilliseconds);

    JsonNode figures = JsonNode::object({}, JsonNode::Layout::OneLine);
    const auto add = [&figures](const char *key, double value) { figures.add(key, std::round(10 * value) / 10); };
    add("cpuPercent", 1e5 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / sceneMilliseconds);
    if (!work.empty() && !rates.empty() && rates.back() > 0) {
        std::ranges::sort(work);
        add("leastFps", std::ranges::min(rates));
        add("medianMs", work[work.size() / 2]);
        add("p99Ms", work[work.size() * 99 / 100]);
    }
    return figures;
}

/// With Ctrl, which turns snapping off, so that every move is an edit.
void sendMouse(QWidget &widget, QEvent::Type type, QPointF at)
{
    QMouseEvent event(type, at, widget.mapToGlobal(at), type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, Qt::ControlModifier);
    QCoreApplication::sendEvent(&widget, &event);
}

/// The game, with the expert at the controls.
void play(MainWindow &window, Project project)
{
    window.document().open(std::move(project));
    window.player().setPreferences({.autopilot = Skill::Expert});
    window.player().asteroids().setAutopilot(true);
    window.play(window.document().project().firstLevel());
}

JsonNode measureDrag(TimingApplication &application, MainWindow &window)
{
    Project project = loadProject(defaultPreset).project;
    Path outline;
    for (int i = 0; i < 1'000; ++i)
        outline.points.push_back(direction(0.36 * i) * (0.75 + 0.15 * direction(3.6 * i).x));
    editShape(project, project.shapesOf(Role::Ship).front()).paths = {outline};
    play(window, project);
    auto &canvas = *window.editor().currentWidget()->findChild<HandleCanvas *>();
    const Vec start = canvas.tool().viewport.toPixels(outline.points.front());
    sendMouse(canvas, QEvent::MouseButtonPress, toPoint(start));
    JsonNode figures = measure(application, window, [&](int frame) {
        sendMouse(canvas, QEvent::MouseMove, toPoint(start + direction(4 * frame) * 30.0));
    });
    if (window.document().project() == project)
        qFatal("The drag moved no vertex.");
    window.document().cancelGesture();
    return figures;
}

} // namespace

int measureWindow(int argc, char **argv)
{
    const QTemporaryDir home;
    for (const char *variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, home.path().toLocal8Bit());
    TimingApplication application(argc, argv);
    installQtTextPlatform();
    theme::apply();
    MainWindow window;
    window.setWindowFlag(Qt::FramelessWindowHint);
    window.setGeometry(window.screen()->geometry());
    window.resetLayout();
    window.collisionDock().show();
    window.show();

    JsonNode report = JsonNode::object();
    const QStringList wanted = QCoreApplication::arguments().sliced(2);
    const auto scene = [&](const char *name, const std::function<JsonNode()> &run) {
        if (wanted.isEmpty() || wanted.contains(name))
            report.add(name, run());
    };
    for (const char *preset : {"studio", "swarm"}) {
        scene(preset, [&] {
            play(window, loadProject(QString("preset:") + preset).project);
            return measure(application, window);
        });
    }
    scene("drag", [&] { return measureDrag(application, window); });
    play(window, loadProject(defaultPreset).project);
    scene("dangerous", [&] {
        window.player().choose(GameId::Dangerous);
        window.player().dangerous().flyFreely();
        return measure(application, window);
    });
    scene("paused", [&] {
        window.player().stage().setPaused(true);
        return measure(application, window);
    });
    scene("hidden", [&] {
        play(window, loadProject(defaultPreset).project);
        window.showMinimized();
        return measure(application, window);
    });
    std::fputs(report.toBytes().c_str(), stdout);
    return 0;
}

} // namespace sw
