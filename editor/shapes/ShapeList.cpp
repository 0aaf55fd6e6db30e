#include "editor/shapes/ShapeList.h"

#include "editor/document/ConfigOf.h"
#include "editor/shapes/Library.h"
#include "editor/shapes/ShapePainting.h"

#include <QScrollBar>
#include <QTimer>

namespace sw {
namespace {

constexpr int thumbnailSide = 32;

} // namespace

ShapeList::ShapeList(Document &document) : m_document(document)
{
    setAccessibleName(tr("Shapes"));
    setViewMode(IconMode);
    setMovement(Static);
    setWrapping(false);
    setUniformItemSizes(true);
    setTextElideMode(Qt::ElideMiddle);
    setIconSize({thumbnailSide, thumbnailSide});
    setGridSize({fontMetrics().averageCharWidth() * 11, thumbnailSide + fontMetrics().height() + 6});
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollMode(ScrollPerPixel);
    setFixedHeight(gridSize().height() + horizontalScrollBar()->sizeHint().height() + 2 * frameWidth());
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            Q_EMIT chosen(m_shown[static_cast<std::size_t>(row)].shape->id);
    });
    // A new thumbnail lays the whole strip out again, so during a drag they come ten times a second.
    auto *later = new QTimer(this);
    later->setSingleShot(true);
    later->callOnTimeout(this, &ShapeList::refresh);
    connect(&document, &Document::changed, this, [this, later] {
        if (!m_document.isInGesture())
            refresh();
        else if (!later->isActive())
            later->start(100);
    });
    refresh();
}

void ShapeList::showCurrent(ShapeId id)
{
    const QSignalBlocker blocker(this);
    m_current = id;
    const auto found = std::ranges::find(m_shown, id, [](const Shown &shown) { return shown.shape->id; });
    setCurrentRow(found == m_shown.end() ? -1 : static_cast<int>(found - m_shown.begin()));
}

void ShapeList::refresh()
{
    const QSignalBlocker blocker(this);
    const std::vector<Shared<sw::Shape>> library = libraryOf(m_document.project());
    while (count() > std::ssize(library)) {
        delete takeItem(count() - 1);
        m_shown.pop_back();
    }
    for (std::size_t i = 0; i < library.size(); ++i) {
        const Shown wanted{library[i], inkOfShape(configOf(m_document).forLevel(LevelId::None), library[i]->id).line};
        if (i == m_shown.size()) {
            addItem(QString());
            m_shown.push_back(wanted);
        } else if (m_shown[i].shape.isSameAs(wanted.shape) && m_shown[i].colour == wanted.colour) {
            continue;
        }
        m_shown[i] = wanted;
        QListWidgetItem *entry = item(static_cast<int>(i));
        const QString name = QString::fromStdString(wanted.shape->name);
        entry->setText(name);
        entry->setToolTip("<p>" + name.toHtmlEscaped() + "</p>");
        entry->setSizeHint(gridSize() - QSize(2, 2));
        entry->setIcon(thumbnailOf(wanted.shape->paths, wanted.colour, thumbnailSide, devicePixelRatioF()));
    }
    showCurrent(m_current);
}

} // namespace sw
