#pragma once

#include "engine/content/Project.h"

#include <QDialog>

class QComboBox;
class QDialogButtonBox;
class QLabel;

namespace sw {

class NumberField;

/// A user's name for something as the name of a file in one folder, on any system.
QString fileNameFor(const std::string &name);

/// Asks what to export and how, and then where to.
class ExportDialog : public QDialog
{
    Q_OBJECT

public:
    /// `open` is the shape or the mesh that the editor shows, as a project of its own.
    ExportDialog(QWidget *parent, Project open, const Project &whole, QString folder);

    void run();

private:
    const Project &chosen() const;
    void refresh();

    Project m_open;
    Project m_whole;
    Project m_all;
    QString m_folder;
    int m_side;
    QComboBox *m_scope;
    QComboBox *m_format;
    NumberField *m_size;
    QLabel *m_note;
    QDialogButtonBox *m_buttons;
};

} // namespace sw
