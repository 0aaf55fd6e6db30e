// A line of words whose parts can be changed, as plain data. `SentenceView` shows it, and tests need no widget.
#pragma once

#include "editor/document/Document.h"

namespace sw {

class Names;

/// An entry of a menu. With no text it is a separator.
struct Option {
    QString text;
    Change change;
    bool isCurrent = false;
    QString help;
    std::vector<Option> submenu;
    std::string keyword; ///< What a file calls it. A search of the menu finds it by this too.
};

/// The entries of a menu. An entry that would not be valid is never among them.
struct Options : std::vector<Option> {
    /// Each of these does nothing where there would be nothing to choose.
    void add(const QString &text, Change change, bool isCurrent = false, const QString &help = {},
             std::string_view keyword = {});
    void addSubmenu(const QString &text, Options entries);
    void addSection(const Options &entries);
};

struct Part {
    enum class Look {
        Words,
        Value,
        Formula, ///< A name, a number or a sign in a formula. It is drawn joined to its neighbours, as one value.
        Adder,
    };

    struct Number {
        double value = 0;
        Range range;
        bool whole = false;
        std::function<Change(double)> to;

        /// What a press of an arrow key adds, or a short drag.
        double step() const;
    };
    struct Line {
        QString caption; ///< Says what typing there does.
        QString value;
        std::function<Change(const QString &)> to;
    };
    struct Swatch {
        std::optional<Colour> value;
        std::function<Change(std::optional<Colour>)> to;
    };
    /// What a typed text would do, or else what is wrong with it and which letters are at fault.
    struct Reading {
        Change change;
        QString mistake;
        qsizetype from = 0;
        qsizetype to = 0;
    };
    /// The way to type a formula in its place.
    struct Typing {
        QString text;
        std::function<Reading(const QString &)> read;
        std::shared_ptr<const Names> names;
        bool isAText = false; ///< Its formulas stand in braces.
    };

    QString text;
    Look look = Look::Words;
    QString help;
    std::function<Options()> options; ///< The part's menu, if it has one.
    std::function<Change()> removal; ///< Removes the phrase that the part belongs to, if that phrase can go.
    std::function<Change(int by)> shift; ///< Swaps its phrase with the next (1) or the previous (-1) in a list.
    int depth = 0; ///< How many lists of effects lie between the rule's own list and the part.
    std::variant<std::monostate, Number, Line, Swatch> field;
    bool continues = false; ///< The part is more words of the same phrase, so the arrow keys do not stop on it again.
    bool comesWithItsWords = false; ///< The menu entry has already chosen this value, like "up" in "move up".
    std::optional<Typing> typing;
    NameList probes; ///< The formulas whose values are shown while it is pointed at.

    bool isActive() const { return options || removal || typing || field.index() > 0; }
    bool isAValue() const { return look == Look::Value || look == Look::Formula; }
};

using Sentence = std::vector<Part>;

/// A translated pattern with its %1, %2... filled in. Its own words become copies of `words`, and the fillings that
/// cannot be removed by themselves get its removal.
Sentence filled(const QString &pattern, const std::vector<Sentence> &fillings, Part words = {});

/// Joins the items with commas, or with another pattern that takes two at a time.
Sentence listed(const std::vector<Sentence> &items, const QString &pattern = "%1, %2");

/// A pattern as the title of a menu's entry, with dots for its fillings.
QString outlineOf(const QString &pattern);

/// The sentence as plain text, without its adders.
QString textOf(const Sentence &sentence);

} // namespace sw
