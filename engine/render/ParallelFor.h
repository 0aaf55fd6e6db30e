#pragma once

#include <functional>

namespace sw {

/// Calls `task` once for each index below `count`, in any order and on any threads, and returns when all are done.
/// The engine starts no threads, so a shell that has some lends them through one of these.
using ParallelFor = std::function<void(int count, const std::function<void(int)> &task)>;

inline void serialFor(int count, const std::function<void(int)> &task)
{
    for (int index = 0; index < count; ++index)
        task(index);
}

} // namespace sw
