#pragma once

#include <string>

namespace sw {

/// The project format as a JSON Schema of draft 7, made from the tables that the reader uses.
std::string writeSchema();

} // namespace sw
