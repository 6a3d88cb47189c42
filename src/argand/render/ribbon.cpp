#include "argand/render/ribbon.hpp"

#include <algorithm>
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
constexpr double widest_wedge = degrees(22.5);
constexpr double same_place = 0.01;
constexpr int one_sided = Instance::tail | Instance::head;
constexpr int top_level = 7;

constexpr int flags_of_level(int level) { return level << 1; }

glm::vec<2, std::int16_t> in_32nds(Point z) {
    return {clamp(32 * z.real(), -32767, 32767), clamp(32 * z.imag(), -32767, 32767)};
}

glm::vec<2, std::int8_t> in_quarters(Point z) {
    return to_vec(z * (4 * std::min(1.0, 31 / std::max({std::abs(z.real()), std::abs(z.imag()), 1.0}))));
}

// Only a live laser has a rim: the harmless ones are mere light, and show whatever their colour.
Look look_of(const LaserState& laser) {
    const auto dimness = static_cast<int>(std::lround(2 * top_level * (1 - laser.alpha)));
    const int fading = dimness > 0 ? Instance::faded | flags_of_level(dimness) : 0;
    if (laser.phase == LaserState::Phase::live)
        return {laser.color, static_cast<std::uint8_t>(Instance::ribbon | fading)};
    const glm::dvec3 color = glm::dvec3(laser.color.r, laser.color.g, laser.color.b) + 1.0;
    const double opacity = laser.alpha * (laser.phase == LaserState::Phase::warning ? 0.75 : laser.opacity);
    const glm::vec<3, std::uint8_t> light = color * (255 * opacity / std::max({color.r, color.g, color.b}));
    return {{light.r, light.g, light.b}, Instance::ribbon | Look::additive};
}

