#pragma once

#include "editor/document/Document.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"
#include "engine/content/Problem.h"

#include <QFutureWatcher>
#include <QTimer>

namespace sw {

/// What `starwright check` would say of the project if it were saved now. It looks on another thread, a moment after
/// each edit, and hides while there is nothing to say.
class WarningBar : public QWidget
{
    Q_OBJECT

public:
    explicit WarningBar(const Document &document);

    const QStringList &warnings() const { return m_warnings; }
    /// Drawing a shape can make and mend a level's faults at each stroke, and the bar would then jolt the canvas.
    void setOnlyAboutShapes(bool only);

private:
    struct Warning {
        QString text;
        bool isAboutAShape = false;
    };

    static std::vector<Warning> warningsOf(const Project &project);
    void check();
    void refresh();

    const Document &m_document;
    QTimer m_pause;
    QFutureWatcher<std::vector<Warning>> m_check;
    std::vector<Warning> m_found;
    bool m_isOnlyAboutShapes = false;
    QStringList m_warnings;
    QLabel *m_first = plainLabel(theme::warning);
    QToolButton *m_all = labelledButton({}, {});
};

} // namespace sw
