#include "player/shell/title.hpp"

#include "player/shell/menu_look.hpp"
#include "player/shell/options.hpp"
#include "player/shell/records.hpp"
#include "player/shell/shell.hpp"

namespace argand::app {
namespace {

constexpr double middle = 150;

}  // namespace

Title::Title(Shell& shell, Campaign campaign, std::vector<NamedPattern> exhibits)
    : shell_(shell),
      campaign_(std::move(campaign)),
      menu_(shell, [this] { return page(); }),
      attract_(shell.settings(), std::move(exhibits)) {}

Page Title::page() {
    return {.title = "Title",
            .items = {{"Start", [this] { open_difficulties(shell_, campaign_); }},
                      {"Practice", [this] { open_practice(shell_, campaign_); }},
                      {"Replays", [this] { open_replays(shell_); }},
                      {"Scores", [this] { open_scores(shell_); }},
                      {"Options", [this] { open_options(shell_); }},
                      {"Quit", [this] { shell_.quit(); }}},
            .back = [this] { menu_.select_last(); }};
}

void Title::step(bool covered) {
    ++age_;
    menu_.step(covered);
    attract_.step();
    shell_.speaker.play(Theme::title);
}

void Title::draw(Picture& picture, bool covered) {
    const double seconds = (age_ + picture.lead) / 60;
    picture.field.x = 296;
    picture.wall = {.scenery = render::Scenery::title,
                    .seconds = seconds,
                    .brightness = arrival(age_, 60) * shell_.settings().background / 100,
                    .glow = false};
    attract_.draw(picture, covered);
    draw_frame(picture.canvas, picture.field);
    draw_name(picture.canvas, seconds);
    draw_items(picture.canvas, covered ? 0.35 : 1);
    const std::string keys = "↑ ↓  choose      " + shell_.button_for(Action::fire) + "  select";
    if (!covered) draw_label(picture.canvas, {middle, 560}, keys, Align::centre);
}

void Title::draw_name(Canvas& canvas, double seconds) const {
    const double shown = arrival(60 * seconds, 70);
    draw_emblem(canvas, {middle, 118}, 62, seconds, shown);
    canvas.text({middle, 230}, "ARGAND",
                {.size = 33,
                 .color = {ink::bright, shown},
                 .align = Align::centre,
                 .spacing = 0.42 - 0.14 * shown,
                 .halo = {ink::accent, 0.5 * shown}});
    draw_rule(canvas, {middle, 260}, 250 * shown, ink::accent);
    draw_label(canvas, {middle, 277}, "Danmaku in the complex plane", Align::centre, {ink::gold, shown});
}

void Title::draw_items(Canvas& canvas, double opacity) const {
    constexpr double top = 332, pitch = 35;
    draw_cursor(canvas, {middle - 84, top + pitch * menu_.cursor() - 14, 168, 28}, opacity);
    for (std::size_t i = 0; i < menu_.page().items.size(); ++i)
        canvas.text({middle, top + pitch * static_cast<double>(i)}, menu_.page().items[i].label,
                    {.size = 14,
                     .color = {i == menu_.selected() ? ink::bright : ink::plain, opacity},
                     .align = Align::centre,
                     .spacing = 0.08});
}

}  // namespace argand::app
