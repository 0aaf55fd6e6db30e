#pragma once

#include <QDialog>
#include <QUrl>

class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace sw {

/// Shows the pages of `docs`, which are built into the program. The list of contents comes from the README's table.
class Manual : public QDialog
{
    Q_OBJECT

public:
    explicit Manual(QWidget *parent);

private:
    void follow(const QUrl &link);
    void showPage(int row);
    void tidyPage();
    void scrollToHeading(const QString &anchor);
    void findNext();

    QListWidget *m_contents;
    QLineEdit *m_search;
    QTextBrowser *m_page;
    QStringList m_files; ///< The pages' file names, in the order of the contents.
};

/// Opens the window's manual, or raises it. It stays open while the user works.
void showManual(QWidget &window);

} // namespace sw
