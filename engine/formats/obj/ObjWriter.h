#pragma once

#include "engine/content/Project.h"

#include <QByteArray>

namespace sw {

/// Each mesh, and each shape as the solid that it is in Dangerous, as an object of its own in a row along x.
QByteArray writeObj(const Project &project);

} // namespace sw
