#include "player/shell/draw_menu.hpp"

#include <algorithm>

#include "player/words/words.hpp"

namespace argand::app {
namespace {

constexpr double margin = 44;

// Draws a page from the top down.
class MenuPainter {
public:
    MenuPainter(Canvas& canvas, Rect area, const Menu& menu, double shown)
        : canvas_(canvas), area_(area), menu_(menu), page_(menu.page()), shown_(shown) {}

    void draw() {
        y_ = area_.y + (page_.turn ? 52 : (area_.height - height()) / 2 - 10) + 12 * (1 - shown_);
        draw_menu_heading(canvas_, {middle(), y_}, page_, shown_);
        y_ += page_.subtitle.empty() ? 64 : 86;
        for (const MenuFigure& figure : page_.figures) draw_figure(figure);
        if (!page_.figures.empty()) y_ += 20;
        items();
        if (!page_.footnote.empty()) footnote();
    }

private:
    [[nodiscard]] render::Rgba tint(Color color, double opacity = 1) const { return {color, opacity * shown_}; }
    [[nodiscard]] double middle() const { return area_.centre().real(); }
    [[nodiscard]] std::size_t max_lines() const { return page_.footnote.empty() ? 12 : 11; }
    [[nodiscard]] std::size_t lines() const { return std::min(page_.items.size(), max_lines()); }
    [[nodiscard]] double pitch() const { return is_table() ? 30 : 38; }
    [[nodiscard]] bool is_table() const {
        return std::ranges::any_of(page_.items, [](const MenuItem& item) { return !item.value.empty(); });
    }
    [[nodiscard]] double height() const {
        return 80 + 26.0 * static_cast<double>(page_.figures.size()) + pitch() * static_cast<double>(lines());
    }

    void footnote() {
        canvas_.fitted_text({middle(), area_.y + area_.height - 52}, page_.footnote,
                            {.size = 10.5, .color = tint(ink::gold), .align = Align::centre}, 430);
    }

    void draw_figure(const MenuFigure& figure) {
        draw_label(canvas_, {middle() - 130, y_}, figure.label, {.color = tint(ink::faint), .width = 140});
        canvas_.text({middle() + 130, y_}, figure.value,
                     {.size = 13, .color = tint(ink::bright), .align = Align::right});
        y_ += 26;
    }

    // A long list scrolls to keep the selection in its middle.
    void items() {
        if (page_.items.empty()) return;
        const std::size_t hidden = page_.items.size() - lines();
        const std::size_t top = std::min(std::max(menu_.selected(), lines() / 2) - lines() / 2, hidden);
        const double row = std::clamp(menu_.cursor() - static_cast<double>(top), 0.0, static_cast<double>(lines() - 1));
        const double inset = is_table() ? margin - 16 : 110;
        draw_cursor(canvas_, {area_.x + inset, y_ + pitch() * row - 14, area_.width - 2 * inset, 28}, shown_);
        if (hidden > 0) scroll_bar(static_cast<double>(top) / static_cast<double>(hidden));
        for (std::size_t i = top; i < top + lines(); ++i, y_ += pitch())
            draw_item(page_.items[i], i == menu_.selected());
        const render::TextStyle hint{.size = 9.5, .color = tint(ink::faint), .align = Align::centre, .italic = true};
        fit_block(page_.items[menu_.selected()].hint, hint, {430, 34}).draw(canvas_, {middle(), y_ + 6});
    }

    void scroll_bar(double share) {
        const Rect track{area_.x + area_.width - 18, y_ - 14, 3, pitch() * static_cast<double>(lines())};
        const double length = track.height * static_cast<double>(lines()) / static_cast<double>(page_.items.size());
        canvas_.panel(track, {.fill = tint(ink::rule, 0.6)});
        canvas_.panel({track.x, track.y + share * (track.height - length), 3, length}, {.fill = tint(ink::accent)});
    }

    // The width of the widest such text in the lines that have notes.
    [[nodiscard]] double column(std::string MenuItem::* text, double size, double most) const {
        double widest = 0;
        for (const MenuItem& item : page_.items)
            if (!item.note.empty()) widest = std::max(widest, render::text_width(item.*text, {.size = size}));
        return std::min(widest + 1, most);
    }

