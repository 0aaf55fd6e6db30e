#pragma once

#include <memory>

namespace sw {

/// An immutable value that copies of a project share until one of them edits it.
template <class T>
class Shared
{
public:
    explicit Shared(T value) : m_value(std::make_shared<const T>(std::move(value))) {}

    const T &operator*() const { return *m_value; }
    const T *operator->() const { return m_value.get(); }

    /// Takes a private copy to change. Finish with the reference before this value is copied again.
    T &edit()
    {
        auto copy = std::make_shared<T>(*m_value);
        m_value = copy;
        return *copy;
    }

    bool isSameAs(const Shared &other) const { return m_value == other.m_value; }
    bool operator==(const Shared &other) const { return isSameAs(other) || *m_value == *other.m_value; }

private:
    std::shared_ptr<const T> m_value;
};

} // namespace sw
