// The kinds, counters, quantities, sounds and tunes that sentences name.
#pragma once

#include "editor/sentences/Editable.h"
#include "editor/sentences/Sentence.h"
#include "engine/content/Names.h"
#include "engine/content/Problem.h"

namespace sw {

/// What the sentences of one project can speak of. A copy is cheap.
struct Vocabulary {
    explicit Vocabulary(ProjectPointer source)
        : project(std::move(source)), names(std::make_shared<const Names>(*project))
    {
    }

    ProjectPointer project;
    std::shared_ptr<const Names> names;
    std::optional<Kind> kind; ///< The kind whose rule or properties the sentence is about.
};

/// The first error that the change would bring into the project's kinds, counters and rules.
std::optional<Problem> errorFrom(const Change &change, const Vocabulary &vocabulary);
/// The change itself, or an empty one if it would bring such an error.
Change ifValid(const Vocabulary &vocabulary, const Change &change);

/// Every name of a type that names kinds, with the project's own before the built-in ones.
std::vector<std::string> kindsOwnFirst(const Names &names, ValueType type);
/// The kind that a property which names a kind starts with.
std::string likelyKindFor(Property property, const Vocabulary &vocabulary);
/// The first state of the vocabulary's kind, or else of any kind. Empty if there is no state.
std::string likelyState(const Vocabulary &vocabulary);

/// A kind with no article: "ship".
QString bareName(std::string_view name);

/// A name as a sentence has it: "a ship" for `ship`, "itself" for `self`. A variable is a quantity's bare name.
QString nameText(std::string_view name, ValueType type, const Names &names);

/// The names that are valid there, and the ways to make a new thing to name.
Options nameOptions(const Editable<std::string> &name, ValueType type, const Vocabulary &vocabulary);

} // namespace sw
