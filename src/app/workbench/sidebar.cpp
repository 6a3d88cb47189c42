#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <numbers>

#include "app/cli/setup.hpp"
#include "app/workbench/gui.hpp"
#include "app/workbench/panels.hpp"
#include "app/workbench/theme.hpp"
#include "argand/base/text.hpp"

namespace argand::app::workbench {
namespace {

constexpr float label_width = 6.5F;

void heading(const char* text) {
    ImGui::Spacing();
    ImGui::Separator();
    ImGui::TextDisabled("%s", text);
}

void wrapped(const std::string& text, ImU32 color) {
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::TextWrapped("%s", legible(text));
    ImGui::PopStyleColor();
}

// The next item fills the rest of the row.
void label(const std::string& name, ImU32 color = theme::text) {
    ImGui::AlignTextToFramePadding();
    ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(color), "%s", legible(name));
    ImGui::SameLine(std::max(ems(label_width + 1), ImGui::GetItemRectSize().x + ems(1.5F)));
    ImGui::SetNextItemWidth(-1);
}

void show_value(const char* name, const std::string& value) {
    ImGui::TextDisabled("%s", name);
    ImGui::SameLine(ems(label_width + 1));
    ImGui::TextUnformatted(legible(value));
}

void show_totals(Model& model) {
    const Picture& picture = model.picture();
    const bool is_whole_game = model.game() && !model.game()->stages.empty();
    wrapped(is_whole_game ? model.game()->title : std::filesystem::path(model.pattern()).filename().string(),
            theme::accent);
    if (model.is_loading()) {
        ImGui::SameLine();
        ImGui::TextDisabled("compiling…");
    }
    show_value("bullets", fmt::format("{} live, {} fired", picture.live, picture.fired));
    show_value("player", fmt::format("{} hits, {} grazes", picture.hits, picture.grazes));
    show_value("hash", fmt::format("{:016x}", picture.checksum));
}

bool slider(const Param& param, double& value) {
    const double min = std::max(param.min, -1e15), max = std::min(param.max, 1e15);
    const char* format = param.kind == Param::Kind::integer ? "%.0f"
                         : max - min > 100                  ? "%.1f"
                         : max - min > 0.1                  ? "%.3f"
                                                            : "%.6f";
    const bool moved = ImGui::SliderScalar("", ImGuiDataType_Double, &value, &min, &max, format);
    value = std::clamp(param.kind == Param::Kind::integer ? std::round(value) : value, param.min, param.max);
    return moved;
}

// Only what the user has moved is given to the pattern, so a default that is edited in the source takes effect.
void show_param(const Param& param, ParamValues& given) {
    const auto found = given.find(param.name);
    double value = found == given.end() ? param.default_value : found->second;
    ImGui::PushID(param.name.c_str());
    label(param.name, found == given.end() ? theme::text : theme::highlight);
    if (slider(param, value)) given[param.name] = value;
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) given.erase(param.name);
    if (ImGui::IsItemHovered() && !ImGui::IsItemActive())
        ImGui::SetTooltip("%g to %g. Ctrl-click to type, right-click for %g.", param.min, param.max,
                          param.default_value);
    ImGui::PopID();
}

void show_run(Setup& setup) {
    constexpr std::uint64_t one = 1;
    label("seed");
    ImGui::InputScalar("##seed", ImGuiDataType_U64, &setup.seed, &one);
    label("difficulty");
    int level = static_cast<int>(setup.difficulty);
    ImGui::SliderInt("##difficulty", &level, 0, 3, std::string(name_of(setup.difficulty)).c_str(),
                     ImGuiSliderFlags_NoInput);
    setup.difficulty = static_cast<Difficulty>(level);
}

std::optional<std::string> choose_among(const char* name, const std::vector<std::string>& names,
                                        const std::string& chosen) {
    if (names.empty()) return std::nullopt;
    label(name);
    if (!ImGui::BeginCombo(fmt::format("##{}", name).c_str(), legible(chosen))) return std::nullopt;
    std::optional<std::string> clicked;
    for (const std::string& each : names)
        if (ImGui::Selectable(legible(each), each == chosen)) clicked = each;
    ImGui::EndCombo();
    return clicked;
}

void show_game(Model& model, const GameOutline& game) {
    if (const auto stage = choose_among("stage", game.stages, model.picture().stage)) model.choose_stage(*stage);
    if (const auto ship = choose_among("ship", game.ships, model.picture().ship)) model.run.ship = ship;
}

