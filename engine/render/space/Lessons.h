#pragma once

namespace sw {

/// The switches of F3. As they start out, the pipeline works as usual.
struct Lessons {
    enum class Picture { Camera, Outside, Depth };

    Picture picture = Picture::Camera;
    bool cullsBackFaces = true;
    bool testsDepth = true;
    bool wrapsStars = true;
    bool fixedAxes = false;
};

} // namespace sw
