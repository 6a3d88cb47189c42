#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "argand/assets/sheets/sheet_file.hpp"

// Danmakufu's shot definitions, as they are written.
namespace argand::sheets {

struct ShotRect {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
    double duration = 1;
    int line = 0;
};

struct ShotCircle {
    double radius = 0;
    double x = 0;  ///< To the picture's right.
    double y = 0;  ///< To its top.
};

struct ShotDefinition {
    int line = 0;
    std::vector<ShotRect> frames{};
    std::vector<ShotCircle> circles{};
    std::string render{};
    double alpha = 255;
    double min_spin = 0;  ///< In degrees a frame.
    double max_spin = 0;
    bool fixed_angle = false;
};

struct ShotFile {
    NamedPicture picture{};
    std::map<int, ShotDefinition> shots{};
};

/// Bad syntax is a TextError. Whether a shot's cells make sense is left to whoever asks for that shot.
[[nodiscard]] ShotFile parse_shot_file(std::string_view bytes);

}  // namespace argand::sheets
