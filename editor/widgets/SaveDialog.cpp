#include "editor/widgets/SaveDialog.h"

#include "editor/widgets/Widgets.h"
#include "engine/formats/Files.h"

#include <QFileDialog>

namespace sw {

std::optional<QString> chooseSavePath(QWidget *parent, const QString &title, const QString &suggestion,
                                      const QString &filter, const QString &extension)
{
    QFileDialog dialog(parent, title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    // Qt adds its default suffix only to a name with no dot, and so would also ask about the wrong file.
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    while (dialog.exec() == QDialog::Accepted) {
        QString path = dialog.selectedFiles().front();
        if (!path.endsWith(u'.' + extension, Qt::CaseInsensitive))
            path += u'.' + extension;
        if (!QFileInfo::exists(path))
            return path;
        const QString text = Text::tr("%1 already exists. Replace it?").arg(QFileInfo(path).fileName());
        if (ask(parent, text, {{Text::tr("Replace"), QMessageBox::DestructiveRole}}) == 0)
            return path;
    }
    return {};
}

std::optional<QString> saveThroughDialog(QWidget *parent, const QString &title, const QString &suggestion,
                                         const QString &filter, QByteArrayView bytes)
{
    return saveThroughDialog(parent, title, suggestion, filter,
                             [bytes](const QString &path) { return saveAtomically(path, bytes); });
}

std::optional<QString> saveThroughDialog(QWidget *parent, const QString &title, const QString &suggestion,
                                         const QString &filter,
                                         const std::function<std::optional<QString>(const QString &)> &save)
{
    std::optional<QString> path = suggestion;
    while ((path = chooseSavePath(parent, title, *path, filter, QFileInfo(suggestion).suffix()))) {
        const std::optional<QString> reason = save(*path);
        if (!reason)
            break;
        warn(parent, Text::tr("%1 could not be saved: %2").arg(*path, *reason));
    }
    return path;
}

} // namespace sw
