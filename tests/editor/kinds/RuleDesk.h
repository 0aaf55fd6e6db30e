#pragma once

#include "editor/kinds/RuleWatch.h"
#include "editor/sentences/SentenceView.h"
#include "tests/editor/Desk.h"

#include <QApplication>
#include <QLineEdit>

namespace sw {

/// The project's first own kind.
inline constexpr Kind firstOwnKind{builtInKinds.size()};

/// The Kinds tab, open at that kind.
struct RuleDesk : Desk {
    explicit RuleDesk(Project project) : Desk(std::move(project))
    {
        editor.reveal({.panel = Place::Panel::Kinds, .topic = firstOwnKind});
        settleLayouts();
    }

    SentenceView &rule(int number = 1) const { return named<SentenceView>(editor, QString("Rule %1").arg(number)); }
    QString text(int number = 1) const { return rule(number).accessibleDescription(); }
    /// The line below the first rule.
    QString status() const { return named<QLabel>(*rule().parentWidget(), "What the rule did").text(); }

    QPointF spotOf(const QString &word) const
    {
        const Sentence &parts = rule().sentence();
        const auto found = std::ranges::find(parts, word, [](const Part &part) { return part.text.trimmed(); });
        if (found == parts.end())
            qFatal("\"%s\" is not in \"%s\"", qPrintable(word), qPrintable(text()));
        return rule().boxOf(found - parts.begin()).center();
    }
    void open(const QString &word) const
    {
        settleLayouts();
        click(rule(), spotOf(word));
    }
    /// In the menu that is open.
    static QLineEdit &field() { return *QApplication::activePopupWidget()->findChild<QLineEdit *>(); }

    /// Shows the panel one more tick of a game, as the window does.
    void tick(Flight &flight)
    {
        editor.ruleWatch().follow(flight.world, flight.tick());
        editor.follow(flight.world, 1);
    }
};

} // namespace sw
