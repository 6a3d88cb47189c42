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

Playback::FrameSamples Playback::read(int frame, PoolKind pool_kind, const SampleTest& test) {
    const World& world = seek(frame);
    const Pool& pool = world.pool(pool_kind);
    std::deque<BulletType>& types = tables_->types;
    while (types.size() < world.type_count()) types.push_back(world.type(types.size()).type);
    auto groups = memberships(world, pool_kind);
    auto samples = std::make_shared<std::vector<Sample>>();
    if (!test) samples->reserve(pool.size());
    Sample sample{.frame = frame, .player = world.player().pos, .field = world.setup().field};
    pool.for_each([&](const Record& record, cmplx pos, cmplx vel) {
        while (!groups.empty() && groups.back().first < record.id) groups.pop_back();
        const std::string_view group = !groups.empty() && groups.back().first == record.id ? groups.back().second : "";
        if (sample.group != group) sample.group = group;
        sample.id = record.id, sample.born = record.look.birth, sample.site = kept_site(pool, record);
        sample.pos = pos, sample.vel = vel, sample.facing = pool.facing(record), sample.hitbox = pool.hitbox(record);
        sample.color = record.look.color, sample.harmful = pool.harmful(record);
        if (const BulletType* type = &types[record.look.type]; sample.type.get() != type) sample.type = {tables_, type};
        if (!test || test(sample)) samples->push_back(sample);
    });
    return {frame, pool_kind, sample.player, std::move(samples)};
}

Playback::FrameSamples Playback::read_cached(int frame, PoolKind pool_kind) {
    for (auto found = recent_.rbegin(); found != recent_.rend(); ++found)
        if (found->frame == frame && found->pool_kind == pool_kind) return *found;
    recent_.push_back(read(frame, pool_kind, {}));
    recent_samples_ += recent_.back().samples->size();
    while (recent_.size() > 3 && (recent_samples_ > max_recent_samples || recent_.size() > max_recent_frames)) {
        recent_samples_ -= recent_.front().samples->size();
        recent_.pop_front();
    }
    return recent_.back();
}

}  // namespace argand
