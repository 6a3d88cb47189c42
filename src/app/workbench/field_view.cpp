#include "app/workbench/field_view.hpp"

#include <algorithm>
#include <functional>

#include "app/workbench/gui.hpp"
#include "app/workbench/theme.hpp"

namespace argand::app::workbench {
namespace {

using render::Point;

// A place that the user can drag.
struct DragHandle {
    std::string name;
    cmplx place;
    std::function<void(cmplx)> move;
};

DragHandle point_handle(const Param& x, const Param& y, ParamValues& given) {
    const auto value = [&](const Param& param) {
        return given.contains(param.name) ? given[param.name] : param.default_value;
    };
    const auto move = [&given, x, y](cmplx to) {
        given[x.name] = std::clamp(to.real(), x.min, x.max);
        given[y.name] = std::clamp(to.imag(), y.min, y.max);
    };
    return {x.name.substr(0, x.name.size() - 2), {value(x), value(y)}, move};
}

std::vector<DragHandle> handles_of(Model& model) {
    Setup& setup = model.run.setup;
    const auto move_player = [&](cmplx to) {
        setup.player = within_player_bounds(to, model.picture().player_spec, setup.field);
    };
    std::vector<DragHandle> handles{{"origin", setup.origin, [&](cmplx to) { setup.origin = to; }},
                                    {"player", setup.player, move_player}};
    const std::vector<Param>& params = model.params();
    for (std::size_t at = 1; at < params.size(); ++at)
        if (params[at].kind == Param::Kind::point_y)
            handles.push_back(point_handle(params[at - 1], params[at], setup.params));
    return handles;
}

void draw_handle(const DragHandle& handle, Point pixel, bool lit) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImU32 color = lit ? theme::highlight : theme::faded(theme::text, 170);
    list.AddCircle(to_vec(pixel), ems(0.8F), theme::faded(theme::recess, 200), 4, points(4));
    list.AddCircle(to_vec(pixel), ems(0.8F), color, 4, points(1.5F));
    const Point corner = pixel + Point(ems(1.7F), ems(-0.5F)), margin(ems(0.3F), ems(0.1F));
    const Point size = to_point(ImGui::CalcTextSize(legible(handle.name)));
    list.AddRectFilled(to_vec(corner - margin), to_vec(corner + size + margin), theme::faded(theme::recess, 190),
                       ems(0.3F));
    list.AddText(to_vec(corner), color, handle.name.c_str());
}

float drag_threshold() { return points(4); }

bool was_clicked() {
    return ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
           ImGui::GetIO().MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] < drag_threshold() * drag_threshold();
}

cmplx rounded(cmplx place) { return {std::round(place.real()), std::round(place.imag())}; }

}  // namespace

double FieldView::fitted_scale() const { return 0.95 * render::fit_field(area_, field_).scale; }

render::View FieldView::view() const { return {area_, centre_, zoom_ * fitted_scale(), warp_}; }

void FieldView::show(Model& model, render::Rect area) {
    if (field_ != model.run.setup.field) *this = FieldView(model.run.setup.field);
    area_ = area;
    ImGui::SetCursorScreenPos(to_vec(area.corner()));
    ImGui::InvisibleButton("field", to_vec({area.width, area.height}));
    const Point mouse = to_point(ImGui::GetIO().MousePos);
    if (!ImGui::IsItemActive()) held_.reset();
    for (const DragHandle& handle : handles_of(model)) {
        const Point pixel = view().to_pixels(handle.place);
        const bool is_near = ImGui::IsItemHovered() && std::abs(pixel - mouse) < ems(0.9F);
        if (is_near && ImGui::IsItemActivated()) held_ = handle.name;
        if (held_ == handle.name && ImGui::IsMouseDragging(ImGuiMouseButton_Left, drag_threshold()))
            handle.move(rounded(view().to_field(mouse)));
        draw_handle(handle, pixel, is_near || held_ == handle.name);
    }
    if (was_clicked()) model.pick = {view().to_field(mouse), ems(0.6F) / view().scale};
    zoom_and_pan();
}

void FieldView::zoom_and_pan() {
    const ImGuiIO& io = ImGui::GetIO();
    if (!held_ && ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, drag_threshold()))
        centre_ -= to_point(io.MouseDelta) / view().scale;
    if (!ImGui::IsItemHovered() || io.MouseWheel == 0) return;
    const double max_zoom = 40 / std::min(fitted_scale(), 1.0);  // Even on a huge field, a bullet can fill the view.
    const double zoom = std::clamp(zoom_ * std::pow(1.2, io.MouseWheel), 0.05, max_zoom);
    centre_ = render::zoomed(view(), to_point(io.MousePos), zoom / zoom_).centre;
    zoom_ = zoom;
}

}  // namespace argand::app::workbench
