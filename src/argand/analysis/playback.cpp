#include "argand/analysis/playback.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace argand {
namespace {

constexpr std::size_t max_recent_samples = 100'000;
constexpr std::size_t max_recent_frames = 4000;

// The members of the named groups, by falling id.
std::vector<std::pair<std::uint64_t, std::string_view>> memberships(const World& world, PoolKind pool_kind) {
    std::vector<std::pair<std::uint64_t, std::string_view>> found;
    for (const auto& [name, body] : world.group_members())
        if (body.pool_kind == pool_kind) found.emplace_back(body.id, name);
    std::ranges::sort(found, std::greater());
    return found;
}

PoolKind pool_of(Threat::Kind kind) { return kind == Threat::Kind::actor ? PoolKind::actors : PoolKind::bullets; }

void describe_laser(Sample& sample, const LaserState& laser) {
    const bool is_shaped = laser.kind == LaserState::Kind::shaped;
    const cmplx tail = laser.nodes.front().pos, tip = laser.nodes.back().pos;
    sample.id = laser.id, sample.born = laser.birth;
    sample.pos = is_shaped ? laser.shaped.root : (laser.stands() ? tail : tip);
    sample.vel = laser.head.alive() ? laser.head.vel() : 0;
    sample.facing = is_shaped ? direction(tail, tip) : laser.heading();
    sample.color = laser.color, sample.alpha = laser.alpha, sample.width = laser.width;
    sample.harmful = laser.phase == LaserState::Phase::live;
    sample.nodes.assign(laser.nodes.begin(), laser.nodes.end());
}

// A laser's nodes take as much room as several bodies.
std::size_t weight_of(const Samples& samples) {
    std::size_t weight = samples->size();
    for (const Sample& sample : *samples) weight += sample.nodes.size() / 8;
    return weight;
}

}  // namespace

Playback::Playback(Scenario scenario, Pilot pilot) : scenario_(std::move(scenario)), pilot_(std::move(pilot)) {
    if (scenario_.frames < 0) throw Error(fmt::format("a trace's frames must be 0 or more, not {}", scenario_.frames));
    world_.emplace(scenario_.pattern, scenario_.setup);
    while (world_->frame() < scenario_.frames) step();
    world_->params().require_known("the pattern");
    totals_ = {world_->counts(), world_->checksum()};
}

void Playback::step(std::vector<Threat>* threats) {
    world_->step(pilot_ ? pilot_(world_->frame() + 1, world_->player().pos) : Input(), threats);
}

const World& Playback::seek(int frame) {
    if (world_->frame() == frame) return *world_;
    if (world_->frame() > frame) world_.emplace(scenario_.pattern, scenario_.setup);
    while (world_->frame() < frame) step();
    if (frame == scenario_.frames && world_->checksum() != totals_.hash)
        throw Error(
            "a second run of this trace differs from the first: the pattern or the pilot keeps state of its "
            "own, or uses rand() or a clock; use ctx.rng() and ctx.frame()");
    return *world_;
}

std::vector<Threat> Playback::threats(int frame) {
    std::vector<Threat> threats;
    if (frame == 0) return threats;
    seek(frame - 1);
    step(&threats);
    return threats;
}

Site Playback::kept_site(const Pool& pool, const Record& record) {
    const Site site = pool.site(record);
    if (tables_->files.size() <= record.site) tables_->files.resize(record.site + 1);
    std::string& file = tables_->files[record.site];
    if (file.empty()) file = site.file;
    return {file.c_str(), site.line};
}

bool Playback::has(int frame, Threat::Kind kind, std::uint64_t id) {
    const World& world = seek(frame);
    if (kind == Threat::Kind::laser) return std::ranges::binary_search(world.lasers().all(), id, {}, &LaserState::id);
    return world.pool(pool_of(kind)).find({.id = id, .pool_kind = pool_of(kind)}) != nullptr;
}

std::vector<Sample> Playback::read_lasers(Sample sample, const SampleTest& test) {
    std::vector<Sample> samples;
    sample.type = {tables_, nullptr};  // It keeps the files' names.
    for (const LaserState& laser : world_->lasers().all()) {
        describe_laser(sample, laser);
        sample.group = world_->lasers().group_name(laser);
        sample.site = {tables_->laser_files.emplace(laser.site.file).first->c_str(), laser.site.line};
        if (!test || test(sample)) samples.push_back(sample);
    }
    return samples;
}

std::vector<Sample> Playback::read_bodies(Sample sample, const SampleTest& test) {
    const World& world = *world_;
    const PoolKind pool_kind = pool_of(sample.kind);
    const Pool& pool = world.pool(pool_kind);
    std::deque<BulletType>& types = tables_->types;
    while (types.size() < world.type_count()) types.push_back(world.type(types.size()).type);
    auto groups = memberships(world, pool_kind);
    std::vector<Sample> samples;
    if (!test) samples.reserve(pool.size());
    pool.for_each([&](const Record& record, cmplx pos, cmplx vel) {
        while (!groups.empty() && groups.back().first < record.id) groups.pop_back();
        const std::string_view group = !groups.empty() && groups.back().first == record.id ? groups.back().second : "";
        if (sample.group != group) sample.group = group;
        sample.id = record.id, sample.born = record.look.birth, sample.site = kept_site(pool, record);
        sample.pos = pos, sample.vel = vel, sample.facing = pool.facing(record), sample.hitbox = pool.hitbox(record);
        sample.color = record.look.color, sample.harmful = pool.harmful(record), sample.alpha = pool.alpha(record);
        if (const BulletType* type = &types[record.look.type]; sample.type.get() != type) sample.type = {tables_, type};
        if (!test || test(sample)) samples.push_back(sample);
    });
    return samples;
}

Playback::FrameSamples Playback::read(int frame, Threat::Kind kind, const SampleTest& test) {
    const World& world = seek(frame);
    const Sample blank{.frame = frame, .player = world.player().pos, .field = world.setup().field, .kind = kind};
    std::vector<Sample> samples = blank.is_laser() ? read_lasers(blank, test) : read_bodies(blank, test);
    return {frame, kind, blank.player, std::make_shared<std::vector<Sample>>(std::move(samples))};
}

Playback::FrameSamples Playback::read_cached(int frame, Threat::Kind kind) {
    for (auto found = recent_.rbegin(); found != recent_.rend(); ++found)
        if (found->frame == frame && found->kind == kind) return *found;
    recent_.push_back(read(frame, kind, {}));
    recent_samples_ += weight_of(recent_.back().samples);
    while (recent_.size() > 3 && (recent_samples_ > max_recent_samples || recent_.size() > max_recent_frames)) {
        recent_samples_ -= weight_of(recent_.front().samples);
        recent_.pop_front();
    }
    return recent_.back();
}

}  // namespace argand
