#pragma once

#include <QString>

#include <functional>
#include <optional>

class QWidget;

namespace sw {

/// Asks for a path, adds the extension if it is missing, and asks before it returns that of an existing file.
std::optional<QString> chooseSavePath(QWidget *parent, const QString &title, const QString &suggestion,
                                      const QString &filter, const QString &extension);

/// Asks where to put some bytes, and asks again if that fails. The suggested name gives the extension. Returns
/// the path, unless the user gave up.
std::optional<QString> saveThroughDialog(QWidget *parent, const QString &title, const QString &suggestion,
                                         const QString &filter, QByteArrayView bytes);
/// The same, where `save` writes to a path and returns the reason if that failed.
std::optional<QString> saveThroughDialog(QWidget *parent, const QString &title, const QString &suggestion,
                                         const QString &filter,
                                         const std::function<std::optional<QString>(const QString &)> &save);

} // namespace sw
