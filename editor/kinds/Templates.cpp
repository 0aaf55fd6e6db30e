#include "editor/kinds/Templates.h"

#include "editor/document/Edits.h"
#include "editor/handles/Viewport.h"
#include "editor/kinds/Topics.h"
#include "editor/kinds/Transfer.h"
#include "editor/levels/Placing.h"
#include "editor/shapes/ShapePainting.h"
#include "engine/formats/Files.h"
#include "engine/qt/QtText.h"

#include <QLocale>
#include <QRandomGenerator>

namespace sw {
namespace {

struct KindInfo {
    Label title; ///< Its source is the name of its level in the file.
    Label help;
};

constexpr std::array kindTable{
    KindInfo{Label::tr("Coin"), Label::tr("A ship that touches it scores.")},
    KindInfo{Label::tr("Power-up"), Label::tr("A ship that touches it fires big shots for a while.")},
    KindInfo{Label::tr("Homing Mine"), Label::tr("It chases a ship that comes near.")},
    KindInfo{Label::tr("Turret"), Label::tr("It turns towards a ship in its range, and fires.")},
    KindInfo{Label::tr("Boss"), Label::tr("It takes many hits, and fires rings. Destroying it wins the level.")},
    KindInfo{Label::tr("Sun"), Label::tr("It pulls everything in, and burns what touches it.")},
    KindInfo{Label::tr("Bumper"), Label::tr("It is solid, and throws back whatever runs into it.")},
    KindInfo{Label::tr("Brick"), Label::tr("It is solid, and one hit breaks it.")},
    KindInfo{Label::tr("Key and Door"),
             Label::tr("The door opens for a ship that has a key. Its rule is among the ship's.")},
    KindInfo{Label::tr("Exit"), Label::tr("A ship that touches it wins the level.")},
    KindInfo{Label::tr("Landing Pad"),
             Label::tr("Touch down slowly and upright to win. Its rule is among the ship's.")},
    KindInfo{Label::tr("Spawner"), Label::tr("It sends out homing mines until it is destroyed.")},
    KindInfo{Label::tr("Blank Kind"), Label::tr("A harmless body with no rules.")},
};

/// The file's names and lines, since lupdate does not read it. None may be a key of the format as well.
constexpr std::array fileTexts{Label::tr("coin"),    Label::tr("power-up"),
                               Label::tr("mine"),    Label::tr("turret"),
                               Label::tr("boss"),    Label::tr("sun"),
                               Label::tr("bumper"),  Label::tr("key"),
                               Label::tr("door"),    Label::tr("exit"),
                               Label::tr("pad"),     Label::tr("hive"),
                               Label::tr("thing"),   Label::tr("keys", "of doors"),
                               Label::tr("chime"),   Label::tr("boing"),
                               Label::tr("barrier"), Label::tr("Big shots"),
                               Label::tr("brick")};

/// A project in which each level holds the bodies of one template, in the user's language.
Project templateProject()
{
    Problems problems;
    QByteArray bytes = loadBytes(":/templates.json", problems).value_or(QByteArray());
    for (const Label &text : fileTexts)
        bytes.replace('"' + QByteArray(text.source) + '"', '"' + translated(text).toUtf8() + '"');
    bytes.replace("count:mine", "count:" + translated(Label::tr("mine")).toUtf8());
    return readProject(bytes).project;
}

/// The kind that the first player flies in the first level.
Kind flownKindOf(const Project &project)
{
    const std::vector<std::size_t> ships =
        project.levels.empty() ? std::vector<std::size_t>() : placedShipsOf(project, project.firstLevel());
    return ships.empty() ? usualKind::player : project.levels.front()->bodies[ships.front()].kind;
}

std::string freeName(const Project &project, const Topic &sort, const QString &wanted)
{
    return uniqueName(wanted.toStdString(),
                      [&](const std::string &name) { return !whyNotNamed(project, sort, name).isEmpty(); });
}

} // namespace

std::vector<Template> kindTemplates()
{
    const auto from = std::make_shared<const Project>(templateProject());
    std::vector<Template> templates;
    for (const KindInfo &info : kindTable) {
        const PlacedBodies &bodies = from->findLevel(info.title.source)->bodies;
        const auto make = [from, &bodies](Project &project) {
            std::vector<PlacedBody> brought =
                transfer(project, *from, bodies, Namesake::IsAnother, flownKindOf(project));
            return Template::Made{brought.front().kind, std::move(brought)};
        };
        const auto picture = [from, kind = from->findKind(bodies[0].kind)](double pixelRatio) {
            return thumbnailOf(from->shapeOf(*kind).paths, static_cast<Colour>(kind->values.number(Property::Colour)),
                               20, pixelRatio);
        };
        templates.push_back({translated(info.title), translated(info.help), make, picture});
    }
    return templates;
}

std::vector<Template> counterTemplates()
{
    using enum Property;
    const auto counter = [](const QString &title, const QString &help, const Properties &values) {
        return Template{title, help, [title, values](Project &project) {
                            const CounterId id = project.unusedCounterId();
                            project.counters.push_back({id, freeName(project, id, QLocale().toLower(title)), values});
                            return Template::Made{id};
                        }};
    };
    const Properties::Entry asANumber{Show, static_cast<double>(sw::Show::Number)};
    const Properties::Entry eachLife{Reset, static_cast<double>(sw::Reset::Life)};
    return {
        counter(Text::tr("Fuel"), Text::tr("From 100 down to 0, as a bar."),
                {{Start, 100.0}, {Least, 0.0}, {Most, 100.0}, eachLife, {Show, static_cast<double>(sw::Show::Bar)}}),
        counter(Text::tr("Ammo"), Text::tr("From 20 down to 0, as a number."),
                {{Start, 20.0}, {Least, 0.0}, eachLife, asANumber}),
        counter(Text::tr("Tally"), Text::tr("From 0 up, as a number."), {asANumber})};
}

std::vector<Template> soundTemplates()
{
    const std::array names{Text::tr("zap"), Text::tr("pickup"), Text::tr("blast"), Text::tr("alarm")};
    std::vector<Template> templates;
    for (std::size_t i = 0; i < names.size(); ++i) {
        templates.push_back({translated(soundSortChoices[i].label), {}, [i, wanted = names[i]](Project &project) {
                                 Random random(QRandomGenerator::global()->generate64());
                                 const std::string name = freeName(project, std::string(), wanted);
                                 project.settings.editSound(name).values = rollSound(static_cast<SoundSort>(i), random);
                                 return Template::Made{name};
                             }});
    }
    return templates;
}

Properties rollSound(SoundSort sort, Random &random)
{
    /// Each pair is the least and the most.
    struct Recipe {
        Vec volume, pitch, slide, length, noise;
        Pattern pattern;
    };
    const std::array<Recipe, soundSortChoices.size()> recipes{{
        {{30, 42}, {600, 2400}, {-3.2, -1}, {0.08, 0.3}, {0, 25}, Pattern::Slide},
        {{30, 42}, {550, 1400}, {0.6, 1.6}, {0.15, 0.45}, {0, 0}, Pattern::Chord},
        {{60, 85}, {70, 380}, {-2.2, -0.8}, {0.35, 1.1}, {75, 100}, Pattern::Slide},
        {{22, 34}, {350, 950}, {0.3, 1}, {0.7, 1.5}, {0, 5}, Pattern::Siren},
    }};
    const Recipe &recipe = recipes[static_cast<std::size_t>(sort)];
    const auto roll = [&random](Vec range, double step) { return roundTo(random.between(range.x, range.y), step); };
    return {{Property::Volume, roll(recipe.volume, 1)},
            {Property::Pitch, roll(recipe.pitch, 10)},
            {Property::Slide, roll(recipe.slide, 0.1)},
            {Property::Length, roll(recipe.length, 0.01)},
            {Property::Noise, roll(recipe.noise, 1)},
            {Property::Wave, static_cast<double>(random.integer(0, waveChoices.size() - 1))},
            {Property::Pattern, static_cast<double>(recipe.pattern)}};
}

} // namespace sw
