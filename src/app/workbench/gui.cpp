#include "app/workbench/gui.hpp"

#include <epoxy/gl.h>

#include <cmath>
#include <cstddef>
#include <utility>

#include "app/workbench/theme.hpp"
#include "shaders.hpp"

namespace argand::app::workbench {
namespace {

ImGuiContext* create_context() {
    IMGUI_CHECKVERSION();
    return ImGui::CreateContext();
}

float pixels_per_coordinate(const render::GlWindow& window) {
    int width = 1;
    SDL_GetWindowSize(window.sdl(), &width, nullptr);
    return static_cast<float>(window.pixels().width) / static_cast<float>(width);
}

const void* buffer_offset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr): OpenGL's convention
}

void point_attribute(GLuint location, GLint count, GLenum type, std::size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, count, type, GL_TRUE, sizeof(ImDrawVert), buffer_offset(offset));
}

}  // namespace

Gui::Gui(const render::GlWindow& window, double desktop_scale)
    : window_(window),
      desktop_scale_(static_cast<float>(desktop_scale)),
      context_(create_context(), ImGui::DestroyContext),
      shader_(render::shaders::gui_vert, {render::shaders::gui_frag}) {
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    glBindVertexArray(layout_.id());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.id());
    point_attribute(0, 2, GL_FLOAT, offsetof(ImDrawVert, pos));
    point_attribute(1, 2, GL_FLOAT, offsetof(ImDrawVert, uv));
    point_attribute(2, 4, GL_UNSIGNED_BYTE, offsetof(ImDrawVert, col));
}

// The window may be moved to a screen of another density. Rounding hides the odd pixel of a resize.
void Gui::follow_density() {
    const float density = std::round(20 * desktop_scale_ * pixels_per_coordinate(window_)) / 20;
    if (std::exchange(density_, density) == density && !fonts_lack_letters()) return;
    apply_theme(density);
    unsigned char* pixels = nullptr;
    render::Extent size;
    ImGui::GetIO().Fonts->GetTexDataAsRGBA32(&pixels, &size.width, &size.height);
    render::store_texture(font_, size, pixels);
}

std::optional<SDL_Event> Gui::next_event() { return input_.next_event(pixels_per_coordinate(window_)); }

void Gui::begin_frame(double seconds) {
    follow_density();
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = to_vec(render::Point(window_.pixels().width, window_.pixels().height));
    io.DeltaTime = static_cast<float>(std::max(seconds, 1e-4));
    ImGui::NewFrame();
    input_.begin_frame();
}

void Gui::end_frame(render::Surface& surface) {
    ImGui::Render();
    shader_.use();
    shader_.set("surface", surface.size());
    render::bind_texture(0, font_.id());
    glBindVertexArray(layout_.id());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
    const ImDrawData& data = *ImGui::GetDrawData();
    for (int list = 0; list < data.CmdListsCount; ++list) draw(*data.CmdLists[list], surface);
}

void Gui::draw(const ImDrawList& list, render::Surface& surface) {
    glBufferData(GL_ARRAY_BUFFER, list.VtxBuffer.size_in_bytes(), list.VtxBuffer.Data, GL_STREAM_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, list.IdxBuffer.size_in_bytes(), list.IdxBuffer.Data, GL_STREAM_DRAW);
    for (const ImDrawCmd& command : list.CmdBuffer) {
        const ImVec4& clip = command.ClipRect;
        surface.bind({clip.x, clip.y, clip.z - clip.x, clip.w - clip.y});
        glDrawElementsBaseVertex(GL_TRIANGLES, static_cast<GLsizei>(command.ElemCount),
                                 sizeof(ImDrawIdx) == 2 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT,
                                 buffer_offset(command.IdxOffset * sizeof(ImDrawIdx)),
                                 static_cast<GLint>(command.VtxOffset));
    }
}

}  // namespace argand::app::workbench
