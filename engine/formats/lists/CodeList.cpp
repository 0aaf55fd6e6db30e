#include "engine/formats/lists/CodeList.h"

#include "engine/content/Limits.h"

#include <QRegularExpression>

namespace sw {
namespace {

constexpr std::size_t mostDepth = 32;
constexpr double largest = 1e100; ///< Leaves room for arithmetic on a coordinate.

/// Each alternative is a capture group, in the order of `Token`.
const QRegularExpression
    tokens(R"((,[ \t]*+(?:,|#[A-Z][A-Z/0]*+[!?]|#N/A)))"
           R"(|((?://|#|--)[^\r\n]*+|/\*(?s:.*?)\*/))"
           R"(|([xXyY])["']?\s*+[:=](?!\s*+[\[{]))"
           R"(|(?<![\w.)\]])([-+]?(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?)(?:_?[fFdDlL](?:32|64)?)?(?![\w.]))"
           R"(|([\p{L}_]\w*+(?=[\s\x22]*+[,\])}]))|([\p{L}_]\w*+)|([\[({])|([\])}])|(=)|([;\r\n])|([-+*/\d]))",
           QRegularExpression::UseUnicodePropertiesOption);
enum class Token { NoNumber = 1, Comment, Axis, Number, Variable, Word, Open, Close, Assignment, LineEnd, Arithmetic };

/// What a pair of brackets holds, or the whole text.
struct Group {
    std::vector<double> numbers; ///< The numbers directly inside these brackets.
    std::vector<Vec> points; ///< The points from the brackets nested inside these.
    int variables = 0; ///< How many words stand where a number could.
    bool startsWithY = false;
};

class CodeReader
{
public:
    CodeList result;

    explicit CodeReader(const QString &text)
    {
        for (const QRegularExpressionMatch &match : tokens.globalMatch(text)) {
            m_offset = match.capturedStart();
            const auto token = static_cast<Token>(match.lastCapturedIndex());
            take(token, match.capturedView(match.lastCapturedIndex()));
            // This bound is loose, since a declaration may hold a few numbers too. The validator counts the points
            // exactly.
            if (m_numbers > 4 * limits::pointsPerShape) {
                result.fault = {problem::pastLimit, {}, {Label::tr("points"), double{limits::pointsPerShape}}};
                return;
            }
            // Stop at a fault only at the end of its line, since it may turn out to be part of a declaration, which is
            // ignored.
            if (m_fault && ((token == Token::LineEnd && m_open.size() == 1) || m_open.size() > mostDepth))
                break;
        }
        if (m_open.size() > 1)
            refuse(Label::tr("a bracket is not closed"));
        takeLooseNumbers();
        if (m_fault) {
            const auto line = static_cast<double>(QStringView(text).first(m_faultOffset).count(u'\n') + 1);
            result.fault = {problem::atLine, {}, {line, *m_fault}};
        } else if (m_shape.paths.empty()) {
            result.fault = {problem::unreadable, {}, {Label::tr("it holds no list of points")}};
        } else {
            undoPlacement();
            result.paths = std::move(m_shape.paths);
        }
    }

private:
    void refuse(Label cause)
    {
        if (!m_fault) {
            m_fault = cause;
            m_faultOffset = m_offset;
        }
    }

    void take(Token token, QStringView text)
    {
        Group &group = m_open.back();
        const bool isOutside = m_open.size() == 1;
        switch (token) {
        case Token::NoNumber:
            refuse(Label::tr("a cell is empty, or holds no plain number"));
            break;
        case Token::Comment:
            follow(text.toString());
            break;
        case Token::Axis:
            if (group.numbers.empty())
                group.startsWithY = text.front().toLower() == u'y';
            break;
        case Token::Number:
            addNumber(text);
            break;
        case Token::Variable:
            ++group.variables;
            break;
        case Token::Open:
            m_open.emplace_back();
            if (m_open.size() > mostDepth)
                refuse(Label::tr("the brackets are nested too deeply"));
            break;
        case Token::Close:
            if (isOutside)
                refuse(Label::tr("a bracket is closed that was not opened"));
            else
                close(text == u"]");
            break;
        case Token::Assignment:
            if (isOutside)
                dropDeclaration();
            break;
        case Token::LineEnd:
            if (isOutside) {
                m_rows += group.numbers.size() > m_before.numbers ? 1 : 0;
                m_before = {group.numbers.size(), group.points.size(), m_shape.paths.size()};
            }
            break;
        case Token::Arithmetic:
            refuse(Label::tr("only plain decimal numbers can be read, and no arithmetic"));
            break;
        case Token::Word:
            break;
        }
    }

