#pragma once

namespace sw {

/// Opens the real window, with the editor and F3, and prints what its frames cost in each scene. It needs a display.
int measureWindow(int argc, char **argv);

} // namespace sw
