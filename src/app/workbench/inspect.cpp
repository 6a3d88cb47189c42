#include "app/workbench/inspect.hpp"

#include <algorithm>
#include <fstream>
#include <limits>
#include <sstream>

#include "app/catalogue/catalogue.hpp"
#include "argand/base/text.hpp"

namespace argand::app::workbench {
namespace {

std::string line_of(std::istream&& text, int number) {
    std::string line;
    while (number-- > 0)
        if (!std::getline(text, line)) return "";
    std::string code(trimmed(line));
    while ((code.ends_with(',') || code.ends_with('(')) && std::getline(text, line))
        code.append(code.ends_with(',') ? " " : "").append(trimmed(line));
    return code.substr(0, 400);
}

std::optional<ObjectId> bullet_at(const Pool& bullets, Circle circle) {
    std::optional<ObjectId> nearest;
    double distance = std::numeric_limits<double>::infinity();
    bullets.for_each([&](const Record& record, cmplx pos, cmplx) {
        const double away = length(pos - circle.centre), reach = bullets.hitbox(record).reach();
        if (away > circle.radius + reach || away > distance) return;
        distance = away;
        nearest = ObjectId{record.id};
    });
    return nearest;
}

bool reaches_into(const LaserState& laser, Circle circle) {
    const auto reaches = [&](const LaserNode& from, const LaserNode& to) {
        return !to.after_break && std::sqrt(nearest_squared(from.pos - circle.centre, to.pos - circle.centre)) <=
                                      circle.radius + to.half_width;
    };
    return std::ranges::adjacent_find(laser.nodes, reaches) != laser.nodes.end();
}

std::optional<Inspection> inspect_bullet(const Pool& bullets, ObjectId object) {
    const Record* const found = bullets.find({.id = object.id});
    if (found == nullptr) return std::nullopt;
    const Record& bullet = *found;
    const Site site = bullets.site(bullet);
    return Inspection{object,
                      bullets.type(bullet).type.name(),
                      bullet.look.birth,
                      bullets.pos(bullet),
                      bullets.vel(bullet),
                      site.file,
                      site.line};
}

std::optional<Inspection> inspect_laser(std::span<const LaserState> lasers, ObjectId object) {
    const auto laser = std::ranges::lower_bound(lasers, object.id, {}, &LaserState::id);
    if (laser == lasers.end() || laser->id != object.id || laser->nodes.empty()) return std::nullopt;
    return Inspection{object,          "laser",          laser->birth,    laser->nodes.back().pos,
                      laser->tip_step, laser->site.file, laser->site.line};
}

// Each corner of the rounded rectangle is a quarter circle in four pieces.
void outline(const Hitbox& hitbox, Pose pose, Picture& picture) {
    const cmplx centre = pose.pos + hitbox.offset * pose.facing, half = hitbox.half_size;
    if (half == 0.0) {
        if (hitbox.radius > 0) picture.round_hitboxes.push_back({centre, hitbox.radius});
        return;
    }
    const std::array<cmplx, 4> corners{half, -std::conj(half), -half, std::conj(half)};
    cmplx last = corners[3] + hitbox.radius;
    for (int corner = 0; corner < 4; ++corner)
        for (int piece = 0; piece <= (hitbox.radius > 0 ? 3 : 0); ++piece) {
            const cmplx next =
                corners[static_cast<std::size_t>(corner)] + hitbox.radius * cdir((3 * corner + piece) * 30_deg);
            picture.hitbox_edges.push_back(
                {centre + std::exchange(last, next) * pose.facing, centre + next * pose.facing});
        }
}

void outline(const LaserState& laser, Picture& picture) {
    if (laser.phase != LaserState::Phase::live) return;
    laser.for_each_piece([&](std::size_t first, std::size_t stop) {
        for (const LaserNode& end : {laser.nodes[first], laser.nodes[stop - 1]})
            picture.round_hitboxes.push_back({end.pos, end.half_width * laser_core});
    });
    for (std::size_t at = 1; at < laser.nodes.size(); ++at) {
        const LaserNode &from = laser.nodes[at - 1], &to = laser.nodes[at];
        if (to.after_break) continue;
        const cmplx across = cnormalize(to.pos - from.pos) * I * laser_core;
        for (const cmplx side : {across, -across})
            picture.hitbox_edges.push_back({from.pos + side * from.half_width, to.pos + side * to.half_width});
    }
}

}  // namespace

std::optional<ObjectId> object_at(const World& world, Circle circle) {
    if (const std::optional<ObjectId> bullet = bullet_at(world.bullets(), circle)) return bullet;
    std::optional<ObjectId> topmost;
    for (const LaserState& laser : world.lasers().all())
        if (reaches_into(laser, circle)) topmost = ObjectId{laser.id, true};
    return topmost;
}

std::optional<Inspection> inspect(const World& world, std::optional<ObjectId> object) {
    if (!object) return std::nullopt;
    return object->is_laser ? inspect_laser(world.lasers().all(), *object) : inspect_bullet(world.bullets(), *object);
}

std::string code_at(const std::string& file, int line) {
    if (std::ifstream text(file); text) return line_of(std::move(text), line);
    const auto shipped = std::ranges::find(catalogue(), file, &Shipped::path);
    return shipped == catalogue().end() ? "" : line_of(std::istringstream(std::string(shipped->source)), line);
}

void outline_hitboxes(const World& world, Picture& picture) {
    for (const PoolKind pool_kind : {PoolKind::actors, PoolKind::bullets}) {
        const Pool& pool = world.pool(pool_kind);
        std::size_t count = 0;
        pool.for_each([&](const Record& record, cmplx pos, cmplx) {
            const bool counts = pool_kind == PoolKind::actors || pool.harmful(record);
            if (counts && count++ < max_overlaid) outline(pool.hitbox(record), {pos, pool.facing(record)}, picture);
        });
    }
    for (const LaserState& laser : world.lasers().all()) outline(laser, picture);
    if (const double radius = world.setup().player_spec.hit_radius; radius > 0)
        picture.round_hitboxes.push_back({world.player().pos, radius});
}

std::vector<Segment> velocity_arrows(const World& world) {
    std::vector<Segment> arrows;
    world.bullets().for_each([&](const Record&, cmplx pos, cmplx vel) {
        if (arrows.size() < max_overlaid) arrows.push_back({pos, pos + 10 * vel});
    });
    return arrows;
}

}  // namespace argand::app::workbench
