#pragma once

#include "engine/content/Project.h"

#include <QDialog>
#include <QListWidget>

namespace sw {

/// Offers an empty field, plain Asteroids and each preset as the start of a new project, with a picture of each.
class NewProjectDialog : public QDialog
{
    Q_OBJECT

public:
    explicit NewProjectDialog(QWidget *parent);

    const Project &chosen() const;
    bool isEmptyChosen() const;

private:
    void offer(const QString &name, Project project);

    QListWidget *m_list = new QListWidget;
    std::vector<Project> m_projects;
};

} // namespace sw
