#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "app/patterns.hpp"
#include "argand/asset_files/png.hpp"

namespace argand::test {

[[nodiscard]] inline std::string square_png(int side, std::uint8_t green = 255, std::uint8_t blue = 255) {
    std::vector<std::uint8_t> pixels;
    for (int pixel = 0; pixel < side * side; ++pixel) pixels.insert(pixels.end(), {0, green, blue, 255});
    return encode_png({side, side, pixels});
}

/// A source of the small game that has this text from line 2 on.
[[nodiscard]] inline std::string game_source(std::string_view text) {
    return fmt::format("#include \"cast.hpp\"\n{}\n", text);
}

/// Its second stage, which fires so many bullets and then has one card.
[[nodiscard]] inline std::string gap_source(std::string_view count) {
    return game_source(fmt::format(R"(Task gap(Context ctx) {{ Stage stage(ctx, {{.title = "The Gap"}});
        for (int shot = 0; shot < {}; ++shot) ctx.fire({{}});
        stage.boss({{}}, {{{{.spell = "Last", .attack = rain, .seconds = 1}}}});
        co_await stage.play(); }})",
                                   count));
}

/// A game of two stages, an ending and an extra, on a field of 300 x 400. Its first two ships have the same figures.
struct SmallGame : Sandbox {
    const std::string name = "月 moon";
    const std::filesystem::path folder = *this / name;

    SmallGame() {
        save("cast.hpp", R"(#pragma once
            #include <argand/game.hpp>
            using namespace argand;
            using namespace argand::game;
            inline const Sprite drop_art = sheet("art\\Drop.png");
            Task forest(Context ctx);
            Task gap(Context ctx);
            Task rain(Context ctx);)");
        save("game.cpp", game_source(R"(ARGAND_GAME({.title = "Moon", .field = {300, 400}, .stages = {forest, gap},
            .ending = "credits", .extra = gap, .ships = {{.name = "Needle", .speed = 4}, {.name = "Fan", .speed = 4},
            {.name = "Barge", .speed = 0.1, .focused_speed = 0.1}}, .exhibits = {"spiral"}});)"));
        save("stages/forest.cpp", game_source(R"(
            Task rain(Context ctx) {
                ctx.fire({.type = bullets::orb, .pos = 150.0 + 240i, .move = move_linear(4i), .scale = 4});
                co_await frames(100);
            }
            Task forest(Context ctx) {
                Stage stage(ctx, {.title = "Dark Forest"});
                stage.boss({.who = {.name = "Owl", .sprite = drop_art}},
                           {{.attack = rain, .seconds = 1}, {.spell = "境符", .attack = rain, .seconds = 1}});
                co_await stage.play();
            })"));
        save("gap.cpp", gap_source("2"));
        save("credits.cpp",
             pattern_text("const game::Stage stage(ctx, {});\nctx.fire({.lifetime = 3});\nco_await frames(5);"));
        save("art/drop.png", square_png(16));
    }

    void save(const std::filesystem::path& file, std::string_view text) const { write(folder / file, text); }
    /// `argand COMMAND FOLDER OPTIONS...`
    [[nodiscard]] Finished argand(const std::string& command, const Words& options = {}) const {
        return run(Words{"argand", command, name} + options);
    }
};

}  // namespace argand::test
