// Shapes and meshes from any file that Starwright reads.
#pragma once

#include "engine/formats/tracing/Tracing.h"
#include "engine/json/ProjectReader.h"

#include <QString>

namespace sw {

enum class Format { Json, Svg, Obj, Png, Replay, Page, VertexList };

/// The formats that shapes can be exported in, in the order of `Format`. Each key is the file extension.
inline constexpr std::array formatChoices{
    Choice{"json", Label::tr("Starwright JSON")}, Choice{"svg", Label::tr("SVG drawing")},
    Choice{"obj", Label::tr("OBJ model")}, Choice{"png", Label::tr("PNG picture")}};
static_assert(formatChoices.size() == static_cast<std::size_t>(Format::Replay));

/// Decides a file's format from its extension, ignoring case, and from its bytes if they are given. The bytes are
/// needed to tell a replay from a project, and to recognise JSON under another extension. Text without a file name is
/// judged by its bytes alone. A preset is JSON.
std::optional<Format> formatOf(const QString &source, QByteArrayView bytes = {});

/// Whether the file is a drawing, a model or a vertex list. Those can be imported but not opened.
bool isArtwork(const QString &source);

/// A file's contents when it was read. It has no value if the file could not be read, or if the source is a preset.
using FileBytes = std::optional<QByteArray>;

struct Imported : ReadResult {
    std::optional<Format> format; ///< The file's format, as `formatOf` found it.
    /// The tracing of a drawing or of a flat model of edges. The shape in the project was made from it with the default
    /// choices.
    Tracing tracing;
    FileBytes bytes;
};

/// `name` is given to a shape or a mesh that has no name of its own. `folder` is the folder of the file that the bytes
/// came from, if any.
Imported importBytes(const QByteArray &bytes, Format format, const QString &name, const QString &folder = {});

/// A drawing or a model is imported, and anything else is read as a project, whatever its extension.
Imported loadAsProject(const QString &source);
/// Like `loadAsProject`, but refuses a PNG or a file of unknown format with a problem that says so.
Imported importFile(const QString &source);

} // namespace sw
