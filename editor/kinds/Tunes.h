// Making and rolling a project's tunes, and choosing where they play.
#pragma once

#include "editor/kinds/Templates.h"

namespace sw {

enum class FirstTune { WaitsForARule, BecomesTheMusic };

/// One for each mood, at a tempo that suits it and with a random seed.
std::vector<Template> tuneTemplates(FirstTune first = FirstTune::WaitsForARule);

/// The project must have it.
Tune &editTune(Project &project, std::string_view name);

/// Gives it another seed. Its voices lose their own takes, and stay muted if they are.
void rollTune(Tune &tune, Random &random);
/// Gives one voice a take whose theme has other notes.
void rollVoice(Tune &tune, TuneVoice voice, Random &random);

/// What a level itself names as its music or, for `LevelId::None`, what the project does. Empty is silence.
std::optional<std::string> musicOf(const Project &project, LevelId scope);
void setMusic(Project &project, LevelId scope, const std::optional<std::string> &music);

/// A sentence on whether the game, a level or a rule plays the tune.
QString whereItPlays(const Project &project, const std::string &name);

} // namespace sw
