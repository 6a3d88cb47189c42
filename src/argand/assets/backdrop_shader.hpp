#pragma once

#include <string>

namespace argand {

/// The text of a backdrop's GLSL file. One that cannot be read, or has no `scenery`, is an Error that names it.
[[nodiscard]] std::string read_backdrop_shader(const std::string& path);

}  // namespace argand
