// Shapes and meshes from any file that Starwright reads.
#pragma once

#include "engine/formats/ProjectReader.h"
#include "engine/formats/svg/Tracing.h"

#include <QString>

namespace sw {

enum class Format { Json, Svg, Obj, Png };

/// In the order of `Format`. A key is the extension.
inline constexpr std::array formatChoices{
    Choice{"json", Label::tr("Starwright JSON")}, Choice{"svg", Label::tr("SVG drawing")},
    Choice{"obj", Label::tr("OBJ model")}, Choice{"png", Label::tr("PNG picture")}};

/// By its extension, in any case. A preset is JSON.
std::optional<Format> formatOf(const QString &source);

/// Whether it is a drawing or a model, which can be imported but not opened.
inline bool isArtwork(const QString &source)
{
    return formatOf(source) == Format::Svg || formatOf(source) == Format::Obj;
}

/// Of text that has no file name, by how it looks.
std::optional<Format> formatOfText(const QByteArray &bytes);

struct Imported : ReadResult {
    /// Of a drawing, whose shape in the project was made from all of it at the usual budget.
    Tracing tracing;
};

/// `name` is for a shape or a mesh that has none of its own. `folder` is where the bytes came from, if anywhere.
Imported importBytes(const QByteArray &bytes, Format format, const QString &name, const QString &folder = {});
Imported importFile(const QString &source);

/// A drawing or a model is imported, and anything else is read as a project, whatever its extension.
ReadResult loadAsProject(const QString &source);

} // namespace sw
