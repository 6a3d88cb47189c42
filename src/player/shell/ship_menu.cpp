#include "player/shell/ship_menu.hpp"

#include <algorithm>
#include <cmath>

#include "argand/asset_files/sprite_art.hpp"
#include "player/shell/draw_menu.hpp"
#include "player/words/words.hpp"

namespace argand::app {
namespace {

using game::Ship;

MenuPage ships_page(std::span<const Ship> ships, Choice first, const std::function<void(std::size_t)>& chosen) {
    MenuPage page{.title = translatable("Ship"), .subtitle = label_of(first.difficulty), .first = first.ship};
    for (std::size_t n = 0; n < ships.size(); ++n) page.items.push_back({ships[n].name, [=] { chosen(n); }});
    return page;
}

// Places are measured from the top left corner of the menu's area.
class ShipPainter {
public:
    ShipPainter(Canvas& canvas, Rect area, std::span<const Ship> ships, double shown, double age)
        : canvas_(canvas), corner_(area.corner()), ships_(ships), shown_(shown), age_(age) {}

    // `settled` runs from 0 to 1 as the selection comes to rest.
    void card(const Ship& ship, double settled) {
        const bool has_portrait = ship.who.portrait.is_seen();
        const double middle = has_portrait ? 352 : 240;
        if (has_portrait) portrait(ship, settled);
        canvas_.panel(rect(middle - 30, 134, 60, 60), {.fill = tint(color_of(ship), 0.25), .radius = 30, .blur = 24});
        canvas_.arc(at(middle, 164), 46, 1, {.color = tint(color_of(ship), 0.5)});
        sprite(ship, at(middle, 164), 68, 1);
        const render::TextStyle name{.size = 18, .color = tint(ink::bright), .align = Align::centre};
        fit_block(ship.name, name, {has_portrait ? 210.0 : 420.0, 40}).draw(canvas_, at(middle, 238));
        if (ship.who.name != ship.name)
            canvas_.fitted_text(at(middle, 268), ship.who.name,
                                {.size = 11, .color = tint(ink::gold), .align = Align::centre}, 210);
        figure({middle, 300}, tr("Speed"), ship, &Ship::speed);
        figure({middle, 322}, tr("Focused"), ship, &Ship::focused_speed);
        figure({middle, 344}, tr("Hitbox"), ship, &Ship::hit_radius);
        draw_rule(canvas_, at(240, 366), 440, tint(color_of(ship)));
        fit_block(ship.description, {.size = 11.5, .color = tint(ink::plain), .align = Align::centre}, {420, 80})
            .draw(canvas_, at(240, 412));
    }

    void row(std::size_t selected, double cursor) {
        const auto count = static_cast<double>(ships_.size());
        const double pitch = std::min(60.0, 380 / count), first = 240 - pitch * (count - 1) / 2, side = 0.85 * pitch;
        canvas_.panel(rect(first + pitch * cursor - side / 2, 486 - side / 2, side, side),
                      {.fill = tint(ink::accent, 0.16), .border = tint(ink::accent), .radius = 6});
        for (std::size_t n = 0; n < ships_.size(); ++n)
            sprite(ships_[n], at(first + pitch * static_cast<double>(n), 486), 0.7 * side, n == selected ? 1 : 0.5);
        const render::TextStyle arrow{.size = 12, .color = tint(ink::faint), .align = Align::centre};
        canvas_.text(at(first - pitch / 2 - 20, 486), "←", arrow);
        canvas_.text(at(480 - first + pitch / 2 + 20, 486), "→", arrow);
    }

private:
    [[nodiscard]] Point at(double x, double y) const { return corner_ + Point(x, y); }
    [[nodiscard]] Rect rect(double x, double y, double width, double height) const {
        return {corner_.real() + x, corner_.imag() + y, width, height};
    }
    [[nodiscard]] render::Rgba tint(Color color, double opacity = 1) const { return {color, opacity * shown_}; }
    [[nodiscard]] static Color color_of(const Ship& ship) { return ship.who.color.value_or(ship.tint()); }

    void portrait(const Ship& ship, double settled) {
        draw_portrait(canvas_, rect(16 - 14 * (1 - settled), 108, 228, 258), ship.who.portrait, color_of(ship),
                      {.opacity = shown_ * settled, .age = age_});
    }

    // It points up, whichever way its picture does.
    void sprite(const Ship& ship, Point centre, double size, double opacity) {
        const Sprite& sprite = ship.sprite;
        const cmplx points = !sprite.is_sheet() ? 1 : sprite.art ? sprite.art->points.value_or(-I) : -I;
        canvas_.picture({centre.real() - size / 2, centre.imag() - size / 2, size, size}, sprite,
                        {.tint = ship.tint(), .opacity = opacity * shown_, .age = age_, .heading = -I / points});
    }

    // A bar that is full for the ship that has the most. Hitboxes that are all points get none.
    void figure(Point middle, std::string_view label, const Ship& ship, double Ship::* figure) {
        const double most = (*std::ranges::max_element(ships_, {}, figure)).*figure;
        if (most == 0) return;
        draw_label(canvas_, corner_ + middle - 96.0, label, {.color = tint(ink::faint), .width = 86});
        draw_gauge(canvas_, rect(middle.real() - 4, middle.imag() - 2, 100, 4), ship.*figure / most,
                   tint(color_of(ship)));
    }

    Canvas& canvas_;
    Point corner_;
    std::span<const Ship> ships_;
    double shown_;
    double age_;
};

}  // namespace

ShipMenu::ShipMenu(Shell& shell, std::span<const Ship> ships, Choice first,
                   const std::function<void(std::size_t)>& chosen)
    : Menu(shell, [=] { return ships_page(ships, first, chosen); }), ships_(ships) {}

void ShipMenu::press(const Press& press) {
    Press along = press;
    if (press.command == MenuCommand::left) along.command = MenuCommand::up;
    if (press.command == MenuCommand::right) along.command = MenuCommand::down;
    Menu::press(along);
}

void ShipMenu::draw(Picture& picture, bool) {
    const double opened = shown(picture.lead);
    draw_menu_ground(picture, opened, keys());
    draw_menu_heading(picture.canvas, picture.menu_area().corner() + Point(240, 40), page(), opened);
    ShipPainter painter(picture.canvas, picture.menu_area(), ships_, opened, age() + picture.lead);
    painter.card(ships_[selected()], std::max(0.0, 1 - std::abs(cursor() - static_cast<double>(selected()))));
    painter.row(selected(), cursor());
}

}  // namespace argand::app
