// libFuzzer's entry. STARWRIGHT_FUZZ names the reader: project, replay, formula, svg, obj or txt.
#include "tests/fuzz/Exercise.h"
#include "tests/fuzz/FormulaExercise.h"

#include <QGuiApplication>

// NOLINTBEGIN(readability-identifier-naming)

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    new QGuiApplication(*argc, *argv); // libFuzzer ends the program without returning.
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    using namespace sw;
    static const QString reader = qEnvironmentVariable("STARWRIGHT_FUZZ");
    if (reader == "formula") {
        if (const std::string fault = exerciseFormula({reinterpret_cast<const char *>(data), size}); !fault.empty())
            qFatal("%s", fault.c_str());
        return 0;
    }
    static const Format format = formatOf(u'.' + reader).value_or(Format::Json);
    const QByteArray bytes(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size));
    if (const QString fault = (reader == "replay" ? exerciseReplay(bytes) : exerciseProject(bytes, format)).fault;
        !fault.isEmpty())
        qFatal("%s", qPrintable(fault));
    return 0;
}

// NOLINTEND(readability-identifier-naming)
