#include "argand/render/staging.hpp"

#include "argand/game/state.hpp"
#include "argand/world/world.hpp"

namespace argand::render {
namespace {

Scenery scenery_of(Background background) {
    switch (background) {
        case Background::tide: return Scenery::tide;
        case Background::lattice: return Scenery::lattice;
        case Background::nebula: return Scenery::nebula;
        case Background::roses: return Scenery::title;
        default: return Scenery::plane;
    }
}

}  // namespace

Ship ship_of(const World& world) {
    const GameState* game = game_state(world);
    if (!game) return {};
    return {.visible = game->ship.on_field(),
            .shielded = game->ship.shield > 0,
            .steerable = game->ship.life == ShipState::Life::flying};
}

Backdrop backdrop_of(const World& world, const Effects& effects, double lead) {
    const GameState* game = game_state(world);
    return {.scenery = game ? scenery_of(game->background) : Scenery::plane,
            .seconds = (world.frame() + lead) / 60,
            .spell = effects.spell(),
            .glow = effects.level == EffectLevel::full};
}

}  // namespace argand::render
