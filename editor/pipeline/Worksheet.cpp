#include "editor/pipeline/Worksheet.h"

#include "engine/qt/QtText.h"

#include <QLocale>

namespace sw {
namespace {

// Decimal places.
constexpr int fine = 4; ///< For numbers up to about 1.
constexpr int coarse = 1; ///< For metres and pixels.

template <class Value>
Value rounded(Value value, int places)
{
    const double scale = std::pow(10, places);
    return glm::round(value * scale) / scale;
}

Matrix43 rounded(Matrix43 matrix, int places)
{
    for (Vec3 &axis : matrix.axes)
        axis = rounded(axis, places);
    matrix.translation = rounded(matrix.translation, coarse);
    return matrix;
}

template <class Vector>
QStringList columnOf(Vector vector, int places)
{
    QStringList column;
    for (int row = 0; row < Vector::length(); ++row)
        column += figureText(vector[row], places);
    return column;
}

std::vector<QStringList> axesOf(const Matrix43 &matrix, int places)
{
    return {columnOf(matrix.axes[0], places), columnOf(matrix.axes[1], places), columnOf(matrix.axes[2], places)};
}

} // namespace

QString figureText(double number, int places)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(rounded(number, places) + 0.0, 'f', places);
}

std::vector<WorkedStep> worksheetOf(const VertexJourney &journey, const Lens &lens)
{
    const Vec3 model = rounded(journey.stages[0], fine);
    std::vector<WorkedStep> steps{{Text::tr("Model"), {}, columnOf(model, fine)}};
    Vec3 vertex = model;
    const auto addStep = [&](const QString &title, std::vector<QStringList> operands, Vec3 result) {
        vertex = rounded(result, coarse);
        steps.push_back({title, std::move(operands), columnOf(vertex, coarse)});
    };
    const Matrix43 objectRotation = rounded(journey.objectRotation, coarse);
    addStep(Text::tr("Its rotation R, with its size"), axesOf(objectRotation, coarse), objectRotation(vertex));
    for (const auto &[title, move] : {std::pair(Text::tr("Place t"), journey.objectTranslation),
                                      std::pair(Text::tr("Eye −c"), journey.cameraTranslation)})
        addStep(title, {columnOf(move, coarse)}, vertex + rounded(move, coarse));
    const Matrix43 cameraRotation = rounded(journey.cameraRotation, fine);
    addStep(Text::tr("Camera's rotation C"), axesOf(cameraRotation, fine), cameraRotation(vertex));

    const Matrix43 product = rounded(journey.product, coarse);
    addStep(Text::tr("All four in one 4×3 matrix"), axesOf(product, coarse), product(model));
    steps.back().operands.push_back(columnOf(product.translation, coarse));
    steps.back().isProduct = true;

    // The picture's y grows downwards, so its focal length has a minus sign.
    const Vec focal = rounded(Vec(lens.focalLength, -lens.focalLength), coarse);
    const Vec divided = rounded(Vec(vertex.x, vertex.y) / std::max(vertex.z, Lens::nearPlane), fine);
    const Vec scaled = rounded(divided * focal, coarse);
    const auto ifInFront = [&vertex](const QStringList &column) {
        return vertex.z >= Lens::nearPlane ? column : QStringList();
    };
    steps.push_back({Text::tr("÷ z"), {columnOf(Vec(vertex.z), coarse)}, ifInFront(columnOf(divided, fine))});
    steps.push_back({Text::tr("× focal length"), {columnOf(focal, coarse)}, ifInFront(columnOf(scaled, coarse))});
    steps.push_back({Text::tr("+ centre: pixel"),
                     {columnOf(lens.size / 2.0, coarse)},
                     ifInFront(columnOf(scaled + lens.size / 2.0, coarse))});
    return steps;
}

} // namespace sw
