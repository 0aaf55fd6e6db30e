#pragma once

#include "engine/player/input/Bindings.h"

#include <QDialog>

class QMainWindow;

namespace sw {

/// Lists the shortcuts that a window's actions have now, and the keys of both games as they are bound.
class ShortcutSheet : public QDialog
{
    Q_OBJECT

public:
    ShortcutSheet(QMainWindow &window, const QWidget &editor, const Bindings &bindings);
};

} // namespace sw
