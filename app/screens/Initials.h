#pragma once

#include "app/screens/Menu.h"

namespace sw {

/// Three letters for the top ten, typed or dialled with a gamepad.
class Initials
{
public:
    explicit Initials(const QString &start) : m_text(start.leftJustified(length, u' ', true)) {}

    const QString &text() const { return m_text; }

    /// Returns whether the text is a letter or a digit, which it takes.
    bool type(const QString &text);
    void press(MenuKey key);
    void draw(Page &page, double y) const;

private:
    static constexpr qsizetype length = 3;

    QString m_text;
    qsizetype m_place = 0; ///< Past the end once the last letter is typed.
};

} // namespace sw
