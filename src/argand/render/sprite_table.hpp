#pragma once

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <span>
#include <unordered_map>
#include <vector>

#include "argand/render/scene.hpp"
#include "argand/render/texture_atlas.hpp"

namespace argand::render {

/// All that sprite.vert knows of a scene's sprites: an entry for each, and the frames of those that have art.
class SpriteTable {
public:
    struct Entry {
        /// With art: the units to a pixel along each axis, and then the turn that takes its picture to +x.
        glm::vec4 cell;
        glm::vec2 half_size;
        glm::vec2 pivot{};
        glm::vec3 accent{};  ///< With art: 1 if it is crisp, its opacity, and its ArtBlend.
        float idle;          ///< An IdleMotion; negative for a picture of a file.
        glm::vec2 facing{};  ///< 0 for the way that it moves.
        float spin = 0;
        float art = -1;  ///< Where it begins in `animations`.
        /// A sprite gets a light rim unless a channel of this, times its tint, reaches 1.
        glm::vec3 light{};
        float alpha = 0;  ///< What is typical within its outline; 0 if it never gets a light rim.
    };

    /// What the shaders must be able to do.
    struct Needs {
        bool art = false;
        bool crisp = false;
        bool multiply = false;
        bool subtract = false;
    };

    explicit SpriteTable(TextureAtlas& atlas) : atlas_(atlas) {}

    /// Paints or reads the pictures that are new, sharp at `scale` pixels to a unit. A bad one is an Error.
    void fill(const Scene& scene, double scale);

    /// The decor's, and then the types'.
    [[nodiscard]] std::span<const Entry> entries() const { return entries_; }
    [[nodiscard]] std::span<const Entry> types() const { return entries().subspan(decor_count_); }
    [[nodiscard]] std::size_t decor_count() const { return decor_count_; }
    /// For each type, the colour of the light that it casts when its tint is white.
    [[nodiscard]] std::span<const glm::vec3> glows() const { return std::span(glows_).subspan(decor_count_); }
    [[nodiscard]] Needs needs() const { return needs_; }

    /// An art is a texel for each Pose: (its first frame, their count, the length of the loop, -1 if it is mirrored).
    /// A frame is two: its cell, and (the offset of its centre, the time at which it ends, 0).
    [[nodiscard]] std::span<const glm::vec4> animations() const { return animations_; }

private:
    struct LoadedArt {
        std::size_t start;
        CellLevels levels;
    };

    void add(const SceneSprite& sprite, double scale);
    [[nodiscard]] const LoadedArt& loaded(const detail::SpriteArt& art);
    CellLevels load(const detail::Animation& animation, detail::ArtBlend blend, std::size_t header);

    TextureAtlas& atlas_;
    std::vector<Entry> entries_;
    std::vector<glm::vec3> glows_;
    std::size_t decor_count_ = 0;
    Needs needs_;

    // These are kept from frame to frame, for as long as the atlas keeps its cells.
    std::vector<glm::vec4> animations_;
    std::unordered_map<const detail::SpriteArt*, LoadedArt> arts_;
    std::size_t generation_ = 0;
};

}  // namespace argand::render
