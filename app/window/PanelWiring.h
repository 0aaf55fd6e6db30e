#pragma once

// Wires the panels that watch a game to the game itself.

namespace sw {

class CollisionPanel;
class MainWindow;
class PipelinePanel;
class PlaytestPanel;
class TimelineBar;
class TunePane;
class Tour;

void connectCollisions(MainWindow &window, CollisionPanel &panel);
void connectPipeline(MainWindow &window, PipelinePanel &panel);
void connectPlaytest(MainWindow &window, PlaytestPanel &panel);
void connectTunes(MainWindow &window, TunePane &pane);
void connectRules(MainWindow &window, TimelineBar &timeline);
/// Connects the choice of a body to inspect, and the marking of a body's changes of state on the timeline.
void connectBodies(MainWindow &window, TimelineBar &timeline);
void connectLargeView(MainWindow &window);
void connectTour(MainWindow &window, Tour &tour);

} // namespace sw
