#include "editor/widgets/ScopeBox.h"

#include "engine/text/PresetTexts.h"

namespace sw {

ScopeBox::ScopeBox(Document &document) : m_document(document)
{
    setAccessibleName(tr("Applies to"));
    setToolTip(tr("Change the whole game, or override it in one level"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &QComboBox::activated, this, [this] { setScope(static_cast<LevelId>(currentData().toUInt())); });
    connect(&document, &Document::opened, this, [this] { setScope(LevelId::None); });
    connect(&document, &Document::changed, this, &ScopeBox::refill);
    // Showing a widget that has no parent yet would make it a window.
    QMetaObject::invokeMethod(this, &ScopeBox::refill, Qt::QueuedConnection);
}

LevelId ScopeBox::scope() const
{
    return m_document.project().findLevel(m_scope) ? m_scope : LevelId::None;
}

void ScopeBox::setScope(LevelId level)
{
    const bool differs = level != m_scope;
    m_scope = level;
    refill();
    if (differs)
        Q_EMIT scopeChanged();
}

void ScopeBox::refill()
{
    clear();
    addItem(tr("Whole game"), 0U);
    for (const Shared<Level> &level : m_document.project().levels)
        addItem(tr("Only in: %1").arg(QString::fromStdString(shownText(level->name))), static_cast<uint>(level->id));
    setCurrentIndex(findData(static_cast<uint>(scope())));
    setVisible(count() > 1);
}

} // namespace sw
