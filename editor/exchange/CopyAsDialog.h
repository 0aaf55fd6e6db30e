#pragma once

#include "engine/content/Shape.h"

class QWidget;

namespace sw {

/// Asks how, and puts a shape on the clipboard as source code for another engine.
void copyAsCode(QWidget *parent, const Shape &shape);

} // namespace sw
