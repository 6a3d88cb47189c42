#include "argand/render/raster/sprite_raster.hpp"

#include <fmt/format.h>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec4.hpp>

#include "argand/base/error.hpp"
#include "argand/render/raster/distance.hpp"

namespace argand::render {
namespace {

using art::Brush;
using art::Ink;

constexpr float outline_width = 0.55F;
constexpr float rim_width = 0.9F;

glm::vec4 texel_of(Ink ink) { return {ink.tint, ink.white, ink.accent, ink.alpha}; }

glm::vec4 gem_texel(float inset, float depth, float core) {
    const float inward = (inset - rim_width) / (depth - rim_width);
    const glm::vec4 body =
        glm::mix(texel_of(art::ink(0.72)), texel_of(art::inks::tint), glm::smoothstep(0.0F, 0.3F, inward));
    const float blush = 0.22F * glm::smoothstep(0.7F - core, 1 - core, inward);
    const float heart = glm::smoothstep(0.9F - core, 1.12F - core, inward);
    return glm::mix(body, texel_of(art::inks::white), core > 0 ? blush + (1 - blush) * heart : 0);
}

// Shapes get smooth edges from each texel's distance to them.
class Rasteriser final : public art::Painter {
public:
    explicit Rasteriser(const Grid& grid) : grid_(grid), texels_(grid.size.count(), glm::vec4(0)) {}

    void fill(const Path& path, const Brush& brush) override {
        region(path, 0.5).for_each([&](int x, int y, float gap) { lay(x, y, ink_at(brush, x, y) * coverage(gap)); });
    }

    void stroke(const Path& path, double width, const Brush& brush) override {
        const auto half = static_cast<float>(std::max(width, 0.0) / 2);
        Distances(grid_, path, half + 0.5F).for_each([&](int x, int y, float gap) {
            lay(x, y, ink_at(brush, x, y) * coverage(gap - half));
        });
    }

    void plate(const Path& path, const Brush& brush) override {
        region(path, 1).for_each([&](int x, int y, float gap) {
            const float edge = 0.22F * glm::smoothstep(-0.9F, -0.2F, gap);
            lay(x, y, texel_of(art::inks::night) * coverage(gap - outline_width));
            lay(x, y, glm::mix(ink_at(brush, x, y), texel_of(art::inks::white), edge) * coverage(gap));
        });
    }

    void gem(const Path& path, double core) override {
        halo(path, 2.5, art::light(art::inks::tint, 0.3));
        const Rect bounds = bounds_of(path);
        const Distances distances = region(path, std::min(bounds.width, bounds.height) / 2);
        const float depth = distances.depth();
        distances.for_each([&](int x, int y, float gap) {
            const glm::vec4 inside = gem_texel(-gap, depth, static_cast<float>(core));
            lay(x, y, glm::mix(texel_of(art::inks::night), inside, coverage(gap + rim_width)) * coverage(gap));
        });
    }

    void halo(const Path& path, double reach, Ink color) override {
        if (reach <= 0) return;
        region(path, reach).for_each([&](int x, int y, float gap) {
            const float near = 1 - gap / static_cast<float>(reach);
            lay(x, y, texel_of(color) * near * near * (1 - coverage(gap)));
        });
    }

    void glow(Point centre, double radius, Ink color) override {
        if (radius <= 0) return;
        const auto reach = static_cast<float>(radius);
        Distances(grid_, art::placed("M0 0 0 0", centre), reach).for_each([&](int x, int y, float gap) {
            const float near = 1 - glm::smoothstep(0.0F, reach, gap);
            lay(x, y, texel_of(color) * near * near);
        });
    }

    void flood(const std::function<Ink(Point)>& shade) override {
        for (int y = 0; y < grid_.size.height; ++y)
            for (int x = 0; x < grid_.size.width; ++x) {
                const glm::vec2 place = grid_.place(x, y);
                lay(x, y, texel_of(shade({place.x, place.y})));
            }
    }

    [[nodiscard]] Image image() const {
        Image image{grid_.size, {}};
        image.pixels.reserve(texels_.size());
        for (const glm::vec4& texel : texels_) {
            const glm::vec<4, std::uint8_t> bytes = glm::clamp(texel, 0.0F, 1.0F) * 255.0F + 0.5F;
            image.pixels.push_back({bytes.x, bytes.y, bytes.z, bytes.w});
        }
        return image;
    }

private:
    [[nodiscard]] Distances region(const Path& path, double reach) const {
        Distances distances(grid_, path, static_cast<float>(reach));
        distances.mark_inside(path);
        return distances;
    }

    [[nodiscard]] glm::vec4 ink_at(const Brush& brush, int x, int y) const {
        const glm::vec2 span = to_vec(brush.end - brush.start);
        const glm::vec2 offset = grid_.place(x, y) - to_vec(brush.start);
        const float share = brush.radial ? glm::length(offset) / span.x : glm::dot(offset, span) / glm::dot(span, span);
        return glm::mix(texel_of(brush.first), texel_of(brush.last), glm::clamp(share, 0.0F, 1.0F));
    }

    [[nodiscard]] float coverage(float distance) const {
        return glm::clamp(0.5F - distance * grid_.density, 0.0F, 1.0F);
    }

    void lay(int x, int y, glm::vec4 color) {
        glm::vec4& texel = texels_[grid_.size.index(x, y)];
        texel = color + texel * (1 - color.w);
    }

    Grid grid_;
    std::vector<glm::vec4> texels_;
};

}  // namespace

Image rasterise(const SpriteAsset& sprite, int density) {
    const Point size = sprite.extent() * density;
    Rasteriser painter({{static_cast<int>(size.real()), static_cast<int>(size.imag())},
                        to_vec(sprite.extent() / -2),
                        static_cast<float>(density)});
    sprite.paint(painter);
    return painter.image();
}

std::shared_ptr<const SpriteAsset> sprite_named(SpriteName name) {
    auto sprite = get_asset(name);
    const auto fits = [&](double side) { return side >= 1 && side + 2 * sprite->margin <= SpriteAsset::max_side; };
    if (!sprite->paint) throw Error(fmt::format("the sprite \"{}\" has no paint function", name.name()));
    if (!(sprite->margin >= 0 && fits(sprite->size.real()) && fits(sprite->size.imag())))
        throw Error(
            fmt::format("the sprite \"{}\" is {} x {} with a margin of {}; a side must be at least 1, and at most {} "
                        "with its margins",
                        name.name(), sprite->size.real(), sprite->size.imag(), sprite->margin, SpriteAsset::max_side));
    return sprite;
}

}  // namespace argand::render
