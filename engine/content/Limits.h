// The largest input that Starwright takes. A setting's range is part of its declaration in SettingTable.h.
#pragma once

#include <cstddef>

namespace sw::limits {

inline constexpr long long fileBytes = 64LL << 20;
inline constexpr std::size_t shapes = 10'000;
inline constexpr std::size_t pointsPerShape = 20'000;
inline constexpr long long holeSteps = 40'000'000; ///< For cutting one shape's holes: about 1,000 holes of 16 points.
inline constexpr std::size_t levels = 1'000;
inline constexpr std::size_t bodiesPerLevel = 200'000;
inline constexpr std::size_t curvePoints = 1'000;
inline constexpr std::size_t meshes = 100;
inline constexpr std::size_t verticesPerMesh = 500'000;
inline constexpr std::size_t facesPerMesh = 1'000'000;
inline constexpr std::size_t cornersPerFace = 10'000;
inline constexpr std::size_t itemsPerList = 1'000'000; ///< In any other list of a JSON file.
inline constexpr std::size_t keysPerObject = 10'000;
inline constexpr long long overlapSteps = 600'000'000; ///< For `check --overlaps`: about a million pairs in a level.
inline constexpr int pictureSide = 8'192; ///< Pixels, in an exported picture.

inline constexpr std::size_t players = 2;
inline constexpr std::size_t kinds = 500;
inline constexpr std::size_t tagsPerKind = 20;
inline constexpr std::size_t kindsPerList = 100; ///< Where a rule names several kinds or tags.
inline constexpr std::size_t counters = 200;
inline constexpr std::size_t bodyCounters = 32; ///< How many of the counters may be counters of each body.
inline constexpr std::size_t statesPerKind = 50;
inline constexpr std::size_t ownCurves = 100;
inline constexpr std::size_t sounds = 200; ///< Not counting the built-in sounds.
inline constexpr std::size_t tunes = 200;
inline constexpr std::size_t rulesPerList = 200; ///< Of a kind, of a level, or at the root.
inline constexpr std::size_t conditionsPerRule = 20;
inline constexpr std::size_t effectsPerList = 100;
inline constexpr std::size_t pickDepth = 4;
inline constexpr std::size_t sayLetters = 200;
inline constexpr std::size_t introLetters = 300;
inline constexpr std::size_t frames = 100; ///< Of one animation.
inline constexpr std::size_t formulaParts = 200; ///< Numbers, names, operators, functions and pairs of brackets.
inline constexpr std::size_t formulaLetters = 4'000;
inline constexpr std::size_t bodies = 250'000; ///< In a running game. No body is added beyond this.
inline constexpr std::size_t ruleStates = 2'000'000; ///< Bodies times their rules, in a running game.
inline constexpr double value = 1e12; ///< The largest magnitude of a counter, or of any other number in a rule.

// Limits of an SVG file. Each use of an element counts separately.
inline constexpr double svgElements = 250'000;
inline constexpr double svgCharacters = 24 << 20; ///< Of geometry and styles. Embedded pictures do not count.
inline constexpr double svgLetters = 2'000; ///< In text elements.
inline constexpr double svgDepth = 40; ///< librsvg 2.60 draws no more than 50 layers inside each other.
inline constexpr double svgMasks = 250; ///< Elements that have a mask.
inline constexpr double svgStyleMatches = 10'000'000; ///< Style rules times elements.

inline constexpr double smallestSize = 0.001; ///< Field units.
inline constexpr double size = 4'096; ///< Field units.
inline constexpr double position = 1'000'000; ///< Field units from the centre, on each axis.
inline constexpr double speed = 100'000; ///< Field units a second, on each axis.
inline constexpr double angle = 1'000'000; ///< Degrees, either way.
inline constexpr double spin = 36'000; ///< Degrees a second, either way.
inline constexpr double drag = 100;
inline constexpr double seconds = 86'400;
inline constexpr double score = 1'000'000'000;
inline constexpr double trailSeconds = 10;
inline constexpr double sparks = 1'000; ///< In one burst.

} // namespace sw::limits
