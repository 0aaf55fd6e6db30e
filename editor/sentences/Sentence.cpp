#include "editor/sentences/Sentence.h"

#include "editor/handles/Viewport.h"

#include <QRegularExpression>

namespace sw {
namespace {

const QRegularExpression &placeholder()
{
    static const QRegularExpression pattern("%([1-9])");
    return pattern;
}

} // namespace

void Options::add(const QString &text, Change change, bool isCurrent, const QString &help, std::string_view keyword)
{
    if (change)
        push_back({text, std::move(change), isCurrent, help, {}, std::string(keyword)});
}

void Options::addSubmenu(const QString &text, Options entries)
{
    if (!entries.empty())
        push_back({.text = text, .submenu = std::move(entries)});
}

void Options::addSection(const Options &entries)
{
    if (!empty() && !entries.empty())
        emplace_back();
    insert(end(), entries.begin(), entries.end());
}

double Part::Number::step() const
{
    double step = std::pow(10, std::floor(std::log10((range.usualMax - range.usualMin) / 30)));
    // A value with more places than the range suggests is worth tuning that finely.
    for (int more = 0; more < 2 && roundTo(value, step) != value; ++more)
        step /= 10;
    return whole ? std::max(step, 1.0) : step;
}

Sentence filled(const QString &pattern, const std::vector<Sentence> &fillings, Part words)
{
    Sentence sentence;
    const auto addWords = [&](const QString &text) {
        const bool hasLetters = std::ranges::any_of(text, [](QChar letter) { return letter.isLetter(); });
        sentence.push_back(hasLetters ? words : Part());
        sentence.back().text = text;
        words.continues = words.continues || hasLetters;
    };
    qsizetype from = 0;
    for (const QRegularExpressionMatch &match : placeholder().globalMatch(pattern)) {
        addWords(pattern.mid(from, match.capturedStart() - from));
        for (Part part : fillings.at(match.captured(1).toUInt() - 1)) {
            if (part.isAValue() && !part.removal)
                part.removal = words.removal;
            sentence.push_back(std::move(part));
        }
        from = match.capturedEnd();
    }
    addWords(pattern.mid(from));
    std::erase_if(sentence, [](const Part &part) { return part.text.isEmpty(); });
    return sentence;
}

Sentence listed(const std::vector<Sentence> &items, const QString &pattern)
{
    if (items.size() < 2)
        return items.empty() ? Sentence() : items.front();
    const auto middle = items.begin() + std::ssize(items) / 2;
    return filled(pattern, {listed({items.begin(), middle}, pattern), listed({middle, items.end()}, pattern)});
}

QString outlineOf(const QString &pattern)
{
    return QString(pattern).replace(placeholder(), "…");
}

QString textOf(const Sentence &sentence)
{
    QString text;
    for (const Part &part : sentence)
        text = part.look == Part::Look::Adder ? text.trimmed() : text + part.text;
    return text;
}

} // namespace sw
