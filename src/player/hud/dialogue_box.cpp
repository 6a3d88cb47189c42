#include <algorithm>
#include <cmath>

#include "player/hud/field_text.hpp"
#include "player/hud/style.hpp"

namespace argand::app {
namespace {

class DialoguePainter {
public:
    DialoguePainter(Canvas& canvas, Rect area, const DialogueState& dialogue, const FieldTextOptions& options)
        : canvas_(canvas), area_(area), dialogue_(dialogue), options_(options) {}

    void draw() {
        const bool left = dialogue_.left_speaks;
        const Rect box = box_for_text();
        portrait(box, !left, false);
        portrait(box, left, true);
        draw_box(box);
        if (speaker(left) && !speaker(left)->name.empty()) name_plate(box, *speaker(left), left);
        canvas_.paragraph({box.x + padding, box.y + padding, width_ - 2 * padding, box.height - 2 * padding},
                          dialogue_.text, text_style(), letters_shown());
        keys(box);
    }

private:
    using Speaker = DialogueState::Speaker;
    static constexpr double padding = 22, min_height = 112, text_size = 12.5;

    [[nodiscard]] const std::optional<Speaker>& speaker(bool left) const {
        return left ? dialogue_.left : dialogue_.right;
    }
    [[nodiscard]] Color accent() const {
        return speaker(dialogue_.left_speaks) ? speaker(dialogue_.left_speaks)->color : ink::accent;
    }
    [[nodiscard]] render::TextStyle text_style() const { return {.size = text_size, .color = {ink::bright, shown_}}; }

    // Two a frame, and more if the line would take over half a second.
    [[nodiscard]] std::size_t letters_shown() const {
        const double rate = std::max(2.0, static_cast<double>(dialogue_.text.size()) / 30);
        return static_cast<std::size_t>(rate * (dialogue_.line_age + 1 + options_.lead));
    }

    // It grows upward for a long text, which shrinks once the box has half of the field.
    [[nodiscard]] Rect box_for_text() const {
        const auto lines =
            static_cast<double>(render::wrap_text(dialogue_.text, text_style(), width_ - 2 * padding).size());
        const double height = std::clamp(2 * padding + 1.8 * text_size * lines, min_height, area_.height / 2);
        return {area_.centre().real() - width_ / 2, foot_ - height, width_, height};
    }

    // The listener stands back, in the shade.
    void portrait(Rect box, bool left, bool speaks) {
        const std::optional<Speaker>& who = speaker(left);
        if (!who) return;
        const double age = who->age + options_.lead, arrived = arrival(age, 24);
        const double height = std::min(270.0, 0.46 * area_.height), width = std::min(height, width_ / 2 - 4);
        const double outward = (options_.reduced ? 0 : 120 * (1 - arrived)) + (speaks ? 0 : 8);
        const double middle = area_.centre().real() + (left ? -1 : 1) * ((width_ - width) / 2 - 4 + outward);
        draw_portrait(canvas_, {middle - width / 2, box.y - height + (speaks ? 2 : 12), width, height}, who->portrait,
                      who->color, {.light = speaks ? 1 : 0.45, .opacity = arrived, .age = age});
    }

    void draw_box(Rect box) {
        canvas_.panel(box, {.fill = {accent(), 0.22 * shown_}, .radius = 9, .blur = 7});
        canvas_.panel(box, {.fill = {ink::slate, shown_},
                            .fill_to = {{ink::night, 0.94 * shown_}},
                            .border = {mix(ink::rule, accent(), 0.6), shown_},
                            .radius = 9});
    }

    void name_plate(Rect box, const Speaker& who, bool left) {
        const render::TextStyle style{.size = 11,
                                      .color = {mix(who.color, ink::bright, 0.55), shown_},
                                      .align = Align::centre,
                                      .bold = true,
                                      .spacing = 0.08};
        const double width = std::clamp(render::text_width(who.name, style) + 32, 90.0, width_ - 32);
        const Rect plate{left ? box.x + 16 : box.x + width_ - 16 - width, box.y - 13, width, 26};
        canvas_.panel(plate, {.fill = {mix(ink::night, who.color, 0.3), shown_},
                              .fill_to = {{ink::night, shown_}},
                              .border = {who.color, shown_},
                              .radius = 13});
        canvas_.fitted_text(plate.centre(), who.name, style, width - 24);
    }

    void keys(Rect box) {
        const Point end = box.corner() + Point(width_ - 18, box.height - 12);
        canvas_.fitted_text(end - 14.0, options_.keys,
                            {.size = 8, .color = {ink::faint, shown_}, .align = Align::right}, width_ - 60);
        if (dialogue_.text.empty()) return;
        const Point tip = end + (options_.reduced ? 2 : 2 + 1.5 * std::sin((dialogue_.age + options_.lead) / 8)) * I;
        for (const double side : {-4.0, 4.0})
            canvas_.line(tip, tip + Point(side, -4), {.color = {accent(), shown_}, .width = 1.6});
    }

    Canvas& canvas_;
    Rect area_;
    const DialogueState& dialogue_;
    const FieldTextOptions& options_;
    double shown_ = arrival(dialogue_.age + 1 + options_.lead, 14);
    double width_ = std::min(area_.width - 24, 780.0);
    double foot_ = area_.y + area_.height - 14;
};

}  // namespace

void draw_dialogue(Canvas& canvas, Rect area, const DialogueState& dialogue, const FieldTextOptions& options) {
    DialoguePainter(canvas, area, dialogue, options).draw();
}

}  // namespace argand::app
