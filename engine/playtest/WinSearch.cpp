#include "engine/playtest/WinSearch.h"

#include "engine/arcade/Levels.h"
#include "engine/playtest/pilot/Pilot.h"

#include <set>

namespace sw {
namespace {

constexpr SkillInfo flawless{"flawless", {}, 4, 1, 0, 0, 6, 16, 60, 150};

/// See `Simulator::work`.
constexpr std::int64_t mostWorkOfASearch = 60'000'000;
constexpr std::size_t mostSavedBytes = 64'000'000;

// In ticks.
constexpr int betweenSaves = 10;
constexpr int pilotsTurn = 20 * ticksPerSecond;
constexpr int randomTurn = 2 * ticksPerSecond;

/// The field is cut into about this many squares along its longer side.
constexpr int squaresAcross = 32;

/// How far a game has come, wherever the ship is. A lower stage is further on.
using Stage = std::tuple<std::int64_t, std::ptrdiff_t, std::int64_t>;

struct Save {
    World world;
    std::size_t parent = 0;
    std::vector<Input> inputs; ///< The inputs that led here from the parent save.
    Stage stage;
    int picks = 0;
};

class WinSearch
{
public:
    WinSearch(const GameConfig &gameConfig, const Trial &trial, const TickVisitor &visit)
        : m_gameConfig(gameConfig), m_trial(trial), m_visit(visit), m_simulator(trial.seed, 0)
    {
        m_simulator.use(gameConfig);
        const World start = startGame(gameConfig, trial.start(gameConfig.project()), trial.seed);
        m_saves.push_back({start, 0, {}, stageOf(start)});
    }

    GameReport run()
    {
        std::int64_t randomWork = 0;
        while (!m_proof && !m_isStopped && work() < mostWorkOfASearch) {
            // The pilot and the random keys each get half of the work.
            const bool isThePilots = 2 * randomWork >= work();
            const std::int64_t before = work();
            playFrom(isThePilots && m_random.chance(0.8) ? pickNearTheFurthest() : pickASeldomOne(), isThePilots);
            randomWork += isThePilots ? 0 : work() - before;
        }
        GameReport report{.trial = m_trial, .lastLevel = m_config.level().id, .proof = m_proof};
        report.ending = m_proof ? Ending::Won : Ending::Time;
        report.ticks = m_proof ? m_proof->ticks : 0;
        report.unreached = m_proof ? std::vector<Box>() : unreached();
        return report;
    }

private:
    using Square = std::pair<int, int>;

    std::int64_t work() const { return m_simulator.work() + m_pilotsWork; }

    Stage stageOf(const World &world) const
    {
        constexpr std::int64_t coarseScore = 50;
        const std::int64_t score = world.score();
        return {goalRemaining(world, m_config),
                std::ranges::count_if(world.bodies, [](const Body &body) { return body.placed; }),
                score < coarseScore ? -score : -coarseScore - score / coarseScore};
    }

    Square squareOf(Vec place) const
    {
        const Vec square = glm::floor((m_area.nearestTo(place) - m_area.min) / m_side);
        return {static_cast<int>(square.x), static_cast<int>(square.y)};
    }

    /// Picks a save shortly before the furthest one, which may have been made a moment before a death.
    std::size_t pickNearTheFurthest()
    {
        const auto rankOf = [](const Save &save) { return std::pair(save.stage, -save.world.tick); };
        auto index = static_cast<std::size_t>(std::ranges::min_element(m_saves, {}, rankOf) - m_saves.begin());
        for (int steps = m_random.integer(1, 4 + 4 * m_saves[index].picks++); steps > 0; --steps)
            index = m_saves[index].parent;
        return index;
    }

    /// Draws a few saves, and picks the one that has been picked least often.
    std::size_t pickASeldomOne()
    {
        std::size_t best = 0;
        for (int draw = 0; draw < 6; ++draw) {
            const auto index = static_cast<std::size_t>(m_random.integer(0, static_cast<int>(m_saves.size()) - 1));
            if (draw == 0 || m_saves[index].picks < m_saves[best].picks)
                best = index;
        }
        ++m_saves[best].picks;
        return best;
    }

    Input randomInput(const Scene &scene, Plan &plan, Hands &hands)
    {
        if (!m_handling)
            m_handling.emplace().learn(scene, m_simulator);
        if (plan.moves.empty() || m_random.chance(1.0 / 20))
            plan = {{{.from = scene.world.tick, .held = randomControls(scene, *m_handling, m_random)}}};
        return hands.follow(plan, scene, *m_handling);
    }

