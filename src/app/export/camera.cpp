#include "app/export/camera.hpp"

#include "player/hud/field_text.hpp"
#include "player/hud/staging.hpp"

namespace argand::app {
namespace {

render::Canvas caption_of(std::string_view text) {
    const render::TextStyle style{.size = 10, .color = rgb(0xd0d8f0)};
    render::Canvas canvas;
    canvas.panel({4, 4, render::text_width(text, style) + 10, 18}, {.fill = {0, 0, 0, 170}, .radius = 4});
    canvas.text({9, 13}, text, style);
    return canvas;
}

// A bullet's velocity is exactly its next step, so these join up from frame to frame, and skip a teleport.
render::Canvas next_steps(const World& world, const render::View& view, double strength) {
    render::Canvas canvas(view.scale, view.area.centre() - view.scale * view.centre);
    world.bullets().for_each([&](const Record& bullet, cmplx pos, cmplx vel) {
        canvas.line(view.warp(pos), view.warp(pos + vel),
                    {.color = mix(rgb(0x14162a), bullet.look.color, strength), .width = 1.2});
    });
    return canvas;
}

}  // namespace

double picture_scale(std::optional<double> asked, cmplx field, int count) {
    constexpr double small_side = 448, max_side = 4096, max_pixels = 1920 * 1080;
    constexpr double min_pixels = field_size.real() * field_size.imag();  // No sheet shrinks the default field.
    const double longer = std::max(field.real(), field.imag());
    const double pixels = std::clamp(4 * max_pixels / count, min_pixels, max_pixels);
    return asked.value_or(std::min({std::max(1.0, std::floor(small_side / longer)), max_side / longer,
                                    std::sqrt(pixels / (field.real() * field.imag()))}));
}

render::Extent picture_size(cmplx field, double scale) {
    const auto pixels = [&](double side) { return static_cast<int>(std::lround(side * scale)); };
    return {pixels(field.real()), pixels(field.imag())};
}

Camera::Camera(Footage& footage, const Framing& framing)
    : footage_(footage),
      framing_(framing),
      surface_(picture_size(field(), framing.scale)),
      view_{surface_.area(), field() / 2, framing.scale} {}

render::Image Camera::shoot(double time, std::string_view caption) {
    const int frame = static_cast<int>(time);
    const double lead = time - frame;
    draw_ground(frame, {});
    fill(frame);
    // Only now is it known, and going back for the trails runs the footage again.
    if (scene_.screen.warped(view_, 0).warp != render::Warp() || scene_.screen.drain() > 0)
        draw_ground(frame, scene_.screen);
    const render::Backdrop behind = framing_.trails > 0 ? render::Backdrop{BackdropName()} : backdrop(lead);
    const render::Canvas words = text(lead);
    renderer_.draw(surface_, view_, behind, scene_, lead, &words);
    if (!caption.empty()) renderer_.draw(surface_, caption_of(caption));
    return surface_.read();
}

render::Canvas Camera::text(double lead) const {
    const GameState* game = game_state(footage_.world());
    if (!game || !framing_.text) return render::Canvas();
    return field_text(*game, view_, field(), {lead, footage_.effects().level != render::EffectLevel::full});
}

void Camera::fill(int frame) {
    footage_.seek(frame);
    fill_scene(scene_, footage_.world(), footage_.effects(), framing_.ship);
    scene_.steer_ship(footage_.next_input());
}

render::Backdrop Camera::backdrop(double lead) const {
    render::Backdrop backdrop = backdrop_of(footage_.world(), footage_.effects(), lead);
    if (framing_.scenery) backdrop.scenery = *framing_.scenery, backdrop.overlay = {};
    backdrop.glow = framing_.glow;
    backdrop.full_detail = true;
    return backdrop;
}

void Camera::draw_ground(int frame, const render::SceneScreen& screen) {
    if (framing_.scenery && framing_.scenery->empty()) surface_.clear({0, 0, 0});
    if (framing_.trails > 0) draw_trails(frame, screen);
}

// They lie under the last frame's view, and under its darkness, which must be drawn only once.
void Camera::draw_trails(int frame, const render::SceneScreen& screen) {
    render::Scene nothing{.field = field(), .screen = screen};
    nothing.screen.values.darkness = {};
    const render::View view = screen.warped(view_, 0);
    const int first = std::max(0, frame - framing_.trails);
    footage_.seek(first);
    renderer_.draw(surface_, view_, backdrop(0), nothing);
    for (int earlier = first; earlier < frame; ++earlier) {
        footage_.seek(earlier);
        renderer_.draw(surface_, next_steps(footage_.world(), view, 0.7 - 0.6 * (frame - earlier) / framing_.trails));
    }
}

}  // namespace argand::app
