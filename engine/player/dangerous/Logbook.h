#pragma once

#include "engine/dangerous/Career.h"
#include "engine/player/Shell.h"

namespace sw {

/// The saved voyage. It is one text under one key, so a storage replaces all of it or none.
class Logbook
{
public:
    static constexpr auto key = "voyage/saved";
    static constexpr auto damagedKey = "voyage/damaged";

    explicit Logbook(Storage &storage) : m_storage(storage) {}

    /// A saved text that cannot be read is copied to the list under `damagedKey`, where no later save overwrites it.
    void load();
    /// Writes the career if it differs from the saved one. If another window or tab has saved since this logbook last
    /// read or wrote, it writes nothing and returns the career that the other one saved. To overwrite that career, call
    /// `load` and then `save` again.
    [[nodiscard]] std::optional<Career> save(const Career &career);

    const std::optional<Career> &saved() const { return m_saved; }
    bool isDamaged() const { return m_isDamaged; }
    /// Whether the last `save` was refused.
    bool isOvertaken() const { return m_isOvertaken; }

private:
    Storage &m_storage;
    std::optional<Career> m_saved;
    bool m_isDamaged = false;
    bool m_isOvertaken = false;
};

} // namespace sw