    void playFrom(std::size_t from, bool isThePilots)
    {
        World world = m_saves[from].world;
        Pilot pilot(flawless, m_random.next(), 0);
        Plan plan;
        Hands hands(flawless, 0);
        std::vector<Input> inputs;
        const std::int64_t end = std::min(world.tick + (isThePilots ? pilotsTurn : randomTurn),
                                          std::int64_t{m_trial.seconds} * ticksPerSecond);
        for (bool goesOn = true; goesOn && !m_isStopped && work() + pilot.work() < mostWorkOfASearch;) {
            Input &input = inputs.emplace_back();
            if (world.ship())
                input =
                    isThePilots ? pilot.decide(world, m_gameConfig) : randomInput({world, m_config, 0}, plan, hands);
            const Events &events = m_simulator.step(world, input);
            m_isStopped = m_visit && !m_visit(input, events, world);
            if (world.isWon() && winnerOf(world, m_config).value_or(0) == 0)
                prove(from, inputs);
            goesOn = world.tick < end && world.phase == Phase::Playing && !has(events, EventType::LifeLost);
            if (const Body *ship = world.ship())
                m_reached.insert(squareOf(ship->position));
            if (goesOn && world.ship() && inputs.size() % betweenSaves == 0 &&
                saveIfNew(world, from, inputs, isThePilots))
                from = m_saves.size() - 1;
        }
        m_pilotsWork += pilot.work();
    }

    /// If the world is saved, `inputs` is moved into the save.
    bool saveIfNew(const World &world, std::size_t parent, std::vector<Input> &inputs, bool isThePilots)
    {
        const Stage stage = stageOf(world);
        const auto earliest = m_earliest.try_emplace({stage, squareOf(world.ship()->position)}, INT64_MAX).first;
        const bool isNew = world.tick + betweenSaves <= earliest->second;
        earliest->second = std::min(earliest->second, world.tick);
        // A pilot's way is saved twice a second, so that there is always a place to step back to.
        const bool isDue = isThePilots && inputs.size() >= ticksPerSecond / 2 && m_savedBytes < mostSavedBytes / 2;
        if ((!isNew && !isDue) || m_savedBytes > mostSavedBytes)
            return false;
        m_savedBytes += world.bytes() + inputs.size() * sizeof(Input);
        m_saves.push_back({world, parent, std::exchange(inputs, {}), stage});
        return true;
    }

    void prove(std::size_t save, const std::vector<Input> &lastInputs)
    {
        std::vector<const std::vector<Input> *> parts{&lastInputs};
        for (; save != 0; save = m_saves[save].parent)
            parts.push_back(&m_saves[save].inputs);
        Replay replay = Replay::of(m_gameConfig, m_config.level().id, m_trial.seed);
        World world = m_saves.front().world;
        for (auto part = parts.rbegin(); part != parts.rend(); ++part) {
            for (const Input &input : **part) {
                m_simulator.step(world, input);
                replay.record(input, world);
            }
        }
        replay.lastHash = stateHash(world);
        m_proof = std::make_shared<const Replay>(std::move(replay));
    }

    std::vector<Box> unreached() const
    {
        std::vector<Box> squares;
        for (int row = 0; row * m_side < m_area.size().y; ++row) {
            for (int column = 0; column * m_side < m_area.size().x; ++column) {
                const Vec corner = m_area.min + Vec(column, row) * m_side;
                if (!m_reached.contains({column, row}))
                    squares.push_back(m_area.intersected({corner, corner + m_side}));
            }
        }
        return squares;
    }

    const GameConfig &m_gameConfig;
    const Trial &m_trial;
    const TickVisitor &m_visit;
    const LevelConfig &m_config = m_gameConfig.forLevel(m_trial.start(m_gameConfig.project()));
    const Box m_area = m_config.field().box();
    const double m_side = std::max(m_area.size().x, m_area.size().y) / squaresAcross;
    Simulator m_simulator;
    Random &m_random = m_simulator.random;
    std::int64_t m_pilotsWork = 0;
    std::optional<Handling> m_handling;

    std::vector<Save> m_saves; ///< The first save is the level's start.
    std::size_t m_savedBytes = 0;
    /// The tick in which each stage and square was first reached. Getting there sooner counts as new, since time may
    /// run out.
    std::map<std::pair<Stage, Square>, std::int64_t> m_earliest;
    std::set<Square> m_reached;
    std::shared_ptr<const Replay> m_proof;
    bool m_isStopped = false;
};

} // namespace

GameReport searchForAWin(const GameConfig &gameConfig, const Trial &trial, const TickVisitor &visit)
{
    return WinSearch(gameConfig, trial, visit).run();
}

} // namespace sw
