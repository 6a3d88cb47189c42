#include "player/shell/title_screen.hpp"

#include <algorithm>

#include "player/shell/draw_menu.hpp"
#include "player/shell/options_menu.hpp"
#include "player/shell/record_menus.hpp"
#include "player/shell/shell.hpp"
#include "player/words/words.hpp"

namespace argand::app {
namespace {

constexpr double title_column_height = 600;
constexpr int idle_frames_before_exhibits = 900;

Rect fitted_into(Rect room, Point shape) {
    const Point size = shape * std::min(room.width / shape.real(), room.height / shape.imag());
    const Point corner = room.centre() - size / 2;
    return {corner.real(), corner.imag(), size.real(), size.imag()};
}

// They are dodged by the game's first ship.
std::vector<NamedPattern> exhibits_of(const game::LoadedGame& game) {
    std::vector<NamedPattern> exhibits = game.exhibits;
    for (NamedPattern& exhibit : exhibits) exhibit.pattern = game.for_ship(exhibit.pattern);
    return exhibits;
}

// So that words can be read on any picture.
void shade_column(Picture& picture, double right) {
    const Rect window = picture.window();
    const render::Rgba shade{ink::night, 0.6};
    picture.behind_field.panel({window.x, window.y, right - 140 - window.x, window.height}, {.fill = shade});
    picture.behind_field.panel({right - 140, window.y, 240, window.height},
                               {.fill = shade, .fill_to = {{ink::night, 0}}, .sideways = true});
}

}  // namespace

TitleScreen::TitleScreen(Shell& shell, GameOptions options)
    : shell_(shell),
      options_(std::move(options)),
      menu_(shell, [this] { return page(); }),
      attract_(shell.settings(), exhibits_of(options_.game), options_.setup) {
    shell.use_look_of(campaign());
    menu_.uncover();  // Its words may now be others.
}

MenuPage TitleScreen::page() {
    MenuPage page{.title = "Title",
                  .items = {{tr("Start"), [this] { open_start(shell_, options_, false); }},
                            {tr("Practice"), [this] { open_practice(shell_, options_); }},
                            {tr("Replays"), [this] { open_replays(shell_, options_); }},
                            {tr("Scores"), [this] { open_scores(shell_, options_); }},
                            {tr("History"), [this] { open_history(shell_, options_); }},
                            {tr("Options"), [this] { open_options(shell_); }},
                            {tr("Quit"), [this] { shell_.quit(); }}},
                  .back = [this] { menu_.select_last(); }};
    if (options_.game.extra)
        page.items.insert(page.items.begin() + 1, {tr("Extra"), [this] { open_start(shell_, options_, true); }});
    return page;
}

void TitleScreen::press(const Press& press) {
    idle_ = 0;
    menu_.press(press);
}

// A picture has the screen to itself until the player leaves it alone.
bool TitleScreen::shows_exhibits() const {
    return !options_.game.exhibits.empty() &&
           (!campaign().title_picture.is_seen() || idle_ >= idle_frames_before_exhibits);
}

void TitleScreen::step(bool covered) {
    ++age_;
    idle_ = covered ? 0 : idle_ + 1;
    menu_.step(covered);
    if (shows_exhibits()) attract_.step();
    shell_.speaker.play(campaign().title_music);
}

// With nothing to show beside it, the column is in the middle, and menus take its place.
Rect TitleScreen::lay_out(Picture& picture) const {
    picture.lay_out(options_.setup.field);
    const Rect sheet = picture.sheet;
    const bool alone = options_.game.exhibits.empty() && !campaign().title_picture.is_seen();
    const double width = alone ? sheet.width - 120 : shows_exhibits() || !picture.has_bars ? 280 : 360;
    const Rect column{alone ? 60.0 : 10.0, (sheet.height - title_column_height) / 2, width, title_column_height};
    const Rect room = alone ? sheet : Rect{width + 16, 20, sheet.width - width - 40, sheet.height - 40};
    picture.field = room;
    picture.field = shows_exhibits() ? fitted_into(room, options_.setup.field) : picture.menu_area();
    return column;
}

void TitleScreen::draw(Picture& picture, bool covered) {
    const Rect column = lay_out(picture);
    const double age = age_ + picture.lead;
    draw_ground(picture, column, age, covered);
    if (shows_exhibits()) attract_.draw(picture, covered);
    if (shows_exhibits() || covered) draw_frame(picture.canvas, picture.field);
    if (covered && column.width > picture.field.width) return;
    if (campaign().title_words) draw_name(picture.canvas, column, age);
    draw_items(picture.canvas, column, covered ? 0.35 : 1);
    const std::string keys = "↑ ↓  " + tr("choose") + "      " + shell_.button_for(Action::fire) + "  " + tr("select");
    if (!covered) draw_label(picture.canvas, column.centre() + 274.0 * I, keys, {.align = Align::centre, .width = 270});
}

void TitleScreen::draw_ground(Picture& picture, Rect column, double age, bool covered) const {
    const Sprite& art = campaign().title_picture;
    const double brightness = arrival(age, 60);
    picture.wall = {.scenery = campaign().title_background,
                    .seconds = age / 60,
                    .brightness = brightness * shell_.settings().background / 100,
                    .glow = false};
    if (!art.is_seen()) return;
    draw_wallpaper(picture, art, brightness, age);
    if (campaign().title_words)
        shade_column(picture, column.x + column.width);
    else
        picture.behind_field.panel({column.centre().real() - 115, column.y + 300, 230, 290},
                                   {.fill = {ink::night, 0.7}, .radius = 20, .blur = 16});
    if (!covered && !shows_exhibits()) return;
    picture.behind_field.panel(picture.window(), {.fill = {ink::night, covered ? 0.45 : 0.7}});
    picture.behind_field.panel(picture.field, {.fill = {ink::night, 0.85}});
}

// A title that needs more than a line takes the emblem's room.
void TitleScreen::draw_name(Canvas& canvas, Rect column, double age) const {
    const double shown = arrival(age, 70);
    const Point top(column.centre().real(), column.y);
    const std::string title = capitals(campaign().title);
    render::TextStyle style{.size = column.width > 300 ? 40.0 : 33.0,
                            .color = {ink::bright, shown},
                            .align = Align::centre,
                            .spacing = 0.28,
                            .halo = {ink::accent, 0.5 * shown}};
    if (render::text_width(title, style) > column.width - 12) style.spacing = 0.12;
    TextBlock name = fit_block(title, style, {column.width - 12, 172});
    name.style.spacing += 0.14 * (1 - shown);
    const double above = 258 - name.height(), radius = std::min(62.0, above / 3.2);
    if (!campaign().title_picture.is_seen()) draw_emblem(canvas, top + 0.58 * above * I, radius, age / 60, shown);
    name.draw(canvas, top + (258 - name.height() / 2) * I);
    draw_rule(canvas, top + 260.0 * I, 250 * shown, ink::accent);
    const render::TextStyle small{.size = 9, .color = {ink::gold, shown}, .align = Align::centre, .spacing = 0.2};
    const TextBlock subtitle = fit_block(capitals(campaign().subtitle), small, {column.width, 40});
    subtitle.draw(canvas, top + (269 + subtitle.height() / 2) * I);
}

void TitleScreen::draw_items(Canvas& canvas, Rect column, double opacity) const {
    const std::vector<MenuItem>& items = menu_.page().items;
    const Point first(column.centre().real(), column.y + 328);
    const double pitch = 208 / static_cast<double>(items.size() - 1);
    draw_cursor(canvas, {first.real() - 92, first.imag() + pitch * menu_.cursor() - 14, 184, 28}, opacity);
    for (std::size_t i = 0; i < items.size(); ++i)
        canvas.fitted_text(first + pitch * static_cast<double>(i) * I, items[i].label,
                           {.size = 14,
                            .color = {i == menu_.selected() ? ink::bright : ink::plain, opacity},
                            .align = Align::centre,
                            .spacing = 0.08},
                           220);
}

}  // namespace argand::app
