#pragma once

#include "engine/content/Problem.h"

#include <QByteArrayView>

namespace sw {

struct JsonSurvey {
    Problems problems;
    /// The offsets of the backslashes that stand for themselves, in rising order.
    std::vector<qsizetype> plainBackslashes;
};

/// One quick pass over a file's brackets, before Qt parses it. It refuses a list or an object that is past its limit,
/// which Qt would take seconds and gigabytes to build, and warns of two equal keys, of which Qt keeps the last and says
/// nothing. The text need not be valid JSON.
///
/// It also warns of an unknown escape, whose backslash Qt drops. Whoever typed "C:\new\ships" meant no line break
/// either, so every backslash of such a string is plain, except that of a \", which decides where the string ends.
JsonSurvey surveyJson(QByteArrayView text);

} // namespace sw
