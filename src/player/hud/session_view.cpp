#include "player/hud/session_view.hpp"

#include "argand/assets/sound_names.hpp"
#include "player/hud/field_text.hpp"
#include "player/hud/soundtrack.hpp"
#include "player/hud/staging.hpp"

namespace argand::app {

render::EffectLevel SessionView::level() const {
    return settings_->reduce_effects ? render::EffectLevel::reduced : render::EffectLevel::full;
}

double SessionView::speed(const Session& session) const { return render::playing_speed(session.world(), level()); }

void SessionView::observe(const Session& session, audio::Speaker* speaker) {
    const World& world = session.world();
    effects_.level = level();
    observe_frame(effects_, world);
    stale_ = true;
    popups_.observe(settings_->reduce_effects ? nullptr : session.game());
    if (speaker) sound_frame(*speaker, world, session.game());
    follow_tally(session, speaker);
    if (bomb_age_) ++*bomb_age_;
    if (session.game() && session.game()->bomb) bomb_age_ = session.game()->bomb->age;
}

void SessionView::follow_tally(const Session& session, audio::Speaker* speaker) {
    if (const GameState* game = session.game()) {
        const auto score = static_cast<double>(game->stock.score);
        readout_.score = std::min(score, 10 * std::ceil(lerp(readout_.score, score, 0.2) / 10));
        return;
    }
    const bool hit = session.world().hits_now() > 0;
    const std::uint64_t grazes = session.world().counts().grazes;
    if (speaker && hit && readout_.alarm < 0.9) speaker->play(game_sounds::hit);
    if (speaker && grazes > grazes_) speaker->play(game_sounds::graze);
    readout_.alarm = hit ? 1 : std::max(readout_.alarm - 0.02, 0.0);
    grazes_ = grazes;
}

void SessionView::draw_field(Picture& picture, const Session& session, std::optional<Input> next) {
    if (std::exchange(stale_, false)) fill_scene(scene_, session.world(), effects_);
    if (next) scene_.steer_ship(*next);
    picture.scene = &scene_;
    picture.world_size = scene_.field;
    picture.scene_lead = next ? picture.lead : 0;
    scene_.screen.level = level();  // The option shows at once, behind its menu.
    picture.warp = scene_.screen.warped({}, picture.scene_lead).warp;
    picture.backdrop = backdrop_of(session.world(), effects_, picture.scene_lead);
    picture.backdrop.brightness *= settings_->background / 100.0;
    picture.backdrop.glow = !settings_->reduce_effects;
}

void SessionView::draw(Picture& picture, const Session& session, std::optional<Input> next) {
    picture.lay_out(session.world().setup().field);
    draw_field(picture, session, next);
    if (const GameState* game = session.game()) {
        if (!next) readout_.score = static_cast<double>(game->stock.score);
        draw_stage(picture, session, *game);
    }
    if (picture.frame.is_seen()) {
        draw_wallpaper(picture, picture.frame, 1, session.frame());
        picture.behind_field.panel(picture.field, {.fill = ink::night});
    }
    draw_frame(picture.canvas, picture.field);
    draw_status(picture, session, readout_);
}

void SessionView::draw_stage(Picture& picture, const Session& session, const GameState& game) {
    picture.scenery_may_change = settings_->background > 0;
    picture.backdrop.brightness *= arrival(session.world().frame(), 50);
    if (session.patterns().size() > 1 && !game.boss && !game.dialogue)
        draw_collection_line(picture, game.collection_line, session.frame());
    popups_.draw(picture);
    if (game.boss && game.boss->fighting) draw_boss_bar(picture, *game.boss);
    draw_field_text(picture.beneath_bullets, picture.text_area(), game,
                    {picture.scene_lead, settings_->reduce_effects, readout_.dialogue_keys, bomb_age_});
}

}  // namespace argand::app
