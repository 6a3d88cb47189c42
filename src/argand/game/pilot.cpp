#include "argand/game/pilot.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "argand/game/stage.hpp"
#include "argand/game/state.hpp"
#include "argand/world/world.hpp"

namespace argand {
namespace {

constexpr int horizon = 14;              // Frames that it looks ahead.
constexpr double sight = 130;            // How far it looks around.
constexpr double wanted_gap = 14;        // The clearance that it likes to keep.
constexpr std::array holds{3, horizon};  // For how many frames it tries holding each input.
constexpr int reading_time = 60;         // Of a line of dialogue.

/// A disc that is expected to keep its velocity.
struct Hazard {
    cmplx pos;
    cmplx vel;
    double radius;
};

void add_laser(std::vector<Hazard>& hazards, const LaserState& laser, cmplx player) {
    for (std::size_t i = 1; i < laser.nodes.size(); ++i) {
        if (laser.nodes[i].after_break) continue;
        const cmplx from = laser.nodes[i - 1].pos, to = laser.nodes[i].pos;
        const int discs = std::clamp(static_cast<int>(distance(from, to) / 6), 1, 200);
        for (int disc = 1; disc <= discs; ++disc) {
            const cmplx pos = lerp(from, to, static_cast<double>(disc) / discs);
            const cmplx swing = (pos - laser.nodes[0].pos) * (laser.rotation - 1);
            const bool tip = i + 1 == laser.nodes.size() && disc == discs;
            const cmplx vel =
                laser.kind == LaserState::Kind::shaped ? laser.last_step(i) : (tip ? laser.tip_step : swing);
            if (distance(pos, player) < sight) hazards.push_back({pos, laser.frozen ? 0 : vel, laser.width / 2});
        }
    }
}

std::vector<Hazard> hazards_near(const World& world) {
    const cmplx player = world.player().pos;
    std::vector<Hazard> hazards;
    for (const PoolKind pool_kind : {PoolKind::actors, PoolKind::bullets}) {
        const Pool& pool = world.pool(pool_kind);
        pool.for_each([&](const Record& record, cmplx pos, cmplx vel) {
            const bool coming = (record.look.flags & Look::warning) != 0;
            if (length_squared(pos - player) < sight * sight && (coming || pool.harmful(record)))
                hazards.push_back({pos, vel, pool.hitbox(record).reach()});
        });
    }
    for (const LaserState& laser : world.lasers().all())
        if (laser.phase != LaserState::Phase::fading) add_laser(hazards, laser, player);
    return hazards;
}

/// Under the nearest enemy; or, with none to shoot, at the nearest item.
cmplx goal_of(const World& world) {
    const cmplx field = world.setup().field, home = game::fit_to_field(field, {240, 470});
    const double lowest_enemy = game::fit_to_field(field, 350i).imag();
    const double highest_item = game::fit_to_field(field, 400i).imag();  // While there is an enemy.
    const cmplx player = world.player().pos;
    std::optional<cmplx> goal;
    const auto consider = [&](cmplx place) {
        if (!goal || length_squared(place - player) < length_squared(*goal - player)) goal = place;
    };
    const Pool& actors = world.pool(PoolKind::actors);
    actors.for_each([&](const Record& record, cmplx pos, cmplx /*vel*/) {
        if (actors.harmful(record) && within_field(field, pos, -20) && pos.imag() < lowest_enemy)
            consider({pos.real(), home.imag()});
    });
    const bool no_enemy = !goal;
    world.pool(PoolKind::items).for_each([&](const Record& /*record*/, cmplx pos, cmplx /*vel*/) {
        if (within_field(field, pos) && (no_enemy || pos.imag() > highest_item)) consider(pos);
    });
    return goal.value_or(home);
}

/// How bad it would be to hold `input` for some frames, and then to let go. The next step's push is taken to last.
double cost_of(Input input, int hold, const World& world, cmplx goal, const std::vector<Hazard>& hazards) {
    const Setup& setup = world.setup();
    cmplx pos = world.player().pos;
    const PlayerModifiers modifiers = world.player_modifiers();
    double cost = 0;
    for (int t = 1; t <= horizon; ++t) {
        pos = player_step(pos, t <= hold ? input : Input(), setup.player_spec, setup.field, modifiers);
        for (const Hazard& hazard : hazards) {
            const double squared = length_squared(hazard.pos + t * hazard.vel - pos);
            const double radius = hazard.radius + setup.player_spec.hit_radius;
            if (squared > (radius + wanted_gap) * (radius + wanted_gap)) continue;
            const double clearance = std::sqrt(squared) - radius, closeness = 1 - clearance / wanted_gap;
            cost += (clearance < 2 ? 20'000 : 200 * closeness * closeness) / t;
        }
        if (t == holds[0]) cost += distance(pos, goal);
    }
    return cost;
}

}  // namespace

Input pilot(const World& world) {
    const GameState* game = game_state(world);
    if (game != nullptr && game->ship.life == ShipState::Life::struck) return {.bomb = true};
    if (game != nullptr && game->dialogue) return {.fire = game->dialogue->line_age % reading_time == reading_time - 1};
    const std::vector<Hazard> hazards = hazards_near(world);
    const cmplx goal = goal_of(world);
    Input best{.focus = true, .fire = true};
    double best_cost = cost_of(best, 0, world, goal, hazards);
    for (const bool focus : {true, false})
        for (int way = 0; way < 9; ++way)
            for (const int hold : holds) {
                const Input input{way % 3 == 0, way % 3 == 2, way / 3 == 0, way / 3 == 2, focus, true};
                const double cost = cost_of(input, hold, world, goal, hazards);
                if (cost < best_cost - 1) best_cost = cost, best = input;
            }
    return best;
}

}  // namespace argand
