#pragma once

#include "editor/document/Document.h"
#include "editor/tuning/DragPlot.h"
#include "editor/tuning/TunedValue.h"
#include "editor/widgets/ScopeBox.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"
#include "engine/content/GameId.h"

#include <QLineEdit>
#include <QTabBar>

namespace sw {

class SettingRow;
class TextField;

/// A few controls of feel, and one click further every setting, grouped and searchable.
class TuningPanel : public QWidget
{
    Q_OBJECT

public:
    explicit TuningPanel(Document &document);

    /// Shows a setting's row. If no setting is given, it shows all the settings.
    void reveal(LevelId scope, std::optional<std::size_t> setting);

    /// Chooses the game whose controls of feel are on the first page.
    void setGame(GameId game);

Q_SIGNALS:
    void soundRequested(Sound sound, LevelId scope);

protected:
    void showEvent(QShowEvent *) override { refresh(); }

private:
    struct Group {
        QWidget *heading;
        QString words; ///< The words that a search finds the row by.
        std::vector<std::pair<QWidget *, QString>> rows;
    };

    SettingRow *makeRow(const TunedValue &tuned);
    QWidget *makeFeelPage();
    bool isFeel(std::size_t setting) const;
    /// If rules steer the player, the settings of the ship and its gun do nothing, so the first page leaves them out.
    bool isSteeredByRules() const;
    void showFeelRows();
    QWidget *makeFullPage();
    void addGroup(const QString &title, std::optional<Sound> sound);
    /// `read` gives one of the project's texts, and `write` changes it.
    using TextReader = std::function<std::string(const Project &)>;
    void addText(const QString &name, TextReader read, const std::function<void(Project &, std::string)> &write);
    void addText(const QString &name, std::string Project::*member);
    void addControlNames();
    void showPage();
    void filter();
    void refresh();

    Document &m_document;
    GameId m_game = GameId::Asteroids;
    ScopeBox *m_scope = new ScopeBox(m_document);
    QTabBar *m_pages = new QTabBar;
    QLineEdit *m_search = new QLineEdit;
    QScrollArea *m_feel = scrollArea();
    QScrollArea *m_full = scrollArea();
    QLabel *m_help = plainLabel(theme::faint, tr("Point at a setting to read what it does."));
    QLabel *m_rulesNote = plainLabel(
        theme::faint, tr("Rules steer this game's player. To tune it, drag their numbers in the Kinds tab."));
    DragPlot *m_plot = new DragPlot;
    std::vector<SettingRow *> m_rows;
    std::vector<SettingRow *> m_feelRows;
    std::vector<QWidget *> m_dangerousHeadings;
    std::vector<Group> m_groups;
    std::vector<std::pair<TextField *, TextReader>> m_texts;
};

} // namespace sw
