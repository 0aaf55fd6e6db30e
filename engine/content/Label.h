#pragma once

/// An English text for users, in code that holds no Qt. lupdate extracts the calls of `Label::tr`, and
/// `translated()` in engine/formats/Text.h turns a label into the user's language.
/// It is outside the namespace because lupdate loses track of that within a table, and would give it two contexts.
struct Label {
    const char *source = "";
    const char *meaning = nullptr; ///< For a word that has two.

    static constexpr Label tr(const char *text, const char *meaning = nullptr) { return {text, meaning}; }
};
