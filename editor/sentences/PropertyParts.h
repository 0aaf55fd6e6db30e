// The phrases of a sentence for any rows of the property table, and the menu that adds more.
#pragma once

#include "editor/sentences/ValueParts.h"

namespace sw {

/// A phrase for each of `properties` that is stated or is among `always`. The stated ones can be removed.
std::vector<Sentence> phrasesOf(const Editable<Properties> &values, const std::vector<Property> &properties,
                                const std::vector<Property> &always, const Vocabulary &vocabulary);

/// An option to state each property that has no phrase yet, with a value that makes a difference. `inherited` is what
/// holds where nothing is stated, as a kind's properties do for a placed body. `preferred` has values to try before the
/// usual ones.
Options additionsTo(const Editable<Properties> &values, const std::vector<Property> &properties,
                    const std::vector<Property> &always = {}, const Properties &inherited = {},
                    const Properties &preferred = {});

/// The values that properties which name a kind or a state start with in this place.
Properties likelyNames(const Vocabulary &vocabulary);

/// The phrases, and then a plus sign if there is more to add. With no phrases, `ifEmpty` is the word to click.
Sentence withAdder(const std::vector<Sentence> &phrases, std::function<Options()> options,
                   const QString &ifEmpty = "+");

/// The values to try for a property that has just been added, best first.
std::vector<Value> firstValuesOf(Property property);

Part adderPart(const QString &text, const QString &help, std::function<Options()> options);

} // namespace sw
