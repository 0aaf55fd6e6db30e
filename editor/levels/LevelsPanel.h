#pragma once

#include "editor/document/Document.h"
#include "editor/handles/HandleModel.h"
#include "editor/levels/BodyForm.h"
#include "editor/levels/LevelForm.h"
#include "editor/levels/LevelList.h"
#include "editor/levels/LevelView.h"
#include "editor/widgets/ThumbnailList.h"

#include <QPointer>
#include <QTabWidget>
#include <QWidget>

namespace sw {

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
    LevelList *m_list = new LevelList(m_document);
    QPointer<LevelView> m_view = new LevelView(m_document);
    ThumbnailList *m_palette = new ThumbnailList(tr("Palette"), 2, 4);
    std::vector<Kind> m_kinds; ///< In the palette.
    QTabWidget *m_forms = new QTabWidget;
    LevelForm *m_levelForm = new LevelForm(m_document, m_view->level());
    BodyForm *m_bodyForm = new BodyForm(m_document, m_view->level(), m_view->canvas().tool());
    Selection m_selection; ///< As the forms last saw it.
};

} // namespace sw
