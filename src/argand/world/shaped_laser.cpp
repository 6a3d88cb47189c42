// Where a shaped laser lies on each frame.

#include <fmt/format.h>

#include <algorithm>

#include "argand/world/laser_extremes.hpp"
#include "argand/world/laser_kinds.hpp"

namespace argand {
namespace {

using ShapeNodes = std::pmr::vector<LaserNode>;

bool is_in_range(cmplx place) {
    return std::abs(place.real()) <= farthest_node && std::abs(place.imag()) <= farthest_node;
}

[[noreturn, gnu::noinline]] void refuse_shape(const ShapedState& shaped, int age, const ShapeNodes& nodes, Site site) {
    const auto bad = std::ranges::find_if_not(nodes, is_in_range, &LaserNode::pos);
    const double s = static_cast<double>(bad - nodes.begin()) / (shaped.points - 1);
    const cmplx place = bad->pos - shaped.root;
    throw Fault(site, fmt::format("the laser's shape is {} ({}, {}) at s = {:.4g}, t = {}",
                                  is_finite(place) ? "more than a billion units away" : "not finite", place.real(),
                                  place.imag(), s, age));
}

// A jump of the head carries the nodes along, so that nothing is swept on the way.
void jump_with_head(LaserState& laser) {
    const cmplx jump = laser.head_from - laser.shaped.root;
    if (!laser.head.alive() || length_squared(jump) <= min_jump * min_jump) return;
    for (LaserNode& node : laser.nodes) node.pos += jump;
    laser.shaped.bounds = {laser.shaped.bounds.min + jump, laser.shaped.bounds.max + jump};
    laser.shaped.root = laser.head_from;
}

// What a shape reads may have moved while it was frozen. It catches up by a jump, as a rider does.
void catch_up(LaserState& laser) {
    const std::size_t uncut = laser.nodes.size();
    take_shape(laser.shaped, laser.age - 1, laser.nodes, laser.site);
    laser.nodes.resize(uncut);
}

// Gives the bounds of all that it passes over. Once it is killed its shape is not asked, since what that reads may have
// gone with it.
Extremes move_shape(LaserState& laser) {
    ShapedState& shaped = laser.shaped;
    jump_with_head(laser);
    if (std::exchange(shaped.was_frozen, laser.frozen) && !laser.frozen && !laser.killed) catch_up(laser);
    Extremes passed(shaped.bounds);
    const cmplx root = laser.head.alive() && !laser.frozen ? laser.head.pos() : shaped.root;
    laser.tip_step = root - std::exchange(shaped.root, root);
    if (laser.frozen || laser.killed) {
        shaped.last_nodes = laser.nodes;
        for (LaserNode& node : laser.nodes) node.pos += laser.tip_step;
        return passed;
    }
    shaped.last_nodes.swap(laser.nodes);
    take_shape(shaped, laser.age, laser.nodes, laser.site);
    return passed.add(Extremes(shaped.bounds));
}

bool steps_into_wall(const LaserState& laser, std::size_t node, std::span<const Sweep> walls) {
    return share_before_walls(laser.shaped.last_nodes[node].pos, laser.nodes[node].pos, laser.width, walls) < 1;
}

// Those beyond the first node that a wall was in the way of passed through its shadow.
std::size_t swept_nodes(const LaserState& laser, std::span<const Sweep> walls) {
    const std::size_t shared = std::min(laser.nodes.size(), laser.shaped.last_nodes.size());
    for (std::size_t i = 1; i < shared && !walls.empty(); ++i)
        if (steps_into_wall(laser, i, walls)) return i + 1;
    return shared;
}

// Otherwise a travelling laser would come out whole on the far side. One whose start stays at its root may grow back.
bool travels_into_wall(const LaserState& laser, std::span<const Sweep> walls) {
    return length_squared(laser.last_step(0) - laser.tip_step) > min_jump * min_jump &&
           steps_into_wall(laser, 0, walls);
}

}  // namespace

// Minima and maxima lose a NaN, but a sum keeps it. The nodes go in pairs, so that fewer results wait for each other.
void take_shape(ShapedState& shaped, int age, ShapeNodes& nodes, Site site) {
    nodes.resize(static_cast<std::size_t>(shaped.points));
    shaped.shape.sample(age, shaped.root, nodes.data(), shaped.points);
    Extremes extremes(nodes.back().pos);
    Extremes::Pair sum = Extremes::pair(nodes.back().pos);
    for (std::size_t i = 1; i < nodes.size(); i += 2) {
        extremes.add(Extremes(nodes[i - 1].pos).add(nodes[i].pos));
        sum += Extremes::pair(nodes[i - 1].pos) + Extremes::pair(nodes[i].pos);
    }
    shaped.bounds = extremes.bounds();
    if (std::isnan(sum[0] + sum[1]) || !is_in_range(shaped.bounds.min) || !is_in_range(shaped.bounds.max))
        refuse_shape(shaped, age, nodes, site);
}

void dress_shaped(LaserState& laser, int frame) {
    laser.set_phase(frame);
    const double full = standing_half_width(laser, frame), least = std::min(full, warning_half_width);
    const auto last = static_cast<std::size_t>(laser.shaped.points - 1);
    const double tapered = laser.shaped.taper * static_cast<double>(last) + 1;
    const auto half_width = [&](std::size_t node) {
        const double share = static_cast<double>(std::min(node, last - node) + 1) / tapered;
        return share >= 1 ? full : std::max(least, full * share * (2 - share));
    };
    ShapeNodes& nodes = laser.nodes;
    const auto is_right = [&](std::size_t node) { return nodes[node].half_width == half_width(node); };
    if (is_right(nodes.size() / 2) && is_right(nodes.size() - 1)) return;
    for (LaserNode& node : nodes) node.half_width = full;
    for (std::size_t i = 0; i < nodes.size() && tapered > 1; ++i) nodes[i].half_width = half_width(i);
}

void cut_shaped(LaserState& laser, std::span<const Sweep> walls) {
    ShapeNodes& nodes = laser.nodes;
    for (std::size_t i = 1; i < nodes.size() && !walls.empty(); ++i) {
        const double share = share_before_walls(nodes[i - 1].pos, nodes[i].pos, laser.width, walls);
        if (share == 1) continue;
        nodes[i].pos = lerp(nodes[i - 1].pos, nodes[i].pos, share);
        nodes.resize(i + 1);
    }
}

double step_shaped(LaserState& laser, int frame, const StepContext& context, std::span<const Sweep> walls) {
    const Extremes passed = move_shape(laser);
    dress_shaped(laser, frame);
    laser.stopped = !walls.empty() && travels_into_wall(laser, walls);
    cut_shaped(laser, walls);
    if (laser.phase != LaserState::Phase::live || laser.stopped) return no_contact;
    // On the frame on which its warning ends, it sweeps nothing.
    return shaped_clearance(laser, frame > laser.live_from ? swept_nodes(laser, walls) : 1, passed, context);
}

bool is_shape_off_field(const LaserState& laser, cmplx field) {
    return !Extremes(laser.shaped.bounds).is_near(Extremes(LaserBounds{0, field}), laser.width);
}

}  // namespace argand
