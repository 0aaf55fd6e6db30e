// A list that is stored in chunks, which its copies share. A copy costs one pointer a chunk, and an edit keeps new
// memory only for the chunks that it changes, though it takes time in proportion to the whole list.
#pragma once

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace sw {

template <class T>
class SharedList
{
public:
    /// Never empty.
    struct Chunk {
        std::size_t first = 0; ///< The index of its first item in this list.
        std::shared_ptr<std::vector<T>> items;
    };

    struct Iterator {
        using iterator_category = std::forward_iterator_tag;
        using value_type = T;
        using difference_type = std::ptrdiff_t;
        using pointer = const T *;
        using reference = const T &;

        const Chunk *chunk = nullptr;
        std::size_t offset = 0;

        const T &operator*() const { return (*chunk->items)[offset]; }
        const T *operator->() const { return &**this; }
        Iterator &operator++()
        {
            if (++offset == chunk->items->size())
                *this = {chunk + 1, 0};
            return *this;
        }
        Iterator operator++(int) { return std::exchange(*this, std::next(*this)); }
        bool operator==(const Iterator &) const = default;
    };

    SharedList() = default;
    SharedList(std::initializer_list<T> items) { append(items); }
    SharedList(const std::vector<T> &items) { append(items); }

    /// Shares the chunks of `earlier` that are still among the items.
    SharedList(std::span<const T> items, const SharedList &earlier)
    {
        std::ptrdiff_t shift = 0;
        for (const Chunk &chunk : earlier.m_chunks) {
            const std::optional<std::ptrdiff_t> found = findShift(chunk, items, shift, earlier);
            if (!found)
                continue;
            shift = *found;
            const std::size_t first = chunk.first + shift;
            append(items.subspan(size(), first - size()));
            m_chunks.push_back({first, chunk.items});
        }
        append(items.subspan(size()));
    }

    std::size_t size() const { return empty() ? 0 : m_chunks.back().first + m_chunks.back().items->size(); }
    bool empty() const { return m_chunks.empty(); }
    Iterator begin() const { return {m_chunks.data()}; }
    Iterator end() const { return {m_chunks.data() + m_chunks.size()}; }
    std::span<const Chunk> chunks() const { return m_chunks; }

    const T &operator[](std::size_t index) const
    {
        const Chunk &chunk = *std::prev(std::ranges::upper_bound(m_chunks, index, {}, &Chunk::first));
        return (*chunk.items)[index - chunk.first];
    }

    void push_back(T item) // NOLINT(readability-identifier-naming): as a vector names it.
    {
        if (empty() || m_chunks.back().items->size() == chunkSize)
            m_chunks.push_back({size(), std::make_shared<std::vector<T>>()});
        else if (m_chunks.back().items.use_count() > 1)
            m_chunks.back().items = std::make_shared<std::vector<T>>(*m_chunks.back().items);
        m_chunks.back().items->push_back(std::move(item));
    }

    /// Lets `change` work on the items as a plain vector.
    template <class Change>
    void edit(const Change &change)
    {
        std::vector<T> items(begin(), end());
        change(items);
        *this = SharedList(items, *this);
    }

    bool operator==(const SharedList &other) const
    {
        return size() == other.size() &&
               std::ranges::equal(*this, other, [](const T &a, const T &b) { return &a == &b || a == b; });
    }

private:
    /// Among 200,000 items, the table of chunks and one chunk then take about the same memory.
    static constexpr std::size_t chunkSize = 128;

    void append(std::span<const T> items)
    {
        for (const T &item : items)
            push_back(item);
    }

    /// How far a chunk has moved, if it is whole and lies after what this list has so far. It is looked for where the
    /// chunk before it went, where the list's end went, and then up to a chunk's length around the former.
    std::optional<std::ptrdiff_t> findShift(const Chunk &chunk, std::span<const T> items, std::ptrdiff_t lastShift,
                                            const SharedList &earlier) const
    {
        const auto fits = [&](std::ptrdiff_t shift) {
            const std::ptrdiff_t first = static_cast<std::ptrdiff_t>(chunk.first) + shift;
            return first >= std::ssize(*this) && first + std::ssize(*chunk.items) <= std::ssize(items) &&
                   std::equal(chunk.items->begin(), chunk.items->end(), items.begin() + first);
        };
        for (const std::ptrdiff_t shift : {lastShift, std::ssize(items) - std::ssize(earlier)}) {
            if (fits(shift))
                return shift;
        }
        constexpr auto reach = static_cast<std::ptrdiff_t>(chunkSize);
        for (std::ptrdiff_t shift = lastShift - reach; shift <= lastShift + reach; ++shift) {
            if (fits(shift))
                return shift;
        }
        return {};
    }

    std::vector<Chunk> m_chunks;
};

} // namespace sw
