#include "argand/render/lights.hpp"

#include <array>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include "argand/math/random.hpp"

namespace argand::render {
namespace {

constexpr int pitch = 10;
constexpr int columns = static_cast<int>(field_width) / pitch;
constexpr int rows = static_cast<int>(field_height) / pitch;
constexpr int border = 5;
constexpr int stride = columns + 2 * border;
constexpr std::size_t max_samples = 8192;

using Light = std::vector<glm::vec3>;

// Shared among four cells, so that the light glides with its bullet.
void splat(Light& light, glm::vec2 pos, glm::vec3 color) {
    if (!on_field({pos.x, pos.y}, pitch)) return;
    const glm::vec2 at = pos / float{pitch} + (border - 0.5F);
    const glm::ivec2 cell = at;
    const glm::vec2 far = at - glm::vec2(cell);
    glm::vec3* first = light.data() + cell.y * stride + cell.x;
    first[0] += color * ((1 - far.x) * (1 - far.y));
    first[1] += color * (far.x * (1 - far.y));
    first[stride] += color * ((1 - far.x) * far.y);
    first[stride + 1] += color * (far.x * far.y);
}

void splat(Light& light, const Instance& threat, float weight) {
    if (threat.is_ribbon() && (threat.look.flags & Look::additive)) return;
    const Color tint = threat.look.color;
    const glm::vec3 color = glm::vec3(tint.r, tint.g, tint.b) * (weight / 255);
    if (!threat.is_ribbon()) return splat(light, threat.pos, color);
    const float cells = std::min(glm::distance(threat.pos, threat.vel) / pitch, 200.0F);
    const int pieces = static_cast<int>(cells) + 1;
    for (int i = 0; i < pieces; ++i)
        splat(light, glm::mix(threat.pos, threat.vel, (i + 0.5) / pieces), color * cells / static_cast<float>(pieces));
}

Light blurred(const Light& light, std::size_t step) {
    constexpr std::array<float, 5> weights{0.25F, 0.205F, 0.115F, 0.043F, 0.012F};
    Light soft(light.size(), glm::vec3(0));
    for (std::size_t i = 4 * step; i + 4 * step < light.size(); ++i) {
        soft[i] = light[i] * weights[0];
        for (std::size_t far = 1; far < weights.size(); ++far)
            soft[i] += (light[i - far * step] + light[i + far * step]) * weights[far];
    }
    return soft;
}

// Never reaches `max`, and keeps the hue.
glm::vec3 saturated(glm::vec3 light, float knee, float max) {
    return max * light / (knee + std::max({light.r, light.g, light.b}));
}

// No crowd can wash out the field.
Rgba exposed(glm::vec3 light) {
    const glm::vec<3, std::uint8_t> bytes = saturated(light, 0.3F, 255);
    return {bytes.r, bytes.g, bytes.b};
}

}  // namespace

Image cast_light(const Layers& threats) {
    Light light(std::size_t{stride} * (rows + 2 * border), glm::vec3(0));
    // The gaps between samples vary, or a crowd fired in rings would be lit by only some of its arms.
    const std::size_t every = threats.size() / max_samples + 1;
    Rng gaps;
    std::size_t next = 0;
    for (const Layers::Run run : threats.runs()) {
        for (; next < run.size(); next += 1 + gaps.bits() % (2 * every - 1))
            splat(light, run[next], static_cast<float>(every));
        next -= run.size();
    }
    for (glm::vec3& cell : light) cell = saturated(cell, 3, 3);  // Or a pile would show the blur's square reach.
    light = blurred(blurred(light, 1), stride);
    Image image = blank_image({columns, rows});
    for (int y = 0; y < rows; ++y)
        for (int x = 0; x < columns; ++x) image.at(x, y) = exposed(light.data()[(y + border) * stride + x + border]);
    return image;
}

}  // namespace argand::render
