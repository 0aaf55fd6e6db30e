#pragma once

#include "engine/math/Random.h"
#include "engine/math/Space.h"

#include <bit>
#include <type_traits>

namespace sw {

/// Folds values into 64 bits. It takes fields one by one, because a struct's padding differs between compilers.
class Hasher
{
public:
    template <class... Fields>
    void add(const Fields &...fields)
    {
        (addOne(fields), ...);
    }

    std::uint64_t value() const { return m_value; }

private:
    template <class T>
        requires std::is_integral_v<T> || std::is_enum_v<T>
    void addOne(T number)
    {
        m_value = Random(m_value ^ static_cast<std::uint64_t>(number)).next();
    }

    // Adding zero turns -0 into +0.
    void addOne(double number) { addOne(std::bit_cast<std::uint64_t>(number + 0.0)); }
    void addOne(Vec v) { add(v.x, v.y); }
    void addOne(Vec3 v) { add(v.x, v.y, v.z); }

    std::uint64_t m_value = 0;
};

} // namespace sw
