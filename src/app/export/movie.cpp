#include "app/export/movie.hpp"

#include <fmt/format.h>

#include "app/cli/progress.hpp"
#include "app/export/ffmpeg.hpp"
#include "argand/platform/files.hpp"
#include "argand/platform/interrupts.hpp"

namespace argand::app {
namespace {

constexpr int palette_samples = 24;

std::string as_argument(const InheritedFile& file) { return "file:" + file.alias(); }

// Sends `count` of the clip's pictures, evenly spread, through ffmpeg.
void encode_pictures(Camera& camera, const Clip& clip, int count, const char* label, const Words& arguments) {
    Ffmpeg ffmpeg(camera.size(), clip.fps(), arguments);
    Progress progress(label, count);
    for (std::int64_t i = 1; i <= count; ++i) {
        ffmpeg.write(camera.shoot(clip.time_of(static_cast<int>(i * clip.pictures() / count) - 1)));
        progress.advance();
        if (InterruptDeferral::is_pending()) throw Error("interrupted");
    }
    ffmpeg.finish();
}

}  // namespace

// In one pass ffmpeg would hold every picture until it had chosen the colours. Running the pattern twice is cheaper.
void write_gif(const std::filesystem::path& path, Camera& camera, const Clip& clip, int colors) {
    const InterruptDeferral deferral;
    DraftFile draft(path);
    const DraftFile palette(path);
    const InheritedFile movie_file(draft.path()), palette_file(palette.path());
    encode_pictures(camera, clip, std::min(clip.pictures(), palette_samples), "choosing colours",
                    {"-vf", fmt::format("palettegen=max_colors={}", colors), "-c:v", "png", "-f", "image2pipe",
                     as_argument(palette_file)});
    encode_pictures(camera, clip, clip.pictures(), "drawing",
                    {"-f", "png_pipe", "-i", as_argument(palette_file), "-lavfi",
                     "paletteuse=dither=none:diff_mode=rectangle", "-f", "gif", as_argument(movie_file)});
    draft.commit();
}

// Players want even sides and 4:2:0, and guess the colour space wrongly unless it is stated. It is stated on the
// pictures, since a new ffmpeg lets those overrule its options.
void write_mp4(const std::filesystem::path& path, Camera& camera, const Clip& clip) {
    const InterruptDeferral deferral;
    DraftFile draft(path);
    const InheritedFile movie_file(draft.path());
    const Words picture{"-vf",
                        "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p,"
                        "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1"};
    const Words coding{"-c:v", "libx264", "-preset", "veryfast", "-crf", "18", "-movflags", "+faststart"};
    encode_pictures(camera, clip, clip.pictures(), "drawing",
                    picture + coding + Words{"-f", "mp4", as_argument(movie_file)});
    draft.commit();
}

}  // namespace argand::app
