#include "editor/curves/CurveChooser.h"

#include "editor/curves/CurveKeys.h"
#include "editor/curves/OwnCurves.h"
#include "editor/kinds/Topics.h"
#include "editor/widgets/CheckedEdit.h"

namespace sw {
namespace {

Place placeOfCurve(const CurveKey &key)
{
    return {.panel = Place::Panel::Curves, .curve = key};
}

} // namespace

CurveChooser::CurveChooser(Document &document, QLayout *beside) : m_document(document)
{
    m_name->setStatusTip(tr("Type here to rename it. Every formula follows."));
    // A long name must not widen the panel.
    m_list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_list->setMinimumContentsLength(11);
    m_list->setPlaceholderText(tr("No curve"));
    setLayout(column({row({{m_list, 1}, m_add, beside}, noMargins), m_ownRow}, {noMargins, 4}));
    connect(m_list, &QComboBox::currentIndexChanged, this, [this](int index) { choose(m_keys[index]); });
    connect(m_name, &TextField::typed, this, &CurveChooser::rename);
    // Refresh on `opened` too, so that the list is up to date when the panel chooses a curve of the new project.
    for (const auto signal : {&Document::opened, &Document::changed})
        connect(&document, signal, this, &CurveChooser::refresh);
    refresh();
}

void CurveChooser::choose(const CurveKey &key)
{
    const auto found = std::ranges::find(m_keys, key);
    if (found == m_keys.end())
        return;
    const QSignalBlocker blocker(m_list);
    m_list->setCurrentIndex(static_cast<int>(found - m_keys.begin()));
    m_name->showText(titleOfCurve(key));
    m_ownRow->setVisible(std::holds_alternative<std::string>(key));
    if (m_chosen == key)
        return;
    m_chosen = key;
    Q_EMIT chosenChanged();
}

void CurveChooser::chooseNone()
{
    const QSignalBlocker blocker(m_list);
    m_list->setCurrentIndex(-1);
    m_ownRow->hide();
    if (std::exchange(m_chosen, std::nullopt))
        Q_EMIT chosenChanged();
}

void CurveChooser::refresh()
{
    const std::vector<CurveKey> before = std::exchange(m_keys, curvesOf(m_document.project()));
    if (m_keys == before)
        return;
    const std::size_t place = std::clamp<int>(m_list->currentIndex(), 0, static_cast<int>(m_keys.size()) - 1);
    const QSignalBlocker blocker(m_list);
    m_list->clear();
    for (const CurveKey &key : m_keys)
        m_list->addItem(titleOfCurve(key));
    if (!m_chosen)
        return chooseNone();
    if (std::ranges::count(m_keys, *m_chosen) > 0)
        return choose(*m_chosen);
    // The chosen curve is gone. If a new name has appeared, the curve was renamed. Otherwise choose the curve that took
    // its place in the list.
    const auto renamed =
        std::ranges::find_if(m_keys, [&before](const CurveKey &key) { return std::ranges::count(before, key) == 0; });
    choose(renamed == m_keys.end() ? m_keys[place] : *renamed);
}

void CurveChooser::add()
{
    const std::string made = newCurveName(m_document.project());
    if (!editWithinLimits(m_add, m_document, tr("New Curve"), placeOfCurve(made),
                          [&made](Project &project) { addOwnCurve(project, made); }))
        return;
    choose(made);
    m_name->startTyping();
}

void CurveChooser::rename(const QString &name)
{
    const CurveKey renamed = name.toStdString();
    if (renamed == m_chosen)
        return;
    if (const QString reason = whyNoCurveIsNamed(m_document.project(), name.toStdString()); !reason.isEmpty())
        return tell(m_name, reason);
    m_document.edit(tr("Rename"), placeOfCurve(renamed), [&](Project &project) {
        renameOwnCurve(project, std::get<std::string>(m_chosen.value()), name.toStdString());
    });
}

void CurveChooser::remove()
{
    const std::string name = std::get<std::string>(m_chosen.value());
    const Change deletion = [name](Project &project) { deleteOwnCurve(project, name); };
    if (mayDelete(this, QString::fromStdString(name), lossesFrom(deletion, m_document.projectPointer()),
                  consequenceOfDeleting()))
        m_document.edit(tr("Delete %1").arg(menuText(name)), placeOfCurve(name), deletion);
}

} // namespace sw
