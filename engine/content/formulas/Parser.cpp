#include "engine/content/formulas/Parser.h"

#include "engine/content/ProblemText.h"
#include "engine/content/formulas/FormulaProblems.h"
#include "engine/content/formulas/FunctionTable.h"
#include "engine/content/formulas/UnknownNames.h"
#include "engine/text/Utf8.h"

namespace sw {
namespace {

using PieceType = ParsedFormula::Piece::Type;

/// From the loosest binding to the tightest.
enum Priority { Any, OfOr, OfAnd, OfNot, OfComparisons, OfSums, OfProducts, OfSigns };

struct BinaryOperator {
    std::string_view sign;
    Priority priority;
    Operation operation;
    Comparison comparison = Comparison::Less;
};

constexpr std::array binaryOperators{
    BinaryOperator{"or", OfOr, Operation::Or},
    BinaryOperator{"and", OfAnd, Operation::And},
    BinaryOperator{"<", OfComparisons, Operation::Compare, Comparison::Less},
    BinaryOperator{"<=", OfComparisons, Operation::Compare, Comparison::AtMost},
    BinaryOperator{"==", OfComparisons, Operation::Compare, Comparison::Equal},
    BinaryOperator{"!=", OfComparisons, Operation::Compare, Comparison::Unequal},
    BinaryOperator{">=", OfComparisons, Operation::Compare, Comparison::AtLeast},
    BinaryOperator{">", OfComparisons, Operation::Compare, Comparison::More},
    BinaryOperator{"+", OfSums, Operation::Add},
    BinaryOperator{"-", OfSums, Operation::Subtract},
    BinaryOperator{"*", OfProducts, Operation::Multiply},
    BinaryOperator{"/", OfProducts, Operation::Divide},
    BinaryOperator{"%", OfProducts, Operation::Remainder},
};

/// The signs of other languages, with what to write here.
constexpr auto foreignSigns = std::to_array<std::pair<std::string_view, std::string_view>>({{"=", "=="},
                                                                                            {"<>", "!="},
                                                                                            {"&&", "and"},
                                                                                            {"&", "and"},
                                                                                            {"||", "or"},
                                                                                            {"|", "or"},
                                                                                            {"!", "not"},
                                                                                            {"^", "x * x"},
                                                                                            {"**", "x * x"},
                                                                                            {"\"", "'"},
                                                                                            {";", ","}});

/// A state is not a number, and can only be compared with another state.
enum class Sort { Number, State };

/// After the first mistake the parser sees only the end of the text, so every function returns at once.
class Parser
{
public:
    Parser(std::string_view text, const Names &names, Wanted wanted)
        : m_text(text), m_names(names), m_wanted(wanted), m_prefersAState(wanted == Wanted::State)
    {
    }

    ParsedFormula run()
    {
        if (const auto letters = std::ranges::count_if(m_text, startsCharacter);
            letters > std::int64_t{limits::formulaLetters})
            fail(0, problem::tooMany,
                 {Label::tr("letters"), static_cast<double>(letters), double{limits::formulaLetters}});
        const Sort sort = m_result.mistake ? Sort::Number : wholeText();
        m_result.isAState = sort == Sort::State;
        if (m_wanted == Wanted::Number || m_wanted == Wanted::State)
            expect(sort, m_wanted == Wanted::State ? Sort::State : Sort::Number, 0);
        if (m_result.mistake) {
            m_result.formula = Formula::of(0);
            m_result.split.reset();
        }
        return std::move(m_result);
    }

private:
    const Token &peek(std::size_t ahead = 0) const { return m_tokens[std::min(m_next + ahead, m_tokens.size() - 1)]; }
    const Token &take() { return m_tokens[std::min(m_next++, m_tokens.size() - 1)]; }

    bool takeIf(std::string_view sign)
    {
        const bool isThere = peek().is(sign);
        m_next += isThere ? 1 : 0;
        return isThere;
    }

    void fail(std::size_t offset, ProblemCode code, std::vector<Problem::Argument> arguments = {})
    {
        if (!m_result.mistake)
            m_result.mistake = {offset, {code, {}, std::move(arguments)}};
        m_next = m_tokens.size();
    }

