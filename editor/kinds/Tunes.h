// Making and rolling a project's tunes, and choosing where they play.
#pragma once

#include "editor/kinds/Templates.h"

namespace sw {

enum class FirstTune { WaitsForARule, BecomesTheMusic };

/// One template for each mood, with a tempo that suits the mood and a random seed.
std::vector<Template> tuneTemplates(FirstTune first = FirstTune::WaitsForARule);

/// The project must have a tune of this name.
Tune &editTune(Project &project, std::string_view name);

/// Gives the tune another seed. Its voices lose their own takes, but muted voices stay muted.
void rollTune(Tune &tune, Random &random);
/// Gives one voice a new take, whose theme has different notes.
void rollVoice(Tune &tune, TuneVoice voice, Random &random);

/// The music that the level itself states, or the project's music for `LevelId::None`. An empty name means silence.
std::optional<std::string> musicOf(const Project &project, LevelId scope);
void setMusic(Project &project, LevelId scope, const std::optional<std::string> &music);

/// A sentence that says whether the game, a level or a rule plays the tune.
QString whereItPlays(const Project &project, const std::string &name);

} // namespace sw
