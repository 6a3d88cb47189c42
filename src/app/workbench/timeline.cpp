#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "app/workbench/gui.hpp"
#include "app/workbench/panels.hpp"
#include "app/workbench/theme.hpp"

namespace argand::app::workbench {
namespace {

// Where frames lie on the screen.
struct Axis {
    ImVec2 min;
    ImVec2 max;
    int last_frame;

    [[nodiscard]] float x_of(int frame) const {
        return min.x + (max.x - min.x) * static_cast<float>(frame) / static_cast<float>(std::max(last_frame, 1));
    }
    [[nodiscard]] int frame_at(float x) const {
        const float share = std::clamp((x - min.x) / (max.x - min.x), 0.0F, 1.0F);
        return static_cast<int>(std::lround(share * static_cast<float>(last_frame)));
    }
    void shade(FrameRange range, ImU32 color) const {
        ImGui::GetWindowDrawList()->AddRectFilled({x_of(range.first), min.y}, {x_of(range.last) + points(1), max.y},
                                                  color);
    }
};

bool button(const char* label, const char* tip, float width) {
    const bool pressed = ImGui::Button(label, {ems(width), 0});
    if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s", tip);
    ImGui::SameLine();
    return pressed;
}

void show_buttons(Model& model, Transport& transport) {
    if (button("|<", "To the start (Home)", 2.2F)) transport.seek(transport.range().first);
    if (button("<", "One frame back (Left; ten with Shift)", 2.2F)) transport.seek(model.frame - 1);
    if (button(transport.playing ? "Pause###play" : "Play###play", "Space", 4.2F))
        transport.playing = !transport.playing;
    if (button(">", "One frame on (Right; ten with Shift)", 2.2F)) transport.seek(model.frame + 1);
    if (button(">|", "To the end (End)", 2.2F)) transport.seek(transport.range().last);
}

void show_fields(Model& model, Transport& transport) {
    ImGui::PushItemWidth(ems(7));
    ImGui::SliderFloat("##speed", &transport.speed, Transport::slowest, Transport::fastest, "speed %.2f",
                       ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
    ImGui::SameLine();
    if (int frame = model.frame; ImGui::DragInt("##frame", &frame, 0.25F, 0, 0, "frame %d")) transport.seek(frame);
    ImGui::SameLine();
    ImGui::DragInt("##last", &model.last_frame, 10, 1, max_timeline_frames, "of %d", ImGuiSliderFlags_AlwaysClamp);
    if (!ImGui::IsItemActive()) model.frame = std::min(model.frame, model.last_frame);
    ImGui::PopItemWidth();
    ImGui::SameLine();
    if (!transport.loop) return ImGui::TextDisabled("Right-drag below to loop");
    const std::string label = fmt::format("Loop {} to {}  ×", transport.loop->first, transport.loop->last);
    if (ImGui::Button(label.c_str())) transport.loop.reset();
}

// Each column shows the most bullets of any frame within it, so that no peak is lost.
void plot_counts(const Axis& axis, std::span<const float> counts) {
    if (counts.empty()) return;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float peak = std::ranges::max(counts), height = (axis.max.y - axis.min.y - ems(1.4F)) / std::max(peak, 1.0F);
    for (int column = 0; column < static_cast<int>(axis.max.x - axis.min.x); ++column) {
        const float x = axis.min.x + static_cast<float>(column);
        const auto first = static_cast<std::size_t>(axis.frame_at(x));
        const auto last = std::min(static_cast<std::size_t>(axis.frame_at(x + 1)), counts.size() - 1);
        if (first > last) break;
        const float top = axis.max.y - height * std::ranges::max(counts.subspan(first, last + 1 - first));
        list.AddRectFilled({x, top}, {x + 1, axis.max.y}, theme::faded(theme::accent, 80));
        list.AddRectFilled({x, top - points(1)}, {x + 1, top}, theme::accent);
    }
    const std::string label = fmt::format("bullets: peak {}", static_cast<long>(peak));
    list.AddText({axis.max.x - ImGui::CalcTextSize(label.c_str()).x - ems(0.4F), axis.min.y}, theme::faint,
                 label.c_str());
}

void plot_seconds(const Axis& axis) {
    int seconds = 1;
    for (const int choice : {2, 5, 10, 30, 60, 300, 600})
        if (axis.x_of(60 * seconds) - axis.min.x < ems(5)) seconds = choice;
    for (int frame = 0; axis.x_of(frame) < axis.max.x - ems(12); frame += 60 * seconds) {
        axis.shade({frame, frame}, theme::control);
        ImGui::GetWindowDrawList()->AddText({axis.x_of(frame) + ems(0.3F), axis.min.y}, theme::faint,
                                            fmt::format("{} s", frame / 60).c_str());
    }
}

void plot_marks(const Axis& axis, const Model& model, const Transport& transport) {
    const Axis foot{{axis.min.x, axis.max.y - ems(0.3F)}, axis.max, axis.last_frame};
    int last_column = -1;
    for (const int frame : model.summary().hit_frames)
        if (const int column = static_cast<int>(axis.x_of(frame)); std::exchange(last_column, column) != column)
            foot.shade({frame, frame}, theme::danger);
    if (!model.summary().fault.empty())
        axis.shade({static_cast<int>(model.summary().counts.size()), axis.last_frame}, theme::faded(theme::danger, 30));
    if (transport.loop) axis.shade(transport.range(), theme::faded(theme::highlight, 36));
    const float x = axis.x_of(model.frame);
    ImGui::GetWindowDrawList()->AddLine({x, axis.min.y}, {x, axis.max.y}, theme::highlight, points(2));
}

void scrub(const Axis& axis, Transport& transport) {
    if (!ImGui::IsItemActive()) return;
    const ImGuiIO& io = ImGui::GetIO();
    if (io.MouseDown[ImGuiMouseButton_Left]) transport.seek(axis.frame_at(io.MousePos.x));
    if (io.MouseDown[ImGuiMouseButton_Right])
        transport.set_loop(axis.frame_at(io.MouseClickedPos[ImGuiMouseButton_Right].x), axis.frame_at(io.MousePos.x));
}

}  // namespace

void show_timeline(Model& model, Transport& transport) {
    show_buttons(model, transport);
    show_fields(model, transport);
    const ImVec2 room = ImGui::GetContentRegionAvail();
    ImGui::InvisibleButton("plot", {std::max(room.x, 1.0F), std::max(room.y, 1.0F)},
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    const Axis axis{ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), model.last_frame};
    scrub(axis, transport);
    axis.shade({0, axis.last_frame}, theme::recess);
    plot_seconds(axis);
    plot_counts(axis, model.summary().counts);
    plot_marks(axis, model, transport);
}

}  // namespace argand::app::workbench
