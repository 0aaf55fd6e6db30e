#pragma once

namespace sw {

/// Exports pages, plays them in Chromium and Firefox, and prints their size and speed. It fails if a game goes
/// differently.
int measureWeb();

} // namespace sw
