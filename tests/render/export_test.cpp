#include <argand/testing.hpp>
#include <csignal>
#include <future>

#include "app/catalogue/catalogue.hpp"
#include "app/patterns.hpp"
#include "argand/platform/files.hpp"
#include "argand/replay/session.hpp"
#include "render/studio.hpp"

using namespace argand;
using namespace argand::test;

namespace {

const Words spiral{"argand", "render", "spiral"};
const Words small{"--scale", "0.25"};

Image png(const Sandbox& sandbox, const Words& command) {
    const Finished finished = sandbox.run(command + Words{"-o", "out.png"});
    REQUIRE(finished.err.empty());
    REQUIRE(finished.status == 0);
    return render::load_png(sandbox / "out.png");
}

std::string probe(const Sandbox& sandbox, const std::string& file,
                  const std::string& fields = "codec_name,width,height,nb_read_frames") {
    return sandbox
        .run({"ffprobe", "-v", "error", "-count_frames", "-show_entries", "stream=" + fields, "-of", "csv=p=0",
              "file:" + file})
        .out;
}

void check_refused(const Sandbox& sandbox, const Words& command, const std::string& cause) {
    const Finished finished = sandbox.run(command);
    INFO(finished.err);
    CHECK(finished.status == 2);
    CHECK(finished.err.contains(cause));
}

bool has_draft(const Sandbox& sandbox) {
    return std::ranges::any_of(std::filesystem::directory_iterator(sandbox / "."), [](const auto& entry) {
        return entry.path().filename().string().starts_with(".argand");
    });
}

// Returns once ffmpeg has written to the draft.
std::unique_ptr<Process> start_filming(const Sandbox& sandbox) {
    auto filming = sandbox.start(spiral + small + Words{"--frames", "500000", "-o", "long.mp4"});
    REQUIRE(eventually([&] {
        std::error_code absent;
        return std::filesystem::file_size(sandbox / ".argand-draft-0", absent) > 0 && !absent;
    }));
    return filming;
}

void write_script(const Sandbox& sandbox, const std::string& name, const std::string& lines) {
    sandbox.write(name, "#!/bin/sh\n" + lines);
    std::filesystem::permissions(sandbox / name, std::filesystem::perms::owner_all);
}

}  // namespace

TEST_CASE("render draws a frame to a PNG with no display") {
    const Sandbox sandbox;
    const Words bare{"--background", "black", "--no-ship", "--origin", "150,300", "--scale", "1.5", "--at", "20"};
    const Image image = png(sandbox, spiral + bare);
    CHECK(image.size == render::Extent{720, 840});
    CHECK(distance(blot_of(image).centre, {225, 450}) < 0.5);  // The spiral is symmetric about its origin.
}

