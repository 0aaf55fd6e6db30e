#include "engine/dangerous/Galaxy.h"

#include "app/cli/Commands.h"
#include "engine/qt/QtText.h"

namespace sw {

void galaxy(Call &call)
{
    const QString text = call.parse("N", 1, 1, Text::tr("Which galaxy.")).front();
    const int number = text.toInt();
    if (number < 1 || number > galaxyCount)
        call.refuse(Text::tr("There are galaxies 1 to %1, and no \"%2\".").arg(galaxyCount).arg(text));

    QByteArray csv = "index,name,x,y,government,economy,tech_level,population,productivity,radius\n";
    for (const SystemData &system : systemsOf(number - 1)) {
        csv += QByteArray::number(system.id.index) + ',' + system.name.c_str();
        for (const int value : {system.x, system.y, system.government, system.economy, system.techLevel,
                                system.population, system.productivity, system.radius})
            csv += ',' + QByteArray::number(value);
        csv += '\n';
    }
    printResult(csv);
}

} // namespace sw
