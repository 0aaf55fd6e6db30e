#pragma once

#include "editor/document/Document.h"
#include "editor/widgets/Widgets.h"

namespace sw {

/// Chooses whether a panel edits the whole game or one level's overrides. It hides in a project with no levels.
class ScopeBox : public DropDown
{
    Q_OBJECT

public:
    explicit ScopeBox(Document &document);

    /// `LevelId::None` is the whole game.
    LevelId scope() const;
    void setScope(LevelId level);

Q_SIGNALS:
    void scopeChanged();

private:
    void refill();

    Document &m_document;
    LevelId m_scope = LevelId::None;
};

} // namespace sw
