#include <fmt/format.h>

#include "app/cli/commands.hpp"
#include "app/cli/setup.hpp"
#include "app/workbench/gui.hpp"
#include "app/workbench/panels.hpp"
#include "app/workbench/shortcuts.hpp"
#include "app/workbench/shown_assets.hpp"
#include "app/workbench/sound_preview.hpp"
#include "argand/base/interned.hpp"
#include "argand/base/text.hpp"
#include "argand/host/warnings.hpp"
#include "argand/render/renderer.hpp"
#include "player/hud/field_text.hpp"
#include "player/store/store.hpp"
#include "player/window/controls.hpp"
#include "player/window/desktop.hpp"
#include "player/window/placement.hpp"
#include "player/words/language.hpp"

namespace argand::app {
namespace {

using namespace workbench;
using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

constexpr render::Extent first_size{1120, 780};

constexpr auto longest_wait = 8ms;  // For a reply, before keys and saves are looked at again.

// ImGui takes a few frames to settle after an event.
constexpr int settling_draws = 3;

void panel(const char* name, render::Rect area, ImGuiWindowFlags flags, const auto& show) {
    ImGui::SetNextWindowPos(to_vec(area.corner()));
    ImGui::SetNextWindowSize(to_vec({area.width, area.height}));
    constexpr ImGuiWindowFlags fixed = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                       ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus;
    if (ImGui::Begin(name, nullptr, fixed | flags)) show();
    ImGui::End();
}

game::Campaign look_of(const GameOutline& game) {
    const auto file_name = [](const NamedFile& file) {
        return detail::FileName(file.name, {interned(file.source), file.line});
    };
    return {.font = file_name(game.font), .translation = file_name(game.translation)};
}

class Workbench {
public:
    Workbench(Model& model, bool playing)
        : model_(model),
          transport_(model),
          window_({.title = model.pattern() + " - Argand workbench", .size = first_size, .shown_later = true}) {
        if (!window_.has_display()) throw Error("argand view needs a display; argand render draws without one");
        transport_.playing = playing;
        for (const std::string& notice : store_.take_notices()) fmt::print(stderr, "{}\n", notice);
    }

    void run() {
        for (Clock::time_point last = Clock::now(); take_events();) {
            const Clock::time_point now = Clock::now();
            advance(refreshes_.advance(now - std::exchange(last, now), refresh_hertz(window_)));
            take_changes(model_.update());
            if (model_.is_seeking() || !is_draw_due()) {
                model_.wait(longest_wait);
                take_changes(model_.update());
            }
            if (is_draw_due()) draw();
            sound_.follow(model_.picture(), transport_);
            report();
        }
    }

private:
    bool take_events() {
        while (const std::optional<SDL_Event> event = gui_.next_event()) {
            if (event->type == SDL_QUIT) return false;
            pending_draws_ = settling_draws;
            controls_.handle(*event);
            if (event->type == SDL_KEYDOWN && !ImGui::GetIO().WantTextInput)
                apply_shortcut(event->key, model_, transport_, field_);
        }
        if (!transport_.flying || !transport_.playing) controls_.forget();
        placement_.follow();
        return true;
    }

    void advance(Frames elapsed) {
        transport_.slow_motion = screen().speed();
        transport_.advance(elapsed, [this] { return controls_.take(); });
        has_advanced_ = has_advanced_ || elapsed > Frames::zero();
    }

    void take_changes(const Model::Changes& changes) {
        if (changes.anything)
            pending_draws_ =
                std::max(pending_draws_, reported_problem_.empty() && model_.problem().empty() ? 1 : settling_draws);
        if (changes.picture) {
            scene_ = render::scene_from_bytes(model_.picture().scene);
            backdrop_ = render::backdrop_from_bytes(model_.picture().backdrop);
        }
        if (changes.version) assets_.renew(), asset_problem_.clear();
        if (changes.reloaded) reloaded_from_ = changes.reloaded;
        if (changes.failure) transport_.playing = false;
    }

    // Without vertical sync nothing else would limit the rate.
    [[nodiscard]] bool is_draw_due() const {
        return pending_draws_ > 0 || (transport_.playing && !model_.is_seeking() && has_advanced_);
    }

    void draw() {
        const Clock::time_point now = Clock::now();
        pending_draws_ = std::max(pending_draws_ - 1, 0);
        has_advanced_ = false;
        gui_.begin_frame(std::chrono::duration<double>(now - std::exchange(last_draw_, now)).count());
        surface_.resize(window_.pixels());
        field_.set_warp(screen().warped({}, transport_.lead()).warp);
        show_panels();
        draw_field(field_.view());
        gui_.end_frame(surface_);
        surface_.present();
        window_.swap();
    }

    // Assets are read here, and a bad one must not end the workbench.
    void draw_field(const render::View& view) {
        std::optional<std::string> failure = try_drawing(view);
        for (; failure && assets_.fall_back(); failure = try_drawing(view)) asset_problem_ = *failure;
        if (failure) renderer_.draw(surface_, view, render::Backdrop(), render::Scene());
        drawing_problem_ = failure.value_or(asset_problem_);
        if (problem() != reported_problem_) pending_draws_ = settling_draws;
    }

