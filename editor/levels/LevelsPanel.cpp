#include "editor/levels/LevelsPanel.h"

#include "editor/document/ConfigOf.h"
#include "editor/kinds/KindEntries.h"
#include "editor/kinds/Topics.h"
#include "editor/levels/LevelCanvas.h"
#include "editor/widgets/MenuSearch.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"

namespace sw {

LevelsPanel::LevelsPanel(Document &document) : m_document(document)
{
    m_palette->setStatusTip(tr("Places one on the field. A double-click on the field then places more."));
    m_forms->setDocumentMode(true);
    m_forms->addTab(m_levelForm, tr("Level"));
    m_forms->addTab(m_bodyForm, tr("Body"));
    QLabel *heading = plainLabel(theme::faint, tr("Click a kind, or drag it to the field"));
    QToolButton *more = menuButton("add", tr("New Kind"), [this](QMenu &menu) {
        addKindTemplates(menu, [this](const Template &source) { m_view->place(source); });
        addSearch(menu);
    });

    // When the panel is short, as when the collision view is open below it, it scrolls instead of squeezing the forms.
    QWidget *page = widgetOf(column({{m_list, 1}, row({heading, more}), m_palette, {m_forms, 2}}, panelSpacing));
    setLayout(row({scrollArea(page)}, noMargins));

    const auto play = [this] {
        m_document.finishDraft();
        Q_EMIT playRequested(m_list->current());
    };
    connect(m_palette, &ThumbnailList::used, this, [this](int row) { m_view->useKind(m_kinds[row]); });
    connect(m_palette, &ThumbnailList::dropped, this,
            [this](int row, QPoint point) { m_view->drop(m_kinds[row], point); });
    connect(m_list, &LevelList::currentChanged, this, &LevelsPanel::turnToCurrentLevel);
    connect(m_list, &LevelList::chosen, this, &LevelsPanel::viewWanted);
    connect(m_list, &LevelList::playRequested, this, play);
    connect(m_view, &LevelView::playRequested, this, play);
    connect(m_view, &LevelView::wanted, this, &LevelsPanel::viewWanted);
    connect(m_levelForm, &LevelForm::overridesRequested, this, &LevelsPanel::overridesRequested);
    connect(&m_view->canvas().tool(), &HandleTool::changed, this, &LevelsPanel::followSelection);
    connect(&document, &Document::opened, this, &LevelsPanel::turnToCurrentLevel);
    connect(&document, &Document::changed, this, &LevelsPanel::refresh);
    turnToCurrentLevel();
}

LevelsPanel::~LevelsPanel()
{
    delete m_view;
}

void LevelsPanel::reveal(LevelId level)
{
    if (level != LevelId::None)
        m_list->setCurrent(level);
}

void LevelsPanel::turnToCurrentLevel()
{
    m_view->turnTo(m_list->current());
    m_forms->setEnabled(m_list->current() != LevelId::None);
    refresh();
}

void LevelsPanel::followSelection()
{
    if (m_selection == m_view->canvas().tool().selection())
        return;
    m_selection = m_view->canvas().tool().selection();
    m_forms->setCurrentWidget(m_selection.empty() ? static_cast<QWidget *>(m_levelForm) : m_bodyForm);
    m_forms->setTabText(1, m_selection.size() > 1 ? tr("%n Bodies", nullptr, static_cast<int>(m_selection.size()))
                                                  : tr("Body"));
    m_bodyForm->refresh();
}

void LevelsPanel::refresh()
{
    if (!isVisible())
        return;
    m_levelForm->refresh();
    m_bodyForm->refresh();
    m_kinds = m_document.project().allKinds();
    std::vector<ThumbnailList::Entry> entries;
    for (const Kind kind : m_kinds)
        entries.push_back(entryOf(kind, configOf(m_document)));
    m_palette->setEntries(std::move(entries));
}

} // namespace sw
