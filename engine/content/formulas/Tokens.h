// Cuts a formula's text into numbers, names and signs.
#pragma once

#include "engine/content/ValueInfo.h"

namespace sw {

/// A stretch of a text, in bytes.
struct TextSpan {
    std::size_t begin = 0;
    std::size_t end = 0;

    std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
};

struct Token {
    enum class Type { Number, Word, Quoted, Sign, OpenQuote, End };

    Type type = Type::End;
    TextSpan span;
    std::string text; ///< A name without its quotes, or a sign as a keyboard has it.
    double number = 0;

    bool isAName() const { return type == Type::Word || type == Type::Quoted; }
    /// Whether both mean the same, wherever they stand and however they are spaced.
    bool isLike(const Token &other) const { return type == other.type && text == other.text && number == other.number; }
    /// Whether it is this sign, or this word without quotes.
    bool is(std::string_view wanted) const { return (type == Type::Sign || type == Type::Word) && text == wanted; }
};

/// The last token has the type `End`. Typographic signs, quotes and spaces count as the plain ones.
std::vector<Token> tokensOf(std::string_view text);

/// A name as a formula must spell it: in single quotes, unless it is one plain word.
std::string spelledInAFormula(std::string_view name);

/// The lists of names in square brackets.
std::vector<NameList> listsIn(std::string_view text);

} // namespace sw
