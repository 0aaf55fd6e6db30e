// The menus that offer names.
#include "editor/kinds/States.h"
#include "editor/kinds/Templates.h"
#include "editor/kinds/Topics.h"
#include "editor/kinds/Tunes.h"
#include "editor/sentences/NameParts.h"
#include "editor/sentences/WordHelp.h"
#include "engine/qt/QtText.h"

namespace sw {
namespace {

/// The submenu that a quantity is listed in. Empty for the menu itself, which has what most rules need.
QString groupOfQuantity(QuantityRef ref)
{
    using enum Quantity;
    const Quantity quantity = ref.quantity;
    const bool isOfItsLook =
        quantity == Shape ||
        (quantity == Property && (ref.property() == sw::Property::Size || ref.declaration().type == ValueType::Colour));
    if (ref.isCosmetic() || isOfItsLook)
        return Text::tr("Appearance");
    if (quantity == Setting || quantity == BuiltInCurve)
        return Text::tr("Settings");
    if (quantity == Property || quantity == State)
        return Text::tr("Properties");
    if (quantity >= Vx && quantity <= Tilt && quantity != Speed)
        return Text::tr("Motion");
    if (quantity >= StickX && quantity <= Special)
        return Text::tr("Controls");
    if (quantity == GodMode || (quantity >= Players && quantity <= ViewZoom))
        return Text::tr("Players and View");
    return infoOf(quantity).takesAKind ? outlineOf(translated(infoOf(quantity).phrase)) : QString();
}

void addGroups(Options &options, std::map<QString, Options> groups)
{
    std::ranges::move(std::exchange(groups[QString()], {}), std::back_inserter(options));
    for (auto &[title, entries] : groups)
        options.addSubmenu(title, std::move(entries));
}

Options quantityMenu(const Editable<std::string> &name, ValueType type, const Names &names)
{
    std::map<QString, Options> groups;
    for (const std::string &each : names.all(type)) {
        const QuantityRef found = *names.quantity(each);
        // The other settings are too many for a menu, and can be typed.
        if (found.quantity != Quantity::Setting || isForAPlayer(settingTable[found.index]))
            groups[groupOfQuantity(found)].add(nameText(each, type, names), name.to(each), each == *name, helpOn(found),
                                               each);
    }
    Options options;
    addGroups(options, std::move(groups));
    return options;
}

Options bodyMenu(const Editable<std::string> &name, const Names &names)
{
    Options options;
    const auto offer = [&](Options &menu, const std::string &who) {
        menu.add(nameText(who, ValueType::Who, names), name.to(who), who == *name, helpOn(names.who(who)->which), who);
    };
    for (const Choice &word : whoWords)
        offer(options, std::string(word.key));
    for (const Who::Which which : {Who::Which::All, Who::Which::Nearest, Who::Which::Random}) {
        Options kinds;
        for (const std::string &kind : kindsOwnFirst(names, ValueType::Kinds))
            offer(kinds, which == Who::Which::All ? kind : std::string(infoOf(which).key) + ':' + kind);
        options.addSubmenu(outlineOf(labelOf(whoTable, which)), std::move(kinds));
    }
    return options;
}

Options plainMenu(const Editable<std::string> &name, ValueType type, const Names &names)
{
    const bool areKinds = type == ValueType::Kind || type == ValueType::Kinds;
    std::map<QString, Options> groups;
    for (const std::string &each : areKinds ? kindsOwnFirst(names, type) : names.all(type)) {
        const bool isABuiltInSound = type == ValueType::Sound && names.sound(each) < soundTable.size();
        groups[isABuiltInSound ? Text::tr("Built-in Sounds") : QString()].add(nameText(each, type, names),
                                                                              name.to(each), each == *name, {}, each);
    }
    Options options;
    addGroups(options, std::move(groups));
    return options;
}

Options newStateOption(const Editable<std::string> &name, const Vocabulary &vocabulary)
{
    Options options;
    if (!vocabulary.kind)
        return options;
    const Change change = [name, kind = *vocabulary.kind,
                           isFirst = vocabulary.names->statesOf(*vocabulary.kind).empty()](Project &project) {
        // A body must begin in some other state, or there would be nowhere to go from.
        if (isFirst)
            addState(project, kind);
        name.toUnchecked(addState(project, kind))(project);
    };
    options.add(Text::tr("New State"), ifValid(vocabulary, change));
    return options;
}

/// An entry of the New menu that makes something which a value of some type can name.
struct Making {
    QString title;
    std::vector<Template> templates;
};

Making makingOf(ValueType type)
{
    switch (type) {
    case ValueType::Amount:
    case ValueType::Variable:
        return {Text::tr("New Counter"), counterTemplates()};
    case ValueType::Sound:
        return {Text::tr("New Sound"), soundTemplates()};
    case ValueType::Tune:
        return {Text::tr("New Tune"), tuneTemplates()};
    default:
        return {Text::tr("New Kind"), kindTemplates()};
    }
}

/// The ways to make a new thing of the type, and to name it in the same step.
Options makingOptions(const Editable<std::string> &name, ValueType type, const Vocabulary &vocabulary)
{
    if (type == ValueType::State || type == ValueType::States)
        return newStateOption(name, vocabulary);
    const bool isACounter = type == ValueType::Amount || type == ValueType::Variable;
    Options fresh;
    const auto [title, templates] = makingOf(type);
    for (const Template &each : templates) {
        if (each.needsALevel)
            continue;
        const Change change = [name, make = each.make](Project &project) {
            const std::string made = nameOf(project, make(project).topic);
            name.toUnchecked(made)(project);
        };
        // Counters are each checked, since they differ in their holder. For anything else one check stands for all,
        // since making a kind is slow.
        if (isACounter)
            fresh.add(each.title, ifValid(vocabulary, change), false, each.help);
        else if (!fresh.empty() || ifValid(vocabulary, change))
            fresh.add(each.title, change, false, each.help);
        else
            break;
    }
    Options making;
    making.addSubmenu(title, fresh);
    return making;
}

} // namespace

Options nameOptions(const Editable<std::string> &name, ValueType type, const Vocabulary &vocabulary)
{
    const Names &names = *vocabulary.names;
    Options options;
    if (type == ValueType::Amount || type == ValueType::Variable)
        options = quantityMenu(name, type, names);
    else if (type == ValueType::Who)
        options = bodyMenu(name, names);
    else
        options = plainMenu(name, type, names);
    if (type == ValueType::Tune)
        options.add(nameText({}, type, names), name.to({}), name->empty());
    if (type != ValueType::Shape)
        options.addSection(makingOptions(name, type, vocabulary));
    return options;
}

} // namespace sw
