#include "app/workbench/theme.hpp"

#include <fontconfig/fontconfig.h>

#include <array>
#include <initializer_list>
#include <memory>
#include <string>

namespace argand::app::workbench {
namespace {

std::string font_file(const char* families) {
    using Owned = std::unique_ptr<FcPattern, void (*)(FcPattern*)>;
    const Owned wanted(FcNameParse(reinterpret_cast<const FcChar8*>(families)), FcPatternDestroy);
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result{};
    const Owned match(FcFontMatch(nullptr, wanted.get(), &result), FcPatternDestroy);
    FcChar8* file = nullptr;
    if (!match || FcPatternGetString(match.get(), FC_FILE, 0, &file) != FcResultMatch) return "";
    return reinterpret_cast<const char*>(file);
}

// ImGui reads TrueType only.
void add_font(const char* families, float pixels) {
    static constexpr std::array<ImWchar, 7> letters{0x20, 0x17F, 0x370, 0x4FF, 0x2010, 0x2027, 0};
    ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
    const std::string file = font_file(families);
    ImFontConfig fallback;
    fallback.SizePixels = pixels;
    if (file.ends_with(".ttf"))
        fonts.AddFontFromFileTTF(file.c_str(), pixels, nullptr, letters.data());
    else
        fonts.AddFontDefault(&fallback);
}

void paint(std::initializer_list<ImGuiCol> parts, ImU32 color) {
    for (const ImGuiCol part : parts) ImGui::GetStyle().Colors[part] = ImGui::ColorConvertU32ToFloat4(color);
}

void paint_all() {
    paint({ImGuiCol_Text}, theme::text);
    paint({ImGuiCol_TextDisabled}, theme::faint);
    paint({ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_ScrollbarBg}, theme::panel);
    paint({ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_Separator, ImGuiCol_Border}, theme::control);
    paint({ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered}, theme::faded(theme::accent, 70));
    paint({ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive}, theme::faded(theme::accent, 100));
    paint({ImGuiCol_SliderGrab}, theme::faded(theme::accent, 150));
    paint({ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive}, theme::accent);
}

}  // namespace

void apply_theme(float scale) {
    ImGui::GetIO().Fonts->Clear();
    ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle();
    add_font("DejaVu Sans,sans-serif", theme::font_points * scale);
    add_font("DejaVu Sans Mono,monospace", (theme::font_points - 1) * scale);
    paint_all();
    style.WindowBorderSize = 0;
    style.WindowPadding = {14, 12};
    style.FramePadding = {8, 4};
    style.ItemSpacing = {8, 6};
    style.FrameRounding = style.GrabRounding = style.PopupRounding = 4;
    style.ScaleAllSizes(scale);
}

ImFont* code_font() { return ImGui::GetIO().Fonts->Fonts[1]; }

}  // namespace argand::app::workbench
