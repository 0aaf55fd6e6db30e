#pragma once

#include "engine/content/Problem.h"

#include <QByteArrayView>

namespace sw {

/// One quick pass over a file's brackets, before Qt parses it. It refuses a list or an object that is past its limit,
/// which Qt would take seconds and gigabytes to build, and warns of two equal keys, of which Qt keeps the last and says
/// nothing. The text need not be valid JSON.
Problems surveyJson(QByteArrayView text);

} // namespace sw
