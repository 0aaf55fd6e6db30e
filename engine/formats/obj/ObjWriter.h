#pragma once

#include "engine/content/Project.h"

#include <QByteArray>

namespace sw {

struct WrittenObj {
    /// Both files begin with this.
    static constexpr QByteArrayView signature = "# Starwright.";

    QByteArray model;
    QByteArray materials; ///< Empty if nothing has a colour.
};

/// Each mesh, and each shape as the solid that it is in Dangerous, as an object of its own in a row along x. They have
/// the colours that they have in `whole`. `library` is the name that the file of materials will have.
WrittenObj writeObj(const Project &part, const Project &whole, const QString &library);

} // namespace sw
