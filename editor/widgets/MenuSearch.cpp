#include "editor/widgets/MenuSearch.h"

#include "engine/qt/QtText.h"

#include <QKeyEvent>
#include <QMenu>
#include <QScreen>

namespace sw {
namespace {

constexpr std::size_t mostAtAGlance = 12; ///< A menu with more entries than this says that it can be searched.
constexpr std::size_t mostMatches = 14;

struct MenuEntry {
    QAction *action = nullptr;
    QStringList submenus; ///< The titles of the submenus that lead to the entry.
    std::size_t order = 0;

    QString path() const { return (submenus + QStringList(action->text())).join(" › "); }
    QString keyword() const { return action->data().toString(); }
};

void collectEntries(const QMenu &menu, const QStringList &submenus, std::vector<MenuEntry> &entries)
{
    for (QAction *action : menu.actions()) {
        if (const QMenu *submenu = QMenu::menuInAction(action))
            collectEntries(*submenu, submenus + QStringList(action->text()), entries);
        else if (!action->isSeparator() && action->isEnabled())
            entries.push_back({action, submenus, entries.size()});
    }
}

/// People seldom type the dots of the Russian ё.
QString withoutDots(QString text)
{
    return text.replace("ё", "е", Qt::CaseInsensitive);
}

bool beginsAWord(const QString &typed, const QString &text)
{
    const QString plain = withoutDots(text);
    const QString wanted = withoutDots(typed);
    for (qsizetype at = 0; at < plain.size(); ++at) {
        if ((at == 0 || !plain[at - 1].isLetter()) &&
            QStringView(plain).sliced(at).startsWith(wanted, Qt::CaseInsensitive))
            return true;
    }
    return false;
}

bool hasAll(const QString &text, const QStringList &words)
{
    return std::ranges::all_of(words, [&text](const QString &word) { return beginsAWord(word, text); });
}

/// Lower is better: an entry that is named just so, one that begins so, and then by the number of words that
/// are found only in its submenus or its keyword.
std::ptrdiff_t rankOf(const MenuEntry &entry, const QStringList &words)
{
    const QString text = entry.action->text();
    const QString typed = words.join(u' ');
    if (text.compare(typed, Qt::CaseInsensitive) == 0 || entry.keyword().compare(typed, Qt::CaseInsensitive) == 0)
        return 0;
    if (text.startsWith(typed, Qt::CaseInsensitive) || entry.keyword().startsWith(typed, Qt::CaseInsensitive))
        return 1;
    return 2 + std::ranges::count_if(words, [&text](const QString &word) { return !beginsAWord(word, text); });
}

/// The entries in whose path or keyword each typed word begins a word, best first.
std::vector<MenuEntry> matchesOf(const QString &typed, std::vector<MenuEntry> entries)
{
    const QStringList words = typed.split(u' ', Qt::SkipEmptyParts);
    std::erase_if(entries,
                  [&words](const MenuEntry &entry) { return !hasAll(entry.path() + u' ' + entry.keyword(), words); });
    std::ranges::sort(entries, {}, [&words](const MenuEntry &entry) {
        return std::tuple(rankOf(entry, words), entry.submenus.size(), entry.order);
    });
    entries.resize(std::min(entries.size(), mostMatches));
    return entries;
}

/// The menu's first line, which shows what has been typed. It is an action so that clearing the menu deletes it.
class SearchLine : public QAction
{
public:
    SearchLine(QMenu &menu, std::vector<MenuEntry> entries)
        : QAction(&menu), m_menu(menu), m_usual(menu.actions()), m_entries(std::move(entries))
    {
        setEnabled(false);
        menu.insertAction(m_usual.constFirst(), this);
        // An open submenu gets the keys instead of its parent.
        menu.installEventFilter(this);
        for (QMenu *submenu : menu.findChildren<QMenu *>())
            submenu->installEventFilter(this);
        // Some of the actions are also a panel's shortcuts, which would not work while they are hidden.
        m_usual.removeIf(std::not_fn(&QAction::isVisible));
        connect(&menu, &QMenu::aboutToHide, this, [this] { showUsual(true); });
        showTyped();
    }

    bool eventFilter(QObject *, QEvent *event) override
    {
        // The menu may shrink away from the pointer, which must not cost the best match its highlight.
        const bool isOutside = event->type() == QEvent::MouseMove &&
                               !m_menu.rect().contains(static_cast<QMouseEvent *>(event)->position().toPoint());
        if (event->type() == QEvent::Leave || isOutside)
            return !m_typed.isEmpty();
        if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
            return false;
        const auto &key = *static_cast<QKeyEvent *>(event);
        const bool isALetter = !key.text().isEmpty() && key.text().front().isPrint();
        const bool needsEarlierLetters = key.key() == Qt::Key_Backspace || key.key() == Qt::Key_Space;
        if (needsEarlierLetters ? m_typed.isEmpty() : !isALetter)
            return false;
        // Accepting the key keeps it from the tools that have one letter as their shortcut.
        event->accept();
        if (event->type() == QEvent::KeyPress) {
            m_typed = isALetter ? m_typed + key.text() : m_typed.chopped(1);
            showMatches();
        }
        return true;
    }

private:
    void showUsual(bool isShown)
    {
        for (QAction *action : std::as_const(m_usual))
            action->setVisible(isShown);
    }

    void showTyped()
    {
        const QString pattern = m_matches.isEmpty() ? Text::tr("Nothing matches “%1”") : Text::tr("Search: %1");
        const QString hint = m_entries.size() > mostAtAGlance ? Text::tr("Type to search") : QString();
        setText(m_typed.isEmpty() ? hint : pattern.arg(QString(m_typed).replace("&", "&&")));
        setVisible(!text().isEmpty());
    }

    void showMatches()
    {
        m_firstPlace = m_firstPlace.value_or(m_menu.pos());
        m_menu.setActiveAction(nullptr); // This closes any open submenu.
        qDeleteAll(std::exchange(m_matches, {}));
        showUsual(m_typed.isEmpty());
        if (!m_typed.isEmpty()) {
            for (const MenuEntry &entry : matchesOf(m_typed, m_entries)) {
                m_matches += m_menu.addAction(entry.action->icon(), entry.path(), entry.action, &QAction::trigger);
                m_matches.back()->setStatusTip(entry.action->statusTip());
            }
        }
        showTyped();
        m_menu.setActiveAction(m_matches.value(0));
        // A menu that opened upwards would otherwise shrink away from what it belongs to.
        const int ownersTop = m_menu.parentWidget()->mapToGlobal(QPoint()).y();
        m_menu.move(m_firstPlace->x(), std::max(m_firstPlace->y(), ownersTop - m_menu.height()));
        keepOnScreen(m_menu);
    }

    QMenu &m_menu;
    QList<QAction *> m_usual;
    const std::vector<MenuEntry> m_entries;
    QList<QAction *> m_matches;
    QString m_typed;
    std::optional<QPoint> m_firstPlace; ///< Where the menu was before the search changed its size.
};

} // namespace

void addSearch(QMenu &menu)
{
    std::vector<MenuEntry> entries;
    collectEntries(menu, {}, entries);
    if (entries.size() > 1)
        new SearchLine(menu, std::move(entries));
}

void keepOnScreen(QMenu &menu)
{
    const QRect screen = menu.screen()->availableGeometry();
    menu.move(std::max(std::min(menu.x(), screen.right() - menu.width()), screen.left()),
              std::max(std::min(menu.y(), screen.bottom() - menu.height()), screen.top()));
}

} // namespace sw
