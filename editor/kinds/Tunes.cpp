#include "editor/kinds/Tunes.h"

#include "editor/document/Edits.h"
#include "editor/kinds/Topics.h"
#include "engine/audio/music/Composer.h"
#include "engine/qt/QtText.h"

#include <QLocale>
#include <QRandomGenerator>

namespace sw {
namespace {

/// Keeps a seed short enough to remember and to type.
constexpr int highestRolledSeed = 9'999;

int anotherSeed(int present, Random &random)
{
    const int drawn = random.integer(1, highestRolledSeed - 1);
    return drawn == present ? highestRolledSeed : drawn;
}

music::Notes themeOf(const Tune &tune, TuneVoice voice)
{
    music::Notes notes = music::compose(tune.mood(), tune.seed(), voice, tune.take(voice));
    // Leave out the last bar, because a different fill there is too small a change to notice.
    std::erase_if(notes,
                  [](const music::Note &note) { return note.step >= music::stepsPerSection - music::stepsPerBar; });
    return notes;
}

} // namespace

std::vector<Template> tuneTemplates(FirstTune first)
{
    struct Offer {
        QString title;
        QString help;
        double tempo;
    };
    const std::array offers{
        Offer{Text::tr("Cheerful", "a tune"), Text::tr("Bright and bouncy, in a major key."), 132},
        Offer{Text::tr("Heroic", "a tune"), Text::tr("A march for brass and a snare drum."), 116},
        Offer{Text::tr("Driving", "a tune"), Text::tr("Fast and in a minor key, over a running bass."), 144},
        Offer{Text::tr("Tense", "a tune"), Text::tr("Dark and halting, for danger."), 108},
        Offer{Text::tr("Mysterious", "a tune"), Text::tr("Slow bells with an echo."), 92},
        Offer{Text::tr("Calm", "a tune"), Text::tr("Slow and soft, in a major key."), 84}};
    static_assert(std::tuple_size_v<decltype(offers)> == moodChoices.size());

    std::vector<Template> templates;
    for (double mood = 0; const Offer &offer : offers) {
        const Properties values{{Property::Mood, mood++}, {Property::Tempo, offer.tempo}};
        const auto make = [values, first](Project &project) {
            Tune tune{freeName(project, TuneName(), Text::tr("tune")), values};
            Random random(QRandomGenerator::global()->generate64());
            rollTune(tune, random);
            if (first == FirstTune::BecomesTheMusic && project.tunes.empty())
                project.music = tune.name;
            project.tunes.push_back(tune);
            return Template::Made{TuneName{tune.name}};
        };
        templates.push_back({.title = offer.title, .help = offer.help, .make = make, .wantsAName = true});
    }
    return templates;
}

Tune &editTune(Project &project, std::string_view name)
{
    return *std::ranges::find(project.tunes, name, &Tune::name);
}

void rollTune(Tune &tune, Random &random)
{
    tune.values.set(Property::Seed, static_cast<double>(anotherSeed(tune.seed(), random)));
    for (const TuneVoice voice : tuneVoices)
        tune.values.erase(Tune::takeOf(voice));
}

void rollVoice(Tune &tune, TuneVoice voice, Random &random)
{
    // An accompaniment has few patterns, so two takes are often alike. Roll until the notes differ.
    const music::Notes before = themeOf(tune, voice);
    while (themeOf(tune, voice) == before)
        tune.values.set(Tune::takeOf(voice), static_cast<double>(anotherSeed(tune.take(voice), random)));
}

std::optional<std::string> musicOf(const Project &project, LevelId scope)
{
    const Level *level = project.findLevel(scope);
    return level ? level->music : project.music;
}

void setMusic(Project &project, LevelId scope, const std::optional<std::string> &music)
{
    if (scope == LevelId::None)
        project.music = music.value_or("");
    else
        editLevel(project, scope).music = music;
}

QString whereItPlays(const Project &project, const std::string &name)
{
    if (project.music == name)
        return Text::tr("It is the game's music.");
    QStringList levels;
    for (const Shared<Level> &level : project.levels) {
        if (level->music == name)
            levels += titleOf(project, level->id);
    }
    if (!levels.isEmpty())
        return Text::tr("It plays in %1.").arg(QLocale().createSeparatedList(levels));
    bool isNamed = false;
    forEachRule(project, [&](const Rule &rule) {
        forEachEffect(rule, [&](const Effect &effect) { isNamed |= effect.values.text(Property::Music) == name; });
    });
    return isNamed ? Text::tr("It plays when a rule changes the music to it.")
                   : Text::tr("It plays nowhere in the game yet. Choose a place, or let a rule change the music.");
}

} // namespace sw
