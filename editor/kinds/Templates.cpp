#include "editor/kinds/Templates.h"

#include "editor/document/Edits.h"
#include "editor/handles/Viewport.h"
#include "editor/kinds/Topics.h"
#include "engine/qt/QtText.h"

#include <QLocale>
#include <QRandomGenerator>

namespace sw {

std::string freeName(const Project &project, const Topic &sort, const QString &wanted)
{
    const auto isTaken = [&](const std::string &name) { return !whyNotNamed(project, sort, name).isEmpty(); };
    // In a formula, "fuel-2" would be a subtraction.
    return uniqueName(wanted.toStdString(), isTaken, std::holds_alternative<CounterId>(sort) ? "_" : "-");
}

std::vector<Template> counterTemplates()
{
    using enum Property;
    const auto counter = [](const QString &title, const QString &help, const Properties &values,
                            double eachSecond = 0) {
        const auto make = [=](Project &project) {
            const CounterId id = project.unusedCounterId();
            const std::string name = freeName(project, id, QLocale().toLower(title));
            project.counters.push_back({id, name, values});
            if (eachSecond != 0) {
                project.rules.push_back({.id = project.unusedRuleId(),
                                         .trigger = Trigger::Every,
                                         .values = {{Seconds, 1.0}},
                                         .effects = {{Verb::Add, {{Add, name}, {By, eachSecond}}}}});
            }
            return Template::Made{id};
        };
        return Template{.title = title, .help = help, .make = make, .wantsAName = true};
    };
    const Properties::Entry asANumber{Show, static_cast<double>(sw::Show::Number)};
    const Properties::Entry eachLife{Reset, static_cast<double>(sw::Reset::Life)};
    return {
        counter(Text::tr("Fuel"), Text::tr("From 100 down to 0, as a bar."),
                {{Start, 100.0}, {Least, 0.0}, {Most, 100.0}, eachLife, {Show, static_cast<double>(sw::Show::Bar)}}),
        counter(Text::tr("Ammo"), Text::tr("From 20 down to 0, as a number."),
                {{Start, 20.0}, {Least, 0.0}, eachLife, asANumber}),
        counter(Text::tr("Tally"), Text::tr("From 0 up, as a number."), {asANumber}),
        counter(Text::tr("Countdown"), Text::tr("From 60 down to 0. A rule of the game takes 1 each second."),
                {{Start, 60.0}, {Least, 0.0}, eachLife, asANumber}, -1),
        counter(Text::tr("Memory"), Text::tr("A hidden number. Each body has its own."),
                {{Per, static_cast<double>(sw::Per::Body)}})};
}

std::vector<Template> soundTemplates()
{
    const std::array names{Text::tr("zap"), Text::tr("pickup"), Text::tr("blast"), Text::tr("alarm")};
    std::vector<Template> templates;
    for (std::size_t i = 0; i < names.size(); ++i) {
        const auto make = [i, wanted = names[i]](Project &project) {
            Random random(QRandomGenerator::global()->generate64());
            const std::string name = freeName(project, std::string(), wanted);
            project.settings.editSound(name).values = rollSound(static_cast<SoundSort>(i), random);
            return Template::Made{name};
        };
        templates.push_back({.title = translated(soundSortChoices[i].label), .make = make, .wantsAName = true});
    }
    return templates;
}

Properties rollSound(SoundSort sort, Random &random)
{
    /// Each Vec holds the least and the greatest value.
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
