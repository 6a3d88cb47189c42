#include "app/export/ffmpeg.hpp"

#include <fmt/format.h>

#include "argand/base/error.hpp"

namespace argand::app {

Ffmpeg::Ffmpeg(render::Extent size, int fps, const Words& arguments) {
    auto [output, input] = Pipe::pair();
    pictures_ = std::move(output);
    const Words reading = Words{"ffmpeg", "-loglevel", "error", "-y", "-f", "rawvideo", "-pixel_format", "rgb0"} +
                          Words{"-video_size", fmt::format("{}x{}", size.width, size.height)} +
                          Words{"-framerate", std::to_string(fps), "-i", "pipe:0"};
    try {
        process_.emplace(reading + arguments, ProcessOptions{.input = &input});
    } catch (const Error& failure) {
        throw Error(fmt::format("{}; GIF and MP4 files need it, so install the ffmpeg package", failure.what()));
    }
}

void Ffmpeg::write(const render::Image& picture) {
    if (!pictures_.write(std::as_bytes(std::span(picture.pixels)))) fail(process_->wait());
}

// ffmpeg 5 can end with status 0 after it has failed to write, as on a full disk.
void Ffmpeg::finish() {
    pictures_ = Pipe();
    const Finished finished = process_->wait();
    if (finished.status != 0 || finished.err.contains("Error")) fail(finished);
}

void Ffmpeg::fail(const Finished& finished) const {
    const std::string_view said = std::string_view(finished.err).substr(0, finished.err.find_last_not_of('\n') + 1);
    throw Error(fmt::format("ffmpeg failed with status {}: {}", finished.status, said));
}

}  // namespace argand::app
