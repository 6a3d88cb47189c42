#include "argand/assets/backdrop_files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "argand/asset_files/disk.hpp"
#include "argand/asset_files/sheet_mask.hpp"
#include "argand/asset_files/source.hpp"
#include "argand/asset_files/text_file.hpp"
#include "argand/assets/backdrop.hpp"
#include "argand/assets/backdrop_shader.hpp"
#include "argand/base/digest.hpp"
#include "argand/base/interned.hpp"

namespace argand {
namespace {

constexpr std::size_t max_backdrop_layers = 16;
constexpr std::size_t max_shader_bytes = std::size_t{256} << 10;

void check_layer_numbers(const ScrollingLayer& layer, Site site) {
    if (!(length(layer.velocity) <= 1e4)) refuse(site, "a layer's speed", "at most 10,000", length(layer.velocity));
    if (!(layer.scale >= 0.01 && layer.scale <= 1e4))
        refuse(site, "a layer's scale", "from 0.01 to 10,000", layer.scale);
    if (!(layer.opacity >= 0 && layer.opacity <= 1)) refuse(site, "a layer's opacity", "from 0 to 1", layer.opacity);
}

// It is decoded now, so that a run which draws nothing still tells of a bad one.
void check_layer_picture(const std::string& path, Site site) try {
    static_cast<void>(sheet_mask(path));
} catch (const Error& error) {
    throw Fault(site, fmt::format("the backdrop's picture \"{}\" {}", path, error.what()));
}

// One picture may serve in many backdrops.
std::string name_of_layers(const std::vector<ScrollingLayer>& layers) {
    Digest digest;
    for (const auto& [file, velocity, scale, opacity, blend, crisp] : layers)
        digest.add(std::string_view(file), velocity, scale, opacity, static_cast<int>(blend), crisp);
    return fmt::format("{}#{:x}", layers.front().file, digest.value());
}

}  // namespace

BackdropName scrolling(const std::string& file, cmplx velocity, Site site) {
    return scrolling({ScrollingLayer{file, velocity}}, site);
}

BackdropName scrolling(std::initializer_list<ScrollingLayer> layers, Site site) {
    if (std::empty(layers) || layers.size() > max_backdrop_layers)
        refuse(site, "the number of a backdrop's layers", "from 1 to 16", static_cast<double>(layers.size()));
    BackdropAsset asset{.layers = layers};
    for (ScrollingLayer& layer : asset.layers) {
        check_layer_numbers(layer, site);
        layer.file = asset_path(layer.file, site);
        check_layer_picture(layer.file, site);
    }
    const char* const name = interned(name_of_layers(asset.layers));
    return add_asset(name, std::move(asset));
}

BackdropName shader(const std::string& file, Site site) {
    const std::string path = asset_path(file, site);
    try {
        static_cast<void>(read_backdrop_shader(path));
    } catch (const Error& error) {
        throw Fault(site, error.what());
    }
    return add_asset(interned(path), BackdropAsset{.glsl_file = path, .asked_at = to_string(site)});
}

std::string read_backdrop_shader(const std::string& path) try {
    std::string glsl = decode_text(read_asset(path, max_shader_bytes));
    if (!glsl.contains("scenery")) throw Error("it must define `vec3 scenery(vec2 z)`, the colour at a place");
    // The renderer gives the version. The line stays, as a comment, so that the others keep their numbers.
    if (const std::size_t at = glsl.find("#version"); at != std::string::npos) glsl.insert(at, "//");
    return glsl;
} catch (const Error& error) {
    throw Error(fmt::format("the backdrop's shader \"{}\" cannot be used: {}", path, error.what()));
}

}  // namespace argand
