#include "editor/exchange/CopyAsDialog.h"

#include "editor/widgets/NumberField.h"
#include "editor/widgets/Widgets.h"
#include "engine/formats/Snippets.h"

#include <QClipboard>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QPlainTextEdit>

namespace sw {

void copyAsCode(QWidget *parent, const Shape &shape)
{
    double factor = 16;
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("Copy As"));
    QComboBox *dialect = choiceBox(Text::tr("Code"), dialectChoices);
    QComboBox *nose = choiceBox(Text::tr("Nose points"), noseChoices);
    auto *scale = new NumberField(Text::tr("Scale"), {1e-6, 1e6});
    scale->setToolTip(Text::tr("What the points, which lie in [-1..1], are multiplied by"));
    auto *code = new QPlainTextEdit;
    code->setAccessibleName(Text::tr("What is copied"));
    code->setReadOnly(true);
    code->setTabChangesFocus(true);
    code->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    code->setMinimumWidth(dialog.fontMetrics().averageCharWidth() * 70);

    const auto refresh = [&] {
        scale->setValue(factor);
        code->setPlainText(snippetOf(shape, static_cast<Dialect>(dialect->currentIndex()), factor,
                                     static_cast<Nose>(nose->currentIndex())));
    };
    QObject::connect(dialect, &QComboBox::currentIndexChanged, refresh);
    QObject::connect(nose, &QComboBox::currentIndexChanged, refresh);
    QObject::connect(scale, &NumberField::entered, [&](double value) {
        factor = value;
        refresh();
    });
    dialog.setLayout(column({formOf({dialect, nose, scale}), code, dialogButtons(dialog, Text::tr("Copy"))}));
    refresh();
    if (dialog.exec() == QDialog::Accepted)
        QGuiApplication::clipboard()->setText(code->toPlainText());
}

} // namespace sw
