#pragma once

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <optional>
#include <vector>

#include "argand/render/scene.hpp"
#include "argand/render/shader.hpp"
#include "argand/render/surface.hpp"
#include "argand/render/texture_atlas.hpp"

namespace argand::render {

/// Draws a scene's instances from one buffer, in two instanced draws.
class SpritePass {
public:
    /// What sprite.vert knows of a sprite.
    struct Entry {
        glm::vec4 cell;
        glm::vec2 half_size;
        glm::vec2 pivot{};
        glm::vec3 accent{};
        float idle;          ///< An IdleMotion; negative for a cell of a sheet.
        glm::vec2 facing{};  ///< 0 for the way that it moves.
        float spin = 0;
        float unused = 0;
        /// A sprite gets a light rim unless a channel of this, times its tint, reaches 1.
        glm::vec3 light{};
        float alpha = 0;  ///< What is typical within its outline; 0 if it never gets a light rim.
    };

    explicit SpritePass(TextureAtlas& atlas);

    void upload(const Scene& scene, double scale);
    /// These two draw what was last uploaded.
    void draw_harmless(Surface& surface, const View& view, double lead) const;
    void draw_threats(Surface& surface, const View& view, double lead) const;

private:
    void upload_entries(const Scene& scene, double scale);
    [[nodiscard]] bool needs_rims(const Scene& scene) const;
    [[nodiscard]] const Shader& shader() const { return rims_ ? *rim_shader_ : plain_shader_; }
    void prepare(Surface& surface, const View& view, double lead) const;
    void draw(std::size_t first, std::size_t end, bool births) const;

    TextureAtlas& atlas_;
    Shader plain_shader_;
    /// Software OpenGL pays for its branch on every pixel, so it is used only when a sprite needs a rim.
    std::optional<Shader> rim_shader_;
    bool rims_ = false;
    GlObject layout_{GlKind::vertex_array};
    GlObject instances_{GlKind::buffer};
    GlObject entry_buffer_{GlKind::buffer};
    GlObject entry_texture_{GlKind::texture};
    std::vector<Entry> entries_;  ///< The decor's, and then the types'.
    std::size_t decor_count_ = 0;
    int frame_ = 0;
    std::size_t harmless_ = 0;
    std::size_t all_ = 0;
};

}  // namespace argand::render