    /// Reports that the next token is not what must come.
    void failAtNext(const Label &expected)
    {
        const Token &token = peek();
        const std::string typed(token.span.in(m_text));
        const auto foreign =
            std::ranges::find_if(foreignSigns, [&token](const auto &each) { return token.is(each.first); });
        if (token.type == Token::Type::End)
            fail(token.span.begin, problem::endsEarly, {expected});
        else if (token.type == Token::Type::OpenQuote)
            fail(token.span.begin, problem::openQuote);
        else if (foreign != foreignSigns.end())
            fail(token.span.begin, problem::foreignSign, {typed, std::string(foreign->second)});
        else if (token.is(",") && peek(1).type == Token::Type::Number && peek(1).span.begin == token.span.end)
            fail(token.span.begin, problem::decimalComma);
        else
            fail(token.span.begin, problem::unexpected, {expected, typed});
    }

    void expect(Sort sort, Sort wanted, std::size_t offset)
    {
        if (sort != wanted)
            fail(offset, problem::stateIsNoNumber);
    }

    void countPart()
    {
        if (++m_parts > limits::formulaParts)
            fail(peek().span.begin, problem::pastLimit,
                 {Label::tr("parts in a formula"), double{limits::formulaParts}});
    }

    void emit(const Instruction &instruction)
    {
        m_result.formula.program.push_back(instruction);
        m_result.split.reset();
    }

    Sort wholeText()
    {
        // Text that is exactly one name is that name, whatever signs it holds.
        const TextSpan whole{0, m_text.size()};
        if (m_prefersAState && m_names.isAState(m_text))
            return emitState(std::string(m_text), whole, true);
        if (const std::optional<QuantityRef> found = m_names.quantity(m_text)) {
            const bool isOfAKind = infoOf(found->quantity).takesAKind;
            const TextSpan name{isOfAKind ? m_text.find(':') + 1 : 0, m_text.size()};
            notePiece(isOfAKind ? PieceType::Kind : pieceTypeOf(*found), name, std::string(name.in(m_text)), true);
            return emitQuantity(*found, {}, whole);
        }
        m_tokens = tokensOf(m_text);
        const Sort sort = expression(Any);
        if (peek().type != Token::Type::End)
            failAtNext(Label::tr("an operator"));
        return sort;
    }

    /// Parses an expression whose operators all bind more tightly than `outer`.
    Sort expression(Priority outer)
    {
        const std::size_t start = peek().span.begin;
        Sort sort = operand();
        for (bool wasCompared = false;;) {
            const auto found =
                std::ranges::find_if(binaryOperators, [this](const auto &each) { return peek().is(each.sign); });
            if (found == binaryOperators.end() || found->priority <= outer)
                return sort;
            if (std::exchange(wasCompared, found->priority == OfComparisons) && wasCompared)
                fail(peek().span.begin, problem::chainedComparison);
            if (found->comparison != Comparison::Equal && found->comparison != Comparison::Unequal)
                expect(sort, Sort::Number, start);
            rightSide(*found, sort);
            sort = Sort::Number;
        }
    }

    void rightSide(const BinaryOperator &binary, Sort left)
    {
        countPart();
        const TextSpan sign = take().span;
        std::vector<Instruction> &program = m_result.formula.program;
        const std::size_t first = program.size();
        const std::size_t start = peek().span.begin;
        m_prefersAState = left == Sort::State;
        expect(expression(binary.priority), left, start);

        Instruction instruction{binary.operation, binary.comparison};
        if (binary.operation != Operation::Compare && program.size() == first + 1 &&
            program.back().operation == Operation::Number) {
            instruction.hasNumber = true;
            instruction.number = program.back().number;
            program.pop_back();
        }
        emit(instruction);
        if (binary.operation == Operation::Compare && m_brackets == 0)
            m_result.split = {sign, first};
    }

