#include "argand/render/scene_bodies.hpp"

#include <algorithm>
#include <vector>

#include "argand/asset_files/sprite_art.hpp"
#include "argand/render/pose_tracker.hpp"
#include "argand/world/world.hpp"

namespace argand::render {
namespace {

// The player has learnt that nothing so faint can kill.
constexpr double shot_opacity = 0.48;
static_assert(shot_opacity < min_harmful_alpha);
// Enough to make out a shape in a crowd, while every bullet still shows more than it.
constexpr double echo_opacity = 0.45;

// One for each instance that Layers makes of the pool.
std::vector<const Record*> in_drawing_order(const Pool& pool) {
    std::vector<const Record*> records;
    pool.for_each([&](const Record& record, cmplx /*pos*/, cmplx /*vel*/) { records.push_back(&record); });
    std::ranges::stable_sort(records, {}, [](const Record* record) { return record->look.layer; });
    return records;
}

void show_cast(Instance& instance, const Pool& actors, const Record& record, std::span<const Cast> casts) {
    const auto cast = std::ranges::find(casts, std::uint64_t{record.id}, &Cast::actor);
    const detail::SpriteArt* const art = actors.type(record).type->sprite.art;
    if (cast == casts.end() || art == nullptr || !art->cast) return;
    instance.face(actors.facing(record));  // Or its spin would start again too.
    instance.set_birth(cast->since);
    instance.set_pose(Pose::cast);
}

// Returns the instances that it adds.
std::span<Instance> add_pool(Scene& scene, const Pool& pool) {
    if (pool.size() == 0) return {};
    scene.threats.fill(pool, {});
    for (const Layers::Run run : scene.threats.runs()) scene.harmless.add(run);
    return scene.harmless.all().last(scene.threats.size());
}

}  // namespace

void add_harmless_bodies(Scene& scene, const World& world, const Effects& effects, const Roles& roles) {
    const bool any_poses = has_poses(world);
    for (const PoolKind kind : {PoolKind::items, PoolKind::shots, PoolKind::actors}) {
        const Pool& pool = world.pool(kind);
        const std::span<Instance> added = add_pool(scene, pool);
        if (kind == PoolKind::shots)
            for (Instance& shot : added) shot.dim(shot_opacity);
        if (!any_poses && !(kind == PoolKind::actors && roles.echoed)) continue;
        for (auto next = added.begin(); const Record* record : in_drawing_order(pool)) {
            Instance& instance = *next++;
            instance.set_pose(effects.poses().body(kind, record->id));
            if (kind != PoolKind::actors) continue;
            show_cast(instance, pool, *record, roles.casts);
            if (roles.echoed == std::uint64_t{record->id}) scene.echoes.add(instance);
        }
    }
    for (Instance& echo : scene.echoes.all()) echo.dim(echo_opacity);
}

}  // namespace argand::render
