#include <map>

#include "argand/analysis/svg.hpp"
#include "argand/world/world.hpp"

namespace argand {
namespace {

// A bullet's path so far, less the points that a straight line would pass through anyway.
class Stroke {
public:
    explicit Stroke(const Sample& first) : points_{first.pos}, last_(first) {}

    // Gives false at a jump, such as a wrap, or at a change of colour.
    bool extend(const Sample& sample) {
        if (distance(last_.pos, sample.pos) > longest_step(last_.speed(), sample.speed())) return false;
        if (sample.pos != last_.pos) add(sample.pos);
        const bool same_colour = sample.color == last_.color;
        if (same_colour) last_ = sample;
        return same_colour;
    }

    void draw(Svg& svg, double opacity) const { svg.line(points_, {last_.color, 0.6, opacity}); }

private:
    void add(cmplx point) {
        constexpr double tolerance = 0.3;
        const bool straight = points_.size() > 1 && dot(heading_, point - points_.back()) > 0 &&
                              std::abs(cross(heading_, point - points_[points_.size() - 2])) < tolerance;
        if (straight)
            points_.pop_back();
        else
            heading_ = cnormalize(point - points_.back());
        points_.push_back(point);
    }

    std::vector<cmplx> points_;
    cmplx heading_;  // In which the last segment set out.
    Sample last_;
};

// Each run of nodes is one line, as wide as the widest that it hits.
void draw_laser_line(Svg& svg, std::span<const LaserNode> nodes, Pen pen, std::string_view tip) {
    std::vector<cmplx> points;
    pen.width = 0.5;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        points.push_back(nodes[i].pos);
        pen.width = std::max(pen.width, 2 * laser_core * nodes[i].half_width);
        if (i + 1 < nodes.size() && !nodes[i + 1].after_break) continue;
        svg.band(std::exchange(points, {}), pen, tip);
        pen.width = 0.5;
    }
}

}  // namespace

void draw_bullets(Svg& svg, std::span<const Sample> samples, double opacity) {
    for (const Sample& sample : samples)
        if (const Pen pen{sample.color, 0, opacity * sample.alpha}; sample.is_laser())
            draw_laser_line(svg, sample.nodes, pen, name_of(sample));
        else
            svg.shape(sample.hitbox, {sample.pos, sample.facing}, pen, name_of(sample));
}

void draw_paths(Svg& svg, const Trace& trace, double opacity) {
    std::map<std::uint64_t, Stroke> strokes;
    trace.each_frame([&](const Snapshot& snapshot) {
        auto at = strokes.begin();
        const auto finish = [&] {
            at->second.draw(svg, opacity);
            at = strokes.erase(at);
        };
        for (const Sample& sample : snapshot) {
            while (at != strokes.end() && at->first < sample.id) finish();
            if (at != strokes.end() && at->first == sample.id && !at->second.extend(sample)) finish();
            if (at == strokes.end() || at->first != sample.id) at = strokes.emplace_hint(at, sample.id, sample);
            ++at;
        }
        while (at != strokes.end()) finish();
        return true;
    });
    for (const auto& [id, stroke] : strokes) stroke.draw(svg, opacity);
}

void draw_scene(Svg& svg, const Trace& trace, int frame) {
    for (const LaserState& laser : trace.world(frame).lasers().all()) {
        const double opacity = laser.alpha * (laser.phase == LaserState::Phase::live ? 0.8 : 0.3);
        draw_laser_line(svg, laser.nodes, {laser.color, 0, opacity}, "a laser from " + to_string(laser.site));
    }
    if (const double radius = trace.world(frame).setup().player_spec.hit_radius; radius > 0)
        svg.shape(Hitbox::circle(radius), {trace.player(frame)}, {.width = 0, .opacity = 0.5}, "the player's hitbox");
    svg.marker(trace.player(frame), 5, {}, "the player");
    svg.marker(trace.player(frame), 1.5, {.width = 0});
}

std::string trajectories_svg(const Trace& trace, double scale) {
    Svg svg(trace.field_size());
    const double fired = static_cast<double>(trace.totals().fired);
    draw_paths(svg, trace.actors(), 0.7);
    draw_paths(svg, trace, std::round(clamp(1500 / std::sqrt(fired + 1), 8, 70)) / 100);
    draw_scene(svg, trace, trace.last_frame());
    draw_bullets(svg, trace.actors().at(trace.last_frame()), 0.5);
    draw_bullets(svg, trace.at(trace.last_frame()));
    return svg.text(scale);
}

}  // namespace argand
