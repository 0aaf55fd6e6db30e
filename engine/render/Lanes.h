// Four pixels at a time. These are the vector types of GCC and Clang, which become SSE2, NEON or WebAssembly SIMD.
// Arithmetic and comparisons work lane by lane, and `mask ? a : b` chooses in each.
#pragma once

#include <cmath>
#include <cstdint>
#include <cstring>
#include <span>

namespace sw {

inline constexpr int lanes = 4;

using Floats [[gnu::vector_size(4 * lanes)]] = float;
using Ints [[gnu::vector_size(4 * lanes)]] = std::int32_t;
using Pixels [[gnu::vector_size(4 * lanes)]] = std::uint32_t;

inline constexpr Ints laneIndices{0, 1, 2, 3};

constexpr int wholeLanes(int count)
{
    return (count + lanes - 1) / lanes * lanes;
}

template <class Vector>
Vector load(const void *from)
{
    Vector vector;
    std::memcpy(&vector, from, sizeof vector);
    return vector;
}

template <class Vector>
void store(void *to, Vector vector)
{
    std::memcpy(to, &vector, sizeof vector);
}

inline Floats toFloats(Ints numbers)
{
    return __builtin_convertvector(numbers, Floats);
}

/// Into [0, 1].
inline Floats saturated(Floats numbers)
{
    constexpr Floats zero{};
    constexpr Floats one = zero + 1;
    numbers = numbers > zero ? numbers : zero;
    return numbers < one ? numbers : one;
}

inline Floats magnitudes(Floats numbers)
{
    return reinterpret_cast<Floats>(reinterpret_cast<Ints>(numbers) & INT32_MAX);
}

inline Floats squareRoots(Floats numbers)
{
    return Floats{std::sqrt(numbers[0]), std::sqrt(numbers[1]), std::sqrt(numbers[2]), std::sqrt(numbers[3])};
}

/// Multiplies each pixel's four channels by its factor, from 0 to 256 for the whole.
inline Pixels scaled(Pixels pixels, Pixels factors)
{
    using Halves [[gnu::vector_size(4 * lanes)]] = std::uint16_t;
    const auto both = reinterpret_cast<Halves>(factors | factors << 16);
    const auto channels = reinterpret_cast<Halves>(pixels);
    return reinterpret_cast<Pixels>((channels & 0xff) * both >> 8 | ((channels >> 8) * both & 0xff00));
}

/// The same with factors from 0 to 1.
inline Pixels scaled(Pixels pixels, Floats factors)
{
    return scaled(pixels, reinterpret_cast<Pixels>(__builtin_convertvector(factors * 256, Ints)));
}

/// Lays premultiplied pixels over a run of any length. `source(x)` gives those for the four from `x` on.
template <class Source>
void blendOver(std::span<std::uint32_t> run, Source source)
{
    const auto blend = [&](std::size_t x, std::size_t count) {
        const Pixels over = source(x);
        Pixels under{};
        std::memcpy(&under, &run[x], count * sizeof run[x]);
        under = over + scaled(under, 256 - (over >> 24));
        std::memcpy(&run[x], &under, count * sizeof run[x]);
    };
    std::size_t x = 0;
    for (; x + lanes <= run.size(); x += lanes)
        blend(x, lanes);
    if (x < run.size())
        blend(x, run.size() - x);
}

} // namespace sw
