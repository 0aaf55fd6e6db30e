#pragma once

#include <memory>

namespace sw {

/// A value that may be missing, and that copies share until one of them changes it. So a copy of a world is cheap, and
/// a game that changes the value in every tick allocates only after it has been copied.
template <class T>
class CopyOnWrite
{
public:
    CopyOnWrite() = default;
    explicit CopyOnWrite(T value) : m_value(std::make_shared<T>(std::move(value))) {}

    explicit operator bool() const { return m_value != nullptr; }
    const T &operator*() const { return *m_value; }
    const T *operator->() const { return m_value.get(); }

    /// Makes the value if it is missing. Finish with the reference before this is copied again.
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
