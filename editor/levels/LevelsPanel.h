#pragma once

#include "editor/document/Document.h"
#include "editor/levels/LevelHandles.h"

#include <QWidget>

class QTabWidget;

namespace sw {

class BodyForm;
class LevelCanvas;
class LevelForm;
class LevelList;

class LevelsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit LevelsPanel(Document &document);

    void reveal(LevelId level);

Q_SIGNALS:
    void playRequested(LevelId level);
    void overridesRequested(const Place &place);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makePlacingRow();
    PlacedBody stampFor(Kind kind) const;
    void place(Kind kind, Vec point);
    Vec freeSpot() const;
    void duplicateSelection();
    void turnToCurrentLevel();
    void followSelection();
    void refresh();
    void flagOverlaps();

    Document &m_document;
    LevelHandles m_level;
    LevelList *m_list;
    LevelCanvas *m_canvas;
    QWidget *m_placing;
    QTabWidget *m_forms;
    LevelForm *m_levelForm;
    BodyForm *m_bodyForm;
    Selection m_selection; ///< As the forms last saw it.
};

} // namespace sw
