#pragma once

#include <QString>

#include <array>

namespace sw {

struct Language {
    const char *code;
    const char *name; ///< In the language itself, so that anyone finds their own.
};

inline constexpr std::array languages{Language{"en", "English"}, Language{"ru", "Русский"}};

/// The code that the user has chosen; empty if the language follows the system.
QString chosenLanguage();
void chooseLanguage(const QString &code);

/// Translates Starwright's texts and Qt's from now on. An empty code takes the system's first language that there is.
void applyLanguage(const QString &code);

} // namespace sw
