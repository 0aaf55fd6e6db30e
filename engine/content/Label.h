#pragma once

namespace sw {

/// An English text for users, in code that holds no Qt. lupdate extracts the calls of `Label::tr`, and
/// `translated()` in engine/formats/Text.h turns a label into the user's language.
struct Label {
    const char *source = "";

    static constexpr Label tr(const char *text) { return {text}; }
};

} // namespace sw