    [[nodiscard]] std::optional<std::string> try_drawing(const render::View& view) try {
        assets_.begin_drawing();
        if (model_.game()) use_font_and_translation(look_of(*model_.game()));
        if (transport_.lead() > 0) scene_.steer_ship(next_input());
        const render::View warped = screen().warped(view, transport_.lead());  // A panel may just have changed it.
        const render::Canvas words = text_on_field(view);
        renderer_.draw(surface_, warped, backdrop_, scene_, transport_.lead(), &words);
        renderer_.draw(surface_, draw_overlays(model_, warped));
        return std::nullopt;
    } catch (const Error& failure) {
        return failure.what();
    }

    [[nodiscard]] render::Canvas text_on_field(const render::View& view) const {
        const std::optional<GameState>& game = model_.picture().game;
        const bool reduced = model_.screen_effects != render::EffectLevel::full;
        return game ? field_text(*game, view, model_.run.setup.field, {transport_.lead(), reduced}) : render::Canvas();
    }

    // The scene's, at the level that is chosen.
    const render::SceneScreen& screen() {
        scene_.screen.level = model_.screen_effects;
        return scene_.screen;
    }

    [[nodiscard]] Input next_input() {
        return transport_.flying ? controls_.commit_movement() : model_.run.input_on(model_.frame + 1);
    }

    [[nodiscard]] const std::string& problem() const {
        return model_.problem().empty() ? drawing_problem_ : model_.problem();
    }

    void show_panels() {
        const render::Rect all = surface_.area();
        const double side = std::round(ems(22)), foot = std::round(ems(8.5F));
        const render::Rect area{0, 0, std::max(all.width - side, 1.0), std::max(all.height - foot, 1.0)};
        constexpr ImGuiWindowFlags still = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
        panel("field", area, still | ImGuiWindowFlags_NoBackground, [&] { field_.show(model_, area); });
        panel("sidebar", {area.width, 0, side, all.height}, 0, [&] { show_sidebar(model_, transport_); });
        panel("timeline", {0, area.height, area.width, foot}, still, [&] { show_timeline(model_, transport_); });
        show_problem(problem(), model_.is_outdated() || !asset_problem_.empty(), area);
    }

    // The terminal gets the problems too, for editors that jump to them.
    void report() {
        if (const auto saved = std::exchange(reloaded_from_, std::nullopt))
            fmt::print(stderr, "reloaded in {:.2f} s: frame={} hash={:016x}\n",
                       std::chrono::duration<double>(Clock::now() - *saved).count(), model_.picture().frame,
                       model_.picture().checksum);
        report_warnings();
        for (const std::string& notice : sound_.take_notices()) fmt::print(stderr, "{}\n", notice);
        if (reported_problem_ == problem()) return;
        reported_problem_ = problem();
        if (!reported_problem_.empty()) fmt::print(stderr, "{}\n", reported_problem_);
    }

    // Not again for each value that a slider passes.
    void report_warnings() {
        const std::string warnings = model_.run_warnings();
        if (model_.is_loading()) reported_warnings_.clear();
        for (const std::string_view warning : lines_of(warnings)) {
            if (has_told(reported_warnings_, warning)) continue;
            fmt::print(stderr, "{}\n", warning);
            reported_warnings_.append(warning) += '\n';
        }
    }

    Model& model_;
    ShownAssets assets_;
    Transport transport_;
    FieldView field_{model_.run.setup.field};
    render::GlWindow window_;
    Store store_{user_folder()};
    Placement placement_{window_, store_, &WindowSizes::workbench, {first_size}};
    render::Renderer renderer_;
    render::Surface surface_{window_.pixels()};
    render::Scene scene_;
    render::Backdrop backdrop_;
    Gui gui_{window_, placement_.scale()};
    Controls controls_{store_.settings()};
    SoundPreview sound_{store_.settings()};
    RefreshClock refreshes_;
    bool has_advanced_ = false;  // Since the last draw.
    int pending_draws_ = settling_draws;
    Clock::time_point last_draw_ = Clock::now();
    std::optional<Clock::time_point> reloaded_from_;
    std::string drawing_problem_;
    std::string asset_problem_;  // Why an earlier version of a file is shown.
    std::string reported_problem_;
    std::string reported_warnings_;
};

int timeline_length(const ViewOptions& options) {
    const int at = options.at.value_or(0),
              last = options.world.frames.value_or(std::max(at, options.world.last_frame()));
    if (at > last) throw Error(fmt::format("--at {}: it must be from 0 to the last frame, {}", at, last));
    if (last <= max_timeline_frames) return last;
    throw Error(fmt::format("--frames {}: the workbench shows at most {} frames", last, max_timeline_frames));
}

}  // namespace

Status view_command(const ViewOptions& options) {
    require_pattern(options.pattern);
    Model model(options.pattern, to_setup(options.world), timeline_length(options));
    model.frame = options.at.value_or(0);
    model.run.stage = options.world.stage;
    model.run.ship = options.world.ship;
    model.setup_for_field = [&](cmplx field) { return to_setup(options.world, Setup{.field = field}); };
    model.fits_stage = is_game(options.pattern) && !options.world.frames;
    // SDL's defaults suit a game, but this window stays open all day beside an editor.
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    Workbench(model, !options.at).run();
    return Status::good;
}

}  // namespace argand::app
