#include "app/cli/Commands.h"
#include "engine/formats/Files.h"
#include "engine/formats/ProjectWriter.h"
#include "engine/formats/Text.h"

namespace sw {

ExitStatus convert(Call &call)
{
    const QStringList files = call.parse("IN OUT", 2, 2);
    const auto requireJson = [&call](const QString &file) {
        if (!file.endsWith(".json", Qt::CaseInsensitive))
            call.refuse(Text::tr("The extension of \"%1\" names no known format. Use .json.").arg(file));
    };
    if (!isPreset(files[0]))
        requireJson(files[0]);
    requireJson(files[1]);
    saveOrFail(files[1], writeProject(loadOrFail(files[0])));
    return Success;
}

} // namespace sw
