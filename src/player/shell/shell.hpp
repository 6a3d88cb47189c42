#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "argand/audio/speaker.hpp"
#include "player/shell/pattern_source.hpp"
#include "player/shell/screen.hpp"
#include "player/store/store.hpp"
#include "player/window/clock.hpp"

namespace argand::app {

/// A stack of screens, and what they share. Events and steps go in and pictures come out, so it needs no window.
class Shell {
public:
    /// The window's title begins with `title`.
    explicit Shell(Store saves = {}, std::shared_ptr<PatternSource> source = std::make_shared<BuiltInPatterns>(),
                   std::string title = {});

    /// Takes up a game's HUD frame, font and translation. A file that cannot be used is a Fault.
    void use_look_of(const game::Campaign& campaign);

    void handle(const SDL_Event& event);
    /// Takes the steps that fall due as this much time passes. In slow motion the screens get fewer.
    void advance(Frames elapsed);
    /// From 0 to 1: how much of the time to the screens' next step has passed.
    [[nodiscard]] double lead() const { return screens_clock_.lead(); }
    /// One step of everything, whatever the time.
    void step();
    void draw(Picture& picture);

    [[nodiscard]] bool running() const { return !screens_.empty(); }
    /// Only while it is running.
    [[nodiscard]] const Screen& top() const { return *screens_.back(); }
    /// The name of the screen on top.
    [[nodiscard]] std::string name() const { return running() ? top().name() : ""; }
    [[nodiscard]] std::string window_title() const { return title_.empty() ? name() : title_ + ": " + name(); }

    template <class Kind, class... Arguments>
    Kind& open(Arguments&&... arguments) {
        screens_.push_back(std::make_unique<Kind>(*this, std::forward<Arguments>(arguments)...));
        controls.forget();
        return static_cast<Kind&>(*screens_.back());
    }
    /// Closes the screen on top. A screen may close itself: it lives until the next step.
    void close();
    void close_menus();
    /// Closes every menu on top, and the screen beneath them.
    void leave();
    void quit();

    [[nodiscard]] const Settings& settings() const { return store.settings(); }
    /// Saves one setting, which takes effect at once.
    template <class Value>
    void set(Value Settings::* setting, Value value) {
        Settings changed = settings();
        changed.*setting = value;
        store.save(changed);
    }

    /// The label of the key or button that does this, on whichever the player last used.
    [[nodiscard]] std::string button_for(Action action) const;

    /// Shows a message for some seconds, and prints it on stderr.
    void tell(const std::string& notice);

    Store store;
    Controls controls{store.settings()};
    audio::Speaker speaker;
    const std::shared_ptr<PatternSource> patterns;

private:
    [[nodiscard]] Screen& beneath_menus() const;
    void repeat_keys();
    void step_screens();
    void age_notices();
    void pass_on_notices();

    std::string title_;
    Sprite frame_;
    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<std::unique_ptr<Screen>> closed_;
    std::deque<std::string> notices_;
    int notice_age_ = 0;
    StepClock real_clock_;
    StepClock screens_clock_;
};

}  // namespace argand::app