    Sort operand()
    {
        countPart();
        const bool prefersAState = std::exchange(m_prefersAState, false);
        const Token &token = peek();
        if (token.type == Token::Type::Number || (token.is("-") && peek(1).type == Token::Type::Number)) {
            number();
        } else if (token.is("-") || token.is("+") || token.is("not")) {
            take();
            expect(expression(token.is("not") ? OfNot : OfSigns), Sort::Number, token.span.end);
            if (!token.is("+"))
                emit({token.is("not") ? Operation::Not : Operation::Negate});
        } else if (takeIf("(")) {
            ++m_brackets;
            const Sort sort = expression(Any);
            closeBracket();
            return sort;
        } else if (token.type == Token::Type::Word && peek(1).is("(")) {
            call();
        } else if (token.isAName() && !token.is("and") && !token.is("or")) {
            return prefersAState && m_names.isAState(token.text) && !peek(1).is(".")
                       ? emitState(token.text, take().span)
                       : name();
        } else {
            failAtNext(Label::tr("a number or a name"));
        }
        return Sort::Number;
    }

    void closeBracket()
    {
        --m_brackets;
        if (!takeIf(")"))
            failAtNext(Label::tr("a closing bracket"));
    }

    void number()
    {
        const std::size_t start = peek().span.begin;
        const double sign = takeIf("-") ? -1 : 1;
        const Token &digits = take();
        if (digits.number > limits::value)
            fail(start, problem::hugeNumber, {std::string(digits.span.in(m_text))});
        emit({.number = sign * digits.number});
        m_result.pieces.push_back({.span = {start, digits.span.end}, .number = sign * digits.number});
    }

    void call()
    {
        const Token &word = take();
        const auto function = std::ranges::find(functionTable, word.text, &FunctionInfo::key);
        const auto quantity = std::ranges::find(namedQuantities, word.text, &QuantityInfo::key);
        const bool readsTheGame = quantity != namedQuantities.end() && quantity->hasBrackets();
        if (function == functionTable.end() && !readsTheGame) {
            failForName(word.span, word.text, Sought::Function);
            return;
        }
        take();
        ++m_brackets;
        const bool takesAKind = readsTheGame && quantity->takesAKind;
        const std::size_t selector = takesAKind ? kinds() : 0;
        int given = takesAKind ? 1 : 0;
        for (; given == 0 ? !peek().is(")") : takeIf(","); ++given) {
            const std::size_t start = peek().span.begin;
            expect(expression(Any), Sort::Number, start);
        }
        closeBracket();
        const int wanted = readsTheGame ? quantity->numbers + (takesAKind ? 1 : 0) : function->arguments;
        if (given != wanted)
            fail(word.span.begin, problem::argumentCount,
                 {word.text, static_cast<double>(wanted), static_cast<double>(given)});
        if (readsTheGame)
            emitQuantity({static_cast<Quantity>(quantity - namedQuantities.begin()), selector}, {}, word.span);
        else
            emit({.operation = Operation::Function,
                  .function = static_cast<std::uint8_t>(function - functionTable.begin())});
    }

    /// A kind, a tag, or a list of those in square brackets. Returns the selector.
    std::size_t kinds()
    {
        NameList list;
        const bool isAList = takeIf("[");
        do {
            if (!peek().isAName()) {
                failAtNext(Label::tr("a kind or a tag"));
                return 0;
            }
            const Token &kind = take();
            if (!m_names.selector(kind.text))
                failForName(kind.span, kind.text, Sought::Kind);
            notePiece(PieceType::Kind, kind.span, kind.text);
            list.push_back(kind.text);
        } while (isAList && takeIf(","));
        if (isAList && !takeIf("]"))
            failAtNext(Label::tr("a closing bracket"));
        // A list that is new to the project has no selector until the project holds it.
        return m_names.selectorIn(valueOfNames(std::move(list))).value_or(0);
    }

