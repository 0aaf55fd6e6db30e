#include "engine/formats/JsonSurvey.h"

#include "engine/content/Limits.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <span>

namespace sw {
namespace {

constexpr std::size_t deepest = 1'100; ///< Qt refuses what is nested deeper than 1,024.

struct ListLimit {
    std::string_view keys; ///< That lead to the list, each with a dot after it.
    std::size_t most;
    Label things;
};

constexpr std::array listLimits{
    ListLimit{"", limits::pointsPerShape, Label::tr("points")},
    ListLimit{"shapes.", limits::shapes, Label::tr("shapes")},
    ListLimit{"shapes.paths.", limits::pointsPerShape, Label::tr("paths")},
    ListLimit{"shapes.paths.points.", limits::pointsPerShape, Label::tr("points")},
    ListLimit{"meshes.", limits::meshes, Label::tr("meshes")},
    ListLimit{"meshes.vertices.", limits::verticesPerMesh, Label::tr("vertices")},
    ListLimit{"meshes.faces.", limits::facesPerMesh, Label::tr("faces")},
    ListLimit{"levels.", limits::levels, Label::tr("levels")},
    ListLimit{"levels.bodies.", limits::bodiesPerLevel, Label::tr("bodies")},
};

/// The first escape of a string that JSON does not have, or nothing.
std::string_view unknownEscapeIn(std::string_view string)
{
    const auto isHex = [](unsigned char byte) { return std::isxdigit(byte) != 0; };
    for (std::size_t at = string.find('\\'); at < string.size() - 1; at = string.find('\\', at + 2)) {
        const std::string_view rest = string.substr(at);
        const bool isUnicode = rest[1] == 'u';
        if (isUnicode ? std::ranges::count_if(rest.substr(2, 4), isHex) == 4
                      : std::string_view(R"("\/bfnrt)").find(rest[1]) != std::string_view::npos)
            continue;
        std::size_t size = std::min<std::size_t>(isUnicode ? 6 : 2, rest.size());
        while (size < rest.size() && (rest[size] & 0xc0) == 0x80) // The rest of a letter in UTF-8.
            ++size;
        return rest.substr(0, std::min(size, rest.find_first_of("\r\n")));
    }
    return {};
}

class Survey
{
public:
    JsonSurvey run(QByteArrayView text)
    {
        std::string_view lastString;
        for (const char *at = text.begin(); at < text.end() && m_open.size() < deepest; ++at) {
            if (*at == '"') {
                const char *start = ++at;
                while (at < text.end() && *at != '"')
                    at += *at == '\\' && at + 1 < text.end() ? 2 : 1;
                lastString = {start, at};
                if (at == text.end())
                    break;
                checkEscapes(lastString, start - text.begin());
                m_line += static_cast<double>(std::ranges::count(lastString, '\n'));
            } else if (*at == '\n') {
                ++m_line;
            } else if (*at == '{' || *at == '[') {
                m_open.push_back({*at == '{', m_keys.size()});
            } else if (m_open.empty()) {
                continue;
            } else if (*at == '}' || *at == ']') {
                close();
            } else if (*at == ':' && m_open.back().isObject) {
                m_keys.emplace_back(m_open.back().key = lastString, m_line);
            } else if (*at == ',' && ++m_open.back().index >= m_open.back().most && isPastItsLimit()) {
                break;
            }
        }
        return {std::move(m_problems), std::move(m_plainBackslashes)};
    }

private:
    struct Open {
        bool isObject;
        std::size_t firstKey;
        std::size_t index = 0;
        std::size_t most = limits::meshes; ///< The least of the limits, until it has grown that long.
        std::string_view key;
    };

    void checkEscapes(std::string_view string, qsizetype offset)
    {
        const std::string_view escape = unknownEscapeIn(string);
        if (escape.empty())
            return;
        const double line = m_line + static_cast<double>(std::count(string.data(), escape.data(), '\n'));
        addProblem(m_problems, {problem::escapeKept, {}, {line, std::string(escape)}});
        for (std::size_t at = 0; at < string.size(); ++at) {
            if (string[at] == '\\' && !string.substr(at + 1).starts_with('"'))
                m_plainBackslashes.push_back(offset + static_cast<qsizetype>(at));
        }
    }

    bool isPastItsLimit()
    {
        std::string keys;
        std::string path;
        for (const Open &outer : std::span(m_open).first(m_open.size() - 1)) {
            if (outer.isObject && outer.key != "project") // A replay holds one.
                keys.append(outer.key.substr(0, 20)) += '.';
            path = outer.isObject ? pathTo(path, outer.key.substr(0, 80)) : pathTo(path, outer.index);
            if (path.size() > 200)
                break;
        }
        const auto known = std::ranges::find(listLimits, keys, &ListLimit::keys);
        ListLimit limit = known == listLimits.end() ? ListLimit{{}, limits::itemsPerList, Label::tr("values")} : *known;
        if (m_open.back().isObject)
            limit = {{}, limits::keysPerObject, Label::tr("keys")};
        m_open.back().most = limit.most;
        if (m_open.back().index >= limit.most)
            m_problems = {{problem::pastLimit, path, {limit.things, static_cast<double>(limit.most)}}};
        return m_open.back().index >= limit.most;
    }

    void close()
    {
        const std::span keys = std::span(m_keys).subspan(m_open.back().firstKey);
        std::ranges::sort(keys);
        for (std::size_t i = 1; i < keys.size(); ++i) {
            if (keys[i].first == keys[i - 1].first)
                addProblem(m_problems,
                           {problem::duplicateKey, {}, {keys[i].second, '"' + std::string(keys[i].first) + '"'}});
        }
        m_keys.resize(m_open.back().firstKey);
        m_open.pop_back();
    }

    std::vector<Open> m_open;
    std::vector<std::pair<std::string_view, double>> m_keys; ///< Of the open objects, each with its line.
    double m_line = 1;
    Problems m_problems;
    std::vector<qsizetype> m_plainBackslashes;
};

} // namespace

JsonSurvey surveyJson(QByteArrayView text)
{
    return Survey().run(text);
}

} // namespace sw
