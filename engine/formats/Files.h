// Projects on disk, and the presets built into the program.
#pragma once

#include "engine/json/ProjectReader.h"

#include <QStringList>

namespace sw {

inline const QString defaultPreset = "preset:studio";

struct PresetGroup {
    Label title;
    QStringList sources; ///< Each as `preset:NAME`.
};

/// The first has the few games that are offered first.
const std::vector<PresetGroup> &presetGroups();
/// Those of all groups, in order.
QStringList presets();
bool isPreset(const QString &source);

/// A file's bytes, or none and a problem.
std::optional<QByteArray> loadBytes(const QString &path, Problems &problems);

/// Reads and validates a project, or a bare list of points.
ReadResult readProject(QByteArrayView bytes);

/// `source` is a file's path or a preset.
ReadResult loadProject(const QString &source);

/// Whether a pipe, a device or a socket is at the path.
bool isStream(const QString &path);

/// Replaces a file all at once or not at all. A stream cannot be replaced, and is written to. Returns the reason if it
/// failed.
[[nodiscard]] std::optional<QString> saveAtomically(const QString &path, QByteArrayView bytes);

} // namespace sw
