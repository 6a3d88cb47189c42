// Atlases from JSON, grids and whole pictures.

#include <fmt/format.h>

#include <array>
#include <random>
#include <thread>

#include "art_folder.hpp"

using namespace argand;
using namespace argand::test;

namespace {

using Lefts = std::vector<int>;

std::string one_frame(std::string_view meta) {
    return fmt::format(R"({{"frames": [{{"filename": "ui/a.png", "frame": {{"x": 0, "y": 0, "w": 4, "h": 4}}}}],
                           "meta": {{{}}}}})",
                       meta);
}

}  // namespace

TEST_CASE("a tag plays its frames in the file's order and in its direction") {
    const ArtFolder folder;
    const Atlas art = folder.atlas(sample("cast.json"));
    CHECK(lefts_of(art["forward"]) == Lefts{0, 16, 32, 48});
    CHECK(lefts_of(art["reverse"]) == Lefts{48, 32, 16});
    CHECK(lefts_of(art["pingpong"]) == Lefts{0, 16, 32, 48, 32, 16});
    CHECK(lefts_of(art["pongping"]) == Lefts{32, 16, 0, 16});
    CHECK(lefts_of(art["single"]) == Lefts{16});
    CHECK(lefts_of(art["listed"]) == Lefts{32, 0, 32});
    CHECK(art["reverse"].cell.x == 48);
    CHECK(sheet_path(art["reverse"]) == folder.path / "art.png");
    std::vector<double> durations;
    for (const detail::SpriteFrame& frame : art["forward"].art->idle.frames) durations.push_back(frame.duration);
    CHECK(durations == std::vector<double>{6, 3, 1.5, 60});
}

TEST_CASE("a frame answers to its name with or without the extension, and an untagged file to its own") {
    const ArtFolder folder;
    const Atlas art = folder.atlas(replaced(replaced(sample("cast.json"), "frameTags", "a"), "animations", "b"));
    CHECK(lefts_of(art["cast 10.aseprite"]) == Lefts{16});
    CHECK(art["cast 10"].art == art["cast 10.aseprite"].art);
    CHECK(lefts_of(art["cast"]) == Lefts{0, 16, 32, 48});
    CHECK(art.names().size() == 4);
    CHECK(folder.atlas(one_frame(R"("image": "art.png")"))["ui/a"].size == cmplx(4, 4));
}

TEST_CASE("however a frame is trimmed, turned and pivoted, its pixels lie where they did in the whole picture") {
    const ArtFolder folder;
    std::mt19937 random(14);
    const auto below = [&](int limit) { return static_cast<int>(random() % static_cast<unsigned>(limit)); };
    for (int trial = 0; trial < 60; ++trial) {
        const int w = 1 + below(20), h = 1 + below(20), left = below(9), top = below(9), x = below(40), y = below(40);
        const int whole_w = left + w + below(9), whole_h = top + h + below(9);
        const bool rotated = below(2) == 0, as_array = below(2) == 0;
        const double px = below(9) / 4.0 - 0.5, py = below(9) / 4.0 - 0.5;
        const std::string frame = fmt::format(
            R"("frame": {{"x": {}, "y": {}, "w": {}, "h": {}}}, "rotated": {}, "trimmed": true,
               "spriteSourceSize": {{"x": {}, "y": {}, "w": {}, "h": {}}}, "sourceSize": {{"w": {}, "h": {}}},
               "{}": {{"x": {}, "y": {}}})",
            x, y, w, h, rotated, left, top, w, h, whole_w, whole_h, below(2) == 0 ? "pivot" : "anchor", px, py);
        const std::string frames = as_array ? R"([{"filename": "a", )" + frame + "}]" : R"({"a": {)" + frame + "}}";
        CAPTURE(frames);
        const Sprite sprite = folder.atlas(R"({"meta": {"image": "art.png"}, "frames": )" + frames + '}')["a"];
        const detail::SpriteFrame& drawn = sprite.art->idle.frames.at(0);
        const cmplx pivot(px * whole_w, py * whole_h);
        CHECK(std::array{drawn.x, drawn.y, drawn.width, drawn.height} ==
              std::array{x, y, rotated ? h : w, rotated ? w : h});
        CHECK(drawn.rotated == rotated);
        CHECK(drawn.offset - cmplx(w, h) / 2 == cmplx(left, top) - pivot);
        CHECK(sprite.size == cmplx(whole_w, whole_h));
        CHECK(sprite.size / 2 + sprite.pivot == pivot);
    }
}

