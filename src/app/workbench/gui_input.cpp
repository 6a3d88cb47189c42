#include "app/workbench/gui_input.hpp"

#include <array>
#include <cfloat>
#include <memory>

#include "app/workbench/gui.hpp"

namespace argand::app::workbench {
namespace {

struct KeyPair {
    SDL_Keycode sdl;
    ImGuiKey imgui;
};

// What it takes to type or paste a number into a slider.
constexpr std::array<KeyPair, 15> editing_keys{{{SDLK_TAB, ImGuiKey_Tab},
                                                {SDLK_LEFT, ImGuiKey_LeftArrow},
                                                {SDLK_RIGHT, ImGuiKey_RightArrow},
                                                {SDLK_HOME, ImGuiKey_Home},
                                                {SDLK_END, ImGuiKey_End},
                                                {SDLK_DELETE, ImGuiKey_Delete},
                                                {SDLK_BACKSPACE, ImGuiKey_Backspace},
                                                {SDLK_RETURN, ImGuiKey_Enter},
                                                {SDLK_KP_ENTER, ImGuiKey_Enter},
                                                {SDLK_ESCAPE, ImGuiKey_Escape},
                                                {SDLK_a, ImGuiKey_A},
                                                {SDLK_c, ImGuiKey_C},
                                                {SDLK_v, ImGuiKey_V},
                                                {SDLK_x, ImGuiKey_X},
                                                {SDLK_z, ImGuiKey_Z}}};

#if IMGUI_VERSION_NUM < 18900
void set_key(ImGuiKey key, bool down) {
    ImGui::GetIO().KeyMap[key] = key;
    ImGui::GetIO().KeysDown[key] = down;
}
void set_modifiers(bool control, bool shift) {
    ImGui::GetIO().KeyCtrl = control;
    ImGui::GetIO().KeyShift = shift;
}
#else
void set_key(ImGuiKey key, bool down) { ImGui::GetIO().AddKeyEvent(key, down); }
void set_modifiers(bool control, bool shift) {
    set_key(ImGuiMod_Ctrl, control);
    set_key(ImGuiMod_Shift, shift);
}
#endif

// A key that bears a letter of another script stands for the Latin one in its place, as on a US keyboard.
SDL_Keycode latin_key(const SDL_Keysym& key) {
    constexpr SDL_Keycode greek_and_beyond = 0x370;
    if (key.sym < greek_and_beyond || (key.sym & SDLK_SCANCODE_MASK) != 0) return key.sym;
    return SDL_GetKeyFromName(SDL_GetScancodeName(key.scancode));
}

void handle_key(const SDL_KeyboardEvent& event) {
    set_modifiers((event.keysym.mod & KMOD_CTRL) != 0, (event.keysym.mod & KMOD_SHIFT) != 0);
    for (const KeyPair& key : editing_keys)
        if (key.sdl == event.keysym.sym) set_key(key.imgui, event.state == SDL_PRESSED);
}

void handle_button(const SDL_MouseButtonEvent& event) {
    const int button = event.button == SDL_BUTTON_LEFT ? 0 : event.button == SDL_BUTTON_RIGHT ? 1 : 2;
    ImGui::GetIO().MouseDown[button] = event.state == SDL_PRESSED;
}

// While a button is held, the drag goes on outside the window.
void handle_window(const SDL_WindowEvent& event) {
    if (event.event == SDL_WINDOWEVENT_LEAVE && !ImGui::IsAnyMouseDown())
        ImGui::GetIO().MousePos = {-FLT_MAX, -FLT_MAX};
}

void handle_event(const SDL_Event& event, double scale) {
    ImGuiIO& io = ImGui::GetIO();
    switch (event.type) {
        case SDL_MOUSEMOTION: io.MousePos = to_vec(render::Point(event.motion.x, event.motion.y) * scale); return;
        case SDL_MOUSEWHEEL: io.MouseWheel += event.wheel.preciseY; return;
        case SDL_TEXTINPUT: return io.AddInputCharactersUTF8(event.text.text);
        case SDL_WINDOWEVENT: return handle_window(event.window);
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: return handle_button(event.button);
        case SDL_KEYDOWN:
        case SDL_KEYUP: return handle_key(event.key);
        default: return;
    }
}

// The text must outlive the call.
const char* clipboard_text(void*) {
    static std::unique_ptr<char, void (*)(void*)> text(nullptr, SDL_free);
    text.reset(SDL_GetClipboardText());
    return text.get();
}

}  // namespace

GuiInput::GuiInput() {
    ImGui::GetIO().GetClipboardTextFn = clipboard_text;
    ImGui::GetIO().SetClipboardTextFn = [](void*, const char* text) { SDL_SetClipboardText(text); };
    SDL_StopTextInput();
}

void GuiInput::begin_frame() {
    has_moved_ = has_pressed_ = false;
    if (ImGui::GetIO().WantTextInput == is_typing_) return;
    is_typing_ = !is_typing_;
    is_typing_ ? SDL_StartTextInput() : SDL_StopTextInput();
}

std::optional<SDL_Event> GuiInput::next_event(double pixels_per_coordinate) {
    SDL_Event event;
    SDL_PumpEvents();
    if (has_pressed_ || SDL_PeepEvents(&event, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) < 1)
        return std::nullopt;
    const bool is_button = event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
    if (is_button && has_moved_) return std::nullopt;
    SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT);
    has_moved_ = has_moved_ || event.type == SDL_MOUSEMOTION;
    const bool is_key = event.type == SDL_KEYDOWN || event.type == SDL_KEYUP;
    if (is_key) event.key.keysym.sym = latin_key(event.key.keysym);
    has_pressed_ = is_button || (is_key && event.key.repeat == 0 && ImGui::GetIO().WantTextInput);
    handle_event(event, pixels_per_coordinate);
    return event;
}

}  // namespace argand::app::workbench