    void draw_item(const MenuItem& item, bool selected) {
        if (item.heads_columns) return draw_column_heads(item);
        const render::Rgba color = tint(item.tint.value_or(selected ? ink::bright : ink::plain));
        if (!is_table())
            return canvas_.fitted_text({middle(), y_}, item.label,
                                       {.size = 14, .color = color, .align = Align::centre, .spacing = 0.06}, 400);
        const double end = std::min(draw_value(item, selected), item.note.empty() ? right_ : notes_left_);
        fit_block(item.label, {.size = 12, .color = color}, {end - left_ - 12, 28}).draw(canvas_, {left_, y_});
        canvas_.fitted_text({notes_left_, y_}, item.note,
                            {.size = 9.5, .color = tint(selected ? ink::plain : ink::faint)}, notes_width_);
    }

    // Returns where it begins.
    double draw_value(const MenuItem& item, bool selected) {
        const std::string value = selected && item.adjust && !item.gauge ? "←  " + item.value + "  →" : item.value;
        const render::TextStyle style{
            .size = 12, .color = tint(selected ? ink::accent : ink::faint), .align = Align::right};
        const double room = item.note.empty() ? 250 : values_width_;
        canvas_.fitted_text({right_, y_}, value, style, room);
        if (!item.gauge) return right_ - std::min(render::text_width(value, style), room);
        draw_gauge(canvas_, {right_ - 170, y_ - 2, 120, 4}, *item.gauge, tint(ink::accent));
        return right_ - 170;
    }

    void draw_column_heads(const MenuItem& item) {
        const render::TextStyle style{.size = 9, .color = tint(ink::faint)};
        canvas_.fitted_text({left_, y_ + 3}, item.label, style, notes_left_ - left_ - 12);
        canvas_.fitted_text({notes_left_, y_ + 3}, item.note, style, notes_width_);
        canvas_.fitted_text({right_, y_ + 3}, item.value, {.size = 9, .color = style.color, .align = Align::right},
                            values_width_);
        canvas_.line({left_, y_ + 13}, {right_, y_ + 13}, {.color = tint(ink::rule)});
    }

    Canvas& canvas_;
    Rect area_;
    const Menu& menu_;
    const MenuPage& page_;
    double shown_;
    double y_ = 0;
    double left_ = area_.x + margin;
    double right_ = area_.x + area_.width - margin;
    double values_width_ = column(&MenuItem::value, 12, 120);
    double notes_width_ = column(&MenuItem::note, 9.5, 150);
    double notes_left_ = right_ - values_width_ - 18 - notes_width_;
};

}  // namespace

void draw_cursor(Canvas& canvas, Rect line, double opacity) {
    canvas.panel(line, {.fill = {ink::accent, 0.26 * opacity},
                        .fill_to = {{ink::accent, 0.03 * opacity}},
                        .sideways = true,
                        .radius = 3});
    canvas.panel({line.x, line.y, 3, line.height}, {.fill = {ink::accent, opacity}, .radius = 1.5});
}

void draw_menu_ground(Picture& picture, double shown, std::string_view keys) {
    const Rect area = picture.menu_area();
    picture.canvas.panel(picture.menu_cover(), {.fill = {ink::night, 0.9 * shown}});
    draw_label(picture.canvas, {area.centre().real(), area.y + area.height - 20}, keys,
               {Align::centre, {ink::faint, 0.8 * shown}});
}

void draw_menu_heading(Canvas& canvas, Point at, const MenuPage& page, double shown) {
    canvas.fitted_text(at, capitals(tr(page.title)),
                       {.size = 21,
                        .color = {ink::bright, shown},
                        .align = Align::centre,
                        .spacing = 0.3,
                        .halo = {ink::accent, 0.35 * shown}},
                       450);
    draw_rule(canvas, at + 26.0 * I, 340, {ink::accent, shown});
    const render::TextStyle style{.size = 11.5, .color = {ink::gold, shown}, .align = Align::centre};
    canvas.fitted_text(at + 48.0 * I, page.subtitle, style, 390);
    if (!page.turn) return;
    const double reach = std::min(render::text_width(page.subtitle, style), 390.0) / 2 + 22;
    canvas.text(at + Point(-reach, 48), "←", style);
    canvas.text(at + Point(reach, 48), "→", style);
}

void draw_menu(Picture& picture, const Menu& menu, double shown) {
    MenuPainter(picture.canvas, picture.menu_area(), menu, shown).draw();
}

}  // namespace argand::app
