#include "argand/render/scene_light.hpp"

#include "argand/world/world.hpp"

namespace argand::render {

std::optional<SceneLight> light_in(const World& world, const ScreenState::Light& light) {
    if (light.at.kind != Anchor::Kind::body) return SceneLight{light.at.point, 0, light.radius};
    const Pool& pool = world.pool(light.at.body.pool_kind);
    const Record* const body = pool.find(light.at.body);
    if (body == nullptr) return std::nullopt;
    return SceneLight{pool.pos(*body), pool.vel(*body), light.radius, pool.alpha(*body)};
}

}  // namespace argand::render
