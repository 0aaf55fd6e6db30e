// A line of words whose parts can be changed, as plain data. `SentenceView` shows it, and tests need no widget.
#pragma once

#include "editor/document/Document.h"

namespace sw {

/// An entry of a menu. With no text it is a separator.
struct Option {
    QString text;
    Change change;
    bool isCurrent = false;
    QString help;
    std::vector<Option> submenu;
};

/// What is not valid is never among them.
struct Options : std::vector<Option> {
    /// Each of these does nothing where there would be nothing to choose.
    void add(const QString &text, Change change, bool isCurrent = false, const QString &help = {});
    void addSubmenu(const QString &text, Options entries);
    void addSection(const Options &entries);
};

struct Part {
    enum class Look { Words, Value, Adder };

    struct Number {
        double value = 0;
        Range range;
        bool whole = false;
        std::function<Change(double)> to;

        /// What a press of an arrow key adds, or a short drag.
        double step() const;
    };
    struct Line {
        QString value;
        std::function<Change(const QString &)> to;
    };
    struct Swatch {
        std::optional<Colour> value;
        std::function<Change(std::optional<Colour>)> to;
    };

    QString text;
    Look look = Look::Words;
    QString help;
    std::function<Options()> options; ///< Its menu, if it has one.
    std::function<Change()> removal; ///< Of the phrase that it belongs to, if that can go.
    std::variant<std::monostate, Number, Line, Swatch> field;
    bool continues = false; ///< More words of the same phrase, where the keys do not stop again.

    bool isActive() const { return options || removal || field.index() > 0; }
};

using Sentence = std::vector<Part>;

/// A translated pattern with its %1, %2... filled in. Its own words become copies of `words`, and the fillings that
/// cannot be removed by themselves get its removal.
Sentence filled(const QString &pattern, const std::vector<Sentence> &fillings, Part words = {});

/// Joined with commas, or else two at a time by a pattern.
Sentence listed(const std::vector<Sentence> &items, const QString &pattern = "%1, %2");

/// A pattern as the title of a menu's entry, with dots for its fillings.
QString outlineOf(const QString &pattern);

/// Without its adders.
QString textOf(const Sentence &sentence);

} // namespace sw
