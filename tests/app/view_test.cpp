#include <algorithm>
#include <csignal>
#include <filesystem>

#include "app/patterns.hpp"
#include "app/small_game.hpp"
#include "app/workbench/gui.hpp"
#include "app/workbench/shortcuts.hpp"
#include "app/workbench/theme.hpp"
#include "player/store/store.hpp"

using namespace argand;
using namespace argand::test;

namespace {

// In the window of 1120 x 780 the field's area is 790 x 652, and the field takes 95% of its height or its width.
cmplx pixel_of(cmplx place, cmplx field = field_size) {
    return cmplx(395, 326) + (place - field / 2.0) * (0.95 * std::min(790 / field.real(), 652 / field.imag()));
}

struct Workbench {
    int scale = 1;
    cmplx field = field_size;
    Sandbox box{};
    VirtualDisplay display{box, fmt::format("{}x{}", 1120 * scale, 780 * scale)};
    std::unique_ptr<Process> program{};

    void open(const Words& options) { program = box.start(Words{"argand", "view", "p.cpp"} + options); }

    // The colour of one pixel of the screen.
    [[nodiscard]] std::array<int, 3> color_at(cmplx pixel) const {
        const std::string grab = fmt::format(
            "ffmpeg -v error -f x11grab -draw_mouse 0 -video_size 2x2 -i $DISPLAY+{:.0f},{:.0f} "
            "-frames:v 1 -f rawvideo -pix_fmt rgb24 -",
            pixel.real(), pixel.imag());
        const std::string bytes = box.run({"sh", "-c", grab}).out;
        const auto byte = [&](std::size_t at) { return static_cast<int>(static_cast<unsigned char>(bytes.at(at))); };
        return {byte(0), byte(1), byte(2)};
    }
    [[nodiscard]] bool has_bullet_at(cmplx place) const {
        return std::ranges::min(color_at(1.0 * scale * pixel_of(place, field))) > 180;
    }
    [[nodiscard]] bool has_banner() const {
        const auto [red, green, blue] = color_at({4, 4});
        return red > 50 && red > 2 * green && red > 2 * blue;
    }
    [[nodiscard]] bool says(const std::string& part) const {
        const bool said = eventually([&] { return program->err().contains(part); });
        UNSCOPED_INFO(program->err());
        return said;
    }
    void use(const std::string& actions) const { REQUIRE(box.run({"sh", "-c", "xdotool " + actions}).status == 0); }
    [[nodiscard]] static std::string to(cmplx pixel) {
        return fmt::format(" mousemove {:.0f} {:.0f} ", pixel.real(), pixel.imag());
    }
    void drag(cmplx from, cmplx onto) const { use(to(from) + "mousedown 1" + to(onto) + "mouseup 1"); }
};

// One bullet from the origin, which has gone 100 steps on frame 100.
std::string shooting(const std::string& step, const std::string& then = "") {
    return pattern_text(fmt::format(
        "ctx.fire({{.type = bullets::orb, .move = move_linear(cmplx({}))}});\nco_await frames(50);\n{}", step, then));
}

}  // namespace

TEST_CASE_METHOD(Workbench, "a save redraws the same frame, and the workbench outlives three ways to break it") {
    box.write("p.cpp", shooting("1, 2"));
    open({"--at", "100", "--patience", "0.5"});
    REQUIRE(eventually([&] { return has_bullet_at({340, 340}); }));
    box.write("p.cpp", shooting("-1, 2"));
    REQUIRE(eventually([&] { return has_bullet_at({140, 340}); }));
    CHECK_FALSE(has_bullet_at({340, 340}));
    CHECK(says(box.run({"sh", "-c", R"("$ARGAND" run p.cpp --frames 100 | sed 's/.* hash/frame=100 hash/')"}).out));

    int height = 2;
    for (const auto& [mistake, message] :
         {std::pair("no such code;", "p.cpp:6:1: error"),
          {"*static_cast<int* volatile>(nullptr) = 1;", "p.cpp:5: frame 50: the pattern crashed"},
          {"for (;;) {}", "p.cpp:5: frame 50: the pattern loops"}}) {
        box.write("p.cpp", shooting("1, 1", mistake));
        REQUIRE(says(message));
        CHECK(eventually([&] { return has_banner(); }));
        CHECK(has_bullet_at({140, 140.0 + 100 * height}));
        height = 5 - height;
        box.write("p.cpp", shooting(fmt::format("-1, {}", height)));
        REQUIRE(eventually([&] { return has_bullet_at({140, 140.0 + 100 * height}) && !has_banner(); }));
    }
    kill(program->id(), SIGTERM);
    CHECK(program->wait().status == 0);
}

