#include "app/window/Manual.h"

#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"

#include <QDesktopServices>
#include <QFile>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace sw {
namespace {

const QString manualFolder = ":/manual/docs/";
constexpr int widestPicture = 680; ///< Logical pixels.

QString manualText(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// The anchor by which a link refers to a heading, formed as on sites that show Markdown.
QString anchorOf(const QString &heading)
{
    return heading.toLower().remove(QRegularExpression(R"([^\w\- ])")).replace(u' ', u'-');
}

/// Scales a picture down smoothly to `widestPicture` at most. Qt would show it at its full size.
void fitPicture(QTextDocument &page, const QString &name, double pixelRatio)
{
    QImage image(manualFolder + name);
    const int width = std::min(image.width(), widestPicture);
    image = image.scaledToWidth(static_cast<int>(width * pixelRatio), Qt::SmoothTransformation);
    image.setDevicePixelRatio(pixelRatio);
    page.addResource(QTextDocument::ImageResource, name, image);
}

} // namespace

Manual::Manual(QWidget *parent)
    : QDialog(parent), m_contents(new QListWidget), m_search(new QLineEdit), m_page(new QTextBrowser)
{
    setWindowTitle(tr("Manual"));
    const QRegularExpression tableRow(R"(^\| \[(.+)\]\(docs/(.+\.md)\) \| (.+) \|$)",
                                      QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch &entry : tableRow.globalMatch(manualText(":/manual/README.md"))) {
        m_files += entry.captured(2);
        (new QListWidgetItem(entry.captured(1), m_contents))->setToolTip(entry.captured(3));
    }
    m_contents->setAccessibleName(tr("Contents"));
    m_contents->setSpacing(2);
    m_search->setAccessibleName(tr("Search the manual"));
    m_search->setPlaceholderText(tr("Search; Enter finds the next"));
    for (QWidget *part : std::initializer_list<QWidget *>{m_contents, m_search})
        part->setFixedWidth(fontMetrics().averageCharWidth() * 32);
    m_page->setAccessibleName(tr("Page"));
    m_page->setOpenLinks(false);
    m_page->document()->setDocumentMargin(16);
    setLayout(row({column({m_search, m_contents}), {m_page, 1}}));
    resize(QSize(1000, 800).boundedTo(parent->size() * 0.92));

    connect(m_contents, &QListWidget::currentRowChanged, this, &Manual::showPage);
    connect(m_page, &QTextBrowser::anchorClicked, this, &Manual::follow);
    connect(m_search, &QLineEdit::returnPressed, this, &Manual::findNext);
    addAction({}, QKeySequence::Find, m_search, qOverload<>(&QWidget::setFocus));
    m_contents->setCurrentRow(0);
}

void Manual::follow(const QUrl &link)
{
    if (!link.isRelative()) {
        QDesktopServices::openUrl(link);
        return;
    }
    if (!link.path().isEmpty())
        m_contents->setCurrentRow(static_cast<int>(m_files.indexOf(link.path())));
    scrollToHeading(link.fragment());
}

void Manual::showPage(int row)
{
    if (row < 0)
        return;
    m_page->setMarkdown(manualText(manualFolder + m_files[row]));
    tidyPage();
}

/// Adds the spacing that Qt's Markdown lacks, and fits the pictures. Links to source files cannot be followed here, so
/// they become plain text.
void Manual::tidyPage()
{
    QTextDocument &page = *m_page->document();
    QTextCursor cursor(&page);
    cursor.beginEditBlock();
    std::vector<QTextCursor> deadLinks;
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange &part : block.textFormats()) {
            const QUrl link(part.format.anchorHref());
            if (part.format.isImageFormat()) {
                fitPicture(page, part.format.toImageFormat().name(), devicePixelRatioF());
            } else if (link.isRelative() && !link.path().isEmpty() && !m_files.contains(link.path())) {
                deadLinks.emplace_back(&page).setPosition(block.position() + part.start);
                deadLinks.back().setPosition(block.position() + part.start + part.length, QTextCursor::KeepAnchor);
            }
        }
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 1) {
            format.setTopMargin(20);
            format.setBottomMargin(6);
            QTextCursor(block).setBlockFormat(format);
        }
    }
    for (QTextCursor &link : deadLinks)
        link.setCharFormat({});
    for (QTextFrame *frame : page.rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(1);
            format.setBorderCollapse(true);
            format.setBorderBrush(theme::faint.darker(180));
            format.setCellPadding(5);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
    cursor.endEditBlock();
    page.markContentsDirty(0, page.characterCount());
}

void Manual::scrollToHeading(const QString &anchor)
{
    for (QTextBlock block = m_page->document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == anchor) {
            // Scrolling up from the end leaves the heading at the top of the view.
            m_page->moveCursor(QTextCursor::End);
            m_page->setTextCursor(QTextCursor(block));
            return;
        }
    }
}

/// The search continues through the following pages, and wraps round to the current one.
void Manual::findNext()
{
    const QString wanted = m_search->text().trimmed();
    if (wanted.isEmpty() || m_page->find(wanted))
        return;
    for (int ahead = 1; ahead <= m_contents->count(); ++ahead) {
        const int row = (m_contents->currentRow() + ahead) % m_contents->count();
        QTextDocument page;
        page.setMarkdown(manualText(manualFolder + m_files[row]));
        if (page.find(wanted).isNull())
            continue;
        m_contents->setCurrentRow(row);
        m_page->moveCursor(QTextCursor::Start);
        m_page->find(wanted);
        return;
    }
    tell(m_search, tr("The manual, which is in English, does not have \"%1\".").arg(wanted));
}

void showManual(QWidget &window)
{
    auto *manual = window.findChild<Manual *>();
    if (!manual) {
        manual = new Manual(&window);
        manual->setAttribute(Qt::WA_DeleteOnClose);
    }
    manual->show();
    manual->raise();
    manual->activateWindow();
}

} // namespace sw
