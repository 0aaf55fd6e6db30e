// The words that can stand at some place of a formula that is being typed.
#pragma once

#include "engine/content/Names.h"

#include <QString>

namespace sw {

struct FormulaWord {
    QString text; ///< The text to insert. A function ends in its bracket, and a body in its dot.
    QString help;
};

struct Completions {
    qsizetype from = 0; ///< Where the word before the cursor begins.
    std::vector<FormulaWord> words;
    bool areFew = false; ///< Only a kind or a state can stand there, so the words are worth showing unasked.
};

/// First come the words that begin with what is typed, and then the words whose help has a word that begins so.
Completions completionsAt(const QString &formula, qsizetype cursor, const Names &names);

/// Help on the word at the cursor, or else on the function in whose brackets the cursor is. Empty if there is neither.
QString helpAt(const QString &formula, qsizetype cursor, const Names &names);

} // namespace sw
