// Shapes and meshes from any file that Starwright reads.
#pragma once

#include "engine/formats/tracing/Tracing.h"
#include "engine/json/ProjectReader.h"

#include <QString>

namespace sw {

enum class Format { Json, Svg, Obj, Png, Replay, Page, VertexList };

/// The formats of shapes that an extension names, which is the key. They are in the order of `Format`.
inline constexpr std::array formatChoices{
    Choice{"json", Label::tr("Starwright JSON")}, Choice{"svg", Label::tr("SVG drawing")},
    Choice{"obj", Label::tr("OBJ model")}, Choice{"png", Label::tr("PNG picture")}};
static_assert(formatChoices.size() == static_cast<std::size_t>(Format::Replay));

/// Decides what a file is: by its extension, in any case, and by its bytes if they are given. Only they tell a replay
/// from a project, or JSON under another extension. Text with no name is judged by them alone. A preset is JSON.
std::optional<Format> formatOf(const QString &source, QByteArrayView bytes = {});

/// Whether it is a drawing, a model or source code, which can be imported but not opened.
bool isArtwork(const QString &source);

/// What a file held when it was read. None if it could not be read, or is a preset.
using FileBytes = std::optional<QByteArray>;

struct Imported : ReadResult {
    std::optional<Format> format; ///< Of a file, as `formatOf` found it.
    /// Of a drawing or a flat model of edges, whose shape in the project was made from it by the usual choices.
    Tracing tracing;
    FileBytes bytes;
};

/// `name` is for a shape or a mesh that has none of its own. `folder` is where the bytes came from, if anywhere.
Imported importBytes(const QByteArray &bytes, Format format, const QString &name, const QString &folder = {});

/// A drawing or a model is imported, and anything else is read as a project, whatever its extension.
Imported loadAsProject(const QString &source);
/// The same, but a picture or a file of no known format is refused as such.
Imported importFile(const QString &source);

} // namespace sw
