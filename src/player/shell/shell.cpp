#include "player/shell/shell.hpp"

#include <algorithm>
#include <cstdio>

#include "player/hud/hud.hpp"
#include "player/hud/soundtrack.hpp"
#include "player/words/language.hpp"

namespace argand::app {
namespace {

int frames_to_read(const std::string& notice) { return 180 + 3 * static_cast<int>(notice.size()); }

bool asks_for_fullscreen(const SDL_Event& event) {
    if (event.type != SDL_KEYDOWN || event.key.repeat) return false;
    const SDL_Keysym key = event.key.keysym;
    return key.scancode == SDL_SCANCODE_F11 || (key.scancode == SDL_SCANCODE_RETURN && (key.mod & KMOD_ALT));
}

bool takes_the_window_away(const SDL_Event& event) {
    return event.type == SDL_WINDOWEVENT &&
           (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST || event.window.event == SDL_WINDOWEVENT_MINIMIZED);
}

}  // namespace

Shell::Shell(Store saves, std::shared_ptr<PatternSource> source, std::string title)
    : store(std::move(saves)), patterns(std::move(source)), title_(std::move(title)) {
    pass_on_notices();
}

void Shell::use_look_of(const game::Campaign& campaign) {
    use_font_and_translation(campaign);
    frame_ = campaign.frame;
}

void Shell::handle(const SDL_Event& event) {
    if (event.type == SDL_QUIT) quit();
    if (!running()) return;
    if (asks_for_fullscreen(event)) return set(&Settings::fullscreen, !settings().fullscreen);
    if (controls.is_lost_by(event) || takes_the_window_away(event)) screens_.back()->interrupt();
    if (const std::optional<Press> press = controls.handle(event)) screens_.back()->press(*press);
}

void Shell::advance(Frames elapsed) {
    for (int due = real_clock_.advance(elapsed); due > 0; --due) repeat_keys(), age_notices();
    if (!running()) return;
    // A stall is cut short before it is slowed, or slow motion would leap by seconds.
    const Frames shown = std::min(elapsed, Frames(StepClock::max_steps)) * screens_.back()->speed();
    for (int due = screens_clock_.advance(shown); due > 0; --due) step_screens();
}

void Shell::step() {
    repeat_keys();
    step_screens();
    age_notices();
}

void Shell::repeat_keys() {
    if (const auto command = controls.repeat(); command && running()) screens_.back()->press({.command = command});
}

void Shell::step_screens() {
    closed_.clear();
    if (running() && screens_.back()->is_menu()) beneath_menus().step(true);
    if (running()) screens_.back()->step(false);
    speaker.set(volumes_of(settings()));
    pass_on_notices();
}

void Shell::age_notices() {
    if (notices_.empty() || ++notice_age_ < frames_to_read(notices_.front())) return;
    notices_.pop_front();
    notice_age_ = 0;
}

void Shell::draw(Picture& picture) {
    if (!running()) return;
    picture.frame = frame_;
    if (screens_.back()->is_menu()) beneath_menus().draw(picture, true);
    screens_.back()->draw(picture, false);
    if (notices_.empty()) return;
    const int frames_left = frames_to_read(notices_.front()) - notice_age_;
    draw_notice(picture, notices_.front(), arrival(std::min(notice_age_, frames_left), 20));
}

Screen& Shell::beneath_menus() const {
    return **std::find_if(screens_.rbegin(), screens_.rend(), [](const auto& screen) { return !screen->is_menu(); });
}

void Shell::close() {
    closed_.push_back(std::move(screens_.back()));
    screens_.pop_back();
    closed_.back()->close();
    if (running()) screens_.back()->uncover();
    controls.forget();
    pass_on_notices();
}

void Shell::close_menus() {
    while (screens_.back()->is_menu()) close();
}

void Shell::leave() {
    close_menus();
    close();
}

void Shell::quit() {
    while (running()) close();
}

std::string Shell::button_for(Action action) const {
    return controls.on_gamepad() ? label_of(settings().pad[action]) : label_of(settings().keys[action]);
}

void Shell::tell(const std::string& notice) {
    if (std::ranges::find(notices_, notice) != notices_.end()) return;
    std::fprintf(stderr, "%s\n", notice.c_str());
    notices_.push_back(notice);
}

void Shell::pass_on_notices() {
    for (const std::string& notice : store.take_notices()) tell(notice);
    for (const std::string& notice : speaker.take_notices()) tell(notice);
}

}  // namespace argand::app
