#pragma once

#include "engine/content/Problem.h"

#include <QPainterPath>

namespace sw {

/// What Qt Svg draws, in order, with every transform applied.
struct Recording {
    struct Mark {
        QPainterPath path;
        bool filled = false;
    };

    std::vector<Mark> marks;
    QRectF canvas;
};

/// Takes what `filterSvg` gave. Text needs a QGuiApplication.
Recording recordSvg(const QByteArray &xml, Problems &problems);

} // namespace sw
