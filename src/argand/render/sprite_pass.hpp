#pragma once

#include <map>
#include <string>

#include "argand/render/scene.hpp"
#include "argand/render/shader.hpp"
#include "argand/render/sprite_table.hpp"
#include "argand/render/surface.hpp"

namespace argand::render {

/// Draws a scene's instances from one buffer, in two instanced draws. Art that multiplies or subtracts adds two each.
class SpritePass {
public:
    explicit SpritePass(TextureAtlas& atlas);

    void upload(const Scene& scene, double scale);
    /// These two draw what was last uploaded.
    void draw_harmless(Surface& surface, const View& view, double lead) const;
    void draw_threats(Surface& surface, const View& view, double lead) const;

    [[nodiscard]] const SpriteTable& table() const { return table_; }

private:
    void upload_table();
    void upload_instances(const Scene& scene);
    void choose_shader(bool rims);
    [[nodiscard]] bool needs_rims(const Scene& scene) const;
    void prepare(Surface& surface, const View& view, double lead) const;
    /// The first `threats` of them are bullets and lasers.
    void draw(std::size_t first, std::size_t end, std::size_t threats) const;

    TextureAtlas& atlas_;
    SpriteTable table_;
    /// By their #defines. Software OpenGL pays for every branch, so a shader has only what the scene needs.
    std::map<std::string, Shader> shaders_;
    const Shader* shader_ = nullptr;
    GlObject layout_{GlKind::vertex_array};
    GlObject instances_{GlKind::buffer};
    GlObject table_buffer_{GlKind::buffer};
    GlObject table_texture_{GlKind::texture};
    int frame_ = 0;
    std::size_t harmless_ = 0;
    std::size_t threats_ = 0;
    std::size_t all_ = 0;
};

}  // namespace argand::render