void copy_options(const Model& model) {
    Setup setup = model.run.setup;
    std::erase_if(setup.params,
                  [&](const auto& given) { return !std::ranges::count(model.params(), given.first, &Param::name); });
    std::string text = model.run.stage ? "--stage " + shell_word(*model.run.stage) + ' ' : "";
    if (model.run.ship) text += "--ship " + shell_word(*model.run.ship) + ' ';
    text = std::string(trimmed(text + to_options(setup, model.game() ? model.game()->field : field_size)));
    SDL_SetClipboardText(text.c_str());
    fmt::print(stderr, "options: {}\n", text);
}

// Only what the window can change.
void reset_settings(Setup& setup) {
    const Setup defaults{.field = setup.field};
    setup.params.clear();
    setup.seed = defaults.seed;
    setup.difficulty = defaults.difficulty;
    setup.origin = defaults.origin;
    setup.player = defaults.player;
}

void show_settings(Model& model) {
    Setup& setup = model.run.setup;
    heading("SETTINGS");
    if (model.game()) show_game(model, *model.game());
    for (const Param& param : model.params()) show_param(param, setup.params);
    show_run(setup);
    if (ImGui::Button("Copy as options")) copy_options(model);
    ImGui::SameLine();
    if (ImGui::Button("Reset")) reset_settings(setup);
}

void show_screen_effects(render::EffectLevel& level) {
    using enum render::EffectLevel;
    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted("screen (E)");
    for (const auto& [label, each] : {std::pair("full", full), std::pair("reduced", reduced), std::pair("off", none)}) {
        ImGui::SameLine();
        if (ImGui::RadioButton(label, level == each)) level = each;
    }
}

void show_switches(Model& model, Transport& transport) {
    heading("SHOW");
    ImGui::Checkbox("hitboxes", &model.overlays.hitboxes);
    ImGui::SameLine();
    ImGui::Checkbox("velocities", &model.overlays.velocities);
    ImGui::SameLine();
    ImGui::Checkbox("trails", &model.overlays.trails);
    show_screen_effects(model.screen_effects);
    ImGui::Checkbox("mute (M)", &transport.muted);
    heading("SHIP");
    if (ImGui::Checkbox("fly it (F)", &transport.flying)) transport.playing = transport.flying;
    if (model.run.inputs.empty()) return;
    ImGui::SameLine();
    if (ImGui::Button(fmt::format("Forget {} frames###forget", model.run.inputs.size()).c_str()))
        model.run.inputs.clear();
}

void show_bullet(const Inspection& bullet, int frame, Transport& transport) {
    wrapped(fmt::format("{}:{}", bullet.file, bullet.line), theme::highlight);
    ImGui::PushFont(code_font());
    wrapped(bullet.code, theme::text);
    ImGui::PopFont();
    show_value("id", fmt::format("{}, {}", bullet.object.id, bullet.type));
    show_value("position", fmt::format("{:.2f}, {:.2f}", bullet.pos.real(), bullet.pos.imag()));
    show_value("velocity", fmt::format("{:.3f}, {:.3f}", bullet.vel.real(), bullet.vel.imag()));
    show_value("speed",
               fmt::format("{:.3f} at {:.1f}°", std::abs(bullet.vel), std::arg(bullet.vel) * 180 / std::numbers::pi));
    show_value("born", fmt::format("frame {}, {} ago", bullet.born, frame - bullet.born));
    if (ImGui::Button("Go to its birth")) transport.seek(bullet.born);
}

}  // namespace

void show_sidebar(Model& model, Transport& transport) {
    show_totals(model);
    show_settings(model);
    show_switches(model, transport);
    heading("BULLET");
    if (const auto& bullet = model.picture().selected) return show_bullet(*bullet, model.picture().frame, transport);
    wrapped(model.selected
                ? "The one that you chose is not alive on this frame."
                : "Click a bullet or a laser to see its path and the line that fired it. Drag a handle to move it, "
                  "drag the field to pan, and turn the wheel to zoom; 0 fits the field again.",
            theme::faint);
}

void show_problem(const std::string& problem, bool is_outdated, render::Rect area) {
    if (problem.empty()) return;
    const ImVec2 size = to_vec({area.width, area.height * 0.4});
    ImGui::SetNextWindowPos(to_vec(area.corner()));
    ImGui::SetNextWindowSizeConstraints({size.x, 0}, size);
    ImGui::PushStyleColor(ImGuiCol_WindowBg, IM_COL32(64, 16, 26, 240));
    ImGui::Begin("problem", nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
    if (is_outdated) wrapped("The last good version is still running. Save again to replace it.", theme::danger);
    ImGui::PushFont(code_font());
    wrapped(problem.substr(0, 8000), theme::text);
    ImGui::PopFont();
    ImGui::End();
    ImGui::PopStyleColor();
}

}  // namespace argand::app::workbench
