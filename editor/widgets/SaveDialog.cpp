#include "editor/widgets/SaveDialog.h"

#include "editor/widgets/Widgets.h"
#include "engine/formats/Files.h"

#include <QFileDialog>

namespace sw {

void saveThroughDialog(QWidget *parent, const QString &title, const QString &suggestion, const QString &filter,
                       const QByteArray &bytes)
{
    QFileDialog dialog(parent, title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    while (dialog.exec() == QDialog::Accepted) {
        const QString path = dialog.selectedFiles().front();
        const std::optional<QString> reason = saveAtomically(path, bytes);
        if (!reason)
            return;
        PlainMessage(parent, QMessageBox::Warning, Text::tr("%1 could not be saved: %2").arg(path, *reason),
                     QMessageBox::Ok)
            .exec();
    }
}

} // namespace sw
