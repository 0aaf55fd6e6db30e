#pragma once

#include "engine/content/Problem.h"

#include <QHash>
#include <QString>

#include <optional>

namespace sw {

/// The work that drawing an SVG file takes, counted as it is read. A group that is used ten times counts ten times,
/// so a small file can be past a limit.
class SvgLoad
{
public:
    void open(const QString &id);
    void close() { m_open.pop_back(); }

    // These are about the element that is open.
    void use(const QString &id) { m_elements[m_open.back()].uses = id; }
    void addCharacters(qsizetype count) { add(&Amount::characters, static_cast<double>(count)); }
    void addLetters(qsizetype count) { add(&Amount::letters, static_cast<double>(count)); }
    void addCrossings(double count) { add(&Amount::crossings, count); }
    void addStyleRules(qsizetype count) { m_styleRules += static_cast<double>(count); }

    /// Even if nothing is used twice.
    bool isPastALimit() const { return excessOf(m_flat).has_value(); }
    std::optional<Problem> excess();

private:
    struct Amount {
        double elements = 0;
        double characters = 0;
        double letters = 0;
        double depth = 0;
        double crossings = 0;
    };

    struct Element {
        enum class State { Unseen, Adding, Added };

        Amount amount; ///< Its own and, once added, that of all that it holds and uses.
        std::vector<std::size_t> children;
        QString uses;
        State state = State::Unseen;
    };

    void add(double Amount::*measure, double count);
    std::optional<Problem> excessOf(const Amount &amount) const;
    std::optional<Problem> addUp(std::size_t index, double depth);

    std::vector<Element> m_elements;
    std::vector<std::size_t> m_open;
    QMultiHash<QString, std::size_t> m_ids;
    Amount m_flat;
    double m_styleRules = 0;
};

} // namespace sw