TEST_CASE_METHOD(Workbench, "the mouse and the keys drag, scrub, step and copy the settings") {
    box.write("p.cpp", pattern_text(R"(const cmplx step = (ctx.point("goal", {340, 340}) - ctx.pos()) / 100;
        ctx.fire({.type = bullets::orb, .move = move_linear(step * ctx.param("haste", 1, 1, 2))});)"));
    open({"--at", "50", "--frames", "100"});
    REQUIRE(eventually([&] { return has_bullet_at({290, 240}); }));
    drag(pixel_of({340, 340}), pixel_of({40, 340}));
    CHECK(eventually([&] { return has_bullet_at({140, 240}); }));
    drag(pixel_of({240, 140}), pixel_of({440, 340}));
    CHECK(eventually([&] { return has_bullet_at({240, 340}); }));
    use(to({14 + 762 * 0.2, 740}) + "click 1");
    CHECK(eventually([&] { return has_bullet_at({360, 340}); }));
    use("key shift+Right");
    CHECK(eventually([&] { return has_bullet_at({320, 340}); }));
    use(to({1090, 198}) + "click 1");
    CHECK(eventually([&] { return has_bullet_at({200, 340}); }));
    use(to({860, 285}) + "click 1");
    CHECK(says("--set haste=2 --origin=440,340\n"));
}

TEST_CASE_METHOD(Workbench, "a point is dragged truly under a turned view, and E shows what the dark hides") {
    box.write("p.cpp", pattern_text(R"(ctx.screen().turn(180_deg, 0), ctx.screen().darken(1, 0);
        const cmplx goal = ctx.point("goal", {340, 340});
        ctx.screen().light(ctx.fire({.type = bullets::orb, .pos = goal + 60i}), 30, 0);
        ctx.fire({.type = bullets::orb, .pos = cmplx(400, 60)});)"));
    open({"--at", "50"});
    REQUIRE(eventually([&] { return has_bullet_at(field - cmplx(340, 400)); }));
    drag(pixel_of(field - cmplx(340, 340)), pixel_of(field - cmplx(100, 200)));
    CHECK(eventually([&] { return has_bullet_at(field - cmplx(100, 260)); }));
    CHECK_FALSE(has_bullet_at(field - cmplx(400, 60)));
    use("key e key e");
    CHECK(eventually([&] { return has_bullet_at({400, 60}); }));
}

TEST_CASE_METHOD(Workbench, "another field is fitted, keeps the player within it, and outlasts Reset") {
    field = GENERATE(cmplx(384, 448), cmplx(1280, 720));
    const std::string size = fmt::format("{},{}", field.real(), field.imag());
    const cmplx origin(field.real() / 2, field.imag() / 4), player(field.real() / 2, field.imag() - 60);
    box.write("p.cpp", shooting("1, 2"));
    open({"--at", "100", "--field", size, "--margin", "20"});
    REQUIRE(eventually([&] { return has_bullet_at(origin + cmplx(100, 200)); }));
    drag(pixel_of(player, field), pixel_of(field + cmplx(5, 5), field));
    use(to({860, 198}) + "click 1");
    CHECK(says(
        fmt::format("options: --field {} --player={},{} --margin 20\n", size, field.real() - 20, field.imag() - 20)));
    use(to({965, 198}) + "click 1" + to({860, 198}) + "click 1");
    CHECK(says(fmt::format("options: --field {} --margin 20\n", size)));
}

TEST_CASE_METHOD(Workbench, "no hung worker or compiler outlives a workbench that is killed") {
    const auto is_running = [&](std::string_view word) {
        return std::ranges::any_of(processes_in(box / "."),
                                   [&](const auto& process) { return process.second.contains(word); });
    };
    box.write("p.cpp", shooting("1, 2", "co_await frames(100); for (;;) {}"));
    open({"--at", "100", "--patience", "0"});
    REQUIRE(eventually([&] { return has_bullet_at({340, 340}); }));
    REQUIRE(box.run({"mkfifo", "never.hpp"}).status == 0);
    box.write("p.cpp", pattern_text("", "#include \"never.hpp\""));
    REQUIRE(eventually([&] { return is_running("-MMD"); }));
    REQUIRE(is_running("--workbench-worker"));
    program->kill();
    CHECK(eventually([&] { return processes_in(box / ".").empty(); }));
}

TEST_CASE_METHOD(Workbench, "reloads go on after a rebuild has replaced the program's file") {
    const std::filesystem::path copy = window_program() + fmt::format("-{}", this_process_id());
    std::filesystem::copy_file(window_program(), copy);
    box.write("p.cpp", shooting("1, 2"));
    program = box.start({copy, "view", "p.cpp", "--at", "100"});
    const bool has_opened = eventually([&] { return has_bullet_at({340, 340}); });
    std::filesystem::remove(copy);
    REQUIRE(has_opened);
    for (const int step : {-1, 0}) {  // The first reload uses up the spares.
        box.write("p.cpp", shooting(fmt::format("{}, 2", step)));
        REQUIRE(eventually([&] { return has_bullet_at({240.0 + 100 * step, 340}); }));
    }
}

TEST_CASE_METHOD(Workbench, "a number can be typed, copied and pasted") {
    box.write("p.cpp", pattern_text(R"(const cmplx step = (ctx.point("goal", {340, 340}) - ctx.pos()) / 100;
        ctx.fire({.type = bullets::orb, .move = move_linear(step * ctx.param("haste", 1, 1, 2))});)"));
    open({"--at", "50", "--frames", "100"});
    REQUIRE(eventually([&] { return has_bullet_at({290, 240}); }));
    use(to({960, 227}) + "click 1 sleep 1 key End 2 sleep 0.2 key shift+Left ctrl+c Return");
    use(to({1000, 198}) + "keydown ctrl click 1 sleep 1 key v keyup ctrl key Return");
    CHECK(eventually([&] { return has_bullet_at({340, 340}); }));
    use(to({860, 285}) + "click 1");
    CHECK(says("--set haste=2 --seed 2\n"));
}

TEST_CASE_METHOD(Workbench, "the workbench says so when it sets damaged settings aside") {
    box.write("p.cpp", shooting("1, 2"));
    box.write("home/data/argand/settings.toml", "[keyboard");
    open({"--at", "0"});
    CHECK(says("kept as settings.toml.damaged"));
}

TEST_CASE("at 200% the workbench is twice as large, and so are its panels") {
    Workbench bench{.scale = 2};
    bench.box.write("home/.Xdefaults", "Xft.dpi: 192\n");
    bench.box.write("p.cpp", shooting("1, 2"));
    bench.open({"--at", "100"});
    REQUIRE(eventually([&] { return bench.has_bullet_at({340, 340}); }));
    bench.use(Workbench::to(2.0 * cmplx(860, 198)) + "click 1");
    CHECK(bench.says("options:"));
}

TEST_CASE_METHOD(Workbench, "the workbench saves the size that it is given") {
    box.write("p.cpp", shooting("1, 2"));
    open({"--at", "100"});
    REQUIRE(eventually([&] { return has_bullet_at({340, 340}); }));
    use("search --name workbench windowsize --sync 900 700");
    kill(program->id(), SIGTERM);
    REQUIRE(program->wait().status == 0);
    CHECK(app::Store(box / "home/data/argand").window_sizes().workbench == app::WindowSize{900, 700});
}

TEST_CASE("text input is on only while a field is being edited, so that an input method takes no shortcut") {
    const render::GlWindow window({.size = {200, 100}, .hidden = true});
    render::Surface surface(window.pixels());
    app::workbench::Gui gui(window, 1);
    const auto takes_text = [&](bool editing) {
        for (int frame = 0, number = 0; frame < 8; ++frame) {
            gui.begin_frame(0.1);
            ImGui::SetNextWindowPos({0, 0});
            ImGui::SetNextWindowSize({200, 100});
            ImGui::Begin("panel");
            if (editing && frame == 2) ImGui::SetKeyboardFocusHere();
            if (editing) ImGui::InputInt("number", &number);
            ImGui::End();
            gui.end_frame(surface);
        }
        return SDL_IsTextInputActive() == SDL_TRUE;
    };
    for (const bool editing : {false, true, false}) CHECK(takes_text(editing) == editing);
}

TEST_CASE("on a Cyrillic layout a letter key is the Latin one in its place") {
    const render::GlWindow window({.size = {200, 100}, .hidden = true});
    app::workbench::Gui gui(window, 1);
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    SDL_Event press{.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_H, .sym = U'р'}}};
    SDL_PushEvent(&press);
    CHECK(gui.next_event().value().key.keysym.sym == SDLK_h);
}

TEST_CASE("a held key steps again and again, but flips a switch once") {
    using namespace app::workbench;
    Model model("spiral", {}, 100, window_program());
    Transport transport(model);
    FieldView field(field_size);
    for (const SDL_Keycode key : {SDLK_RIGHT, SDLK_SPACE, SDLK_h})
        for (const bool repeat : {false, true, true, true})
            apply_shortcut({.repeat = repeat, .keysym = {.sym = key}}, model, transport, field);
    CHECK(model.frame == 4);
    CHECK(transport.playing);
    CHECK(model.overlays.hitboxes);
}

TEST_CASE("the theme can be applied again for a screen of another density") {
    const std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context(ImGui::CreateContext(), ImGui::DestroyContext);
    ImGui::GetIO().IniFilename = nullptr;
    const auto sizes_at = [](float density) {
        app::workbench::apply_theme(density);
        ImGui::GetIO().Fonts->Build();
        ImGui::GetIO().DisplaySize = {100, 100};
        ImGui::NewFrame();
        ImGui::PushFont(app::workbench::code_font());
        const std::pair sizes(ImGui::GetStyle().ScrollbarSize, ImGui::GetFontSize());
        ImGui::PopFont();
        ImGui::EndFrame();
        return sizes;
    };
    const auto [bar, font] = sizes_at(1);
    CHECK(sizes_at(2) == std::pair(2 * bar, 2 * font));
    CHECK(sizes_at(1) == std::pair(bar, font));
}

TEST_CASE("the workbench needs a pattern and a display") {
    const Sandbox box;
    CHECK(refused(box.run({"argand", "view", "gone.cpp"}), "gone.cpp: cannot read it"));
    CHECK(refused(box.run({"argand", "view", "spiral"}), "needs a display"));
}

TEST_CASE_METHOD(Workbench, "a game's pictures and shaders show when saved, and broken ones leave the last good") {
    field = {300, 400};
    const auto shade = [&](const char* color) {
        box.write("moon/sky.glsl", fmt::format("vec3 scenery(vec2 z) {{ return vec3({}); }}", color));
    };
    const auto shows = [&](std::size_t channel, bool with_banner) {
        return eventually([&] {
            const std::array<int, 3> color = color_at(pixel_of({40, 300}, field));
            return color[channel] > 100 && color[3 - channel] < 60 && has_banner() == with_banner;
        });
    };
    box.write("moon/game.cpp", R"(#include <argand/game.hpp>
        using namespace argand;
        const BackdropName ground = scrolling("ground.png");
        Task low(Context ctx) { const game::Stage stage(ctx, {.background = ground}); co_await frames(99); }
        Task high(Context ctx) { const game::Stage stage(ctx, {.background = shader("sky.glsl")}); co_await frames(99); }
        ARGAND_GAME({.field = {300, 400}, .stages = {low, high}});)");
    box.write("moon/ground.png", square_png(8, 128, 0));
    shade("0, 0.5, 0");
    program = box.start({"argand", "view", "moon", "--at", "50"});
    REQUIRE(shows(1, false));
    box.write("moon/ground.png", square_png(8, 0, 128));
    CHECK(shows(2, false));
    box.write("moon/ground.png", "no picture");
    CHECK(says("game.cpp:3: "));
    CHECK(shows(2, true));
    box.write("moon/ground.png", square_png(8, 0, 128));
    CHECK(shows(2, false));

    use(to({1000, 141}) + "click 1 sleep 0.3" + to({1000, 190}) + "click 1");  // The second stage.
    REQUIRE(shows(1, false));
    shade("no colour");
    CHECK(says("sky.glsl:1:"));
    CHECK(shows(1, true));
    shade("0, 0, 0.5");
    CHECK(shows(2, false));
    box.write("moon/more/new.cpp", "no code");
    CHECK(says("new.cpp:1:1: error"));
}
