#include "argand/assets/backdrop.hpp"
#include "argand/base/interned.hpp"
#include "argand/render/backdrop.hpp"
#include "argand/render/bytes.hpp"

namespace argand::render {
namespace {

void write_layer(ByteWriter& out, const ScrollingLayer& layer) {
    out.list(layer.file);
    out.values(layer.velocity, layer.scale, layer.opacity, layer.blend, layer.crisp);
}

ScrollingLayer read_layer(ByteReader& in) {
    ScrollingLayer layer{std::string(in.text())};
    in.values(layer.velocity, layer.scale, layer.opacity, layer.blend, layer.crisp);
    return layer;
}

void write_backdrop(ByteWriter& out, BackdropName name) {
    out.list(std::string_view(name.name()));
    if (name.empty()) return;
    const auto asset = get_asset(name);
    for (const std::string* text : {&asset->glsl, &asset->glsl_file, &asset->asked_at}) out.list(*text);
    out.values(asset->still, asset->motif, asset->layers.size());
    for (const ScrollingLayer& layer : asset->layers) write_layer(out, layer);
}

BackdropName read_backdrop(ByteReader& in) {
    const std::string_view name = in.text();
    if (name.empty()) return {};
    BackdropAsset asset;
    for (std::string* text : {&asset.glsl, &asset.glsl_file, &asset.asked_at}) *text = in.text();
    in.values(asset.still, asset.motif);
    for (auto left = in.value<std::size_t>(); left > 0; --left) asset.layers.push_back(read_layer(in));
    return add_asset(interned(name), std::move(asset));
}

}  // namespace

std::string to_bytes(const Backdrop& backdrop) {
    ByteWriter out;
    out.value(backdrop);
    write_backdrop(out, backdrop.scenery);
    write_backdrop(out, backdrop.overlay);
    return std::move(out.bytes);
}

Backdrop backdrop_from_bytes(std::string_view bytes) {
    ByteReader in(bytes);
    auto backdrop = in.value<Backdrop>();
    backdrop.scenery = read_backdrop(in);
    backdrop.overlay = read_backdrop(in);
    return backdrop;
}

}  // namespace argand::render
