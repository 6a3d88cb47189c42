#include "app/workbench/shortcuts.hpp"

#include <algorithm>

namespace argand::app::workbench {
namespace {

void flip(bool& flag) { flag = !flag; }

void cycle(render::EffectLevel& level) {
    using enum render::EffectLevel;
    level = level == full ? reduced : level == reduced ? none : full;
}

void step(const SDL_Keysym& key, const Model& model, Transport& transport) {
    const int stride = (key.mod & KMOD_SHIFT) != 0 ? 10 : 1;
    const bool has_arrows = !(transport.flying && transport.playing);
    if (key.sym == SDLK_COMMA || (key.sym == SDLK_LEFT && has_arrows)) transport.seek(model.frame - stride);
    if (key.sym == SDLK_PERIOD || (key.sym == SDLK_RIGHT && has_arrows)) transport.seek(model.frame + stride);
}

void control_transport(const SDL_Keysym& key, const Model& model, Transport& transport) {
    switch (key.sym) {
        case SDLK_SPACE: return flip(transport.playing);
        case SDLK_HOME: return transport.seek(transport.range().first);
        case SDLK_END: return transport.seek(transport.range().last);
        case SDLK_LEFTBRACKET: return transport.set_loop(model.frame, transport.range().last);
        case SDLK_RIGHTBRACKET: return transport.set_loop(transport.range().first, model.frame);
        case SDLK_m: return flip(transport.muted);
        case SDLK_l: return transport.loop.reset();
        case SDLK_MINUS: transport.speed = std::max(transport.speed / 2, Transport::slowest); return;
        case SDLK_PLUS:
        case SDLK_EQUALS: transport.speed = std::min(transport.speed * 2, Transport::fastest); return;
        case SDLK_f: transport.playing = transport.flying = !transport.flying; return;
        default: return;
    }
}

}  // namespace

void apply_shortcut(const SDL_KeyboardEvent& press, Model& model, Transport& transport, FieldView& field) {
    const SDL_Keysym& key = press.keysym;
    step(key, model, transport);
    if (press.repeat) return;
    switch (key.sym) {
        case SDLK_h: return flip(model.overlays.hitboxes);
        case SDLK_v: return flip(model.overlays.velocities);
        case SDLK_t: return flip(model.overlays.trails);
        case SDLK_e: return cycle(model.screen_effects);
        case SDLK_0: return field.fit();
        case SDLK_F5: return model.reload();
        case SDLK_ESCAPE: return model.selected.reset();
        default: return control_transport(key, model, transport);
    }
}

}  // namespace argand::app::workbench
