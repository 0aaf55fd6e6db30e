#pragma once

#include "engine/dangerous/SpaceBody.h"
#include "engine/dangerous/SpaceInput.h"
#include "engine/math/Matrix43.h"

namespace sw {

struct Voyage;

/// The first half of the pipeline: from a model's axes to the camera's, in which the view is along +z.
class Camera
{
public:
    explicit Camera(const Pose3 &pose) : m_pose(pose), m_rotation(Matrix43::turning(conjugate(pose.orientation))) {}

    const Pose3 &pose() const { return m_pose; }
    const Matrix43 &rotation() const { return m_rotation; }
    Vec3 operator()(Vec3 point) const { return m_rotation.linear(point - m_pose.position); }

    /// All four steps in one matrix: (C R) p + C (t - c). The two positions are subtracted before anything is
    /// multiplied, so nothing is lost far from the origin.
    Matrix43 concatenate(const Pose3 &object, double size) const
    {
        return m_rotation *
               Matrix43{Matrix43::turning(object.orientation, size).axes, object.position - m_pose.position};
    }

private:
    Pose3 m_pose;
    Matrix43 m_rotation;
};

/// From the ship's nose to the direction of a view.
Quaternion turnOf(ViewDirection view);
/// `time` is within the last tick, from 0 to 1.
Camera cameraOf(const Voyage &voyage, double time);

/// One vertex taken through the four steps singly, beside the matrix that does them at once.
struct VertexJourney {
    VertexJourney(const Camera &camera, const Pose3 &object, double size, Vec3 vertex);

    Matrix43 objectRotation; ///< With its size.
    Vec3 objectTranslation;
    Vec3 cameraTranslation;
    Matrix43 cameraRotation;
    Matrix43 product;
    std::array<Vec3, 5> stages; ///< As modelled, and then after each step.
};

} // namespace sw
