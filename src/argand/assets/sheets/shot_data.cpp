#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <iterator>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "argand/asset_files/file_cache.hpp"
#include "argand/assets/atlas.hpp"
#include "argand/assets/sheets/shot_file.hpp"
#include "argand/base/interned.hpp"

namespace argand {

struct detail::ShotDefinitions {
    struct Source {
        sheets::SheetFile file;
        std::shared_ptr<const sheets::ShotFile> parsed{};
        sheets::PictureSize picture{};
        sheets::SpriteStyle style{.points = -I};
    };

    Source source;
    mutable std::mutex mutex{};
    mutable std::map<int, const BulletType*> made{};  ///< A pattern may ask for one with each shot that it fires.
};

namespace {

using sheets::ShotDefinition;
using sheets::ShotRect;
using ShotSource = detail::ShotDefinitions::Source;

constexpr double least_default_radius = 2;
constexpr double least_shot_opacity = 1.0 / 8;  // Whatever can hit is drawn.
// Rectangles are typed by hand, and Danmakufu does not mind one that hangs a little over the picture's edge.
constexpr double max_overhang = 2;

// The part of it that is in the picture, if that is nearly all.
std::optional<detail::SpriteFrame> frame_of_rect(const ShotRect& rect, sheets::PictureSize picture) {
    const cmplx corner(picture.width, picture.height), from(rect.left, rect.top), to(rect.right, rect.bottom);
    const cmplx first = clamp(from, 0, corner), last = clamp(to, 0, corner), size = last - first;
    const double overhang = std::max({-rect.left, -rect.top, rect.right - picture.width, rect.bottom - picture.height});
    if (overhang > max_overhang || std::min(size.real(), size.imag()) < 1) return std::nullopt;
    return detail::SpriteFrame{.x = static_cast<int>(first.real()),
                               .y = static_cast<int>(first.imag()),
                               .width = static_cast<int>(size.real()),
                               .height = static_cast<int>(size.imag()),
                               .offset = (first + last - from - to) / 2,
                               .duration = rect.duration};
}

bool can_be_drawn(const ShotDefinition& shot, sheets::PictureSize picture) {
    const auto fits = [&](const ShotRect& rect) { return frame_of_rect(rect, picture).has_value(); };
    return !shot.frames.empty() && std::ranges::all_of(shot.frames, fits);
}

std::vector<detail::SpriteFrame> frames_of_shot(int id, const ShotDefinition& shot, const ShotSource& source) {
    if (shot.frames.empty()) throw TextError(shot.line, fmt::format("shot {} has no rect, nor any AnimationData", id));
    std::vector<detail::SpriteFrame> frames;
    for (const ShotRect& rect : shot.frames) {
        const std::optional<detail::SpriteFrame> frame = frame_of_rect(rect, source.picture);
        if (!frame)
            throw TextError(rect.line,
                            fmt::format("the rect ({}, {}, {}, {}) of shot {} is empty, or lies outside "
                                        "\"{}\", which is {} x {} pixels; it is (left, top, right, bottom)",
                                        rect.left, rect.top, rect.right, rect.bottom, id, source.parsed->picture.name,
                                        source.picture.width, source.picture.height));
        frames.push_back(*frame);
    }
    return frames;
}

detail::ArtBlend art_blend_of(const std::string& render) {
    using enum detail::ArtBlend;
    if (render == "ADD" || render == "ADD_RGB") return add_ignoring_alpha;
    return render == "MULTIPLY" ? multiply : (render == "SUBTRACT" ? subtract : normal);
}

// One circle, or else the roundest box that spans them all, which for a row of equal ones is a capsule.
Hitbox hitbox_of_circles(const ShotDefinition& shot) {
    constexpr double far = 1e10;
    cmplx min(far, far), max(-far, -far);
    double radius = 0;
    for (const auto& [given, x, y] : shot.circles) {
        const cmplx centre = shot.fixed_angle ? cmplx(x, -y) : cmplx(y, x);
        const cmplx half = cmplx(1, 1) * std::max(given, 0.0);
        min = clamp(centre - half, {-far, -far}, min);
        max = clamp(centre + half, max, {far, far});
        radius = std::max(radius, given);
    }
    const cmplx straight = (max - min) / 2 - cmplx(radius, radius);
    const auto without_rounding = [](double side) { return side < 1e-9 ? 0 : side; };
    return {{without_rounding(straight.real()), without_rounding(straight.imag())}, radius, (min + max) / 2};
}

Hitbox hitbox_of_shot(const ShotDefinition& shot, cmplx size) {
    if (!shot.circles.empty()) return hitbox_of_circles(shot);
    return Hitbox::circle(std::max(std::min(size.real(), size.imag()) / 3 - 3, least_default_radius));
}

// A type has one rate. The middle of a range that spans 0 would hardly turn, so that takes half its faster end.
double spin_of_shot(const ShotDefinition& shot) {
    const double min = shot.min_spin, max = shot.max_spin;
    return degrees((min < 0 && max > 0 ? (max >= -min ? max : min) : min + max) / 2);
}

// Equal types get one copy, which is never freed.
const BulletType& lasting(const BulletType& type) {
    static std::mutex mutex;
    static auto& types = *new std::map<std::uint64_t, BulletType>;
    const std::scoped_lock lock(mutex);
    return types.try_emplace(type.key(), type).first->second;
}

BulletType type_of_shot(int id, const ShotDefinition& shot, const ShotSource& source, Site site) {
    constexpr BulletType ancestor{"shot_data", {}};
    detail::SpriteArt art{.idle = {.path = {}, .frames = frames_of_shot(id, shot, source)},
                          .opacity = clamp(shot.alpha / 255, least_shot_opacity, 1),
                          .blend = art_blend_of(shot.render)};
    const ShotRect& first = shot.frames.front();
    art.size = {first.right - first.left, first.bottom - first.top};
    const Hitbox hitbox = hitbox_of_shot(shot, art.size).scaled(source.style.factor);
    if (hitbox.reach() > 100'000) throw TextError(shot.line, fmt::format("the collision of shot {} is too large", id));
    const bool adds = shot.render == "ADD_ARGB" || art.blend == detail::ArtBlend::add_ignoring_alpha;
    const sheets::SheetFile picture = source.file.beside(source.parsed->picture.name);
    return derive(ancestor, {.sprite = sheets::make_sprite(picture, std::move(art), 0, source.style, site),
                             .hitbox = hitbox,
                             .spin = std::optional(spin_of_shot(shot)),
                             .upright = shot.fixed_angle,
                             .blend = adds ? Blend::additive : Blend::normal,
                             .name = interned(fmt::format("shot_{}", id))});
}

[[noreturn]] void refuse_id(int id, const ShotSource& source) {
    const std::map<int, ShotDefinition>& shots = source.parsed->shots;
    const auto above = shots.lower_bound(id);
    const std::string near = above == shots.begin() ? fmt::format("is {}", above->first)
                             : above == shots.end()
                                 ? fmt::format("is {}", shots.rbegin()->first)
                                 : fmt::format("are {} and {}", std::prev(above)->first, above->first);
    throw Error(fmt::format("{} has no shot {}; the nearest {}, and its ids run from {} to {}", source.file.path, id,
                            near, shots.begin()->first, shots.rbegin()->first));
}

ShotData shot_data_of(ShotSource source) {
    return ShotData(std::make_shared<const detail::ShotDefinitions>(std::move(source)));
}

}  // namespace

const BulletType& ShotData::operator[](detail::Sited<int> id) const {
    const ShotSource& source = shots_->source;
    const std::scoped_lock lock(shots_->mutex);
    if (const auto known = shots_->made.find(id.value); known != shots_->made.end()) return *known->second;
    const BulletType type = sheets::reading(source.file, id.site, [&] {
        const auto shot = source.parsed->shots.find(id.value);
        if (shot == source.parsed->shots.end()) refuse_id(id.value, source);
        return type_of_shot(id.value, shot->second, source, id.site);
    });
    return *(shots_->made[id.value] = &lasting(type));
}

std::vector<int> ShotData::ids() const {
    std::vector<int> ids;
    for (const auto& [id, shot] : shots_->source.parsed->shots)
        if (can_be_drawn(shot, shots_->source.picture)) ids.push_back(id);
    return ids;
}

ShotData ShotData::crisp() const {
    ShotSource changed = shots_->source;
    changed.style.crisp = true;
    return shot_data_of(std::move(changed));
}

ShotData ShotData::scaled(double factor, Site site) const {
    ShotSource changed = shots_->source;
    changed.style.scale(factor, site);
    return shot_data_of(std::move(changed));
}

ShotData shot_data(const std::string& file, Site site) {
    static FileCache<sheets::ShotFile> cache;
    ShotSource source{{file, site}};
    sheets::reading(source.file, site, [&] {
        source.parsed = cache.get(source.file.path, sheets::max_definition_bytes, [&](std::string_view bytes) {
            sheets::ShotFile parsed = sheets::parse_shot_file(bytes);
            parsed.picture.locate(source.file);
            return parsed;
        });
        source.picture = source.parsed->picture.size(source.file);
    });
    return shot_data_of(std::move(source));
}

}  // namespace argand