// Where a node is expected to go by the next frame, so that a laser can be drawn between steps.
Point step_of(const LaserState& laser, std::size_t i) {
    const auto& nodes = laser.nodes;
    if (laser.frozen) return 0;
    if (laser.kind == LaserState::Kind::shaped) return laser.last_step(i);
    if (laser.kind == LaserState::Kind::beam) {
        const Point turn = laser.phase == LaserState::Phase::live ? laser.rotation : 1;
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

float glow_of_ribbon(const Instance& quad) {
    const int flags = quad.look.flags, level = flags >> 1 & top_level;
    if ((flags & Instance::faded) != 0) return 1 - static_cast<float>(level) / (2 * top_level);
    return level > 0 || (flags & Look::additive) != 0 ? 0 : 1;
}

std::span<const Instance> Ribbon::cover(const LaserState& laser) {
    quads_.clear();
    look_ = look_of(laser);
    laser.for_each_piece([&](std::size_t first, std::size_t stop) {
        trace(laser, first, stop);
        laser.kind == LaserState::Kind::shaped ? cover_shape() : cover_piece();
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
        if (span < same_place) {
            last.radius = std::max(last.radius, radius);
            continue;
        }
        last.way = (node.pos - last.pos) / span;
        last.span = span;
        joints_.push_back({node.pos, radius, step_of(laser, i), 1, 0, last.arc + span});
    }
    for (std::size_t i = joints_.size() - 1; i-- > 0;)
        joints_[i].radius = std::max(joints_[i].radius, joints_[i + 1].radius - steepest_taper * joints_[i].span);
}

void Ribbon::cover_piece() {
    begin(joints_.front());
    for (std::size_t i = 1; i + 1 < joints_.size(); ++i) bend(joints_[i], joints_[i - 1].way);
    end(joints_.back(), joints_[joints_.size() > 1 ? joints_.size() - 2 : 0].way);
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

// An end is a corner that turns right round. A loop has none: its last corner leads into its first segment.
void Ribbon::cover_shape() {
    const Joint& first = joints_.front();
    const Point arriving = joints_[joints_.size() > 1 ? joints_.size() - 2 : 0].way;
    const bool is_loop = joints_.size() > 3 && distance(first.pos, joints_.back().pos) < same_place;
    if (look_.flags == Instance::ribbon) mark_overlaps();
    Joint last = joints_.back();
    last.way = is_loop ? first.way : -arriving;
    last_ = rib_at(first, -first.way);
    round_corner(first, is_loop ? arriving : -first.way);
    if (is_loop) quads_.clear(), overlapping_.clear();
    for (std::size_t i = 1; i + 1 < joints_.size(); ++i) round_corner(joints_[i], joints_[i - 1].way);
    round_corner(last, arriving);
    melt_overlaps();
}

void Ribbon::round_corner(const Joint& joint, Point from) {
    const double cosine = dot(from, joint.way);
    if (cosine > sharpest_mitre) return reach_unfolded(rib_at(joint, (from + joint.way) / (1 + cosine)));
    if (joint.pos != last_.middle) reach_unfolded(rib_at(joint, from));
    fan_out(joint, from);
    last_ = rib_at(joint, joint.way);
}

// On a tight bend two ribs cross, and one quad between them would fold over its core. So each side gets its own.
void Ribbon::reach_unfolded(Rib rib) {
    const Point along = rib.middle - last_.middle;
    if (std::abs(dot(rib.side - last_.side, along)) <= length_squared(along)) return reach(rib, 0);
    const Rib start = last_;
    last_.side = -start.side;
    reach({rib.middle, -rib.side, rib.step, rib.overlaps}, one_sided);
    last_ = start;
    reach(rib, one_sided);
}

// Fills the outside of a corner.
void Ribbon::fan_out(const Joint& joint, Point from) {
    const double turn = std::arg(joint.way * conj(from)), wedges = std::ceil(std::abs(turn) / widest_wedge - 1e-9);
    const Point rotation = std::polar(1.0, turn / wedges);
    last_ = rib_at(joint, turn > 0 ? -from : from);
    for (double wedge = 0; wedge < wedges; ++wedge)
        reach({last_.middle, last_.side * rotation, last_.step, last_.overlaps}, one_sided);
}

// It cannot if it always heads onwards, and bends no tighter than its width.
bool Ribbon::may_overlap(double radius) const {
    const Point onwards = cnormalize(joints_.back().pos - joints_.front().pos);
    const auto is_tight = [&](const Joint& joint, const Joint& next) {
        const double kink = length_squared(next.way - joint.way), span = std::min(joint.span, next.span);
        return std::min(dot(joint.way, onwards), dot(next.way, onwards)) < 0.2 ||
               dot(joint.way, next.way) <= sharpest_mitre || 4 * radius * radius * kink > span * span;
    };
    return std::adjacent_find(joints_.begin(), joints_.end() - 1, is_tight) != joints_.end() - 1;
}

// Two segments overlap if they are near each other, and the line between them is not straight.
void Ribbon::mark_overlaps() {
    const double radius = std::ranges::max(joints_, {}, &Joint::radius).radius;
    if (!may_overlap(radius)) return;
    const double longest = std::ranges::max(joints_, {}, &Joint::span).span, near = (1 + with_halo) * radius;
    const auto middle = [](const Joint& joint) { return joint.pos + joint.way * (joint.span / 2); };
    for (std::size_t i = 0; i + 2 < joints_.size(); ++i)
        for (std::size_t k = i + 1; k + 1 < joints_.size(); ++k) {
            const Joint &one = joints_[i], &other = joints_[k];
            const double apart = std::sqrt(length_squared(middle(other) - middle(one)));
            const bool is_bent = other.arc - one.arc + (other.span - one.span) / 2 > 1.03 * apart ||
                                 dot(one.way, other.way) <= sharpest_mitre;
            if (is_bent && apart < near + (one.span + other.span) / 2)
                for (const std::size_t joint : {i, i + 1, k, k + 1}) joints_[joint].overlaps = true;
            k += static_cast<std::size_t>(std::max((apart - near) / longest - 1, 0.0));
        }
}

// Where the laser lies on itself, a rim would cut across a core. So those quads are drawn again and again, ever more
// cropped, which leaves each pixel as the nearest part of the line would have it, and changes no other.
void Ribbon::melt_overlaps() {
    for (int level = 1; level <= top_level; ++level)
        for (const Instance& quad : overlapping_)
            quads_.emplace_back(quad).look.flags |= static_cast<std::uint8_t>(flags_of_level(level));
    overlapping_.clear();
}

Ribbon::Rib Ribbon::rib_at(const Joint& joint, Point way) {
    return {joint.pos, I * way * (joint.radius * with_halo), joint.step, joint.overlaps};
}

void Ribbon::reach(Rib rib, int part) {
    Instance& quad = quads_.emplace_back(Instance{to_vec(last_.middle), to_vec(rib.middle), look_});
    quad.look.flags |= static_cast<std::uint8_t>(part);
    quad.look.birth = std::bit_cast<int>(in_32nds(last_.side));
    quad.look.scale = std::bit_cast<float>(in_32nds(rib.side));
    quad.look.type = std::bit_cast<std::uint16_t>(in_quarters(last_.step));
    quad.look.layer = std::bit_cast<std::int16_t>(in_quarters(rib.step));
    if (rib.overlaps) overlapping_.push_back(quad);
    last_ = rib;
}

}  // namespace argand::render
