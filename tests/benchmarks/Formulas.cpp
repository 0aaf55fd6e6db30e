// Ten thousand bodies that each run an `always` rule of three formulas, against the same sums in Lua.
#include "engine/arcade/rules/RuleRunner.h"
#include "engine/formats/Files.h"
#include "tests/benchmarks/Contest.h"
#include "tests/benchmarks/OurRocks.h"

#include <lua.hpp>

namespace sw {
namespace {

constexpr int bodyCount = 10'000;
constexpr int roundsCompared = 20;

/// The same three sums in both languages. They set vx, vy and x, in that order.
struct Sums {
    const char *name;
    std::array<const char *, 3> formulas;
    const char *lua;
};

constexpr std::array allSums{
    Sums{
        "formulas",
        {"clamp(vx - x * 0.02 + vy / 50, -200, 200)", "max(vy * 0.9 + sin(x * 3) * 40, -150)",
         "(x + vx / 60 + abs(y) * 0.001) * 0.999"},
        "b.vx = min(max(b.vx - b.x * 0.02 + b.vy / 50, -200), 200) b.vy = max(b.vy * 0.9 + sin(b.x * 3 * radians) * 40, -150) "
        "b.x = (b.x + b.vx / 60 + abs(b.y) * 0.001) * 0.999"},
    Sums{
        "formulas-plain",
        {"vx * 0.9 - x * 0.02 + vy / 50", "vy * 0.9 + (x - y) * 0.01 - 1", "(x + vx / 60 + y * 0.001) * 0.999"},
        "b.vx = b.vx * 0.9 - b.x * 0.02 + b.vy / 50 b.vy = b.vy * 0.9 + (b.x - b.y) * 0.01 - 1 b.x = (b.x + b.vx / 60 + b.y * 0.001) * 0.999"},
};

Project projectOf(const Sums &sums)
{
    Project project =
        readProject(R"({"format": "starwright", "version": 3, "kinds": [{"name": "mote", "shape": "box", "rules": [
        {"on": "always", "do": [{"set": "vx", "to": 0}, {"set": "vy", "to": 0}, {"set": "x", "to": 0}]}]}], "levels": [{"name": "motes", "spawn": false}]})")
            .project;
    for (std::size_t i = 0; i < sums.formulas.size(); ++i)
        project.kinds[0].edit().rules[0].effects[i].values.set(Property::To, sums.formulas[i]);
    Random random(1);
    std::vector<PlacedBody> bodies;
    for (int i = 0; i < bodyCount; ++i)
        bodies.push_back({.kind = project.kinds[0]->id, .position = direction(i) * random.between(0, 300)});
    project.levels[0].edit().bodies = bodies;
    return project;
}

/// The step of a tick in which the `always` rules run, with all that it takes to run a rule and to set a value.
std::size_t runAlwaysRules(OurRocks &field)
{
    Workspace &workspace = field.workspace;
    const Inputs inputs;
    Tick tick{field.world,     field.config(),     inputs,          workspace.events, workspace.census,
              workspace.dooms, workspace.entrants, workspace.halted};
    tick.events.rules.clear();
    tick.noteNewIndices();
    runAllRules(tick, bitOf(Trigger::Always));
    return tick.events.rules.reports().size();
}

/// A table for each body, and one function that goes through them, with the library's functions in local variables.
class LuaBodies
{
public:
    LuaBodies(const Sums &sums, std::span<const Body> bodies)
    {
        luaL_openlibs(state());
        const std::string script =
            "local min, max, sin, abs, radians = math.min, math.max, math.sin, math.abs, math.pi / 180 "
            "local all = {} bodies = all "
            "function add(x, y, vx, vy) all[#all + 1] = {x = x, y = y, vx = vx, vy = vy} end "
            "function run() for i = 1, #all do local b = all[i] " +
            std::string(sums.lua) + " end end";
        if (luaL_dostring(state(), script.c_str()) != LUA_OK)
            qFatal("%s", lua_tostring(state(), -1));
        for (const Body &body : bodies) {
            lua_getglobal(state(), "add");
            for (const double value : {body.position.x, body.position.y, body.velocity.x, body.velocity.y})
                lua_pushnumber(state(), value);
            lua_call(state(), 4, 0);
        }
    }

    std::size_t run()
    {
        lua_getglobal(state(), "run");
        lua_call(state(), 0, 0);
        return 1;
    }

    double valueOf(std::size_t body, const char *key)
    {
        lua_getglobal(state(), "bodies");
        lua_geti(state(), -1, static_cast<lua_Integer>(body) + 1);
        lua_getfield(state(), -1, key);
        const double value = lua_tonumber(state(), -1);
        lua_pop(state(), 3);
        return value;
    }

private:
    lua_State *state() const { return m_state.get(); }

    std::unique_ptr<lua_State, decltype(&lua_close)> m_state{luaL_newstate(), &lua_close};
};

} // namespace

void addFormulaContests(Contests &contests)
{
    for (const Sums &sums : allSums) {
        const auto ours = std::make_shared<OurRocks>(projectOf(sums), 1);
        const auto lua = std::make_shared<LuaBodies>(sums, ours->rocks());
        Contest contest{
            sums.name, {"ours", [ours] { return runAlwaysRules(*ours); }}, {{"lua", [lua] { return lua->run(); }}}};
        for (int round = 0; round < roundsCompared; ++round) {
            contest.ours.run();
            lua->run();
        }
        for (std::size_t i = 0; i < ours->rocks().size(); ++i) {
            const Body &body = ours->rocks()[i];
            const Vec velocity(lua->valueOf(i, "vx"), lua->valueOf(i, "vy"));
            if (length(body.velocity - velocity) + std::abs(body.position.x - lua->valueOf(i, "x")) > 1e-6)
                contest.disagreement = "body " + std::to_string(i) + " has other values in Lua";
        }
        contests.push_back(std::move(contest));
    }
}

} // namespace sw
