// Turns a world's bodies into lines.
#pragma once

#include "engine/render/Drawing.h"
#include "engine/render/Viewpoint.h"

namespace sw {

struct Moment {
    double time = 1; ///< Within the last tick, from 0 at its start to 1 at its end.
    Vec shake{0, 0}; ///< Added to every position.
    bool calm = false; ///< Nothing blinks or flickers.
    Viewpoint viewpoint;
};

Ink inkOf(const Traits &traits, const Settings &settings);
Ink inkOf(const Body &body, const LevelConfig &config);
Ink flameInk(const Settings &settings);

/// The part of the field that is visible at a moment, for bodies with a given parallax.
class VisibleArea
{
public:
    VisibleArea(const Settings &settings, const Moment &moment)
        : m_field(settings.field()),
          m_half(settings.view().extent * (moment.viewpoint.zoom / 2)),
          m_centre(moment.viewpoint.centre),
          m_moment(moment)
    {
    }
    VisibleArea(const LevelConfig &config, const Moment &moment, double parallax);

    Box box() const { return {m_centre - m_half, m_centre + m_half}; }
    /// A factor on sizes in the drawing. It is needed because distant bodies follow only a part of the view's zoom.
    double scale() const { return m_scale; }

    /// Calls `visit(position)` for each place in the drawing where something at `point` is visible. A field that wraps
    /// may show it more than once.
    template <class Visit>
    void forEachAppearance(Vec point, double reach, Visit visit) const
    {
        const Vec fromTheCentre = point + m_moment.shake - m_centre;
        m_field.forEachImage(fromTheCentre, m_half + m_field.repeatedReach(reach),
                             [&](Vec shift) { visit(m_moment.viewpoint.centre + (fromTheCentre + shift) * m_scale); });
    }

    template <class Visit>
    void forEachAppearance(const Body &body, double reach, Visit visit) const
    {
        forEachAppearance(body.positionAt(m_moment.time), reach, visit);
    }

private:
    Field m_field;
    Vec m_half;
    Vec m_centre;
    Moment m_moment;
    double m_scale = 1;
};

/// The drawing must have the moment's viewpoint. If there is too much to draw, some bodies are left out and a notice
/// says so.
void drawWorld(Drawing &drawing, const World &world, const LevelConfig &config, const Moment &moment,
               Notices *notices = nullptr);

} // namespace sw
