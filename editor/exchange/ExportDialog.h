#pragma once

#include "engine/content/Project.h"

#include <QWidget>

namespace sw {

/// A user's name for something as the name of a file in one folder, on any system.
QString fileNameFor(const std::string &name);

/// Asks what to export and how, and then where to. `open` is the shape or the mesh that the editor shows, as a project
/// of its own.
void exportShapes(QWidget *parent, const Project &open, const Project &whole, const QString &folder);

} // namespace sw
