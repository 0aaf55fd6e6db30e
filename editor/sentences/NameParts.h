// The kinds, counters, quantities and sounds that sentences name.
#pragma once

#include "editor/sentences/Editable.h"
#include "editor/sentences/Sentence.h"
#include "engine/content/Names.h"

namespace sw {

/// What the sentences of one project can speak of. A copy costs two pointers.
struct Vocabulary {
    explicit Vocabulary(ProjectPointer source)
        : project(std::move(source)), names(std::make_shared<const Names>(*project))
    {
    }

    ProjectPointer project;
    std::shared_ptr<const Names> names;
};

/// A name as a sentence has it: "a ship" for `ship`, "itself" for `self`. A variable is a quantity's bare name.
QString nameText(std::string_view name, ValueType type, const Names &names);

/// The names that are valid there, and the ways to make a new thing to name.
Options nameOptions(const Editable<std::string> &name, ValueType type, const Vocabulary &vocabulary);

} // namespace sw
