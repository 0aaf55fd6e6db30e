// Sparks, wreckage, score pop-ups and screen shake. They follow a world's events and never touch its state.
#pragma once

#include "engine/arcade/Event.h"
#include "engine/render/WorldDrawing.h"

namespace sw {

class Effects
{
public:
    /// Ages everything by one tick, and adds what that tick's events call for.
    void advance(const World &world, const LevelConfig &config, const Events &events);

    void clear() { *this = {}; }
    void draw(Drawing &drawing, const LevelConfig &config, const Moment &moment) const;

    /// The picture's offset in field units. It includes the shake that rules ask for.
    Vec shake() const { return m_shake; }

private:
    /// A line that drifts, turns and fades.
    struct Shard {
        Vec centre;
        Vec half; ///< From its centre to one end.
        Vec velocity;
        double spin = 0;
        int lifetime = 0;
        Colour colour = 0;
        int age = 0;
    };

    struct PopUp {
        Vec position;
        int points = 0;
        int age = 0;
    };

    void explode(const Event &event, const LevelConfig &config);
    void addSparks(const Body &source, int count, double speed, const LevelConfig &config);
    void addWreckage(const Body &body, const LevelConfig &config);
    void addWarp(const Body &ship, double outwards, const LevelConfig &config);
    void addExhaust(const Body &ship, const LevelConfig &config);

    Random m_random;
    std::vector<Shard> m_shards;
    std::vector<PopUp> m_popUps;
    double m_tremor = 0; ///< In view units.
    Vec m_shake{0, 0};
};

} // namespace sw
