#include "player/hud/session_view.hpp"

#include "argand/render/staging.hpp"
#include "player/hud/soundtrack.hpp"

namespace argand::app {

void SessionView::observe(const Session& session, Speaker* speaker) {
    const World& world = session.world();
    effects_.level = settings_->reduce_effects ? render::EffectLevel::reduced : render::EffectLevel::full;
    effects_.observe(world);
    stale_ = true;
    popups_.observe(settings_->reduce_effects ? nullptr : session.game());
    if (speaker) sound_frame(*speaker, world, session.game());
    follow_tally(session, speaker);
}

void SessionView::follow_tally(const Session& session, Speaker* speaker) {
    if (const GameState* game = session.game()) {
        const auto score = static_cast<double>(game->stock.score);
        readout_.score = std::min(score, 10 * std::ceil(lerp(readout_.score, score, 0.2) / 10));
        return;
    }
    const bool hit = session.world().hits_now() > 0;
    const std::uint64_t grazes = session.world().counts().grazes;
    if (speaker && hit && readout_.alarm < 0.9) speaker->play(Effect::hit);
    if (speaker && grazes > grazes_) speaker->play(Effect::graze);
    readout_.alarm = hit ? 1 : std::max(readout_.alarm - 0.02, 0.0);
    grazes_ = grazes;
}

void SessionView::draw_field(Picture& picture, const Session& session, std::optional<Input> next) {
    if (std::exchange(stale_, false)) scene_.fill(session.world(), effects_, render::ship_of(session.world()));
    if (next) scene_.steer_ship(*next);
    picture.scene = &scene_;
    picture.scene_lead = next ? picture.lead : 0;
    picture.backdrop = render::backdrop_of(session.world(), effects_, picture.scene_lead);
    picture.backdrop.brightness *= settings_->background / 100.0;
    picture.backdrop.glow = !settings_->reduce_effects;
}

void SessionView::draw(Picture& picture, const Session& session, std::optional<Input> next) {
    draw_field(picture, session, next);
    if (const GameState* game = session.game()) {
        if (!next) readout_.score = static_cast<double>(game->stock.score);
        picture.scenery_may_change = settings_->background > 0;
        picture.backdrop.brightness *= arrival(session.world().frame(), 50);
        if (session.patterns().size() > 1) draw_collection_line(picture, session.frame());
        popups_.draw(picture);
        draw_banners(picture, *game);
    }
    draw_frame(picture.canvas, picture.field);
    draw_column(picture.canvas, session, readout_);
}

}  // namespace argand::app
