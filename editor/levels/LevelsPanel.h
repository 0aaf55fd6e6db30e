#pragma once

#include "editor/document/Document.h"
#include "editor/handles/HandleModel.h"

#include <QPointer>
#include <QWidget>

class QTabWidget;

namespace sw {

class BodyForm;
class LevelForm;
class LevelList;
class LevelView;
class ThumbnailList;

/// The list of levels, the palette and the forms. The level itself is in `view()`.
class LevelsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit LevelsPanel(Document &document);
    ~LevelsPanel() override;

    /// For the window to lay out. This panel deletes it, unless the window has done so.
    LevelView &view() const { return *m_view; }
    void reveal(LevelId level);

Q_SIGNALS:
    void playRequested(LevelId level);
    void overridesRequested(const Place &place);
    /// Something was done that shows in the view.
    void viewWanted();

protected:
    void showEvent(QShowEvent *) override { refresh(); }

private:
    void turnToCurrentLevel();
    void followSelection();
    void refresh();

    Document &m_document;
    LevelList *m_list;
    QPointer<LevelView> m_view;
    ThumbnailList *m_palette;
    std::vector<Kind> m_kinds; ///< In the palette.
    QTabWidget *m_forms;
    LevelForm *m_levelForm;
    BodyForm *m_bodyForm;
    Selection m_selection; ///< As the forms last saw it.
};

} // namespace sw
