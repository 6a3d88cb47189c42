#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>

#include "app/cli/commands.hpp"
#include "app/export/camera.hpp"
#include "player/hud/staging.hpp"

namespace argand::app {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::array stage_names{"step", "fill", "upload", "draw"};
// Software GL takes seconds for each frame of a million bullets.
constexpr auto time_limit = std::chrono::seconds(10);

/// Plays footage as the game does, and times the stages of each frame.
class Profiler {
public:
    Profiler(Footage& footage, double scale) : footage_(footage), surface_(picture_size(footage.field(), scale)) {
        view_ = {surface_.area(), footage.field() / 2, scale};
        fill();
        draw();  // The first frame also paints the art and compiles the shaders.
    }

    void time_frame() {
        time(0, [&] { footage_.step(); });
        time(1, [&] { fill(); });
        time(2, [&] { renderer_.upload(scene_, view_.scale), render::finish_drawing(); });
        time(3, [&] { draw(); });
    }

    void report() {
        fmt::print("{}\nmedian of {} frames of {} x {} pixels; the last has {} bullets\n", render::driver_name(),
                   milliseconds_[0].size(), surface_.size().width, surface_.size().height,
                   footage_.world().bullets().size());
        double total = 0;
        for (std::size_t stage = 0; stage < stage_names.size(); ++stage) {
            std::vector<double>& times = milliseconds_[stage];
            std::sort(times.begin(), times.end());
            total += times[times.size() / 2];
            fmt::print("{:<7}{:10.3f} ms\n", stage_names[stage], times[times.size() / 2]);
        }
        fmt::print("{:<7}{:10.3f} ms, {:.1f} frames a second\n", "total", total, 1000 / total);
    }

private:
    void time(std::size_t stage, auto work) {
        const Clock::time_point start = Clock::now();
        work();
        milliseconds_[stage].push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    }

    void fill() {
        footage_.observe();
        fill_scene(scene_, footage_.world(), footage_.effects());
    }

    void draw() {
        renderer_.draw(surface_, view_, backdrop_of(footage_.world(), footage_.effects()), scene_);
        render::finish_drawing();
    }

    Footage& footage_;
    render::GlWindow window_{{.size = {16, 16}, .hidden = true}};
    render::Renderer renderer_;
    render::Surface surface_;
    render::View view_;
    render::Scene scene_;
    std::array<std::vector<double>, stage_names.size()> milliseconds_;
};

}  // namespace

Status profile_command(const ProfileOptions& options) {
    Footage footage(options.pattern, options.world);
    const int end = footage.end_for(options.world);
    if (end == 0) throw Error("--frames 0: there is no frame to time");
    const int count = std::min(options.last, end);
    footage.seek(end - count);
    Profiler profiler(footage, picture_scale(options.scale, footage.field()));
    const Clock::time_point start = Clock::now();
    for (int i = 0; i < count && (i < 3 || Clock::now() - start < time_limit); ++i) profiler.time_frame();
    profiler.report();
    return Status::good;
}

}  // namespace argand::app
