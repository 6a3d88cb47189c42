#include "argand/bullets/sprite.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "argand/asset_files/disk.hpp"
#include "argand/asset_files/sprite_art.hpp"

namespace argand {
namespace {

using detail::Animation;
using detail::SpriteArt;

void require_sheet(const Sprite& sprite, const char* function, Site site) {
    if (!sprite.is_sheet())
        throw Fault(site, fmt::format("{} is for a sprite of a file, from atlas(), sheet() or shot_data()", function));
}

// `z` with each axis multiplied by the ratio of two sizes.
cmplx resized(cmplx z, cmplx from, cmplx to) {
    const auto ratio = [](double before, double after) { return before > 0 ? after / before : 1; };
    return {z.real() * ratio(from.real(), to.real()), z.imag() * ratio(from.imag(), to.imag())};
}

SpriteArt art_of(const Sprite& sprite, const char* function, Site site) {
    require_sheet(sprite, function, site);
    if (sprite.art != nullptr) return *sprite.art;
    const auto [x, y, width, height] = sprite.cell;
    if (std::min(width, height) < 1) refuse(site, "a side of a cell", "1 or more", std::min(width, height));
    const cmplx size(width, height), offset = -resized(sprite.pivot, sprite.size, size);
    return {.idle = {sheet_path(sprite), {{x, y, width, height, false, offset}}}, .size = size};
}

Sprite with_art(Sprite sprite, SpriteArt art) {
    sprite.art = detail::intern(std::move(art));
    return sprite;
}

// From the pivot to the frame's farthest corner, in pixels along each axis.
cmplx far_corner(const detail::SpriteFrame& frame) {
    const cmplx size = frame.rotated ? cmplx(frame.height, frame.width) : cmplx(frame.width, frame.height);
    return cmplx(std::abs(frame.offset.real()), std::abs(frame.offset.imag())) + size / 2;
}

Animation mirror_image(Animation animation) {
    animation.mirrored = !animation.mirrored;
    return animation;
}

}  // namespace

std::string sheet_path(const Sprite& sprite) { return sprite.is_sheet() ? asset_path(sprite.file, sprite.site) : ""; }

double Sprite::reach() const {
    double farthest = length(pivot) + (round ? std::max(size.real(), size.imag()) : length(size)) / 2;
    if (art == nullptr || round) return farthest;
    for (const Animation* animation : art->animations())
        for (const detail::SpriteFrame& frame : animation->frames)
            farthest = std::max(farthest, length(resized(far_corner(frame), art->size, size)));
    return farthest;
}

Sprite Sprite::pointing(cmplx dir, Site here) const {
    SpriteArt changed = art_of(*this, "pointing()", here);
    if (!is_finite(dir) || dir == 0) throw Fault(here, "pointing() takes a direction, such as -I for up");
    changed.points = cnormalize(dir);
    return with_art(*this, std::move(changed));
}

Sprite Sprite::crisp(Site here) const {
    SpriteArt changed = art_of(*this, "crisp()", here);
    changed.crisp = true;
    return with_art(*this, std::move(changed));
}

Sprite Sprite::scaled(double factor, Site here) const {
    require_sheet(*this, "scaled()", here);
    if (!(factor >= 0.001 && factor <= 1000)) refuse(here, "a sprite's factor", "from 0.001 to 1000", factor);
    Sprite changed = *this;
    changed.size = size * factor;
    changed.pivot = pivot * factor;
    return changed;
}

Sprite Sprite::with_poses(const detail::Poses& poses, Site here) const {
    SpriteArt changed = art_of(*this, "with_poses()", here);
    if (poses.left) changed.left = art_of(*poses.left, "a pose", here).idle;
    if (poses.right) changed.right = art_of(*poses.right, "a pose", here).idle;
    if (poses.cast) changed.cast = art_of(*poses.cast, "a pose", here).idle;
    if (changed.left && !changed.right) changed.right = mirror_image(*changed.left);
    if (changed.right && !changed.left) changed.left = mirror_image(*changed.right);
    return with_art(*this, std::move(changed));
}

}  // namespace argand
