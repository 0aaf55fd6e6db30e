#include "editor/sentences/NameParts.h"

#include "editor/levels/Tracks.h"
#include "editor/sentences/WordHelp.h"
#include "engine/content/Validation.h"
#include "engine/content/formulas/Parser.h"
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

QString kindText(std::string_view name)
{
    return findBuiltIn(name) ? translated(findBuiltIn(name)->phrase) : QString::fromUtf8(name);
}

/// A formula, and a name that the project gives, are shown as they are typed.
QString quantityText(std::string_view name, const Names &names)
{
    const ParsedFormula parsed = parseFormula(name, names, Wanted::Variable);
    const Instruction *sole = parsed.formula.soleQuantity();
    if (!sole || sole->who)
        return QString::fromUtf8(name);
    const QuantityRef ref = sole->quantity;
    if (ref.quantity == Quantity::Setting && isForAPlayer(settingTable[ref.index])) {
        const ValueInfo &info = settingTable[ref.index];
        return (info.section() == "ship" ? Text::tr("ship: %1") : Text::tr("bullets: %1")).arg(lowered(info.label));
    }
    if (ref.quantity == Quantity::Property)
        return nounFor(ref.property());
    if (ref.quantity == Quantity::BuiltInCurve)
        return lowered(curveTable[ref.index].y.label);
    const QuantityInfo &info = infoOf(ref.quantity);
    if (!*info.phrase.source || (info.takesAKind && parsed.pieces.size() != 1))
        return QString::fromUtf8(name);
    return info.takesAKind ? translated(info.phrase).arg(bareName(parsed.pieces.front().name))
                           : translated(info.phrase);
}

} // namespace

std::optional<Problem> errorFrom(const Change &change, const Vocabulary &vocabulary)
{
    Project edited = *vocabulary.project;
    change(edited);
    Problems problems;
    validateRules(edited, Names(edited), problems);
    const auto error = std::ranges::find_if(problems, &Problem::isError);
    return error == problems.end() ? std::nullopt : std::optional(*error);
}

Change ifValid(const Vocabulary &vocabulary, const Change &change)
{
    return errorFrom(change, vocabulary) ? Change() : change;
}

std::vector<std::string> kindsOwnFirst(const Names &names, ValueType type)
{
    std::vector<std::string> own;
    std::vector<std::string> builtIn;
    for (const std::string &name : names.all(type))
        (findBuiltIn(name) ? builtIn : own).push_back(name);
    own.insert(own.end(), builtIn.begin(), builtIn.end());
    return own;
}

std::string likelyKindFor(Property property, const Vocabulary &vocabulary)
{
    const Project &project = *vocabulary.project;
    if (property == Property::Gun || property == Property::Spawn)
        return std::string(project.nameOf(Kind::Bullet));
    // The track that is meant, or the kind that a player's own kind meets, was most likely made last. Other kinds look
    // for the player.
    const bool isATrack = property == Property::Along;
    const bool isAPlayer =
        vocabulary.kind && !isBuiltIn(*vocabulary.kind) && vocabulary.names->isControlled(*vocabulary.kind);
    if (const std::set<Kind> tracks = isATrack ? trackKindsOf(project) : std::set<Kind>(); !tracks.empty())
        return std::string(project.nameOf(*tracks.rbegin()));
    for (auto kind = project.kinds.rbegin(); kind != project.kinds.rend(); ++kind) {
        const Kind id = (*kind)->id;
        if (id != vocabulary.kind && !isBuiltIn(id) && vocabulary.names->isControlled(id) != (isATrack || isAPlayer))
            return (*kind)->name;
    }
    if (isATrack)
        return std::string(project.nameOf(Kind::Wall));
    return std::string(project.nameOf(vocabulary.kind == usualKind::player ? usualKind::arrival : usualKind::player));
}

std::string likelyState(const Vocabulary &vocabulary)
{
    if (vocabulary.kind && !vocabulary.names->statesOf(*vocabulary.kind).empty())
        return vocabulary.names->statesOf(*vocabulary.kind).front();
    const std::vector<std::string> all = vocabulary.names->all(ValueType::State);
    return all.empty() ? std::string() : all.front();
}

QString bareName(std::string_view name)
{
    return findBuiltIn(name) ? lowered(findBuiltIn(name)->label) : QString::fromUtf8(name);
}

QString nameText(std::string_view name, ValueType type, const Names &names)
{
    if (type == ValueType::Amount || type == ValueType::Variable) {
        // In a touch, "speed" alone could be taken for the other body's.
        const std::optional<QuantityRef> ref = names.quantity(name);
        const bool isItsOwn = type == ValueType::Amount && ref && infoOf(ref->quantity).needsABody &&
                              !infoOf(ref->quantity).takesAKind && ref->quantity != Quantity::BodyCounter;
        return isItsOwn ? Text::tr("its own %1").arg(quantityText(name, names)) : quantityText(name, names);
    }
    if (type == ValueType::Sound) {
        const SoundInfo *builtIn = findBuiltInSound(name);
        return builtIn ? lowered(builtIn->label) : QString::fromUtf8(name);
    }
    if (type == ValueType::Tune)
        return name.empty() ? Text::tr("silence") : QString::fromUtf8(name);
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

} // namespace sw