TEST_CASE("slow motion lengthens a movie, whose pictures lie evenly between the frames") {
    const Sandbox sandbox;
    sandbox.write("p.cpp", pattern_text(R"(
        ctx.fire({.type = bullets::orb, .pos = 100.0i, .move = move_linear(16), .color = rgb(0xffffff)});
        co_await frames(12);
        ctx.screen().slow_motion(0.25, 0);
        co_await frames(2);
        ctx.screen().slow_motion(1, 0);)"));
    const Words film{"argand", "render", "p.cpp", "--from", "10", "--at", "16", "--background", "black", "--no-ship"};
    REQUIRE(sandbox.run(film + Words{"--reduce-effects", "-o", "reduced.mp4"}).status == 0);
    CHECK(probe(sandbox, "reduced.mp4", "nb_read_frames") == "9\n");
    REQUIRE(sandbox.run(film + Words{"-o", "full.mp4"}).status == 0);
    REQUIRE(sandbox.run({"ffmpeg", "-v", "error", "-i", "full.mp4", "%d.png"}).status == 0);
    int number = 0;
    for (const double time : {10.0, 11.0, 12.0, 12.25, 12.5, 12.75, 13.0, 13.25, 13.5, 13.75, 14.0, 15.0, 16.0}) {
        const Image image = render::load_png(sandbox / (std::to_string(++number) + ".png"));
        CHECK(distance(blot_of(image).centre, {16 * time, 100}) < 1);
    }
    CHECK(probe(sandbox, "full.mp4", "nb_read_frames") == "13\n");
}

TEST_CASE("a contact sheet's cells are the frames on their own, in any order") {
    const Sandbox sandbox;
    const Image sheet = png(sandbox, spiral + small + Words{"--at", "400,30,200", "--columns", "2"});
    const Image single = png(sandbox, spiral + small + Words{"--frames", "200"});
    REQUIRE(sheet.size == render::Extent{242, 282});
    int different = 0;
    for (int y = 24; y < 140; ++y)
        for (int x = 0; x < 120; ++x) different += sheet.at(x, 142 + y) != single.at(x, y);
    CHECK(different == 0);
    CHECK(png(sandbox, spiral + small + Words{"--sheet", "6", "--frames", "60"}).size == render::Extent{364, 282});
}

TEST_CASE("a picture shows the whole of any field, at a sensible size unless a scale is given") {
    const auto [field, width, height] = GENERATE(table<std::string, int, int>({{"384,448", 384, 448},
                                                                               {"1280,720", 1280, 720},
                                                                               {"64,64", 448, 448},
                                                                               {"16384,64", 4096, 16},
                                                                               {"16384,16384", 1440, 1440}}));
    const Words bare{"--field", field, "--background", "black", "--no-ship", "--at", "1"};
    const Image image = png(Sandbox(), spiral + bare);
    CHECK(image.size == render::Extent{width, height});
    // The spiral is symmetric about its origin, but for which of its bullets lie on top.
    const double unit_or_pixel = std::max(width / std::stod(field), 1.0);
    CHECK(std::abs(blot_of(image).centre.real() - width / 2.0) < unit_or_pixel);
}

TEST_CASE("a contact sheet of a wide field has fewer columns") {
    const Words wide{"--field", "1280,720", "--sheet", "6", "--frames", "60", "--scale", "0.1"};
    CHECK(png(Sandbox(), spiral + wide).size == render::Extent{2 * 128 + 2, 3 * 72 + 2 * 2});
}

TEST_CASE("render draws the sprite and the backdrop that a pattern file adds") {
    const Sandbox sandbox;
    sandbox.write("p.cpp",
                  "#include <argand/assets/backdrop.hpp>\n#include <argand/assets/sprite.hpp>\n" + pattern_text(R"(
        add_asset("blue", BackdropAsset{"vec3 scenery(vec2 z) { return vec3(0.0, 0.0, 1.0); }"});
        const SpriteName disc = add_asset("disc", SpriteAsset{{20, 20}, [](art::Painter& p) {
            p.fill(art::circle(10), art::inks::tint);
        }});
        const BulletType type = derive(bullets::ball, {.sprite = Sprite{disc, {20, 20}}});
        ctx.fire({.type = type, .color = rgb(0x00ff00)});)"));
    const Image image = png(sandbox, {"argand", "render", "p.cpp", "--background", "blue", "--no-glow", "--at", "20"});
    CHECK(image.at(240, 140) == Rgba(green));
    CHECK(image.at(260, 140) == Rgba(blue));
}

TEST_CASE("trails show where bullets have been") {
    const Sandbox sandbox;
    const Words bare = spiral + Words{"--background", "black", "--no-ship", "--at", "30"};
    CHECK(blot_of(png(sandbox, bare + Words{"--trails", "30"})).mass > 1.05 * blot_of(png(sandbox, bare)).mass);
}

TEST_CASE("render makes real GIF, MP4 and SVG files, whatever their names") {
    const Sandbox sandbox;
    const Words clip = spiral + Words{"--from", "100", "--frames", "130", "--scale", "0.2625"};
    REQUIRE(sandbox.run(clip + Words{"--output=-é $x: 100%d.GIF"}).status == 0);
    CHECK(probe(sandbox, "-é $x: 100%d.GIF") == "gif,126,147,16\n");
    REQUIRE(sandbox.run(clip + Words{"-o", "it's.mp4"}).status == 0);
    CHECK(probe(sandbox, "it's.mp4") == "h264,126,148,31\n");
    CHECK(probe(sandbox, "it's.mp4", "color_space,color_transfer,color_primaries") == "bt709,iec61966-2-1,bt709\n");
    REQUIRE(sandbox.run(spiral + Words{"--at", "20", "-o", "paths.svg"}).status == 0);
    CHECK(sandbox.read("paths.svg").contains("<svg"));
    CHECK_FALSE(has_draft(sandbox));

    REQUIRE(sandbox.run({"ffmpeg", "-i", "it's.mp4", "-vf", "reverse", "-frames:v", "1", "last.png"}).status == 0);
    const Image filmed = render::load_png(sandbox / "last.png");
    const Image drawn = png(sandbox, spiral + Words{"--frames", "130", "--scale", "0.2625"});
    int error = 0;
    for (int y = 0; y < 147; ++y)
        for (int x = 0; x < 126; ++x) error += std::abs(brightness(filmed.at(x, y)) - brightness(drawn.at(x, y)));
    CHECK(error < 5 * 126 * 147);
}

TEST_CASE("a replay is drawn with its player's moves") {
    const Sandbox sandbox;
    const app::Shipped& shipped = app::shipped("spiral");
    const std::vector<Input> leftward(30, {.left = true});
    write_replay(sandbox / "run.replay", record({{"spiral", shipped.hash()}, shipped.entry().run}, {}, leftward));
    const Image image = png(sandbox, {"argand", "render", "run.replay"});
    CHECK(brightness(image.at(90, 500)) > 240);
    CHECK(brightness(image.at(240, 500)) < 60);
    check_refused(sandbox, {"argand", "render", "run.replay", "--at", "31", "-o", "x.png"}, "the last frame is 30");
    check_refused(sandbox, {"argand", "render", "run.replay", "--seed", "1", "-o", "x.png"}, "its own seed");
}

TEST_CASE("bad requests are refused, and the old file is kept") {
    Sandbox sandbox;
    sandbox.write("old.gif", "old");
    const Words to_old = spiral + small + Words{"--frames", "200", "-o", "old.gif"};
    check_refused(sandbox, spiral + Words{"-o", "x.bmp"}, "must end in .png, .svg, .gif or .mp4");
    check_refused(sandbox, spiral + Words{"-o", "nowhere/x.png"}, "nowhere/x.png: cannot write it");
    check_refused(sandbox, to_old + Words{"--from", "201"}, "--from 201: the last frame is 200");
    check_refused(sandbox, to_old + Words{"--at", "1,2"}, "contact sheet");
    check_refused(sandbox, to_old + Words{"--background", "sky"}, "lattice, nebula, plane");
    check_refused(sandbox, to_old + Words{"--set", "arm=2"}, "no parameter \"arm\"");

    sandbox.set("PATH", sandbox / "bin");
    check_refused(sandbox, to_old, "install the ffmpeg package");
    write_script(sandbox, "bin/ffmpeg", "echo 'no such encoder' >&2\nexit 1\n");
    check_refused(sandbox, to_old, "ffmpeg failed with status 1: no such encoder");

    sandbox.set("SDL_VIDEODRIVER", "dummy");
    check_refused(sandbox, to_old, "drawing needs OpenGL 3.3");
    CHECK(sandbox.read("old.gif") == "old");
    CHECK_FALSE(has_draft(sandbox));
}

TEST_CASE("an interrupted export leaves nothing behind") {
    const Sandbox sandbox;
    const auto filming = start_filming(sandbox);
    kill(filming->id(), SIGTERM);
    CHECK(filming->wait().status == 128 + SIGTERM);
    CHECK_FALSE(has_draft(sandbox));
    CHECK_FALSE(std::filesystem::exists(sandbox / "long.mp4"));
}

TEST_CASE("the next export clears away the draft of one that was killed, but not of one that runs") {
    const Sandbox sandbox;
    const auto filming = start_filming(sandbox);
    png(sandbox, spiral + small + Words{"--at", "1"});
    CHECK(has_draft(sandbox));
    kill(filming->id(), SIGKILL);
    filming->wait();
    CHECK(has_draft(sandbox));
    png(sandbox, spiral + small + Words{"--at", "1"});
    CHECK_FALSE(has_draft(sandbox));
}

TEST_CASE("an ffmpeg that outlives its export cannot spoil a later draft") {
    Sandbox sandbox;
    write_script(sandbox, "bin/ffmpeg", R"(for output; do :; done
        kill -9 $PPID
        for try in $(seq 1200); do [ -e go ] || sleep 0.1; done
        echo late >"${output#file:}" && touch written)");
    sandbox.set("PATH", (sandbox / "bin").string() + ":" + std::getenv("PATH"));
    REQUIRE(sandbox.run(spiral + small + Words{"-o", "x.mp4"}).status == 128 + SIGKILL);
    DraftFile later(sandbox / "x.mp4");
    later.append("whole");
    sandbox.write("go", "");
    REQUIRE(eventually([&] { return exists(sandbox / "written"); }));
    later.commit();
    CHECK(sandbox.read("x.mp4") == "whole");
    CHECK_FALSE(has_draft(sandbox));
}

TEST_CASE("a write clears away abandoned drafts beyond a gap, and nothing else") {
    const Sandbox sandbox;
    for (const char* name :
         {".argand-draft-3", ".argand-draft-30", ".argand-draft-3.txt", ".argand-draft-1/notes", "mine"})
        sandbox.write(name, "text");
    create_symlink(sandbox / "mine", sandbox / ".argand-draft-0");
    write_file(sandbox / "new", "text");
    for (const char* name : {".argand-draft-3", ".argand-draft-30"}) CHECK_FALSE(exists(sandbox / name));
    for (const char* name : {".argand-draft-0", ".argand-draft-3.txt", ".argand-draft-1/notes", "mine", "new"})
        CHECK(sandbox.read(name) == "text");
}

TEST_CASE("writers in one folder never take each other's drafts") {
    const Sandbox sandbox;
    const auto keeps_its_text = [&](const std::string& name) {
        bool kept = true;
        for (int round = 0; round < 2000; ++round) {
            DraftFile draft(sandbox / name);
            draft.append(name);
            kept = kept && read_file(draft.path(), 9) == name;
        }
        return kept;
    };
    std::vector<std::future<bool>> writers;
    for (const char* name : {"a", "b", "c", "d"})
        writers.push_back(std::async(std::launch::async, keeps_its_text, name));
    for (std::future<bool>& writer : writers) CHECK(writer.get());
    CHECK_FALSE(has_draft(sandbox));
}

TEST_CASE("profile prints the time of each stage") {
    const Finished finished =
        Sandbox().run(Words{"argand", "profile", "spiral", "--frames", "60", "--last", "3"} + small);
    REQUIRE(finished.status == 0);
    for (const char* part : {"OpenGL", "median of 3 frames", "\nstep ", "\nfill ", "\nupload ", "\ndraw "})
        CHECK(finished.out.contains(part));
}
