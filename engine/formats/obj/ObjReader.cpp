#include "engine/formats/obj/ObjReader.h"

#include "engine/content/Checker.h"
#include "engine/formats/obj/EdgeModel.h"
#include "engine/formats/obj/Materials.h"

#include <tiny_obj_loader.h>

#include <sstream>

namespace sw {
namespace {

constexpr std::string_view blanks = " \t";

/// The statements that tinyobjloader is to read. It knows no continued lines or trailing comments, takes a word that
/// is no number for 0, and has no limits, so those are dealt with here.
struct Statements {
    std::string text;
    std::vector<double> faceLines;
    std::size_t vertices = 0;
    QStringList libraries;
    /// Chains of edges are read as faces, in a model that has no others.
    bool takesEdges = false;
    bool hasEdges = false;

    void add(std::string_view statement, double line, Problems &problems)
    {
        statement.remove_prefix(std::min(statement.find_first_not_of(blanks), statement.size()));
        const std::string_view keyword = statement.substr(0, statement.find_first_of(blanks));
        if (keyword == "v" || keyword == "f" || keyword == "l")
            statement = statement.substr(0, statement.find('#'));
        const std::string_view rest = statement.substr(keyword.size());
        const auto refuse = [&](Label cause) { problems.push_back({problem::atLine, {}, {line, cause}}); };
        if (keyword == "v") {
            ++vertices;
            if (wordsIn(rest, "+-.eE") < 3)
                refuse(Label::tr("a vertex needs three numbers, with a point as the decimal mark"));
        } else if (keyword == "f") {
            faceLines.push_back(line);
            if (const std::size_t corners = wordsIn(rest, "+-/"); corners < 3)
                refuse(Label::tr("a face needs three or more whole numbers"));
            else
                Checker(problems).checkCount(corners, 0, limits::cornersPerFace, Label::tr("corners"), {});
        } else if (keyword == "l" && takesEdges) {
            faceLines.push_back(line);
            if (wordsIn(rest, "+-/") < 2)
                refuse(Label::tr("an edge needs two or more whole numbers"));
            text.append("f").append(rest).push_back('\n');
            return;
        } else if (keyword != "usemtl") {
            hasEdges = hasEdges || keyword == "l";
            if (keyword == "mtllib")
                libraries += QString::fromUtf8(rest);
            return;
        }
        text.append(statement).push_back('\n');
    }

    /// The words that have a digit; 0 if there is anything but digits, blanks and `signs`.
    static std::size_t wordsIn(std::string_view words, std::string_view signs)
    {
        std::size_t count = 0;
        bool counted = false;
        for (const char letter : words) {
            if (letter >= '0' && letter <= '9')
                count += std::exchange(counted, true) ? 0 : 1;
            else if (letter == ' ' || letter == '\t')
                counted = false;
            else if (std::ranges::find(signs, letter) == signs.end())
                return 0;
        }
        return count;
    }
};

Statements statementsOf(std::string_view text, bool takesEdges, Problems &problems)
{
    Statements statements{.takesEdges = takesEdges};
    std::string statement;
    for (double line = 1; !text.empty() && problems.empty(); ++line) {
        const auto end = static_cast<std::size_t>(
            std::ranges::find_if(text, [](char letter) { return letter == '\n' || letter == '\r'; }) - text.begin());
        statement.append(text.substr(0, end));
        text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
        statement.erase(statement.find_last_not_of(blanks) + 1);
        if (statement.ends_with('\\') && !statement.starts_with('#') && !text.empty()) {
            statement.back() = ' ';
            continue;
        }
        statements.add(statement, line, problems);
        statement.clear();
    }
    Checker(problems).checkCount(statements.vertices, 0, limits::verticesPerMesh, Label::tr("vertices"), {});
    Checker(problems).checkCount(statements.faceLines.size(), 0, limits::facesPerMesh, Label::tr("faces"), {});
    if (problems.empty() && statements.faceLines.empty() && !statements.hasEdges)
        problems.push_back({problem::noFaces});
    return statements;
}

/// Takes what tinyobjloader finds. Its other interface holds a face's corner count in one byte.
struct Builder {
    const Statements &statements;
    Problems &problems;
    std::map<QString, Colour> colours;
    Mesh mesh;
    std::optional<Colour> colour;

    static void addVertex(void *self, double x, double y, double z, double)
    {
        static_cast<Builder *>(self)->mesh.vertices.emplace_back(x, y, z);
    }

