#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/process/descriptor.hpp"
#include "app/process/process.hpp"
#include "argand/render/image.hpp"

namespace argand::app {

/// The ffmpeg program, reading pictures as its first input. Its failures are Errors that carry its own words.
class Ffmpeg {
public:
    /// `arguments` follow those of the first input.
    Ffmpeg(render::Extent size, int fps, const Words& arguments);

    void write(const render::Image& picture);
    void finish();

private:
    [[noreturn]] void fail(const Finished& finished) const;

    // Closed before the process is ended, so that ffmpeg is never left waiting for a picture.
    std::optional<Process> process_;
    Descriptor pictures_;
};

/// A file that every ffmpeg started while this lives can reach, but not by its name. An ffmpeg that outlives us can
/// then neither make the file anew nor spoil another that has taken the name.
class FfmpegFile {
public:
    explicit FfmpegFile(const std::filesystem::path& path);

    [[nodiscard]] std::string argument() const;

private:
    Descriptor file_;
};

}  // namespace argand::app
