#pragma once

#include <algorithm>
#include <functional>

namespace sw {

/// Sorts as `std::ranges::sort` does, but adds about a kilobyte less to a web page for each type that is sorted. It is
/// slower, so it is for code that does not run in every tick.
template <class Range, class Projection = std::identity>
void heapSort(Range &range, Projection projection = {})
{
    std::ranges::make_heap(range, std::less(), projection);
    std::ranges::sort_heap(range, std::less(), projection);
}

} // namespace sw
