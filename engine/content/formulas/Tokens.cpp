#include "engine/content/formulas/Tokens.h"

#include <array>

namespace sw {
namespace {

struct Spelling {
    std::string_view typed;
    std::string_view meant;
};

/// The signs that take more than one byte, including those that a word processor or a web page puts for plain ones.
constexpr auto longSigns = std::to_array<Spelling>(
    {{"<=", "<="},    {">=", ">="},    {"==", "=="},     {"!=", "!="},     {"&&", "&&"},     {"||", "||"},
     {"<>", "<>"},    {"**", "**"},    {"\u2212", "-"},  {"\u2013", "-"},  {"\u2014", "-"},  {"\u00d7", "*"},
     {"\u00b7", "*"}, {"\u00f7", "/"}, {"\u2264", "<="}, {"\u2265", ">="}, {"\u2260", "!="}, {"\u2018", "'"},
     {"\u2019", "'"}, {"\u00a0", " "}, {"\u2009", " "},  {"\u202f", " "},  {"\u200b", " "}});

bool isADigit(char byte)
{
    return byte >= '0' && byte <= '9';
}

class Lexer
{
public:
    explicit Lexer(std::string_view text) : m_text(text) {}

    Token next()
    {
        while (!isAtTheEnd() && std::string_view(" \t\r\n").find(here().meant) != std::string_view::npos)
            skip();
        Token token{.span = {m_at}};
        if (isADigit(byteAt(m_at)) || (byteAt(m_at) == '.' && isADigit(byteAt(m_at + 1))))
            readNumber(token);
        else if (isInAWord())
            readWord(token);
        else if (!isAtTheEnd())
            readSignOrQuoted(token);
        token.span.end = m_at;
        return token;
    }

private:
    bool isAtTheEnd() const { return m_at >= m_text.size(); }
    char byteAt(std::size_t offset) const { return offset < m_text.size() ? m_text[offset] : '\0'; }
    void skip() { m_at += here().typed.size(); }

    Spelling here() const
    {
        for (const Spelling &sign : longSigns) {
            if (m_text.substr(m_at).starts_with(sign.typed))
                return sign;
        }
        return {m_text.substr(m_at, 1), m_text.substr(m_at, 1)};
    }

    /// Any character beyond ASCII that is not a sign counts as a letter.
    bool isInAWord() const
    {
        const char byte = byteAt(m_at);
        const bool isALetter = (byte | 32) >= 'a' && (byte | 32) <= 'z';
        return isALetter || isADigit(byte) || byte == '_' || ((byte & 0x80) != 0 && here().typed.size() == 1);
    }

    /// Written by hand because WebAssembly's library has no small number parser. It gives the nearest double for up to
    /// 15 digits and a power of ten of up to 22 either way.
    void readNumber(Token &token)
    {
        constexpr int mostPower = 400;
        double digits = 0;
        int power = 0;
        for (bool isAfterThePoint = false; isADigit(byteAt(m_at)) || (byteAt(m_at) == '.' && !isAfterThePoint);
             ++m_at) {
            if (byteAt(m_at) == '.') {
                isAfterThePoint = true;
            } else if (digits < 1e18) {
                digits = 10 * digits + (byteAt(m_at) - '0');
                power -= isAfterThePoint ? 1 : 0;
            } else {
                power += isAfterThePoint ? 0 : 1;
            }
        }
        const std::size_t signs = byteAt(m_at + 1) == '-' || byteAt(m_at + 1) == '+' ? 1 : 0;
        if ((byteAt(m_at) | 32) == 'e' && isADigit(byteAt(m_at + 1 + signs))) {
            const int sign = byteAt(m_at + 1) == '-' ? -1 : 1;
            int exponent = 0;
            for (m_at += 1 + signs; isADigit(byteAt(m_at)); ++m_at)
                exponent = std::min(10 * exponent + (byteAt(m_at) - '0'), mostPower);
            power += sign * exponent;
        }
        double scale = 1;
        for (int i = 0; i < std::abs(power) && digits != 0; ++i)
            scale *= 10;
        token.type = Token::Type::Number;
        token.number = power < 0 ? digits / scale : digits * scale;
    }

    void readWord(Token &token)
    {
        token.type = Token::Type::Word;
        while (isInAWord())
            token.text += m_text[m_at++];
    }

    void readSignOrQuoted(Token &token)
    {
        const Spelling first = here();
        skip();
        if (first.meant != "'") {
            token.type = Token::Type::Sign;
            token.text = first.meant;
            return;
        }
        // A name that opens with a plain quote is closed only by a plain quote. A doubled quote stands for a literal
        // one.
        for (token.type = Token::Type::OpenQuote; !isAtTheEnd(); skip()) {
            const bool closes = first.typed == "'" ? here().typed == "'" : here().meant == "'";
            if (closes && byteAt(m_at + 1) != '\'') {
                token.type = Token::Type::Quoted;
                skip();
                return;
            }
            m_at += closes ? 1 : 0;
            token.text += here().typed;
        }
    }

    std::string_view m_text;
    std::size_t m_at = 0;
};

} // namespace

std::vector<Token> tokensOf(std::string_view text)
{
    Lexer lexer(text);
    std::vector<Token> tokens;
    do
        tokens.push_back(lexer.next());
    while (tokens.back().type != Token::Type::End);
    return tokens;
}

std::string spelledInAFormula(std::string_view name)
{
    const Token first = Lexer(name).next();
    if (first.is(name) && first.isAName() && name != "and" && name != "or" && name != "not")
        return std::string(name);
    std::string quoted = "'";
    for (const char byte : name)
        quoted.append(byte == '\'' ? 2 : 1, byte);
    return quoted + '\'';
}

std::vector<NameList> listsIn(std::string_view text)
{
    std::vector<NameList> lists;
    if (text.find('[') == std::string_view::npos)
        return lists;
    bool isInAList = false;
    for (const Token &token : tokensOf(text)) {
        if (token.is("["))
            lists.emplace_back();
        else if (isInAList && token.isAName())
            lists.back().push_back(token.text);
        isInAList = token.is("[") || (isInAList && !token.is("]"));
    }
    return lists;
}

} // namespace sw