    Sort name()
    {
        const Token &first = take();
        if ((first.is("count") || first.is("distance")) && takeIf(":"))
            return emitQuantity({first.is("count") ? Quantity::Count : Quantity::Distance, kinds()}, {}, first.span);

        std::string rest;
        TextSpan restSpan{peek(1).span.begin, first.span.end};
        while (takeIf(".")) {
            if (!peek().isAName())
                failAtNext(Label::tr("a name"));
            rest += (rest.empty() ? "" : ".") + peek().text;
            restSpan.end = take().span.end;
        }
        const TextSpan span{first.span.begin, restSpan.end};
        const std::string whole = rest.empty() ? first.text : first.text + '.' + rest;
        const bool mayBeOneName = rest.empty() || first.type == Token::Type::Word;
        if (const std::optional<QuantityRef> found = mayBeOneName ? m_names.quantity(whole) : std::nullopt) {
            notePiece(pieceTypeOf(*found), span, whole);
            return emitQuantity(*found, {}, span);
        }
        const std::optional<Who> who = rest.empty() ? std::nullopt : m_names.whoBeforeADot(first.text);
        if (const std::optional<QuantityRef> found = who ? m_names.quantityOf(*who, rest) : std::nullopt) {
            if (who->isOfAKind())
                notePiece(PieceType::Kind, first.span, first.text);
            notePiece(pieceTypeOf(*found), restSpan, rest);
            return emitQuantity(*found, who, span);
        }
        if (m_names.isAState(whole))
            return emitState(whole, span);

        const bool isOfABody = !rest.empty() && !isNearAValue(whole, m_names);
        if (isOfABody && who)
            failForName(restSpan, rest, Sought::OfABody);
        else if (isOfABody)
            failForName(first.span, first.text, Sought::Body);
        else if (m_lastWasAState)
            failForName(span, whole, Sought::State);
        else
            failForName(span, whole, m_wanted == Wanted::Variable ? Sought::Variable : Sought::Value);
        return Sort::Number;
    }

    void failForName(TextSpan span, const std::string &name, Sought sought)
    {
        const Problem cause = whyUnknown(name, sought, m_text.substr(span.begin), m_names);
        fail(span.begin, cause.code, cause.arguments);
    }

    static std::optional<PieceType> pieceTypeOf(QuantityRef found)
    {
        if (found.quantity == Quantity::Counter || found.quantity == Quantity::BodyCounter)
            return PieceType::Counter;
        return found.quantity == Quantity::OwnCurve ? std::optional(PieceType::Curve) : std::nullopt;
    }

    void notePiece(std::optional<PieceType> type, TextSpan span, std::string name, bool isBare = false)
    {
        if (type)
            m_result.pieces.push_back({*type, span, std::move(name), 0, isBare});
    }

    Sort emitState(const std::string &name, TextSpan span, bool isBare = false)
    {
        notePiece(PieceType::State, span, name, isBare);
        emit({.number = static_cast<double>(nameCode(name))});
        return Sort::State;
    }

    Sort emitQuantity(QuantityRef found, std::optional<Who> who, TextSpan span)
    {
        m_lastWasAState = found.quantity == Quantity::State;
        if (!m_lastWasAState && !found.isANumber() && m_wanted != Wanted::Variable)
            fail(span.begin, problem::notANumber, {std::string(span.in(m_text))});
        emit({.operation = Operation::Quantity,
              .offset = static_cast<std::uint32_t>(span.begin),
              .quantity = found,
              .who = who});
        return m_lastWasAState ? Sort::State : Sort::Number;
    }

    std::string_view m_text;
    const Names &m_names;
    Wanted m_wanted;
    bool m_prefersAState; ///< The next operand is compared with a state, so a state's name wins over any other.
    /// The last quantity was a state. An unknown name after it is reported as an unknown state.
    bool m_lastWasAState = m_prefersAState;
    std::vector<Token> m_tokens{1};
    std::size_t m_next = 0;
    std::size_t m_parts = 0;
    int m_brackets = 0;
    ParsedFormula m_result;
};

} // namespace

Problem FormulaMistake::inText(std::string_view text) const
{
    const auto column = 1 + std::ranges::count_if(text.substr(0, offset), startsCharacter);
    return {problem::atColumn, {}, {static_cast<double>(column), describe(cause)}};
}

ParsedFormula parseFormula(std::string_view text, const Names &names, Wanted wanted)
{
    return Parser(text, names, wanted).run();
}

std::optional<Instruction> parseVariable(std::string_view text, const Names &names)
{
    const Formula formula = parseFormula(text, names, Wanted::Variable).formula;
    return formula.soleQuantity() ? std::optional(*formula.soleQuantity()) : std::nullopt;
}

} // namespace sw
