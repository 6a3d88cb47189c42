#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "app/cli/commands.hpp"
#include "app/export/contact_sheet.hpp"
#include "app/export/movie.hpp"
#include "argand/assets/backdrop.hpp"
#include "argand/base/text.hpp"
#include "argand/platform/files.hpp"

namespace argand::app {
namespace {

enum class Format { png, svg, gif, mp4 };

Format format_of(const std::string& output) {
    const std::map<std::string, Format> formats{
        {".png", Format::png}, {".svg", Format::svg}, {".gif", Format::gif}, {".mp4", Format::mp4}};
    const auto found = formats.find(extension_of(output));
    if (found == formats.end())
        throw Error(fmt::format("-o {}: the name must end in .png, .svg, .gif or .mp4", output));
    return found->second;
}

// The result refers to `name`'s text.
BackdropName backdrop_named(const std::string& name) {
    if (name == "black") return {};
    const BackdropName backdrop(name.c_str());
    if (find_asset<BackdropAsset>(backdrop)) return backdrop;
    throw Error(fmt::format("--background {}: it must be one of black, {}", name,
                            fmt::join(asset_names<BackdropAsset>(), ", ")));
}

void refuse_unsuited_options(const RenderOptions& options, Format format) {
    const auto only = [](bool misused, const char* option, const char* use) {
        if (misused) throw Error(fmt::format("{} is only for {}", option, use));
    };
    const bool moving = format == Format::gif || format == Format::mp4;
    only(options.at.size() > 1 && format != Format::png, "a list after --at", "a .png contact sheet");
    only(options.sheet && (format != Format::png || !options.at.empty()), "--sheet", "a .png file, in place of --at");
    only(options.columns && !options.sheet && options.at.size() < 2, "--columns", "a contact sheet");
    only(options.from && !moving && !options.sheet, "--from", ".gif and .mp4 files, and --sheet");
    only(options.fps && !moving, "--fps", ".gif and .mp4 files");
    only(options.fps > 50 && format == Format::gif, "--fps over 50", ".mp4 files");
    only(options.colors && format != Format::gif, "--colors", ".gif files");
    only(options.trails > 0 && format != Format::png, "--trails", ".png files");
}

void refuse_late(const char* option, int frame, std::optional<int> last) {
    if (last && frame > *last) throw Error(fmt::format("{} {}: the last frame is {}", option, frame, *last));
}

// The last frame that is drawn.
int end_of(const RenderOptions& options, const Footage& footage) {
    const int last = footage.end_for(options.world);
    for (const int frame : options.at) refuse_late("--at", frame, options.world.frames ? last : footage.last_frame());
    const int end = options.at.empty() ? last : options.at.back();
    refuse_late("--from", options.from.value_or(0), end);
    return end;
}

// Frame 0 shows next to nothing, so a sheet begins there only when asked to.
std::vector<int> spread(int count, std::optional<int> first, int last) {
    const std::int64_t start = first.value_or(last / count);
    std::vector<int> frames;
    for (int i = 1; i < count; ++i) frames.push_back(static_cast<int>(start + (last - start) * (i - 1) / (count - 1)));
    frames.push_back(last);
    return frames;
}

render::Image draw_still(const RenderOptions& options, Camera& camera, int end) {
    if (options.sheet) return contact_sheet(camera, spread(*options.sheet, options.from, end), options.columns);
    return options.at.size() > 1 ? contact_sheet(camera, options.at, options.columns) : camera.shoot(end);
}

void draw(const RenderOptions& options, Format format, Footage& footage, int end) {
    const int cells = options.sheet.value_or(std::max(1, static_cast<int>(options.at.size())));
    Framing framing{.scale = picture_scale(options.scale, footage.field(), cells),
                    .ship = !options.no_ship,
                    .glow = !options.no_glow && !options.reduce_effects,
                    .trails = options.trails};
    framing.text = !options.no_text;
    if (options.background) framing.scenery = backdrop_named(*options.background);
    if (options.reduce_effects) footage.set_level(render::EffectLevel::reduced);
    // This comes first, so that a pattern that fails does so at once, and before there is a file to leave behind.
    const Clip clip(footage, format == Format::png ? end : options.from.value_or(0), end,
                    options.fps.value_or(format == Format::gif ? 30 : 60));
    Camera camera(footage, framing);
    if (format == Format::png) write_file(options.output, render::encode_png(draw_still(options, camera, end)));
    if (format == Format::gif) write_gif(options.output, camera, clip, options.colors.value_or(256));
    if (format == Format::mp4) write_mp4(options.output, camera, clip);
}

}  // namespace

Status render_command(const RenderOptions& options) {
    const Format format = format_of(options.output);
    refuse_unsuited_options(options, format);
    static_cast<void>(DraftFile(options.output));  // An unwritable place is refused before the work, not after it.
    Footage footage(options.pattern, options.world, options.recorded_with);
    const int end = end_of(options, footage);
    if (format == Format::svg)
        write_file(options.output, footage.trajectories(end, picture_scale(options.scale, footage.field())));
    else
        draw(options, format, footage, end);
    return Status::good;
}

}  // namespace argand::app
