#pragma once

#include "editor/document/Document.h"
#include "editor/widgets/Widgets.h"

namespace sw {

class SolidPreview;
class TextField;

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
    void setGameTick(std::int64_t tick);

private:
    void change(const QString &text, const std::function<void(Mesh &)> &edit);
    void rename(const QString &name);
    void refresh();

    Document &m_document;
    std::size_t m_current = 0;
    QComboBox *m_list;
    TextField *m_name;
    QComboBox *m_role;
    SolidPreview *m_preview;
    QLabel *m_note;
};

} // namespace sw
