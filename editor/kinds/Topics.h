// A project's kinds, counters, sounds and tunes as one list of things that can be named, renamed and deleted.
#pragma once

#include "editor/document/Document.h"

#include <QStringList>

namespace sw {

/// The game's rules, and then the kinds, counters, sounds and tunes.
std::vector<Topic> topicsOf(const Project &project);

/// Whether the project made it, and so can rename and delete it.
bool isOwn(const Topic &topic);

/// As rules name it. Empty for the game and a level.
std::string nameOf(const Project &project, const Topic &topic);
/// As users read it.
QString titleOf(const Project &project, const Topic &topic);

Topic topicOf(const RuleOwner &owner);
std::optional<RuleOwner> ownerOf(const Topic &topic);

/// Why a thing of the same sort as `topic` cannot be given this name. Empty if it can.
QString whyNotNamed(const Project &project, const Topic &topic, const std::string &name);

/// Every mention follows. Returns the topic as it is afterwards.
Topic renameTopic(Project &project, const Topic &topic, const std::string &name);

/// With its placed bodies, and whatever in the rules cannot do without it.
void deleteTopic(Project &project, const Topic &topic);

/// What deleting it would change besides, a line for each rule, seek and level.
QStringList usesOf(const ProjectPointer &project, const Topic &topic);
/// The same for any deletion. The rules of `deleted` itself are left out.
QStringList lossesFrom(const Change &deletion, const ProjectPointer &project, const std::optional<Topic> &deleted = {});
/// What to tell whoever is shown such a list.
QString consequenceOfDeleting();

} // namespace sw
