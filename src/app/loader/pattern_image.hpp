#pragma once

#include <string>

namespace argand::app {

/// One version of a pattern, in a form that another process can load with no compiler, whatever becomes of its files.
struct PatternImage {
    std::string name;   ///< P of the command line.
    std::string bytes;  ///< A .cpp file's shared library, or a BulletML file's text. A shipped pattern needs none.
    std::string game_file{};  ///< The game.cpp of a folder, whose library the bytes are.
};

}  // namespace argand::app
