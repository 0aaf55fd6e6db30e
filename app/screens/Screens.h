// The title, pause and game-over screens. Which one shows follows from the session, so it is never out of step.
#pragma once

#include "app/play/Session.h"
#include "app/screens/Boards.h"
#include "app/screens/Initials.h"

namespace sw {

class Screens : public QObject
{
    Q_OBJECT

public:
    enum class Screen { Title, Play, Pause, Signing, End };

    /// The open project, as its file knows it.
    struct Identity {
        QString name;
        QString source; ///< Its path or preset; empty if it has neither.
    };

    Screens(Document &document, Session &session, const Bindings &bindings);

    /// Initials that were entered count, even if they were not confirmed.
    ~Screens() override { sign(); }

    void setIdentity(const Identity &identity);
    void setAlone(bool alone) { m_alone = alone; }

    Screen current() const;
    bool hasMenu() const { return current() != Screen::Play; }

    /// Whether the screen hides the game.
    bool covers(bool roomy) const;

    void stepAside() { m_stepping = true; }

    void press(MenuKey key);

    /// Returns whether the text was taken as initials.
    bool type(const QString &text);
    void pointAt(Vec point);
    void click(Vec point);
    void draw(Drawing &drawing, const Circumstances &circumstances);

Q_SIGNALS:
    void changed();

    /// Asks for the project before or after this one, by -1 or 1.
    void otherProjectRequested(int step);
    void dangerousRequested();
    void replayRequested(const QString &path);

private:
    void follow(const Events &events);
    void loadScores();
    void sign();
    std::vector<LevelId> reachedLevels() const;
    std::vector<Menu::Item> titleItems();
    std::vector<Menu::Item> withReplays(std::vector<Menu::Item> items);
    void pressWhileRewound(MenuKey key);
    void refreshMenu();
    QString title() const;
    void drawTitle(Page &page);
    void drawEnd(Page &page);
    void drawFooter(Page &page, const Circumstances &circumstances) const;

    Document &m_document;
    Session &m_session;
    const Bindings &m_bindings;
    Identity m_identity;
    bool m_alone = false;
    bool m_stepping = false;
    Menu m_menu;
    Screen m_menuScreen = Screen::Title;
    Records m_progress; ///< Levels stay reached through edits.
    std::optional<Records> m_scores; ///< A project with unsaved edits is another game, with a table of its own.
    std::optional<qsizetype> m_place;
    std::optional<Initials> m_initials;
    bool m_finished = false;
    qsizetype m_watchPlace = 0;
};

} // namespace sw
