#pragma once

#include <string>
#include <string_view>

#include "argand/assets/names.hpp"

namespace argand::render {

/// What lies behind the world. A name that no BackdropAsset has is an Error when it is drawn.
struct Backdrop {
    BackdropName scenery{"plane"};  ///< With the empty name, what is on the surface stays.
    double seconds = 0;             ///< The clock by which it moves.
    BackdropName overlay{};         ///< A second backdrop, laid over the first.
    double overlay_opacity = 0;     ///< From 0 to 1.
    double brightness = 1;          ///< From 0 (black) to 1.
    bool glow = true;               ///< Whether bullets light it.
    bool full_detail = false;       ///< Paints every pixel even on software GL, where that is too slow for play.
};

/// For handing a backdrop, with the assets that it names, to another process of the same program.
[[nodiscard]] std::string to_bytes(const Backdrop& backdrop);
/// Adds those assets to this process's. Bytes that are cut short are an Error.
[[nodiscard]] Backdrop backdrop_from_bytes(std::string_view bytes);

}  // namespace argand::render
