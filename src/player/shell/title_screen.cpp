#include "player/shell/title_screen.hpp"

#include "player/shell/draw_menu.hpp"
#include "player/shell/options_menu.hpp"
#include "player/shell/record_menus.hpp"
#include "player/shell/shell.hpp"

namespace argand::app {
namespace {

constexpr double column_height = 600;

// The title's column is on the left whatever the field's shape, and the field fills what is left of the sheet.
void lay_out_title(Picture& picture, cmplx field) {
    picture.lay_out(field);
    const Rect room{296, 20, picture.sheet.width - 320, picture.sheet.height - 40};
    const Point size = field * std::min(room.width / field.real(), room.height / field.imag());
    const Point corner = room.centre() - size / 2;
    picture.field = {corner.real(), corner.imag(), size.real(), size.imag()};
}

}  // namespace

TitleScreen::TitleScreen(Shell& shell, GameOptions options)
    : shell_(shell),
      options_(std::move(options)),
      menu_(shell, [this] { return page(); }),
      attract_(shell.settings(), options_.game.exhibits, options_.setup) {}

MenuPage TitleScreen::page() {
    return {.title = "Title",
            .items = {{"Start", [this] { open_difficulties(shell_, options_); }},
                      {"Practice", [this] { open_practice(shell_, options_); }},
                      {"Replays", [this] { open_replays(shell_); }},
                      {"Scores", [this] { open_scores(shell_); }},
                      {"Options", [this] { open_options(shell_); }},
                      {"Quit", [this] { shell_.quit(); }}},
            .back = [this] { menu_.select_last(); }};
}

void TitleScreen::step(bool covered) {
    ++age_;
    menu_.step(covered);
    attract_.step();
    shell_.speaker.play(campaign().title_music);
}

void TitleScreen::draw(Picture& picture, bool covered) {
    const double seconds = (age_ + picture.lead) / 60;
    lay_out_title(picture, options_.setup.field);
    const Point top(150, (picture.sheet.height - column_height) / 2);
    picture.wall = {.scenery = campaign().title_background,
                    .seconds = seconds,
                    .brightness = arrival(age_, 60) * shell_.settings().background / 100,
                    .glow = false};
    attract_.draw(picture, covered);
    draw_frame(picture.canvas, picture.field);
    draw_name(picture.canvas, top, seconds);
    draw_items(picture.canvas, top, covered ? 0.35 : 1);
    const std::string keys = "↑ ↓  choose      " + shell_.button_for(Action::fire) + "  select";
    if (!covered) draw_label(picture.canvas, top + Point(0, 560), keys, Align::centre);
}

void TitleScreen::draw_name(Canvas& canvas, Point top, double seconds) const {
    const double shown = arrival(60 * seconds, 70);
    draw_emblem(canvas, top + Point(0, 118), 62, seconds, shown);
    draw_fitted(canvas, top + Point(0, 230), capitals(campaign().title),
                {.size = 33,
                 .color = {ink::bright, shown},
                 .align = Align::centre,
                 .spacing = 0.42 - 0.14 * shown,
                 .halo = {ink::accent, 0.5 * shown}},
                280);
    draw_rule(canvas, top + Point(0, 260), 250 * shown, ink::accent);
    draw_label(canvas, top + Point(0, 277), campaign().subtitle, Align::centre, {ink::gold, shown});
}

void TitleScreen::draw_items(Canvas& canvas, Point top, double opacity) const {
    constexpr double first = 332, pitch = 35;
    draw_cursor(canvas, {top.real() - 84, top.imag() + first + pitch * menu_.cursor() - 14, 168, 28}, opacity);
    for (std::size_t i = 0; i < menu_.page().items.size(); ++i)
        canvas.text(top + Point(0, first + pitch * static_cast<double>(i)), menu_.page().items[i].label,
                    {.size = 14,
                     .color = {i == menu_.selected() ? ink::bright : ink::plain, opacity},
                     .align = Align::centre,
                     .spacing = 0.08});
}

}  // namespace argand::app
