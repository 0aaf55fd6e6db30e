#pragma once

#include <QObject>

namespace sw {

/// Qt matches a shortcut by its letter, so on a keyboard that has only Cyrillic, Ctrl+S would do nothing. While this
/// lives, such a key with Ctrl counts as the letter that a US keyboard has in its place.
class LatinShortcuts : public QObject
{
public:
    LatinShortcuts();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace sw
