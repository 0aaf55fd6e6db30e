#pragma once

#include <QString>

class QWidget;

namespace sw {

/// Asks where to put some bytes, and asks again if that fails. The suggested name gives the extension.
void saveThroughDialog(QWidget *parent, const QString &title, const QString &suggestion, const QString &filter,
                       const QByteArray &bytes);

} // namespace sw
