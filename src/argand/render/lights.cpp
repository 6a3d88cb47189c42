#include "argand/render/lights.hpp"

#include <array>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include "argand/math/random.hpp"
#include "argand/render/ribbon.hpp"

namespace argand::render {
namespace {

constexpr double min_pitch = 10;  // The side of a cell, in field units.
constexpr double max_cells = 96 * 96;
constexpr double max_cells_a_side = 256;
constexpr int border = 5;  // Cells beyond the field, which the blur reads.
constexpr std::size_t max_samples = 8192;

using Light = std::vector<glm::vec3>;

// Cells that exactly cover the field.
struct LightGrid {
    Extent size;
    glm::vec2 field;
    glm::vec2 pitch;
    int stride;

    explicit LightGrid(Point sides) : field(to_vec(sides)) {
        const double longer = std::max(sides.real(), sides.imag());
        const double side =
            std::max({min_pitch, std::sqrt(sides.real() * sides.imag() / max_cells), longer / max_cells_a_side});
        size = {static_cast<int>(std::ceil(sides.real() / side)), static_cast<int>(std::ceil(sides.imag() / side))};
        pitch = field / glm::vec2(size.width, size.height);
        stride = size.width + 2 * border;
    }
};

// Shared among four cells, so that the light glides with its bullet.
void splat(Light& light, const LightGrid& grid, glm::vec2 pos, glm::vec3 color) {
    const glm::vec2 end = grid.field + grid.pitch;
    if (!(pos.x >= -grid.pitch.x && pos.y >= -grid.pitch.y && pos.x <= end.x && pos.y <= end.y)) return;
    const glm::vec2 at = pos / grid.pitch + (border - 0.5F);
    const glm::ivec2 cell = at;
    const glm::vec2 far = at - glm::vec2(cell);
    glm::vec3* first = light.data() + cell.y * grid.stride + cell.x;
    first[0] += color * ((1 - far.x) * (1 - far.y));
    first[1] += color * (far.x * (1 - far.y));
    first[grid.stride] += color * ((1 - far.x) * far.y);
    first[grid.stride + 1] += color * (far.x * far.y);
}

float opacity_of(const Look& look) { return look.flags & Look::faded ? static_cast<float>(look.birth & 255) / 255 : 1; }

void splat(Light& light, const LightGrid& grid, const Instance& threat, std::span<const glm::vec3> glows,
           float weight) {
    if (threat.is_ribbon()) weight *= glow_of_ribbon(threat);
    if (weight == 0) return;
    const Color tint = threat.look.color;
    const glm::vec3 color = glm::vec3(tint.r, tint.g, tint.b) * (weight / 255);
    if (!threat.is_ribbon()) {
        const glm::vec3 glow = glows.empty() ? glm::vec3(1) : glows[threat.look.type];
        return splat(light, grid, threat.pos, color * glow * opacity_of(threat.look));
    }
    const float cells = std::min(glm::distance(threat.pos, threat.vel) / grid.pitch.x, 200.0F);
    const int pieces = static_cast<int>(cells) + 1;
    for (int i = 0; i < pieces; ++i)
        splat(light, grid, glm::mix(threat.pos, threat.vel, (i + 0.5) / pieces),
              color * cells / static_cast<float>(pieces));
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

// Never reaches `ceiling`, and keeps the hue.
glm::vec3 saturated(glm::vec3 light, float knee, float ceiling) {
    return ceiling * light / (knee + std::max({light.r, light.g, light.b}));
}

// No crowd can wash out the field.
Rgba exposed(glm::vec3 light) {
    const glm::vec<3, std::uint8_t> bytes = saturated(light, 0.3F, 255);
    return {bytes.r, bytes.g, bytes.b};
}

}  // namespace

Image cast_light(const Layers& threats, Point field, std::span<const glm::vec3> glows) {
    const LightGrid grid(field);
    const auto [columns, rows] = grid.size;
    Light light(Extent{grid.stride, rows + 2 * border}.count(), glm::vec3(0));
    // The gaps between samples vary, or a crowd fired in rings would be lit by only some of its arms.
    const std::size_t every = threats.size() / max_samples + 1;
    // The same light is fainter over a larger cell.
    const float weight = static_cast<float>(every) * std::min(1.0F, float{min_pitch} / grid.pitch.x);
    Rng gaps;
    std::size_t next = 0;
    for (const Layers::Run run : threats.runs()) {
        for (; next < run.size(); next += 1 + gaps.bits() % (2 * every - 1))
            splat(light, grid, run[next], glows, weight);
        next -= run.size();
    }
    for (glm::vec3& cell : light) cell = saturated(cell, 3, 3);  // Or a pile would show the blur's square reach.
    light = blurred(blurred(light, 1), static_cast<std::size_t>(grid.stride));
    Image image = blank_image({columns, rows});
    for (int y = 0; y < rows; ++y)
        for (int x = 0; x < columns; ++x)
            image.at(x, y) = exposed(light.data()[(y + border) * grid.stride + x + border]);
    return image;
}

}  // namespace argand::render
