#pragma once

#include "editor/document/Document.h"
#include "editor/widgets/SolidPreview.h"
#include "editor/widgets/TextField.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"

namespace sw {

QString sizeInWords(const Mesh &mesh);

/// The imported models of Dangerous: their names, their roles, and which way they face.
class MeshesPanel : public QWidget
{
    Q_OBJECT

public:
    explicit MeshesPanel(Document &document);

    void open(std::size_t mesh);
    /// Null while the project has none.
    const Shared<Mesh> *current() const;
    void setGameTick(std::int64_t tick) { m_preview->setTick(tick); }

private:
    void change(const QString &text, const std::function<void(Mesh &)> &edit);
    void rename(const QString &name);
    void refresh();

    Document &m_document;
    QComboBox *m_list = comboBox(tr("Mesh"));
    TextField *m_name = new TextField(tr("Name"));
    QComboBox *m_role = choiceBox(tr("Use as"), meshRoleChoices);
    SolidPreview *m_preview = new SolidPreview([this](Hangar &hangar) {
        return current()
                   ? std::optional(Hangar::Model{hangar.solidOf(m_current, m_document.project()), theme::text.rgb()})
                   : std::nullopt;
    });
    QLabel *m_note = plainLabel(theme::faint);
    std::size_t m_current = 0;
};

} // namespace sw
