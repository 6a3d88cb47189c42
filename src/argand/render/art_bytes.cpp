#include "argand/render/art_bytes.hpp"

#include "argand/asset_files/sprite_art.hpp"

namespace argand::render {
namespace {

void write_animation(ByteWriter& out, const detail::Animation& animation) {
    out.list(animation.path);
    out.list(animation.frames);
    out.value(animation.mirrored);
}

detail::Animation read_animation(ByteReader& in) {
    return {std::string(in.text()), in.list<detail::SpriteFrame>(), in.value<bool>()};
}

}  // namespace

void write_art(ByteWriter& out, const detail::SpriteArt* art) {
    out.value(art != nullptr);
    if (art == nullptr) return;
    write_animation(out, art->idle);
    for (const auto* pose : {&art->left, &art->right, &art->cast}) {
        out.value(pose->has_value());
        if (*pose) write_animation(out, **pose);
    }
    out.values(art->size, art->points.value_or(0), art->crisp, art->opacity, art->blend);
}

const detail::SpriteArt* read_art(ByteReader& in) {
    if (!in.value<bool>()) return nullptr;
    detail::SpriteArt art{read_animation(in)};
    for (auto* pose : {&art.left, &art.right, &art.cast})
        if (in.value<bool>()) *pose = read_animation(in);
    cmplx points;
    in.values(art.size, points, art.crisp, art.opacity, art.blend);
    if (points != 0) art.points = points;
    return detail::intern(std::move(art));
}

}  // namespace argand::render
