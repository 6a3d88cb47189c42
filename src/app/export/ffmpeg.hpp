#pragma once

#include <optional>
#include <string>

#include "argand/platform/process.hpp"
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
    Pipe pictures_;
};

}  // namespace argand::app
