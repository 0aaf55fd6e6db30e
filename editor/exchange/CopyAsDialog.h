#pragma once

#include "engine/content/Shape.h"

#include <QDialog>

namespace sw {

/// Puts a shape on the clipboard as source code for another engine.
class CopyAsDialog : public QDialog
{
    Q_OBJECT

public:
    CopyAsDialog(QWidget *parent, const Shape &shape);

private:
    double m_scale = 16;
};

} // namespace sw
