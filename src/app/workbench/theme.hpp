#pragma once

#include <imgui.h>

#include <string>

namespace argand::app::workbench {

namespace theme {
inline constexpr float font_points = 15;

inline constexpr ImU32 text = IM_COL32(222, 226, 240, 255);
inline constexpr ImU32 faint = IM_COL32(134, 141, 170, 255);
inline constexpr ImU32 panel = IM_COL32(21, 23, 35, 255);
inline constexpr ImU32 recess = IM_COL32(12, 13, 22, 255);
inline constexpr ImU32 control = IM_COL32(39, 43, 64, 255);
inline constexpr ImU32 accent = IM_COL32(84, 200, 232, 255);
inline constexpr ImU32 highlight = IM_COL32(255, 208, 96, 255);
inline constexpr ImU32 danger = IM_COL32(255, 112, 120, 255);

[[nodiscard]] constexpr ImU32 faded(ImU32 color, ImU32 alpha) {
    return (color & ~IM_COL32_A_MASK) | alpha << IM_COL32_A_SHIFT;
}
}  // namespace theme

/// Gives the current ImGui context our colours and the system's fonts, at `scale` pixels to a point.
/// It replaces the fonts, so call it between frames.
void apply_theme(float scale);

/// `text.c_str()`, for a text of the author's: from the next frame on, the fonts have its letters in any script.
[[nodiscard]] const char* legible(const std::string& text);
/// Whether `legible` has met new letters since `apply_theme`.
[[nodiscard]] bool fonts_lack_letters();

/// The font for source code and compilers' messages.
[[nodiscard]] ImFont* code_font();

}  // namespace argand::app::workbench
