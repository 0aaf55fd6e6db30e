#pragma once

#include <functional>

namespace sw {

/// Calls `work` for each index below `count`, on this thread and on the other cores, and then `deliver` for it on this
/// thread. It returns when all are delivered. A core that is busy elsewhere is not waited for.
void shareOut(int count, const std::function<void(int)> &work, const std::function<void(int)> &deliver);

} // namespace sw
