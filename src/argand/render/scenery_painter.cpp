#include "argand/render/scenery_painter.hpp"

#include <epoxy/gl.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <sstream>

#include "argand/asset_files/source.hpp"
#include "argand/assets/backdrop_shader.hpp"
#include "shaders.hpp"

namespace argand::render {
namespace {

// The length that a backdrop's function sees as 1. Its top and bottom are at -7/6 and 7/6, as on the default field,
// unless that would take its sides past 2.8, where little is left to see.
double scenery_unit(Point field) { return std::max(field.imag() * 3 / 7, field.real() / 5.6); }

// They are constants, and not uniforms, so that the driver can fold them into the backdrop's arithmetic.
std::string field_constants(Point field) {
    return fmt::format("const vec2 field = vec2({}, {});\nconst float unit = float({});\n", field.real(), field.imag(),
                       scenery_unit(field));
}

// These are the forms of Mesa, of NVIDIA, and of the others.
std::string with_file_name(const std::string& message, const std::string& file) {
    for (const char* form : {"%*d:%d(%*d):%n", "%*d(%d) :%n", "%*[A-Z]: %*d:%d:%n"}) {
        int line = 0, length = 0;
        // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): a driver's numbers are small.
        if (std::sscanf(message.c_str(), form, &line, &length) == 1 && length > 0)
            return fmt::format("{}:{}:{}", file, line, message.c_str() + length);
    }
    return message;
}

}  // namespace

std::string with_file_names(const std::string& log, const std::string& file) {
    std::istringstream lines(log);
    std::string named;
    for (std::string line; std::getline(lines, line);)
        named += (named.empty() ? "" : "\n") + with_file_name(line, file);
    return named;
}

void SceneryPainter::load(BackdropAsset& asset) {
    if (asset.glsl_file.empty()) return;
    File& file = files_[asset.glsl_file];
    const FileStamp stamp = asset_stamp(asset.glsl_file);
    if (file.glsl.empty() || file.stamp != stamp) file = {stamp, read_backdrop_shader(asset.glsl_file)};
    asset.glsl = file.glsl;
    asset.still = !file.glsl.contains("seconds") && !file.glsl.contains("stars");  // Those twinkle.
}

void SceneryPainter::paint(const Surface& surface, const Setting& setting, BackdropName name,
                           const BackdropAsset& asset, double opacity) {
    const Shader& shader = compiled(name, asset, setting.field);
    shader.use();
    shader.set("seconds", setting.seconds);
    shader.set("opacity", opacity);
    shader.set("pixel", setting.shown.width / surface.size().width / scenery_unit(setting.field));
    shader.set("motif.inner", setting.motif.inner);
    shader.set("motif.outer", setting.motif.outer);
    shader.set("motif.symmetry", setting.motif.symmetry);
    shader.set("motif.roundness", setting.motif.roundness);
    shader.set("surface", surface.size());
    shader.set("to_pixels", Warp().over(surface.area()));
    shader.set("shown", setting.shown);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

const Shader& SceneryPainter::compiled(BackdropName name, const BackdropAsset& asset, Point field) try {
    // The driver's messages then count lines from the start of the backdrop's own text.
    const std::string constants = field_constants(field), text = "#line 1\n" + asset.glsl + "\n";
    const std::string label = fmt::format("the backdrop \"{}\"", name.name());
    const std::initializer_list<Source> sources{
        {"", constants.c_str()}, shaders::scenery_glsl, shaders::scenery_frag, {label.c_str(), text.c_str()}};
    return shaders_.try_emplace(constants + text, shaders::cover_vert, sources).first->second;
} catch (const Error& error) {
    if (asset.glsl_file.empty()) throw;
    const std::string cause = with_file_names(error.what(), asset.glsl_file);
    throw Error(asset.asked_at.empty() ? cause : asset.asked_at + ": " + cause);
}

}  // namespace argand::render
