#pragma once

#include <memory>

namespace sw {

/// An optional value that copies share until one of them changes it. This makes a world cheap to copy. A game that
/// changes the value in every tick allocates only once after each copy.
template <class T>
class CopyOnWrite
{
public:
    CopyOnWrite() = default;
    explicit CopyOnWrite(T value) : m_value(std::make_shared<T>(std::move(value))) {}

    explicit operator bool() const { return m_value != nullptr; }
    const T &operator*() const { return *m_value; }
    const T *operator->() const { return m_value.get(); }

    /// Returns the value for changing, and creates it if it is missing. Do not use the reference after this object has
    /// been copied.
    T &edit()
    {
        if (m_value.use_count() != 1)
            m_value = m_value ? std::make_shared<T>(*m_value) : std::make_shared<T>();
        return *m_value;
    }

private:
    std::shared_ptr<T> m_value;
};

} // namespace sw
