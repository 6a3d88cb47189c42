#pragma once

#include <filesystem>

#include "app/export/camera.hpp"
#include "app/export/clip.hpp"

namespace argand::app {

/// Both replace `path` only once the file is whole, and take the same memory for a clip of any length.
void write_gif(const std::filesystem::path& path, Camera& camera, const Clip& clip, int colors);
void write_mp4(const std::filesystem::path& path, Camera& camera, const Clip& clip);

}  // namespace argand::app
