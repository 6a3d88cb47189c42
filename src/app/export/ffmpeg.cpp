#include "app/export/ffmpeg.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <cerrno>
#include <cstring>

#include "app/process/socket.hpp"
#include "argand/base/error.hpp"

namespace argand::app {

Ffmpeg::Ffmpeg(render::Extent size, int fps, const Words& arguments) {
    auto [output, input] = socket_pair();
    pictures_ = std::move(output);
    const Words reading = Words{"ffmpeg", "-loglevel", "error", "-y", "-f", "rawvideo", "-pixel_format", "rgb0"} +
                          Words{"-video_size", fmt::format("{}x{}", size.width, size.height)} +
                          Words{"-framerate", std::to_string(fps), "-i", "pipe:0"};
    try {
        process_.emplace(reading + arguments, ProcessOptions{.input = input.get()});
    } catch (const Error& failure) {
        throw Error(fmt::format("{}; GIF and MP4 files need it, so install the ffmpeg package", failure.what()));
    }
}

void Ffmpeg::write(const render::Image& picture) {
    if (!send_all(pictures_, std::as_bytes(std::span(picture.pixels)))) fail(process_->wait());
}

// ffmpeg 5 can end with status 0 after it has failed to write, as on a full disk.
void Ffmpeg::finish() {
    pictures_ = Descriptor();
    const Finished finished = process_->wait();
    if (finished.status != 0 || finished.err.find("Error") != std::string::npos) fail(finished);
}

void Ffmpeg::fail(const Finished& finished) const {
    const std::string_view said = std::string_view(finished.err).substr(0, finished.err.find_last_not_of('\n') + 1);
    throw Error(fmt::format("ffmpeg failed with status {}: {}", finished.status, said));
}

FfmpegFile::FfmpegFile(const std::filesystem::path& path) : file_(open(path.c_str(), O_WRONLY)) {
    if (file_.get() < 0) throw Error(fmt::format("{}: cannot open it: {}", path.string(), std::strerror(errno)));
}

std::string FfmpegFile::argument() const { return fmt::format("file:/dev/fd/{}", file_.get()); }

}  // namespace argand::app
