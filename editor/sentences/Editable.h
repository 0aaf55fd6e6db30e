#pragma once

#include "editor/document/Document.h"

namespace sw {

/// A value that lies somewhere in a project, with the way to put another in its place. Whoever edits it need not know
/// where it lies, or what makes the whole around it valid. A copy costs one pointer.
template <class T>
class Editable
{
public:
    using Store = std::function<Change(const T &)>;
    using Check = std::function<bool(const T &)>;

    Editable(T value, Store store, Check accepts)
        : m_state(std::make_shared<const State>(State{std::move(value), std::move(store), std::move(accepts)}))
    {
    }

    const T &operator*() const { return m_state->value; }
    const T *operator->() const { return &m_state->value; }

    /// The change that stores `value`. It is empty if the value would not be valid there.
    Change to(const T &value) const { return m_state->accepts(value) ? m_state->store(value) : Change(); }
    /// The same without the check, for a value that names something which the same undo step adds to the project.
    Change toUnchecked(const T &value) const { return m_state->store(value); }

    template <class Edit>
    Change changed(const Edit &edit) const
    {
        T copy = **this;
        edit(copy);
        return to(copy);
    }

    /// A piece of the value. `put` writes a new piece into a copy of the whole.
    template <class Piece, class Put>
    Editable<Piece> piece(Piece value, Put put) const
    {
        const auto with = [state = m_state, put](const Piece &other) {
            T copy = state->value;
            put(copy, other);
            return copy;
        };
        return {std::move(value), [state = m_state, with](const Piece &other) { return state->store(with(other)); },
                [state = m_state, with](const Piece &other) { return state->accepts(with(other)); }};
    }

    template <class Piece, class Whole>
    Editable<Piece> member(Piece Whole::*field) const
    {
        return piece(m_state->value.*field, [field](T &whole, const Piece &value) { whole.*field = value; });
    }

    auto item(std::size_t index) const
    {
        return piece(m_state->value[index], [index](T &list, const auto &value) { list[index] = value; });
    }

private:
    struct State {
        T value;
        Store store;
        Check accepts;
    };

    std::shared_ptr<const State> m_state;
};

/// A value as one of the types that it can have, or `fallback` while it has another.
template <class T>
Editable<T> as(const Editable<Value> &value, T fallback = {})
{
    const T *held = std::get_if<T>(&*value);
    return value.piece(held ? *held : std::move(fallback), [](Value &whole, const T &other) { whole = other; });
}

} // namespace sw
