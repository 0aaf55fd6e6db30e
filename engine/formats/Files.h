// Projects on disk, and the presets built into the program.
#pragma once

#include "engine/json/ProjectReader.h"

#include <QStringList>

namespace sw {

inline const QString defaultPreset = "preset:studio";

struct PresetGroup {
    Label title;
    QStringList sources; ///< Each has the form `preset:NAME`.
};

/// The first group holds the few games that are offered first.
const std::vector<PresetGroup> &presetGroups();
/// The presets of all groups, in order.
QStringList presets();
bool isPreset(const QString &source);

/// Returns a file's bytes. If the file cannot be read, adds a problem and returns nothing.
std::optional<QByteArray> loadBytes(const QString &path, Problems &problems);

/// Reads and validates a project, or a bare list of points.
ReadResult readProject(QByteArrayView bytes);

/// `source` is a file's path or a preset.
ReadResult loadProject(const QString &source);

/// Whether a pipe, a device or a socket is at the path.
bool isStream(const QString &path);

/// Replaces a file all at once or not at all. A stream cannot be replaced, so it is written to directly. Returns the
/// reason if saving failed.
[[nodiscard]] std::optional<QString> saveAtomically(const QString &path, QByteArrayView bytes);

} // namespace sw