    void addNumber(QStringView text)
    {
        bool isNumber = false;
        m_open.back().numbers.push_back(text.toDouble(&isNumber));
        if (!isNumber || std::abs(m_open.back().numbers.back()) > largest)
            refuse(Label::tr("only plain decimal numbers can be read, and no arithmetic"));
        ++m_numbers;
    }

    void dropDeclaration()
    {
        m_fault.reset();
        m_open.back().numbers.resize(m_before.numbers);
        m_open.back().points.resize(m_before.points);
        m_shape.paths.resize(m_before.paths);
        if (m_before.paths > 0)
            refuse(Label::tr("a second list begins; take one at a time"));
    }

    void close(bool isSquare)
    {
        Group group = std::move(m_open.back());
        m_open.pop_back();
        if (isSquare && m_open.size() == 1 && group.points.empty() && group.numbers.size() == 1)
            return; // The size of an array, or an index.
        if (group.numbers.empty() ? group.variables == 2 && m_open.size() > 1 && group.points.empty()
                                  : group.variables > 0)
            refuse(Label::tr("each point needs two numbers, x and y"));
        pairUp(group);
        if (group.points.size() == 1)
            m_open.back().points.push_back(group.points.front());
        else if (!group.points.empty())
            m_shape.paths.push_back({std::move(group.points)});
    }

    void pairUp(Group &group)
    {
        if (group.numbers.size() % 2 != 0 || (!group.numbers.empty() && !group.points.empty()))
            refuse(Label::tr("each point needs two numbers, x and y"));
        const std::size_t x = group.startsWithY ? 1 : 0;
        for (std::size_t i = 0; i + 1 < group.numbers.size(); i += 2)
            group.points.emplace_back(group.numbers[i + x], group.numbers[i + 1 - x]);
    }

    /// Applies a note that `snippetOf` wrote. A note about a path refers to the path before it.
    void follow(const QString &comment)
    {
        static const QRegularExpression ofPath(R"(^\W++(open|closed), (solid|decoration|hole)\b)");
        static const QRegularExpression ofShape(R"(\bscale (\d[\d.e+-]*), nose (up|right|down|left)\b)");
        if (const QRegularExpressionMatch note = ofPath.match(comment); note.hasMatch() && !m_shape.paths.empty()) {
            m_shape.paths.back().closed = note.captured(1) == "closed";
            m_shape.paths.back().solid = note.captured(2) != "decoration";
            m_shape.paths.back().hole = note.captured(2) == "hole";
            result.hasNotes = true;
        }
        if (const QRegularExpressionMatch note = ofShape.match(comment); note.captured(1).toDouble() >= 1e-9) {
            m_scale = note.captured(1).toDouble();
            m_nose = static_cast<Nose>(std::ranges::find(noseChoices, note.captured(2).toStdString(), &Choice::key) -
                                       noseChoices.begin());
        }
    }

    void takeLooseNumbers()
    {
        Group &rest = m_open.back();
        take(Token::LineEnd, {});
        // If the points are in brackets, a number outside all brackets belongs to a type or to other code.
        if (!m_shape.paths.empty() || !rest.points.empty())
            rest.numbers.clear();
        else if (m_rows > 0 && (rest.numbers.size() == m_rows || rest.numbers.size() == 3 * m_rows))
            refuse(Label::tr("each point needs two numbers, x and y"));
        pairUp(rest);
        if (rest.points.size() == 1 && !m_shape.paths.empty())
            refuse(Label::tr("a point stands outside the list"));
        if (rest.points.size() > 1)
            m_shape.paths.push_back({std::move(rest.points)});
    }

    void undoPlacement()
    {
        turnNose(m_shape, m_nose, Nose::Up);
        // Rounding to seven decimals removes the error that printing the scaled numbers introduced.
        if (m_scale)
            m_shape.mapPoints([this](Vec point) { return glm::round(point / *m_scale * 1e7) / 1e7; });
    }

    /// How much had been read when the statement began.
    struct Counts {
        std::size_t numbers = 0;
        std::size_t points = 0;
        std::size_t paths = 0;
    };

    qsizetype m_offset = 0;
    std::optional<Label> m_fault; ///< The first fault that was found.
    qsizetype m_faultOffset = 0;
    std::vector<Group> m_open{1};
    Counts m_before;
    std::size_t m_numbers = 0;
    std::size_t m_rows = 0; ///< How many lines have numbers outside all brackets.
    Shape m_shape;
    std::optional<double> m_scale;
    Nose m_nose = Nose::Up;
};

} // namespace

CodeList readCodeList(const QString &text)
{
    return CodeReader(QString(text).replace(QChar::Nbsp, u' ')).result;
}

} // namespace sw
