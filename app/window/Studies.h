#pragma once

// Wires the panels that study a game to the game itself.

namespace sw {

class CollisionPanel;
class MainWindow;
class PipelinePanel;
class PlaytestPanel;

void connectCollisions(MainWindow &window, CollisionPanel &panel);
void connectPipeline(MainWindow &window, PipelinePanel &panel);
void connectPlaytest(MainWindow &window, PlaytestPanel &panel);

} // namespace sw
