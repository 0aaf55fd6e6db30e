#include "editor/sentences/NameParts.h"

#include "editor/kinds/Templates.h"
#include "editor/kinds/Topics.h"
#include "engine/qt/QtText.h"

#include <QLocale>

namespace sw {
namespace {

QString lowered(const Label &label)
{
    return QLocale().toLower(translated(label));
}

/// Null for a kind of the project's own, and for a tag.
const BuiltInKind *findBuiltIn(std::string_view name)
{
    const auto found = std::ranges::find(builtInKinds, name, &BuiltInKind::key);
    return found == builtInKinds.end() ? nullptr : &*found;
}

QString bareName(std::string_view name)
{
    return findBuiltIn(name) ? lowered(findBuiltIn(name)->label) : QString::fromUtf8(name);
}

QString kindText(std::string_view name)
{
    return findBuiltIn(name) ? translated(findBuiltIn(name)->phrase) : QString::fromUtf8(name);
}

/// A formula, and a name that the project gives, are shown as they are typed.
QString quantityText(std::string_view name, const Names &names)
{
    const QuantityRef ref = names.quantity(name).value_or(QuantityRef{Quantity::Counter});
    if (ref.quantity == Quantity::Setting && isForAPlayer(settingTable[ref.index])) {
        const ValueInfo &info = settingTable[ref.index];
        return (info.section() == "ship" ? Text::tr("ship: %1") : Text::tr("bullets: %1")).arg(lowered(info.label));
    }
    const QuantityInfo &info = infoOf(ref.quantity);
    if (!*info.phrase.source)
        return QString::fromUtf8(name);
    return info.takesAKind ? translated(info.phrase).arg(bareName(name.substr(info.key.size() + 1)))
                           : translated(info.phrase);
}

/// The submenu that a name is listed in, where there are many of its sort. Empty for the menu itself.
QString groupOf(std::string_view name, ValueType type, const Names &names)
{
    if (type == ValueType::Sound)
        return names.sound(name) < soundTable.size() ? Text::tr("Built-in Sounds") : QString();
    if (type != ValueType::Amount && type != ValueType::Variable)
        return {};
    const Quantity quantity = names.quantity(name)->quantity;
    if (quantity == Quantity::Setting)
        return Text::tr("Settings");
    if (quantity == Quantity::Property)
        return Text::tr("Properties");
    return infoOf(quantity).takesAKind ? outlineOf(translated(infoOf(quantity).phrase)) : QString();
}

} // namespace

QString nameText(std::string_view name, ValueType type, const Names &names)
{
    if (type == ValueType::Amount || type == ValueType::Variable) {
        // In a touch, "speed" alone could be taken for the other body's.
        const std::optional<QuantityRef> ref = names.quantity(name);
        const bool isItsOwn =
            type == ValueType::Amount && ref && infoOf(ref->quantity).needsABody && !infoOf(ref->quantity).takesAKind;
        return isItsOwn ? Text::tr("its own %1").arg(quantityText(name, names)) : quantityText(name, names);
    }
    if (type == ValueType::Sound) {
        const SoundInfo *builtIn = findBuiltInSound(name);
        return builtIn ? lowered(builtIn->label) : QString::fromUtf8(name);
    }
    if (type == ValueType::State || type == ValueType::States || type == ValueType::Shape)
        return QString::fromUtf8(name);
    const std::optional<Who> who = type == ValueType::Who ? names.who(std::string(name)) : std::nullopt;
    if (!who)
        return kindText(name);
    const QString phrase = translated(infoOf(who->which).label);
    if (!who->isOfAKind())
        return phrase;
    return phrase.arg(bareName(name.substr(who->which == Who::Which::All ? 0 : infoOf(who->which).key.size() + 1)));
}

Options nameOptions(const Editable<std::string> &name, ValueType type, const Vocabulary &vocabulary)
{
    const Names &names = *vocabulary.names;
    std::map<QString, Options> groups;
    for (const std::string &each : names.all(type))
        groups[groupOf(each, type, names)].add(nameText(each, type, names), name.to(each), each == *name);
    Options options = std::exchange(groups[QString()], {});
    for (auto &[title, entries] : groups)
        options.addSubmenu(title, std::move(entries));

    if (type == ValueType::State || type == ValueType::States || type == ValueType::Shape)
        return options;
    const bool isACounter = type == ValueType::Amount || type == ValueType::Variable;
    Options fresh;
    for (const Template &each :
         isACounter ? counterTemplates() : (type == ValueType::Sound ? soundTemplates() : kindTemplates())) {
        fresh.add(
            each.title,
            [name, make = each.make](Project &project) {
                const std::string made = nameOf(project, make(project).topic);
                name.toUnchecked(made)(project);
            },
            false, each.help);
    }
    Options making;
    making.addSubmenu(isACounter ? Text::tr("New Counter")
                                 : (type == ValueType::Sound ? Text::tr("New Sound") : Text::tr("New Kind")),
                      fresh);
    options.addSection(making);
    return options;
}

} // namespace sw
