#include "argand/render/ribbon.hpp"

#include <bit>
#include <glm/vec3.hpp>

namespace argand::render {
namespace {

// A laser's sprite is drawn this much wider than the laser, so that its margins hold the halo.
constexpr double with_halo = 1.5;
// On a steeper taper a node's disc would bulge out of the quads. On this one it does so by under 5%.
constexpr double steepest_taper = 0.3;
// The cosine of the sharpest bend that is mitred. A sharper one gets two round ends.
constexpr double sharpest_mitre = 0.85;

glm::vec<2, std::int16_t> in_32nds(Point z) {
    return {clamp(32 * z.real(), -32767, 32767), clamp(32 * z.imag(), -32767, 32767)};
}

glm::vec<2, std::int8_t> in_quarters(Point z) {
    return to_vec(z * (4 * std::min(1.0, 31 / std::max({std::abs(z.real()), std::abs(z.imag()), 1.0}))));
}

// Only a live laser has a rim: the harmless ones are mere light, and show whatever their colour.
Look look_of(const LaserState& laser) {
    if (laser.phase == LaserState::Phase::live) return {laser.color, Instance::ribbon};
    const glm::dvec3 color = glm::dvec3(laser.color.r, laser.color.g, laser.color.b) + 1.0;
    const double opacity = laser.phase == LaserState::Phase::warning ? 0.75 : laser.opacity;
    const glm::vec<3, std::uint8_t> light = color * (255 * opacity / std::max({color.r, color.g, color.b}));
    return {{light.r, light.g, light.b}, Instance::ribbon | Look::additive};
}

// Where a node is expected to go by the next frame, so that a laser can be drawn between steps.
Point step_of(const LaserState& laser, std::size_t i) {
    const auto& nodes = laser.nodes;
    if (laser.kind == LaserState::Kind::beam) {
        const Point turn = laser.phase == LaserState::Phase::live && !laser.frozen ? laser.rotation : 1;
        return laser.tip_step + (nodes[i].pos - nodes[0].pos) * (turn - 1);
    }
    if (i + 1 == nodes.size()) return laser.head.alive() ? laser.tip_step : 0;
    if (nodes[i + 1].after_break) return 0;
    const Point ahead = nodes[i + 1].pos - nodes[i].pos;
    const bool has_left = laser.kind == LaserState::Kind::curved
                              ? static_cast<double>(nodes.size()) >= laser.length || !laser.head.alive()
                              : nodes.size() > 2 || length(ahead) > laser.length - 1e-6;
    if (i == 0 && !has_left) return 0;
    if (laser.kind == LaserState::Kind::curved) return ahead;
    return i == 0 ? cnormalize(ahead) * std::min(length(ahead), length(laser.tip_step)) : 0;
}

}  // namespace

std::span<const Instance> Ribbon::cover(const LaserState& laser) {
    quads_.clear();
    look_ = look_of(laser);
    laser.for_each_piece([&](std::size_t first, std::size_t stop) {
        trace(laser, first, stop);
        begin(joints_.front());
        for (std::size_t i = 1; i + 1 < joints_.size(); ++i) bend(joints_[i], joints_[i - 1].way);
        end(joints_.back(), joints_[joints_.size() > 1 ? joints_.size() - 2 : 0].way);
    });
    return quads_;
}

// Merges nodes that coincide, and eases the tapers by widening.
void Ribbon::trace(const LaserState& laser, std::size_t first, std::size_t stop) {
    joints_.assign(1, {laser.nodes[first].pos, laser.nodes[first].half_width, step_of(laser, first)});
    for (std::size_t i = first + 1; i < stop; ++i) {
        const LaserNode& node = laser.nodes[i];
        Joint& last = joints_.back();
        const double span = std::sqrt(length_squared(node.pos - last.pos));
        const double radius = std::max(node.half_width, last.radius - steepest_taper * span);
        if (span < 0.01) {
            last.radius = std::max(last.radius, radius);
            continue;
        }
        last.way = (node.pos - last.pos) / span;
        last.span = span;
        joints_.push_back({node.pos, radius, step_of(laser, i)});
    }
    for (std::size_t i = joints_.size() - 1; i-- > 0;)
        joints_[i].radius = std::max(joints_[i].radius, joints_[i + 1].radius - steepest_taper * joints_[i].span);
}

void Ribbon::begin(const Joint& joint) {
    const Rib rib = rib_at(joint, joint.way);
    last_ = {rib.middle + I * rib.side, rib.side, rib.step};
    reach(rib, Instance::tail);
}

void Ribbon::bend(const Joint& joint, Point from) {
    const double cosine = dot(from, joint.way);
    if (cosine > sharpest_mitre) return reach(rib_at(joint, (from + joint.way) / (1 + cosine)), 0);
    end(joint, from);
    begin(joint);
}

void Ribbon::end(const Joint& joint, Point from) {
    const Rib rib = rib_at(joint, from);
    reach(rib, 0);
    reach({rib.middle - I * rib.side, rib.side, rib.step}, Instance::head);
}

Ribbon::Rib Ribbon::rib_at(const Joint& joint, Point way) {
    return {joint.pos, I * way * (joint.radius * with_halo), joint.step};
}

void Ribbon::reach(Rib rib, int part) {
    Instance& quad = quads_.emplace_back(Instance{to_vec(last_.middle), to_vec(rib.middle), look_});
    quad.look.flags |= static_cast<std::uint8_t>(part);
    quad.look.birth = std::bit_cast<int>(in_32nds(last_.side));
    quad.look.scale = std::bit_cast<float>(in_32nds(rib.side));
    quad.look.type = std::bit_cast<std::uint16_t>(in_quarters(last_.step));
    quad.look.layer = std::bit_cast<std::int16_t>(in_quarters(rib.step));
    last_ = rib;
}

}  // namespace argand::render
