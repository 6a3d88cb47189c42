#include <set>

#include "argand/assets/backdrop.hpp"
#include "argand/render/backdrop.hpp"
#include "argand/render/bytes.hpp"

namespace argand::render {
namespace {

void write_backdrop(ByteWriter& out, BackdropName name) {
    out.list(std::string_view(name.name()));
    if (name.empty()) return;
    const auto asset = get_asset(name);
    out.list(asset->glsl);
    out.value(asset->still);
    out.value(asset->motif);
}

BackdropName read_backdrop(ByteReader& in) {
    thread_local std::set<std::string>& names = *new std::set<std::string>;  // A name's text must never be freed.
    const std::string& name = *names.emplace(in.text()).first;
    if (name.empty()) return {};
    return add_asset(name.c_str(), BackdropAsset{std::string(in.text()), in.value<bool>(), in.value<Motif>()});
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
