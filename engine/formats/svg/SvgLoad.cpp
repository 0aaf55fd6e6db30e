#include "engine/formats/svg/SvgLoad.h"

#include "engine/content/Limits.h"
#include "engine/math/Random.h"
#include "engine/math/Segment.h"

#include <array>
#include <cctype>
#include <charconv>
#include <utility>

namespace sw {
namespace {

/// Of paths with themselves. Cairo takes a few seconds over so many.
constexpr double mostCrossings = 500'000;

/// The numbers that each command takes. The last of them are where it ends.
std::size_t argumentCount(int command)
{
    switch (command) {
    case 'h':
    case 'v':
        return 1;
    case 'q':
    case 's':
        return 4;
    case 'c':
        return 6;
    case 'a':
        return 7;
    default:
        return 2;
    }
}

/// From the start of each line, curve and arc to its end.
std::vector<Segment> chordsOf(QByteArrayView data)
{
    std::vector<Segment> chords;
    std::vector<double> numbers;
    Vec pen(0, 0);
    Vec start(0, 0);
    int command = 'M';
    for (const char *at = data.begin(); at != data.end();) {
        const int letter = static_cast<unsigned char>(*at);
        const int kind = std::tolower(command);
        // An arc's two flags are single digits, which need nothing between them.
        const bool isFlag = kind == 'a' && (numbers.size() == 3 || numbers.size() == 4);
        double number = 0;
        if (std::isalpha(letter)) {
            command = letter;
            pen = std::tolower(letter) == 'z' ? start : pen;
            numbers.clear();
        } else if (const char *end = std::from_chars(at, isFlag ? at + 1 : data.end(), number).ptr; end != at) {
            numbers.push_back(number);
            at = end - 1;
        }
        ++at;
        if (numbers.size() < argumentCount(kind))
            continue;
        const Vec origin = command == kind ? pen : Vec(0, 0);
        Vec next = pen;
        if (kind != 'v')
            next.x = origin.x + numbers[numbers.size() - (kind == 'h' ? 1 : 2)];
        if (kind != 'h')
            next.y = origin.y + numbers.back();
        if (kind == 'm') {
            start = next;
            command = command == 'm' ? int{'l'} : int{'L'};
        } else {
            chords.push_back({pen, next});
        }
        pen = next;
        numbers.clear();
    }
    return chords;
}

bool straddles(const Segment &a, const Segment &b)
{
    return cross(a.span(), b.from - a.from) * cross(a.span(), b.to - a.from) < 0;
}

/// About how often a path crosses itself, judged by a sample of its chords. librsvg has Cairo find every crossing,
/// which takes minutes for a scribble of some thousand points.
double estimateCrossings(QByteArrayView data)
{
    constexpr int samplesPerChord = 8;
    const std::vector<Segment> chords = chordsOf(data);
    Random random;
    double found = 0;
    for (const Segment &chord : chords) {
        for (int i = 0; i < samplesPerChord; ++i) {
            const Segment &other = chords[random.next() % chords.size()];
            found += straddles(chord, other) && straddles(other, chord) ? 1 : 0;
        }
    }
    return found * static_cast<double>(chords.size()) / (2 * samplesPerChord);
}

} // namespace

void SvgLoad::open(const QString &id)
{
    if (!m_open.empty())
        m_elements[m_open.back()].children.push_back(m_elements.size());
    if (!id.isEmpty())
        m_ids.insert(id, m_elements.size());
    m_open.push_back(m_elements.size());
    m_elements.push_back({{.elements = 1, .depth = 1}});
    ++m_flat.elements;
    m_flat.depth = std::max(m_flat.depth, static_cast<double>(m_open.size()));
}

void SvgLoad::add(double Amount::*measure, double count)
{
    m_elements[m_open.back()].amount.*measure += count;
    m_flat.*measure += count;
}

void SvgLoad::addCrossingsOf(QByteArrayView data)
{
    add(&Amount::crossings, estimateCrossings(data));
}

std::optional<Problem> SvgLoad::excessOf(const Amount &amount) const
{
    const std::array<std::tuple<Label, double, double>, 6> counts{
        {{Label::tr("elements"), amount.elements, limits::svgElements},
         {Label::tr("characters of geometry"), amount.characters, limits::svgCharacters},
         {Label::tr("letters of text"), amount.letters, limits::svgLetters},
         {Label::tr("places where a path crosses itself"), amount.crossings, mostCrossings},
         {Label::tr("nested elements"), amount.depth, limits::svgDepth},
         {Label::tr("style rules times elements"), m_styleRules * m_flat.elements, limits::svgStyleMatches}}};
    for (const auto &[things, count, most] : counts) {
        if (count > most)
            return Problem{ProblemCode::PastLimit, {}, {things, most}};
    }
    return {};
}

std::optional<Problem> SvgLoad::addUp(std::size_t index, double depth)
{
    Element &element = m_elements[index];
    if (element.state == Element::State::Added || depth > limits::svgDepth)
        return excessOf({.depth = depth});
    if (std::exchange(element.state, Element::State::Adding) == Element::State::Adding)
        return Problem{ProblemCode::UsesItself, {}, {m_ids.key(index).toStdString()}};
    // Of elements that share an id one is drawn, and all are counted.
    for (auto used = m_ids.constFind(element.uses); used != m_ids.cend() && used.key() == element.uses; ++used)
        element.children.push_back(*used);
    for (const std::size_t child : element.children) {
        if (std::optional<Problem> problem = addUp(child, depth + 1))
            return problem;
        const Amount &part = m_elements[child].amount;
        Amount &sum = element.amount;
        sum = {sum.elements + part.elements, sum.characters + part.characters, sum.letters + part.letters,
               std::max(sum.depth, part.depth + 1), sum.crossings + part.crossings};
        if (std::optional<Problem> problem = excessOf(sum))
            return problem;
    }
    element.state = Element::State::Added;
    return {};
}

std::optional<Problem> SvgLoad::excess()
{
    return isPastALimit() ? excessOf(m_flat) : addUp(0, 1);
}

} // namespace sw