TEST_CASE("the picture is found by whatever name the artist's machine gave it") {
    const ArtFolder folder, elsewhere;
    folder.paint("cast.png", 4, 4);
    const auto picture = [&](std::string_view meta) { return sheet_path(folder.atlas(one_frame(meta)).frame(0)); };
    CHECK(picture("") == folder.path / "cast.png");
    for (const char* name : {"./art.png", R"(C:\\Users\\me\\art.png)", "export/art.png", "art.png?v=2"})
        CHECK(picture(fmt::format(R"("image": "{}")", name)) == folder.path / "art.png");
    CHECK(picture(fmt::format(R"("image": "{}/art.png")", elsewhere.path.string())) == folder.path / "art.png");
    folder.write("deep/er.json", one_frame(R"("image": "..\\ART.PNG")"));
    CHECK(sheet_path(atlas("Deep\\Er.json", folder.site).frame(0)) == folder.path / "Deep/../ART.PNG");
}

TEST_CASE("an atlas may have several pictures, though one animation may not") {
    const ArtFolder folder;
    folder.paint("more.png", 8, 8);
    const Atlas art = folder.atlas(R"({"textures": [
        {"image": "art.png", "frames": [{"filename": "a", "frame": {"x": 9, "y": 0, "w": 8, "h": 8}}]},
        {"image": "more.png", "frames": [{"filename": "b", "frame": {"x": 0, "y": 0, "w": 8, "h": 8}}]}]})");
    CHECK(sheet_path(art["b"]) == folder.path / "more.png");
    CHECK(says(folder.refusal([&] { return art.animation(0, 2); }), R"(cast.json:3: the frames "a" and "b")"));
}

TEST_CASE("a grid counts whole cells along each row in turn") {
    const ArtFolder folder;
    const Atlas grid = atlas("art.png", 20, 30, folder.site);
    CHECK(lefts_of(grid.animation(1, 4)) == Lefts{20, 40, 0, 20});
    CHECK(grid.animation(1, 4, 2.5).art->idle.frames[3].duration == 2.5);
    CHECK(grid.frame(5).cell.y == 30);
    CHECK(grid.frame(5).size == cmplx(20, 30));
    CHECK(sheet("art.png", folder.site).size == cmplx(64, 64));
    CHECK(says(folder.refusal([&] { return grid.animation(4, 3); }), "art.png has no frame 6; its frames are 0 to 5"));
    CHECK(says(folder.refusal([&] { return grid.frame(-1); }), "has no frame -1"));
    CHECK(says(folder.refusal([&] { return grid.animation(0, 2, 0); }), "a frame's duration must be"));
    CHECK(says(folder.refusal([&] { return grid["a"]; }), "is a grid"));
    CHECK(says(folder.refusal([&] { return atlas("art.png", 65, 8, folder.site); }), "has no cell of 65 x 8"));
    CHECK(says(folder.refusal([&] { return atlas("art.png", 8, 0, folder.site); }), "has no cell of 8 x 0"));
}

TEST_CASE("a damaged atlas names the line that asked, the file, the place and the cause") {
    const ArtFolder folder;
    const auto spoilt = [&](std::string_view from, std::string_view to) {
        return folder.refusal([&] { return folder.atlas(replaced(sample("cast.json"), from, to)); });
    };
    CHECK(spoilt("\"rotated\": false,", "\"rotated\": ?").starts_with("game.cpp:7: cast.json:4:16: this is not valid"));
    CHECK(
        spoilt("\"duration\": 100", "\"duration\": -1") ==
        R"(game.cpp:7: cast.json:8: the frame "cast 0.aseprite": "duration" must be a number from 0 to 3600000, not -1)");
    CHECK(says(spoilt("\"x\": 32, ", ""), R"(cast.json:11: the frame "cast 2.aseprite": "x" is missing from "frame")"));
    CHECK(says(spoilt("\"x\": 32", "\"x\": \"32\""), R"("x" must be a whole number from 0 to 4096)"));
    CHECK(
        says(spoilt("\"x\": 32", "\"x\": 49"), R"(cast.json:11: the frame "cast 2.aseprite", of 16 x 16 at (49, 0))"));
    CHECK(says(spoilt("\"frames\"", "\"cells\""), R"(cast.json:1: "frames" is missing)"));
    CHECK(
        says(spoilt("art.png", "arts.png"), R"(cast.json:24: the picture "arts.png" is not a file that can be read)"));
    CHECK(says(spoilt("art.png", "cast.json"), R"(the picture "cast.json" is not a PNG file)"));
    CHECK(says(folder.refusal([&] { return folder.atlas(""); }), "cast.json:1:1: this is not valid JSON"));
    CHECK(says(folder.refusal([&] { return atlas("art.png", folder.site); }), "game.cpp:7: art.png is a picture"));
    CHECK(says(folder.refusal([&] { return atlas("none.json", folder.site); }), "game.cpp:7: none.json: cannot read"));
}

