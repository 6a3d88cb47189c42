#pragma once

#include <atomic>
#include <future>

#include "player/hud/session_view.hpp"

namespace argand::app {

/// Shows the solver's routes through patterns, one after another. Each is found on a thread while the last one plays.
class AttractMode {
public:
    static constexpr int frames_each = 900;

    /// Only the field and the PlayerSpec of `setup` are used.
    AttractMode(const Settings& settings, std::vector<NamedPattern> exhibits, const Setup& setup);
    AttractMode(const AttractMode&) = delete;
    AttractMode& operator=(const AttractMode&) = delete;
    ~AttractMode() { stop_ = true; }

    void step();
    /// A field that is `covered` by a menu has no caption.
    void draw(Picture& picture, bool covered);

    /// Null while the solver is still looking.
    [[nodiscard]] const Session* session() const { return session_ ? &*session_ : nullptr; }

private:
    void solve_next();

    std::vector<NamedPattern> exhibits_;
    Setup setup_;
    std::size_t next_ = 0;
    std::optional<Session> session_;
    SessionView view_;
    double frames_due_ = 0;  ///< Its fraction carries over in slow motion, which must not slow the menus.
    std::atomic<bool> stop_ = false;
    std::future<std::optional<Replay>> route_;  ///< Last, so that its thread ends before what it uses.
};

}  // namespace argand::app
