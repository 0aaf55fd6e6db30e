// Several pixels at a time. These are the vector types of GCC and Clang, which become SSE2, AVX2, NEON or WebAssembly
// SIMD. Arithmetic and comparisons work lane by lane, and `mask ? a : b` chooses in each.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <span>

namespace sw {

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

template <class Number, int n>
struct VectorOf {
    using Type [[gnu::vector_size(n * sizeof(Number))]] = Number;
};

template <int n>
struct Lanes {
    static constexpr int count = n;

    using Floats = typename VectorOf<float, n>::Type;
    using Ints = typename VectorOf<std::int32_t, n>::Type;
    using Pixels = typename VectorOf<std::uint32_t, n>::Type;
    using Halves = typename VectorOf<std::uint16_t, 2 * n>::Type;

    static Ints indices()
    {
        static constexpr std::array<std::int32_t, 8> all{0, 1, 2, 3, 4, 5, 6, 7};
        return load<Ints>(all.data());
    }

    static Floats toFloats(Ints numbers) { return __builtin_convertvector(numbers, Floats); }
    static Ints toInts(Floats numbers) { return __builtin_convertvector(numbers, Ints); }

    /// Into [0, 1].
    static Floats saturated(Floats numbers)
    {
        const Floats one = Floats{} + 1;
        numbers = numbers > 0 ? numbers : Floats{};
        return numbers < one ? numbers : one;
    }

    static Floats magnitudes(Floats numbers)
    {
        return reinterpret_cast<Floats>(reinterpret_cast<Ints>(numbers) & INT32_MAX);
    }

    static Floats squareRoots(Floats numbers)
    {
#pragma GCC unroll 8
        for (int i = 0; i < n; ++i)
            numbers[i] = std::sqrt(numbers[i]);
        return numbers;
    }

    /// Multiplies each pixel's four channels by its factor, from 0 to 256 for the whole.
    static Pixels scaled(Pixels pixels, Pixels factors)
    {
        const auto both = reinterpret_cast<Halves>(factors | factors << 16);
        const auto channels = reinterpret_cast<Halves>(pixels);
        return reinterpret_cast<Pixels>((channels & 0xff) * both >> 8 | ((channels >> 8) * both & 0xff00));
    }

    /// The same with factors from 0 to 1.
    static Pixels faded(Pixels pixels, Floats factors)
    {
        return scaled(pixels, reinterpret_cast<Pixels>(toInts(factors * 256)));
    }

    /// Lays premultiplied pixels over a run of any length. `source(x)` gives those for the lanes from `x` on.
    template <class Source>
    static void blendOver(std::span<std::uint32_t> run, Source source)
    {
        const auto blend = [&](std::size_t x, std::size_t pixels) {
            const Pixels over = source(x);
            Pixels under{};
            std::memcpy(&under, &run[x], pixels * sizeof run[x]);
            under = over + scaled(under, 256 - (over >> 24));
            std::memcpy(&run[x], &under, pixels * sizeof run[x]);
        };
        std::size_t x = 0;
        for (; x + n <= run.size(); x += n)
            blend(x, n);
        if (x < run.size())
            blend(x, run.size() - x);
    }
};

/// Every processor has these.
using FourLanes = Lanes<4>;

/// Calls `work` with the widest `Lanes` that the processor has, and with all that it calls compiled to suit. Every
/// width gives the same pixels.
template <class Work>
void withWidestLanes(Work work)
{
    // Clang does not flatten calls to any depth.
#if defined(__x86_64__) && !defined(__clang__)
    if (__builtin_cpu_supports("avx2"))
        return [&]() __attribute__((target("avx2"), flatten)) { work(Lanes<8>()); }();
#endif
    work(FourLanes());
}

} // namespace sw
