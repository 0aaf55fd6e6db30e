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

/// The part of the field that shows at a moment, of the bodies that have one parallax.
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
    /// A factor on the sizes in the drawing, since what is far off follows only a part of the view's zoom.
    double scale() const { return m_scale; }

    /// Calls `visit(position)` for each place of the drawing in which something at a point of the field shows.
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

/// The drawing must have the moment's viewpoint. If there is too much to draw, it leaves bodies out and adds a notice
/// of that.
void drawWorld(Drawing &drawing, const World &world, const LevelConfig &config, const Moment &moment,
               Notices *notices = nullptr);

} // namespace sw
