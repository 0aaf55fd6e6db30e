#include "editor/widgets/WarningBar.h"

#include "editor/document/PathInWords.h"
#include "engine/content/ProblemText.h"
#include "engine/formats/Files.h"
#include "engine/json/ProjectWriter.h"
#include "engine/playtest/LevelWarnings.h"

#include <QtConcurrentRun>

namespace sw {

WarningBar::WarningBar(const Document &document) : m_document(document)
{
    m_first->setAccessibleName(tr("Warning"));
    setLayout(row({m_first, m_all}, {6, 2, 4, 4}));
    hide();
    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    m_pause.callOnTimeout(this, &WarningBar::check);
    connect(&document, &Document::changed, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_check, &QFutureWatcherBase::finished, this, [this] {
        m_found = m_check.result();
        refresh();
    });
    connect(m_all, &QToolButton::clicked, this, [this] {
        PlainMessage message(this, QMessageBox::Warning, m_warnings.mid(0, 10).join(u'\n'), QMessageBox::Ok);
        message.setDetailedText(m_warnings.size() > 10 ? m_warnings.join(u'\n') : QString());
        message.exec();
    });
    m_pause.start();
}

void WarningBar::check()
{
    // Wait until a drag is over, or the bar would move the panel under the mouse.
    if (m_check.isRunning() || m_document.isInGesture()) {
        m_pause.start();
        return;
    }
    m_check.setFuture(QtConcurrent::run([project = m_document.projectPointer()] { return warningsOf(*project); }));
}

std::vector<WarningBar::Warning> WarningBar::warningsOf(const Project &project)
{
    ReadResult read = readProject(writeProject(project));
    if (read.isValid())
        std::ranges::move(levelWarnings(read.project), std::back_inserter(read.problems));
    std::vector<Warning> warnings;
    for (Problem &each : read.problems) {
        // Every new state is unreachable for a while, and its heading in the Kinds tab already says so.
        if (each.code == problem::stateNeverEntered)
            continue;
        const bool isAboutAShape = each.path.starts_with("shapes");
        each.path = pathInWords(each.path, read.project).toStdString();
        warnings.push_back({QString::fromStdString(describe(each)), isAboutAShape});
    }
    return warnings;
}

void WarningBar::setOnlyAboutShapes(bool only)
{
    m_isOnlyAboutShapes = only;
    refresh();
}

void WarningBar::refresh()
{
    m_warnings.clear();
    for (const Warning &warning : m_found) {
        if (warning.isAboutAShape || !m_isOnlyAboutShapes)
            m_warnings += warning.text;
    }
    m_first->setText(m_warnings.value(0).left(300));
    m_all->setText(tr("All %1").arg(m_warnings.size()));
    m_all->setVisible(m_warnings.size() > 1);
    setVisible(!m_warnings.isEmpty());
}

} // namespace sw
