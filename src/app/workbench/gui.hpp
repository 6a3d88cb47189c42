#pragma once

#include <SDL.h>
#include <imgui.h>

#include <memory>
#include <optional>

#include "app/workbench/gui_input.hpp"
#include "app/workbench/theme.hpp"
#include "argand/render/gl_window.hpp"
#include "argand/render/shader.hpp"
#include "argand/render/surface.hpp"

namespace argand::app::workbench {

/// Dear ImGui on our window, measured in pixels. Its own backends are no part of the packaged library.
class Gui {
public:
    /// See desktop_scale.
    Gui(const render::GlWindow& window, double desktop_scale);

    /// See GuiInput.
    [[nodiscard]] std::optional<SDL_Event> next_event();
    void begin_frame(double seconds);
    void end_frame(render::Surface& surface);

private:
    void follow_density();
    void draw(const ImDrawList& list, render::Surface& surface);

    const render::GlWindow& window_;
    float desktop_scale_;
    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
    GuiInput input_;
    render::Shader shader_;
    render::GlObject font_{render::GlKind::texture};
    render::GlObject layout_{render::GlKind::vertex_array};
    render::GlObject vertices_{render::GlKind::buffer};
    render::GlObject indices_{render::GlKind::buffer};
    float density_ = 0;  // Pixels to a point, as the theme has it.
};

[[nodiscard]] inline ImVec2 to_vec(render::Point point) {
    return {static_cast<float>(point.real()), static_cast<float>(point.imag())};
}
[[nodiscard]] inline render::Point to_point(ImVec2 vec) { return {vec.x, vec.y}; }

/// So many times the font's size, in pixels.
[[nodiscard]] inline float ems(float count) { return count * ImGui::GetFontSize(); }
/// So many points, in pixels.
[[nodiscard]] inline float points(float count) { return ems(count / theme::font_points); }

}  // namespace argand::app::workbench
