#include "app/workbench/theme.hpp"

#include <fontconfig/fontconfig.h>

#include <array>
#include <initializer_list>
#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "argand/render/text/stock_fonts.hpp"
#include "argand/render/text/unicode.hpp"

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

// ImGui draws its glyphs ahead of time, and all of a script's would take seconds. So it gets those that have been met.
struct MetLetters {
    std::set<char32_t> codes;
    bool are_new = false;
    std::vector<ImWchar> ranges;  // ImGui keeps a pointer to these.
} met_letters;

void list_met_letters() {
    met_letters.ranges.clear();
    for (const char32_t code : met_letters.codes)
        met_letters.ranges.insert(met_letters.ranges.end(), 2, static_cast<ImWchar>(code));
    met_letters.ranges.push_back(0);
    met_letters.are_new = false;
}

// ImGui fits a font's whole line into the size, and that of Noto Sans CJK is the taller.
void merge_met_letters(float pixels) {
    if (met_letters.codes.empty()) return;
    ImFontConfig merging;
    merging.MergeMode = true;
    for (const auto& [font, scale] :
         {std::pair(render::StockFont::general, 1.0F), std::pair(render::StockFont::cjk, 1.25F)})
        if (render::stock_font(font))
            ImGui::GetIO().Fonts->AddFontFromFileTTF(render::stock_font_file(font).c_str(), scale * pixels, &merging,
                                                     met_letters.ranges.data());
}

// ImGui cannot read every kind of font that Fontconfig may offer.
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
    merge_met_letters(pixels);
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
    list_met_letters();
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

const char* legible(const std::string& text) {
    for (const auto& [code, byte] : render::decode_utf8(text))
        if (code > 0x17F && code <= IM_UNICODE_CODEPOINT_MAX && met_letters.codes.insert(code).second)
            met_letters.are_new = true;
    return text.c_str();
}

bool fonts_lack_letters() { return met_letters.are_new; }

ImFont* code_font() { return ImGui::GetIO().Fonts->Fonts[1]; }

}  // namespace argand::app::workbench
