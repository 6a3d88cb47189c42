#include <array>
#include <cfloat>
#include <cmath>
#include <span>
#include <sstream>
#include <string>

#include "app/workbench/field_view.hpp"
#include "app/workbench/gui.hpp"
#include "app/workbench/theme.hpp"

namespace argand::app::workbench {
namespace {

constexpr render::StrokeStyle hitbox_stroke{{255, 80, 90, 255}, 1.5};
constexpr render::StrokeStyle velocity_stroke{{140, 255, 170, 220}, 1.2};
constexpr render::StrokeStyle trail_stroke{{190, 205, 255, 70}, 1.2};
constexpr render::StrokeStyle selection_stroke{{255, 208, 96, 255}, 2};
constexpr render::StrokeStyle shadow_stroke{{0, 0, 0, 160}, 5};

render::StrokeStyle scaled(render::StrokeStyle style) {
    style.width *= points(1);
    return style;
}

// Draws in field units, with strokes that are as wide at any zoom.
struct Pen {
    const render::View& view;
    render::Canvas canvas{};

    void draw(const Segment& segment, const render::StrokeStyle& style) {
        canvas.line(view.to_pixels(segment.from), view.to_pixels(segment.to), scaled(style));
    }
    void draw(const Circle& circle, const render::StrokeStyle& style) {
        const double across = length(view.warp.across), down = length(view.warp.down);
        if (std::abs(across - down) < 1e-6)
            return canvas.arc(view.to_pixels(circle.centre), circle.radius * across * view.scale, 1, scaled(style));
        // In the middle of a flip it is an ellipse.
        for (int side = 0; side < 18; ++side)
            draw(Segment{circle.centre + circle.radius * cdir(20_deg * side),
                         circle.centre + circle.radius * cdir(20_deg * (side + 1))},
                 style);
    }
    void draw_all(const auto& shapes, const render::StrokeStyle& style) {
        for (const auto& shape : shapes) draw(shape, style);
    }
    void draw_path(std::span<const cmplx> path, const render::StrokeStyle& style) {
        for (std::size_t at = 1; at < path.size(); ++at) draw(Segment{path[at - 1], path[at]}, style);
    }
};

// The first few warnings, without the compiler's excerpts and notes. BulletML's have no mark, and are a line each.
std::string headlines_of(const std::string& warnings) {
    constexpr int max_shown = 3;
    const std::string mark = !warnings.contains("warning: ") ? "" : "warning: ";
    std::istringstream lines(warnings);
    std::string shown;
    int count = 0;
    for (std::string line; std::getline(lines, line);)
        if (line.contains(mark) && ++count <= max_shown) shown += line + '\n';
    if (count > max_shown) shown += "and " + std::to_string(count - max_shown) + " more, in the terminal";
    return shown;
}

// Along the foot of `area`, and in no window, so that clicks still reach the bullets beneath.
void draw_warnings(const std::string& warnings, render::Rect area) {
    if (warnings.empty()) return;
    const std::string text = headlines_of(warnings);
    const float size = ImGui::GetFontSize(), margin = ems(0.5F), width = static_cast<float>(area.width) - 2 * margin;
    const float height = code_font()->CalcTextSizeA(size, FLT_MAX, width, legible(text)).y + 2 * margin;
    const cmplx corner = area.corner() + I * (area.height - height);
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    list.AddRectFilled(to_vec(corner), to_vec(corner + cmplx(area.width, height)), theme::faded(theme::recess, 200));
    list.AddText(code_font(), size, to_vec(corner + cmplx(margin, margin)), theme::highlight, text.c_str(), nullptr,
                 width);
}

}  // namespace

render::Canvas draw_overlays(const Model& model, const render::View& view) {
    const Picture& picture = model.picture();
    Pen pen{view};
    const cmplx field = model.run.setup.field;
    const std::array<cmplx, 5> edge{0, field.real(), field, cmplx(0, field.imag()), 0};
    pen.draw_path(edge, {{134, 141, 170, 200}, 1});
    pen.draw_all(picture.trails, trail_stroke);
    pen.draw_all(picture.velocities, velocity_stroke);
    pen.draw_all(picture.round_hitboxes, hitbox_stroke);
    pen.draw_all(picture.hitbox_edges, hitbox_stroke);
    for (const render::StrokeStyle& style : {shadow_stroke, selection_stroke}) {
        if (model.selected) pen.draw_path(model.summary().path, style);
        if (picture.selected) pen.draw(Circle{picture.selected->pos, 6 + 8 / view.scale}, style);
    }
    draw_warnings(model.warnings(), view.area);
    return std::move(pen.canvas);
}

}  // namespace argand::app::workbench
