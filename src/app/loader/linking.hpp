#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "app/loader/recipe.hpp"

// What the object files of a game say of one another. It is read from their symbols, since linkers differ in wording.
namespace argand::app {

/// One compiled source of a game.
struct ObjectFile {
    std::filesystem::path file;
    Paths sources;  ///< That source, and then its own headers.
    std::string warnings;
    bool is_draft = false;  ///< It is not optimised.
};

/// The files in the order in which their static objects should be made: each after those whose names it uses, where
/// that can be. A name that two of them define is a CompileError with both places.
[[nodiscard]] Words link_order(std::span<const ObjectFile> objects);

/// A message with the place that uses a symbol which nothing defines, and what may be meant.
[[nodiscard]] std::string explain_undefined(const std::string& symbol, std::span<const ObjectFile> objects);

}  // namespace argand::app
