#include "engine/content/BuiltInShapes.h"

#include "engine/math/Trig.h"

namespace sw {

const std::vector<Vec> &circlePoints()
{
    static const std::vector<Vec> points = [] {
        constexpr int corners = 32;
        std::vector<Vec> all;
        all.reserve(corners);
        for (int i = 0; i < corners; ++i)
            all.push_back(direction(360.0 * i / corners) + 0.0); // Adding zero turns -0 into 0.
        return all;
    }();
    return points;
}

const std::vector<Shared<Shape>> &builtInShapes()
{
    static const std::vector<Shared<Shape>> shapes = [] {
        std::vector<Shared<Shape>> all;
        const auto add = [&all](const char *name, std::vector<Path> paths) {
            all.emplace_back(Shape{static_cast<ShapeId>(all.size() + 1), name, std::move(paths)});
        };
        // clang-format off
        add("ship", {{{{0, -1}, {0.65, 0.85}, {0.25, 0.55}, {-0.25, 0.55}, {-0.65, 0.85}}}});
        add("flame", {{.points = {{-0.2, 0.1}, {0, 0.9}, {0.2, 0.1}}, .closed = false, .solid = false}});
        add("bullet", {{{{0, -1}, {0.7, 0}, {0, 1}, {-0.7, 0}}}});
        add("asteroid", {{{{-0.3, -0.95}, {0.2, -0.7}, {0.55, -0.8}, {0.95, -0.25}, {0.7, 0.1}, {0.85, 0.5},
                           {0.3, 0.95}, {-0.45, 0.85}, {-0.95, 0.3}, {-0.85, -0.45}}}});
        add("asteroid-2", {{{{0.1, -0.95}, {0.75, -0.65}, {0.95, 0.05}, {0.45, 0.25}, {0.6, 0.75}, {-0.1, 0.95},
                             {-0.7, 0.65}, {-0.65, 0.15}, {-0.95, -0.2}, {-0.55, -0.8}}}});
        add("asteroid-3", {{{{-0.5, -0.85}, {0.35, -0.9}, {0.4, -0.45}, {0.9, -0.35}, {0.9, 0.4}, {0.4, 0.9},
                             {-0.05, 0.6}, {-0.5, 0.85}, {-0.95, 0.15}, {-0.7, -0.3}}}});
        add("asteroid-4", {{{{-0.1, -0.6}, {0.3, -0.95}, {0.85, -0.5}, {0.75, 0}, {0.9, 0.4}, {0.15, 0.95},
                             {-0.6, 0.75}, {-0.95, 0.1}, {-0.85, -0.5}, {-0.45, -0.85}}}});
        add("saucer", {{{{-0.2, -0.55}, {0.2, -0.55}, {0.4, -0.2}, {1, 0.1}, {0.5, 0.45}, {-0.5, 0.45}, {-1, 0.1},
                         {-0.4, -0.2}}},
                       {.points = {{-1, 0.1}, {1, 0.1}}, .closed = false, .solid = false},
                       {.points = {{-0.4, -0.2}, {0.4, -0.2}}, .closed = false, .solid = false}});
        // clang-format on
        add("box", {{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}}});
        add("circle", {{circlePoints()}});
        return all;
    }();
    return shapes;
}

} // namespace sw
