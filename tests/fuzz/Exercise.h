// What the fuzzers and the mutation tests put any bytes through. Each function gives what went wrong, or nothing.
#pragma once

#include "engine/formats/Import.h"

namespace sw {

struct Exercised {
    bool accepted = false;
    QString fault;
};

/// Reads and validates. What is accepted must then save and read back equal, play, and turn into solids.
Exercised exerciseProject(const QByteArray &bytes, Format format = Format::Json);
Exercised exerciseReplay(const QByteArray &bytes);

} // namespace sw
