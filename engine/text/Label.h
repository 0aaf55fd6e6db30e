#pragma once

/// An English text for users, in code that holds no Qt. lupdate extracts the calls of `Label::tr`, and `localised` in
/// Text.h turns a label into the user's language.
/// It is outside the namespace because lupdate loses track of that within a table, and would give it two contexts.
struct Label {
    const char *source = "";
    const char *meaning = nullptr; ///< For a word that has two.
    int count = -1; ///< What %n stands for. It chooses the plural form.

    static constexpr Label tr(const char *text, const char *meaning = nullptr, int count = -1)
    {
        return {text, meaning, count};
    }
};
