#pragma once

#include <QByteArray>

namespace sw {

/// The project format as a JSON Schema of draft 7, made from the tables that the reader uses.
QByteArray writeSchema();

} // namespace sw
