#include "editor/exchange/CopyAsDialog.h"

#include "editor/widgets/NumberField.h"
#include "editor/widgets/Widgets.h"
#include "engine/formats/Snippets.h"

#include <QClipboard>
#include <QFontDatabase>
#include <QFormLayout>
#include <QGuiApplication>
#include <QPlainTextEdit>

namespace sw {

CopyAsDialog::CopyAsDialog(QWidget *parent, const Shape &shape) : QDialog(parent)
{
    setWindowTitle(tr("Copy As"));
    QComboBox *dialect = choiceBox(tr("Code"), dialectChoices);
    QComboBox *nose = choiceBox(tr("Nose points"), noseChoices);
    auto *scale = new NumberField(tr("Scale"), {1e-6, 1e6});
    scale->setToolTip(tr("What the points, which lie in [-1..1], are multiplied by"));
    auto *code = new QPlainTextEdit;
    code->setAccessibleName(tr("What is copied"));
    code->setReadOnly(true);
    code->setTabChangesFocus(true);
    code->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    code->setMinimumWidth(fontMetrics().averageCharWidth() * 70);

    const auto refresh = [=, this] {
        scale->setValue(m_scale);
        code->setPlainText(snippetOf(shape, static_cast<Dialect>(dialect->currentIndex()), m_scale,
                                     static_cast<Nose>(nose->currentIndex())));
    };
    connect(dialect, &QComboBox::currentIndexChanged, this, refresh);
    connect(nose, &QComboBox::currentIndexChanged, this, refresh);
    connect(scale, &NumberField::entered, this, [this, refresh](double value) {
        m_scale = value;
        refresh();
    });
    connect(this, &QDialog::accepted, this, [code] { QGuiApplication::clipboard()->setText(code->toPlainText()); });

    auto *form = new QFormLayout(this);
    for (QWidget *field : std::initializer_list<QWidget *>{dialect, nose, scale})
        form->addRow(field->accessibleName(), field);
    form->addRow(code);
    form->addRow(dialogButtons(*this, tr("Copy")));
    refresh();
}

} // namespace sw
