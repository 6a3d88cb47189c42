#include <algorithm>
#include <cmath>

#include "argand/asset_files/sprite_art.hpp"
#include "argand/base/interned.hpp"
#include "argand/render/canvas.hpp"
#include "argand/render/mark.hpp"
#include "argand/render/raster/sprite_raster.hpp"

namespace argand::render {
namespace {

Point each_times(Point a, Point b) { return {a.real() * b.real(), a.imag() * b.imag()}; }
Point each_over(Point a, Point b) { return {a.real() / b.real(), a.imag() / b.imag()}; }

// The sides of the upright rectangle about one that is turned.
Point turned_sides(Point size, Point heading) {
    const double along = std::abs(heading.real()), across = std::abs(heading.imag());
    return along * size + across * Point(size.imag(), size.real());
}

// Where a picture lies on the surface.
struct Placement {
    Point centre;
    Point heading;
    Point scale;  // Pixels to its own units, along its own axes. Negative in a mirror.

    Placement(Rect rect, Point size, const PictureStyle& style)
        : heading(style.heading == 0.0 ? 1 : style.heading / std::abs(style.heading)) {
        const Point room(rect.width, rect.height), sides = turned_sides(size, heading);
        const Point ratios = each_over(room, sides);
        const double even =
            style.fit == Fit::cover ? std::max(ratios.real(), ratios.imag()) : std::min(ratios.real(), ratios.imag());
        const Point spare = style.fit == Fit::stretch ? 0 : room - even * sides;
        scale = style.fit == Fit::stretch ? turned_sides(ratios, heading) : Point(even, even);
        if (style.mirrored) scale.real(-scale.real());
        centre = rect.centre() + each_times(spare, style.anchor - Point(0.5, 0.5));
    }

    [[nodiscard]] Mark mark(MarkKind kind, Point offset, Point size) const {
        return {.centre = to_vec(centre + heading * each_times(offset, scale)),
                .axis = to_vec(heading),
                .half_size = to_vec(each_times(size, scale) / 2.0),
                .kind = kind};
    }
};

Mark named_mark(Rect rect, SpriteName name, const PictureStyle& style) {
    const auto sprite = sprite_named(name);
    Mark mark = Placement(rect, sprite->size, style).mark(MarkKind::icon, 0, sprite->extent());
    mark.shape = {sprite->accent[0], sprite->accent[1], sprite->accent[2], 0};
    mark.source = name;
    return mark;
}

Mark cell_mark(Rect rect, const Sprite& sprite, const PictureStyle& style) {
    Mark mark = Placement(rect, sprite.size, style).mark(MarkKind::picture, 0, sprite.size);
    mark.source = FilePart{interned(sheet_path(sprite)), sprite.cell};
    return mark;
}

const detail::SpriteFrame& frame_shown(const detail::Animation& animation, double age) {
    double loop = 0;
    for (const detail::SpriteFrame& frame : animation.frames) loop += frame.duration;
    double left = std::fmod(std::max(age, 0.0), loop);
    for (const detail::SpriteFrame& frame : animation.frames) {
        if (left < frame.duration) return frame;
        left -= frame.duration;
    }
    return animation.frames.front();
}

Mark frame_mark(Rect rect, const Sprite& sprite, PictureStyle style) {
    const detail::SpriteArt& art = *sprite.art;
    const detail::SpriteFrame& frame = frame_shown(art.idle, style.age);
    const Point pivot = each_times(sprite.pivot, each_over(art.size, sprite.size));
    const Point size = frame.rotated ? Point(frame.height, frame.width) : Point(frame.width, frame.height);
    style.mirrored = style.mirrored != art.idle.mirrored;
    Mark mark = Placement(rect, art.size, style).mark(MarkKind::picture, pivot + frame.offset, size);
    if (frame.rotated) {
        mark.axis = {mark.axis.y, -mark.axis.x};
        mark.half_size = {mark.half_size.y, mark.half_size.x};
    }
    mark.shape.x = art.crisp ? 1 : 0;
    mark.source = FilePart{art.idle.path.c_str(), {frame.x, frame.y, frame.width, frame.height}};
    return mark;
}

}  // namespace

void Canvas::picture(Rect rect, const Sprite& sprite, const PictureStyle& style) {
    if (!sprite.is_seen() || rect.width <= 0 || rect.height <= 0) return;
    const Point corner = to_pixels(rect.corner());
    const Rect room{corner.real(), corner.imag(), rect.width * scale_, rect.height * scale_};
    Mark mark = sprite.art          ? frame_mark(room, sprite, style)
                : sprite.is_sheet() ? cell_mark(room, sprite, style)
                                    : named_mark(room, sprite.name, style);
    if (mark.half_size.x == 0 || mark.half_size.y == 0) return;
    const double opacity = std::clamp(style.opacity * (sprite.art ? sprite.art->opacity : 1), 0.0, 1.0);
    mark.first = style.tint;
    mark.first.a = static_cast<std::uint8_t>(std::lround(style.tint.a * opacity));
    mark.last = mark.first;
    if (style.fit == Fit::cover) mark.clip = {room.x, room.y, room.x + room.width, room.y + room.height};
    marks_.push_back(mark);
}

}  // namespace argand::render