TEST_CASE("a wrong name lists the near ones, and a bad tag spoils only itself") {
    const ArtFolder folder;
    const Atlas art = folder.atlas(replaced(sample("cast.json"), "\"cast 0\"", "\"cast 0.asprite\""));
    const std::string here = "atlas_test.cpp:" + std::to_string(__LINE__ + 1) + ": cast.json";
    const std::string wrong = folder.refusal([&] { return art["foward"]; });
    CHECK(wrong.ends_with(here + R"( has no frame or animation "foward"; did you mean "forward"?)"));
    CHECK(says(folder.refusal([&] { return art["left out"]; }),
               R"(cast.json:31: the animation "left out": "to" must be a whole number from 2 to 3, not 7)"));
    CHECK(says(folder.refusal([&] { return art["listed"]; }), R"(no frame "cast 0.asprite"; did you mean)"));
}

TEST_CASE("an atlas past a limit is refused") {
    const ArtFolder folder;
    const auto refusal = [&](const std::string& json) { return folder.refusal([&] { return folder.atlas(json); }); };
    CHECK(says(refusal(std::string(100'000, '[')), "the limit of 64 levels"));
    std::filesystem::resize_file(folder.path / "cast.json", (32 << 20) + 1);
    CHECK(says(folder.refusal([&] { return atlas("cast.json", folder.site); }), "the limit is 33554432"));
    folder.paint("art.png", 4097, 1);
    CHECK(says(refusal(sample("cast.json")), "is 4097 x 1 pixels; the limit is 4096 x 4096"));
}

TEST_CASE("an atlas sees a changed file, and its old sprites stay as they were") {
    const ArtFolder folder;
    const Sprite before = folder.atlas(sample("cast.json"))["single"];
    CHECK(lefts_of(folder.atlas(replaced(sample("cast.json"), "\"x\": 16", "\"x\": 17"))["single"]) == Lefts{17});
    CHECK(lefts_of(before) == Lefts{16});
    folder.paint("art.png", 40, 64);
    CHECK(says(folder.refusal([&] { return atlas("cast.json", folder.site); }), "which is 40 x 64 pixels"));
}

TEST_CASE("every thread gets the same sprite") {
    const ArtFolder folder;
    folder.write("cast.json", sample("cast.json"));
    std::array<const detail::SpriteArt*, 4> arts{};
    std::vector<std::jthread> threads;
    threads.reserve(arts.size());
    for (auto& art : arts) threads.emplace_back([&] { art = atlas("cast.json", folder.site).crisp()["pingpong"].art; });
    threads.clear();
    CHECK(std::ranges::count(arts, atlas("cast.json", folder.site)["pingpong"].crisp().art) == 4);
}

TEST_CASE("any damage to an atlas leaves it readable, or is a Fault that names the file") {
    const ArtFolder folder;
    std::mt19937 random(15);
    for (int trial = 0; trial < 100; ++trial) {
        std::string json = sample("cast.json");
        const std::size_t at = random() % json.size();
        json[at] = "019-\"{}[],: x\xFF"[random() % 14];
        const std::string outcome = folder.refusal([&] { return folder.atlas(json)["pingpong"]; });
        CAPTURE(outcome);
        CHECK((outcome == "no error" || outcome.contains(": cast.json")));
    }
}
