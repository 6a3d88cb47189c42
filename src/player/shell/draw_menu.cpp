#include "player/shell/draw_menu.hpp"

#include <algorithm>

namespace argand::app {
namespace {

constexpr std::size_t max_lines = 12;
constexpr double margin = 44;

// Draws a page from the top down.
class MenuPainter {
public:
    MenuPainter(Canvas& canvas, Rect area, const Menu& menu, double shown)
        : canvas_(canvas), area_(area), menu_(menu), page_(menu.page()), shown_(shown) {}

    void draw(std::string_view footer) {
        y_ = area_.y + (page_.turn ? 52 : (area_.height - height()) / 2 - 10) + 12 * (1 - shown_);
        heading();
        for (const MenuFigure& figure : page_.figures) draw_figure(figure);
        if (!page_.figures.empty()) y_ += 20;
        items();
        draw_label(canvas_, {middle(), area_.y + area_.height - 20}, footer, Align::centre, tint(ink::faint, 0.8));
    }

private:
    [[nodiscard]] render::Rgba tint(Color color, double opacity = 1) const { return {color, opacity * shown_}; }
    [[nodiscard]] double middle() const { return area_.centre().real(); }
    [[nodiscard]] std::size_t lines() const { return std::min(page_.items.size(), max_lines); }
    [[nodiscard]] double pitch() const { return is_table() ? 30 : 38; }
    [[nodiscard]] bool is_table() const {
        return std::ranges::any_of(page_.items, [](const MenuItem& item) { return !item.value.empty(); });
    }
    [[nodiscard]] double height() const {
        return 80 + 26.0 * static_cast<double>(page_.figures.size()) + pitch() * static_cast<double>(lines());
    }

    void heading() {
        canvas_.text({middle(), y_}, capitals(page_.title),
                     {.size = 21,
                      .color = tint(ink::bright),
                      .align = Align::centre,
                      .spacing = 0.3,
                      .halo = tint(ink::accent, 0.35)});
        draw_rule(canvas_, {middle(), y_ += 26}, 340, tint(ink::accent));
        if (!page_.subtitle.empty()) {
            const std::string text = page_.turn ? "←   " + page_.subtitle + "   →" : page_.subtitle;
            draw_fitted(canvas_, {middle(), y_ += 22}, text,
                        {.size = 11.5, .color = tint(ink::gold), .align = Align::centre}, 420);
        }
        y_ += 38;
    }

    void draw_figure(const MenuFigure& figure) {
        draw_label(canvas_, {middle() - 130, y_}, figure.label, Align::left, tint(ink::faint));
        canvas_.text({middle() + 130, y_}, figure.value,
                     {.size = 13, .color = tint(ink::bright), .align = Align::right});
        y_ += 26;
    }

    // A long list scrolls to keep the selection in its middle.
    void items() {
        if (page_.items.empty()) return;
        const std::size_t hidden = page_.items.size() - lines();
        const std::size_t top = std::min(std::max(menu_.selected(), max_lines / 2) - max_lines / 2, hidden);
        const double row = std::clamp(menu_.cursor() - static_cast<double>(top), 0.0, static_cast<double>(lines() - 1));
        const double inset = is_table() ? margin - 16 : 110;
        draw_cursor(canvas_, {area_.x + inset, y_ + pitch() * row - 14, area_.width - 2 * inset, 28}, shown_);
        if (hidden > 0) scroll_bar(static_cast<double>(top) / static_cast<double>(hidden));
        for (std::size_t i = top; i < top + lines(); ++i, y_ += pitch())
            draw_item(page_.items[i], i == menu_.selected());
        draw_fitted(canvas_, {middle(), y_ + 4}, page_.items[menu_.selected()].hint,
                    {.size = 9.5, .color = tint(ink::faint), .align = Align::centre, .italic = true}, 430);
    }

    void scroll_bar(double share) {
        const Rect track{area_.x + area_.width - 18, y_ - 14, 3, pitch() * max_lines};
        const double length = track.height * max_lines / static_cast<double>(page_.items.size());
        canvas_.panel(track, {.fill = tint(ink::rule, 0.6)});
        canvas_.panel({track.x, track.y + share * (track.height - length), 3, length}, {.fill = tint(ink::accent)});
    }

    void draw_item(const MenuItem& item, bool selected) {
        render::TextStyle style{.size = 12, .color = tint(item.tint.value_or(selected ? ink::bright : ink::plain))};
        if (!is_table())
            return canvas_.text({middle(), y_}, item.label,
                                {.size = 14, .color = style.color, .align = Align::centre, .spacing = 0.06});
        const double right = area_.x + area_.width - margin;
        const std::string value = selected && item.adjust && !item.gauge ? "←  " + item.value + "  →" : item.value;
        const double room = item.note.empty() ? area_.width - 2 * margin - render::text_width(value, style) - 12 : 138;
        draw_fitted(canvas_, {area_.x + margin, y_}, item.label, style, room);
        draw_fitted(canvas_, {area_.x + margin + 148, y_}, item.note,
                    {.size = 9.5, .color = tint(selected ? ink::plain : ink::faint)}, 130);
        if (item.gauge) draw_gauge(canvas_, {right - 170, y_ - 2, 120, 4}, *item.gauge, tint(ink::accent));
        style.align = Align::right;
        style.color = tint(selected ? ink::accent : ink::faint);
        canvas_.text({right, y_}, value, style);
    }

    Canvas& canvas_;
    Rect area_;
    const Menu& menu_;
    const MenuPage& page_;
    double shown_;
    double y_ = 0;
};

}  // namespace

void draw_cursor(Canvas& canvas, Rect line, double opacity) {
    canvas.panel(line, {.fill = {ink::accent, 0.26 * opacity},
                        .fill_to = {{ink::accent, 0.03 * opacity}},
                        .sideways = true,
                        .radius = 3});
    canvas.panel({line.x, line.y, 3, line.height}, {.fill = {ink::accent, opacity}, .radius = 1.5});
}

void draw_menu(Picture& picture, const Menu& menu, double shown, std::string_view footer) {
    picture.canvas.panel(picture.menu_cover(), {.fill = {ink::night, 0.9 * shown}});
    MenuPainter(picture.canvas, picture.menu_area(), menu, shown).draw(footer);
}

}  // namespace argand::app
