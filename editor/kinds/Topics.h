// A project's kinds, counters, sounds and tunes as one list of things that can be named, renamed and deleted.
#pragma once

#include "editor/document/Document.h"

#include <QStringList>

namespace sw {

/// The game's rules, and then the kinds, counters, sounds and tunes.
std::vector<Topic> topicsOf(const Project &project);

/// Whether the topic is the project's own, and so can be renamed and deleted.
bool isOwn(const Topic &topic);

/// The name by which rules refer to the topic. Empty for the game and for a level.
std::string nameOf(const Project &project, const Topic &topic);
/// The topic's name as it is shown to users.
QString titleOf(const Project &project, const Topic &topic);

Topic topicOf(const RuleOwner &owner);
std::optional<RuleOwner> ownerOf(const Topic &topic);

/// Why a thing of the same sort as `topic` cannot be given this name. Empty if it can.
QString whyNotNamed(const Project &project, const Topic &topic, const std::string &name);

/// Also renames every mention of the topic. Returns the topic as it is afterwards.
Topic renameTopic(Project &project, const Topic &topic, const std::string &name);

/// Copies a kind, a counter, a sound or a tune under a free name, and returns the copy.
Topic duplicateTopic(Project &project, const Topic &topic);

/// Also deletes the topic's placed bodies, and the parts of rules that cannot work without it.
void deleteTopic(Project &project, const Topic &topic);

/// Lists what else would change if the topic were deleted, with a line for each rule, seek and level.
QStringList usesOf(const ProjectPointer &project, const Topic &topic);
/// Like `usesOf`, for any deletion. The rules of `deleted` itself are left out.
QStringList lossesFrom(const Change &deletion, const ProjectPointer &project, const std::optional<Topic> &deleted = {});
/// The explanation that is shown to the user with a list from `usesOf` or `lossesFrom`.
QString consequenceOfDeleting();

} // namespace sw