    static void useMaterial(void *self, const char *name, int)
    {
        Builder &builder = *static_cast<Builder *>(self);
        const auto found = builder.colours.find(QString::fromUtf8(name).trimmed());
        builder.colour = found == builder.colours.end() ? std::nullopt : std::optional(found->second);
    }

    static void addFace(void *self, tinyobj::index_t *indices, int count)
    {
        static_cast<Builder *>(self)->add({indices, static_cast<std::size_t>(count)});
    }

    void add(std::span<const tinyobj::index_t> indices)
    {
        if (colour != (mesh.colours.empty() ? std::nullopt : mesh.colours.back().colour))
            mesh.colours.push_back({mesh.faces.size(), colour});
        const double line = statements.faceLines[mesh.faces.size()];
        Mesh::Face &face = mesh.faces.emplace_back();
        bool isWhole = true;
        for (const tinyobj::index_t &index : indices) {
            // A negative one counts back from the last vertex so far.
            const std::int64_t place = index.vertex_index + (index.vertex_index < 0 ? std::ssize(mesh.vertices) : -1);
            isWhole = isWhole && place >= 0 && static_cast<std::size_t>(place) < statements.vertices;
            face.push_back(static_cast<std::uint32_t>(place));
        }
        if (!isWhole)
            addProblem(problems, {problem::atLine,
                                  {},
                                  {line, statements.takesEdges
                                             ? Label::tr("an edge names a vertex that the file does not have")
                                             : Label::tr("a face names a vertex that the file does not have")}});
    }
};

/// Loose points and edges would otherwise count in the fit, and leave the model small and off its centre.
void dropUnusedVertices(Mesh &mesh)
{
    std::vector<std::uint32_t> places(mesh.vertices.size());
    for (const Mesh::Face &face : mesh.faces) {
        for (const std::uint32_t corner : face)
            places[corner] = 1;
    }
    std::uint32_t kept = 0;
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (std::exchange(places[i], kept) != 0)
            mesh.vertices[kept++] = mesh.vertices[i];
    }
    mesh.vertices.resize(kept);
    for (Mesh::Face &face : mesh.faces)
        std::ranges::transform(face, face.begin(), [&places](std::uint32_t corner) { return places[corner]; });
}

} // namespace

Imported readObj(const QByteArray &bytes, const std::string &name, const QString &folder)
{
    // UTF-16 and UTF-32 have these. An encoding of single bytes can only spoil a name or a comment.
    if (bytes.contains('\0'))
        return {{{}, {{problem::notUtf8}}}};
    if (bytes.isEmpty())
        return {{{}, {{problem::empty}}}};
    Imported result;
    const std::string text = QString::fromUtf8(bytes).toStdString();
    Statements statements = statementsOf(text, false, result.problems);
    if (result.isValid() && statements.faceLines.empty())
        statements = statementsOf(text, true, result.problems);
    if (!result.isValid())
        return result;
    if (statements.hasEdges)
        result.problems.push_back({problem::partlyUnderstood, {}, {Label::tr("edges that belong to no face")}});

    Builder builder{statements, result.problems, {}, {name}};
    if (!statements.takesEdges)
        builder.colours = readMaterials(statements.libraries, folder, result.problems);
    tinyobj::callback_t callbacks;
    callbacks.vertex_cb = Builder::addVertex;
    callbacks.index_cb = Builder::addFace;
    callbacks.usemtl_cb = Builder::useMaterial;
    std::istringstream stream(statements.text);
    tinyobj::LoadObjWithCallback(stream, callbacks, &builder);

    const auto isFinite = [](Vec3 v) { return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z); };
    if (const auto wild = std::ranges::find_if_not(builder.mesh.vertices, isFinite);
        wild != builder.mesh.vertices.end())
        result.problems.push_back({problem::outOfRange,
                                   pathTo("vertices", static_cast<std::size_t>(wild - builder.mesh.vertices.begin())),
                                   {infinity, -1e308, 1e308}});
    if (!result.isValid())
        return result;
    dropUnusedVertices(builder.mesh);
    fitToCube(builder.mesh);
    if (statements.takesEdges)
        result.tracing = traceEdges(builder.mesh, result.problems);
    else
        result.project.meshes.emplace_back(std::move(builder.mesh));
    return result;
}

} // namespace sw
