// The shape of a loose or a curved laser, and what it hits.

#include <algorithm>

#include "argand/math/field.hpp"
#include "argand/world/laser_kinds.hpp"

namespace argand {
namespace {

using Kind = LaserState::Kind;
using Nodes = std::pmr::vector<LaserNode>;

constexpr double nodes_to_taper = 8;

Sweep segment(const LaserNode& a, const LaserNode& b) {
    const Pose pose{a.pos, direction(a.pos, b.pos)};
    return {laser_hitbox(distance(a.pos, b.pos), std::min(a.half_width, b.half_width)), pose, pose};
}

// A straight run of a loose laser needs no node in its middle.
void extend_loose(Nodes& nodes, cmplx tip, double half_width) {
    const std::size_t n = nodes.size();
    const cmplx step = tip - nodes[n - 1].pos,
                run = n > 1 && !nodes[n - 1].after_break ? nodes[n - 1].pos - nodes[n - 2].pos : 0;
    if (step == 0) return;
    if (dot(run, step) > 0 && std::abs(cross(run, step)) <= 1e-12 * dot(run, step)) nodes.pop_back();
    nodes.push_back({tip, half_width});
}

// Keeps the last `length` units, and no more nodes than a curved laser may have.
void trim_loose(Nodes& nodes, double length) {
    for (std::size_t i = nodes.size() - 1; i > 0; --i) {
        if (nodes[i].after_break && length < min_jump)
            return void(nodes.erase(nodes.begin(), nodes.begin() + static_cast<std::ptrdiff_t>(i)));
        const double span = nodes[i].after_break ? 0 : distance(nodes[i - 1].pos, nodes[i].pos);
        if (span > length) nodes[i - 1].pos = lerp(nodes[i].pos, nodes[i - 1].pos, length / span);
        if (span > length || nodes.size() - i + 1 == CurvedLaser::max_nodes)
            return void(nodes.erase(nodes.begin(), nodes.begin() + static_cast<std::ptrdiff_t>(i - 1)));
        length -= span;
    }
}

void taper(Nodes& nodes, double half_width) {
    const std::size_t n = nodes.size();
#pragma GCC unroll 9
    for (std::size_t i = 0; i <= static_cast<std::size_t>(nodes_to_taper); ++i) {
        if (2 * i >= n) return;
        const double t = std::min((static_cast<double>(i) + 1) / nodes_to_taper, 1.0);
        nodes[i].half_width = nodes[n - 1 - i].half_width = half_width * t * (2 - t);
    }
}

void follow_head(LaserState& ribbon) {
    Nodes& nodes = ribbon.nodes;
    const cmplx tip = ribbon.head.pos(), jump = ribbon.head_from - nodes.back().pos;
    if (length_squared(jump) > min_jump * min_jump) {
        if (nodes.size() == 1 || nodes.back().after_break) nodes.pop_back();
        nodes.push_back({ribbon.head_from, ribbon.width / 2, !nodes.empty()});
        ribbon.longest_step = std::max(ribbon.longest_step, length(jump));
    }
    ribbon.tip_step = tip - nodes.back().pos;
    if (ribbon.kind == Kind::loose) return extend_loose(nodes, tip, ribbon.width / 2);
    ribbon.longest_step = std::max(ribbon.longest_step, length(ribbon.tip_step));
    nodes.push_back({tip, ribbon.width / 2});
}

// A head that meets a wall ends there, and the rest of the laser runs into the wall at the same speed.
void follow_head_to_walls(LaserState& ribbon, std::span<const Sweep> walls) {
    const cmplx from = ribbon.head_from, to = walls.empty() ? from : ribbon.head.pos();
    const double share = walls.empty() ? 1 : share_before_walls(from, to, ribbon.width, walls);
    if (share == 1) return follow_head(ribbon);
    ribbon.head.set_pos(lerp(from, to, share));
    follow_head(ribbon);
    ribbon.tip_step = to - from;
    ribbon.stopped = true;
}

// With its head gone, its tail catches up.
void drain(LaserState& ribbon) {
    if (ribbon.kind == Kind::loose)
        ribbon.length = std::max(ribbon.length - std::max(length(ribbon.tip_step), 2.0), 0.0);
    else
        ribbon.nodes.erase(ribbon.nodes.begin());
}

// How many segments of a curved laser must pass, after a node, before one can have covered a distance.
std::size_t steps_to_spare(const LaserState& ribbon, double distance) {
    return static_cast<std::size_t>(clamp(distance / (ribbon.longest_step + 1e-6) - 1, 0, CurvedLaser::max_nodes));
}

// Only a segment with an end near enough to the player gets the exact test.
double clearance(const LaserState& ribbon, const StepContext& context) {
    const double range = ribbon.width / 2 + context.hit_radius + (ribbon.grazed ? 0 : context.graze) +
                         distance(context.player_from, context.player_to);
    const Nodes& nodes = ribbon.nodes;
    double nearest = no_contact;
    for (std::size_t i = nodes.size() > 1 ? 1 : 0; i < nodes.size(); ++i) {
        if (nodes[i].after_break && i + 1 < nodes.size()) continue;
        const LaserNode &b = nodes[i], &a = i == 0 || b.after_break ? b : nodes[i - 1];
        if (context.threats != nullptr)
            context.threats->push_back(
                {context.widened(segment(a, b)), Threat::Kind::laser, ribbon.id, ribbon.birth, ribbon.site});
        const double squared = length_squared(context.player_to - b.pos);
        if (squared <= 2 * (range * range + length_squared(b.pos - a.pos)))
            nearest = std::min(nearest, gap(context.widened(segment(a, b)), context.player_from, context.player_to));
        else if (ribbon.kind == Kind::curved && context.threats == nullptr)
            i += steps_to_spare(ribbon, std::sqrt(squared) - range);
    }
    return nearest;
}

// Keeps the last `length` units or nodes, and no lone node before a break.
void trim(LaserState& ribbon, double length) {
    Nodes& nodes = ribbon.nodes;
    const auto count = static_cast<std::ptrdiff_t>(length);
    if (ribbon.kind == Kind::loose)
        trim_loose(nodes, length);
    else if (std::ssize(nodes) > count)
        nodes.erase(nodes.begin(), nodes.end() - count);
    if (nodes.size() > 1 && nodes[1].after_break) nodes.erase(nodes.begin());
    if (!nodes.empty()) nodes.front().after_break = false;
    if (ribbon.kind == Kind::curved) taper(nodes, ribbon.width / 2);
}

}  // namespace

// A laser that outruns its own length hits along all of its step, as a fast bullet does.
double step_ribbon(LaserState& ribbon, const StepContext& context, std::span<const Sweep> walls) {
    if (ribbon.frozen) return ribbon.phase == LaserState::Phase::live ? clearance(ribbon, context) : no_contact;
    const bool loose = ribbon.kind == Kind::loose, flying = ribbon.head.alive();
    flying ? follow_head_to_walls(ribbon, walls) : drain(ribbon);
    const double step = length_squared(ribbon.tip_step), dot_width = ribbon.width / nodes_to_taper;
    const bool outruns =
        loose ? step > ribbon.length * ribbon.length : ribbon.length == 1 && step > dot_width * dot_width;
    trim(ribbon, outruns && flying ? (loose ? length(ribbon.tip_step) : 2) : ribbon.length);
    const double nearest = ribbon.phase == LaserState::Phase::live ? clearance(ribbon, context) : no_contact;
    if (outruns) trim(ribbon, ribbon.length);
    return nearest;
}

bool is_off_field(const LaserState& ribbon, cmplx field) {
    const Nodes& nodes = ribbon.nodes;
    if (within_field(field, nodes.back().pos, ribbon.width) || within_field(field, nodes.front().pos, ribbon.width))
        return false;
    const Sweep box{Hitbox::box(field.real(), field.imag()), {field / 2}, {field / 2}};
    const bool may_cut_a_corner = ribbon.kind == Kind::loose || ribbon.longest_step > ribbon.width;
    for (std::size_t i = 1; i < nodes.size(); ++i)
        if (within_field(field, nodes[i].pos, ribbon.width) ||
            (may_cut_a_corner && !nodes[i].after_break && gap(box, nodes[i - 1].pos, nodes[i].pos) < ribbon.width))
            return false;
    return true;
}

}  // namespace argand
