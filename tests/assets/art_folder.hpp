#pragma once

#include <unistd.h>

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "argand/asset_files/png.hpp"
#include "argand/asset_files/sprite_art.hpp"
#include "argand/assets/atlas.hpp"
#include "argand/platform/files.hpp"
#include "source_root.hpp"
#include "stage.hpp"

namespace argand::test {

inline std::string sample(const std::string& name) {
    return read_file(source_root() / "tests/assets/samples" / name, 1 << 20);
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

/// A folder that holds an opaque "art.png" of 64 x 64, and from whose "game.cpp:7" the files are asked for.
struct ArtFolder {
    static inline int made = 0;
    std::filesystem::path path = std::filesystem::temp_directory_path() /
                                 ("argand art " + std::to_string(getpid()) + ' ' + std::to_string(++made));
    std::string source = path / "game.cpp";
    Site site{source.c_str(), 7};

    ArtFolder() { paint("art.png", 64, 64); }
    ArtFolder(const ArtFolder&) = delete;
    ArtFolder& operator=(const ArtFolder&) = delete;
    ~ArtFolder() { std::filesystem::remove_all(path); }

    void write(const std::string& name, std::string_view bytes) const {
        std::filesystem::create_directories((path / name).parent_path());
        write_file(path / name, bytes);
    }
    /// White, but clear from this row down.
    void paint(const std::string& name, int width, int height, int clear_from = 1 << 16) const {
        Bitmap bitmap{width, height, std::vector<std::uint8_t>(static_cast<std::size_t>(4 * width * height))};
        std::fill_n(bitmap.bytes.begin(), 4 * width * std::min(height, clear_from), 255);
        write(name, encode_png(bitmap));
    }

    [[nodiscard]] Atlas atlas(std::string_view json) const {
        write("cast.json", json);
        return argand::atlas("cast.json", site);
    }
    [[nodiscard]] ShotData shots(std::string_view text) const {
        write("shots.txt", text);
        return shot_data("shots.txt", site);
    }
    /// The message of the Error from `action`, without this folder's path.
    template <class Action>
    [[nodiscard]] std::string refusal(Action action) const {
        std::string message = error_of([&] { static_cast<void>(action()); });
        while (message.contains(path.string() + '/')) message = replaced(message, path.string() + '/', "");
        return message;
    }
};

/// Where each frame of a sprite starts along the picture's x.
inline std::vector<int> lefts_of(const Sprite& sprite) {
    std::vector<int> lefts;
    lefts.reserve(sprite.art->idle.frames.size());
    for (const detail::SpriteFrame& frame : sprite.art->idle.frames) lefts.push_back(frame.x);
    return lefts;
}

}  // namespace argand::test
