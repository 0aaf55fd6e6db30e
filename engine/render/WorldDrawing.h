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

/// The part of the field that shows at a moment.
class VisibleArea
{
public:
    VisibleArea(const Settings &settings, const Moment &moment)
        : m_field(settings.field()), m_half(settings.view().extent * (moment.viewpoint.zoom / 2)), m_moment(moment)
    {
    }

    Box box() const { return {m_moment.viewpoint.centre - m_half, m_moment.viewpoint.centre + m_half}; }

    /// Calls `visit(position)` for each place in which a body shows.
    template <class Visit>
    void forEachAppearance(const Body &body, double reach, Visit visit) const
    {
        const Vec position = body.positionAt(m_moment.time) + m_moment.shake;
        m_field.forEachImage(position - m_moment.viewpoint.centre, m_half + m_field.repeatedReach(reach),
                             [&](Vec shift) { visit(position + shift); });
    }

private:
    Field m_field;
    Vec m_half;
    Moment m_moment;
};

/// The drawing must have the moment's viewpoint. If there is too much to draw, it leaves bodies out and adds a notice
/// of that.
void drawWorld(Drawing &drawing, const World &world, const LevelConfig &config, const Moment &moment,
               Notices *notices = nullptr);

} // namespace sw
