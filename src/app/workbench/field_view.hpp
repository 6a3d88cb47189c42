#pragma once

#include <optional>
#include <string>

#include "app/workbench/model.hpp"
#include "argand/render/canvas.hpp"
#include "argand/render/view.hpp"

namespace argand::app::workbench {

/// The workbench's view of the world: zooming and panning, handles to drag, and bullets to click.
class FieldView {
public:
    /// `field` is the field's size.
    explicit FieldView(cmplx field) : field_(field) {}

    /// Takes the mouse over the current ImGui window, which covers `area`.
    void show(Model& model, render::Rect area);
    /// Follows a pattern that shakes, turns or flips its field.
    void set_warp(const render::Warp& warp) { warp_ = warp; }
    /// Back to the whole field.
    void fit() { *this = FieldView(field_); }

    [[nodiscard]] render::View view() const;

private:
    [[nodiscard]] double fitted_scale() const;
    void zoom_and_pan();

    cmplx field_;
    render::Rect area_{0, 0, field_.real(), field_.imag()};
    render::Point centre_ = field_ / 2.0;
    double zoom_ = 1;
    render::Warp warp_;
    std::optional<std::string> held_;  // The handle that is being dragged.
};

/// What goes over the scene: the field's edge, the overlays, and the selected bullet's path.
[[nodiscard]] render::Canvas draw_overlays(const Model& model, const render::View& view);

}  // namespace argand::app::workbench
