#include "engine/content/formulas/QuantityTable.h"

#include "engine/content/SettingTable.h"

namespace sw {

bool QuantityRef::canBeChanged() const
{
    if (quantity == Quantity::Setting)
        return isForAPlayer(settingTable[index]);
    return quantity == Quantity::Property ? canBeSet(property()) : infoOf(quantity).changes;
}

ValueInfo QuantityRef::declaration() const
{
    switch (quantity) {
    case Quantity::Property:
        return infoOf(property());
    case Quantity::Setting:
        return settingTable[index];
    case Quantity::State:
        return {.key = infoOf(quantity).key, .type = ValueType::State};
    case Quantity::Shape:
        return {.key = infoOf(quantity).key, .type = ValueType::Shape};
    default:
        return {.key = infoOf(quantity).key, .range = infoOf(quantity).range};
    }
}

bool QuantityRef::isANumber() const
{
    const ValueInfo info = declaration();
    // A setting that is a choice is read and set by the choice's index.
    return info.isANumber() || info.type == ValueType::Flag ||
           (quantity == Quantity::Setting && info.type == ValueType::Choice);
}

bool QuantityRef::canBeUnset() const
{
    using enum Quantity;
    return quantity == Property || quantity == Health || quantity == Shape || quantity == Setting ||
           (quantity >= ViewX && quantity <= ViewZoom);
}

} // namespace sw
