#include "argand/render/scene.hpp"

#include "argand/asset_files/sprite_art.hpp"
#include "argand/render/decor_sprites.hpp"
#include "argand/render/pose_tracker.hpp"
#include "argand/render/raster/sprite_raster.hpp"
#include "argand/render/scene_bodies.hpp"
#include "argand/world/world.hpp"

namespace argand::render {
namespace {

// The radii at which these two sprites' colour ends.
constexpr double hitbox_radius = 3.7;
constexpr double hit_circle_radius = 20;
// A smaller dot could not be seen, and a larger one would hide the ship.
constexpr double min_dot_radius = 1.5;
constexpr double max_dot_radius = 6;

// A sprite with no size has its asset's.
Point size_of(const Sprite& sprite, const SpriteAsset* asset) {
    return asset && sprite.size.real() * sprite.size.imag() == 0 ? asset->size : sprite.size;
}

// Looks the name up only if `target` had another.
void assign_sprite(SceneSprite& target, const Sprite& sprite, const std::string& sheet) {
    if (target.layout.name != sprite.name) target.asset = sprite.name.empty() ? nullptr : sprite_named(sprite.name);
    target.layout = {sprite.name, sprite.cell, size_of(sprite, target.asset.get()), sprite.pivot, false, 0};
    target.sheet = sheet;
    target.art = sprite.art;
}

void describe_types(std::vector<SceneSprite>& sprites, const World& world) {
    sprites.resize(world.type_count());
    for (std::size_t i = 0; i < sprites.size(); ++i) {
        const TypeInfo& info = world.type(i);
        assign_sprite(sprites[i], info.type->sprite, info.sheet);
        sprites[i].layout.upright = info.type->upright;
        sprites[i].layout.spin = info.type->spin;
    }
}

// Its place in `sprites`, to which it is added if it is new.
std::uint16_t index_of(std::vector<SceneSprite>& sprites, const Sprite& sprite) {
    const std::string sheet = sprite.is_sheet() ? sheet_path(sprite) : std::string();
    const auto is_same = [&](const SceneSprite& known) {
        const auto& [name, cell, size, pivot, upright, spin] = known.layout;
        return name == sprite.name && size == size_of(sprite, known.asset.get()) && pivot == sprite.pivot &&
               known.sheet == sheet && known.art == sprite.art && cell.x == sprite.cell.x && cell.y == sprite.cell.y &&
               cell.width == sprite.cell.width && cell.height == sprite.cell.height;
    };
    const auto index = std::ranges::find_if(sprites, is_same) - sprites.begin();
    if (index == std::ssize(sprites)) {
        SceneSprite added;
        assign_sprite(added, sprite, sheet);
        sprites.push_back(std::move(added));
    }
    return static_cast<std::uint16_t>(index);
}

// A ship that has poses shows its lean by those, and a lean would spoil pixel art.
Point ship_up(const Sprite& sprite, double lean) {
    const bool leans = !has_poses(sprite.art) && !(sprite.art && sprite.art->crisp);
    return leans ? -I * cdir(8_deg * lean) : -I;
}

// Adds the parts of the player's picture, each leaning with the ship.
class ShipParts {
public:
    ShipParts(Scene& scene, const World& world, const Effects& effects, const Ship& ship)
        : scene_(scene),
          pos_(world.player().pos),
          up_(ship_up(ship.sprite, effects.lean())),
          pulse_(std::sin(world.frame() * 0.3)),
          focus_(effects.focus()) {}

    void add_hull(const Ship& ship, Pose side) {
        const std::uint16_t hull = index_of(scene_.decor_sprites, ship.sprite);
        add_thrusters(scene_.decor_sprites[hull]);
        scene_.harmless.add(hull_instance(hull, ship, side));
        if (ship.shielded) add(scene_.harmless, decor_index("shock"), {colors::sky, 0.8}, 0.68 + 0.02 * pulse_);
        if (focus_ > 0)
            add(scene_.harmless, decor_index("focus_ring"), {colors::sky, 0.7 * focus_}, 1.5 - 0.5 * focus_);
    }

    // A small radius is the size of the dot. A large one is a circle, about a dot of the size that a point gets.
    void add_hitbox(double radius) {
        const bool is_dot = radius > 0 && radius <= max_dot_radius;
        const double dot = is_dot ? std::max(radius, min_dot_radius) / hitbox_radius : 0.75 + 0.25 * focus_;
        add(scene_.hitbox, decor_index("hitbox"), colors::red, dot);
        if (radius <= max_dot_radius) return;
        const std::uint16_t circle = index_of(scene_.decor_sprites, {SpriteName("hit_circle")});
        add(scene_.hitbox, circle, colors::red, radius / hit_circle_radius);
    }

private:
    [[nodiscard]] Instance hull_instance(std::uint16_t index, const Ship& ship, Pose side) const {
        const detail::SpriteArt* const art = ship.sprite.art;
        const bool as_drawn = ship.sprite.is_sheet() && !(art && art->points);
        Instance hull = decor_instance(index, pos_, as_drawn ? I * up_ : up_, {ship.color, ship.shielded ? 0.7 : 1}, 1);
        const bool casts = ship.casting_since && art && art->cast;
        hull.set_pose(casts ? Pose::cast : side);
        if (casts) hull.set_birth(*ship.casting_since);
        return hull;
    }

    void add_thrusters(const SceneSprite& hull) {
        if (!hull.asset) return;
        const Point drawn = hull.layout.size, painted = hull.asset->size;
        const double along = drawn.real() / painted.real(), across = drawn.imag() / painted.imag();
        for (const Point thruster : hull.asset->thrusters)
            add(scene_.harmless, decor_index("streak"), colors::cyan, (1.2 + 0.12 * pulse_) * along,
                Point(thruster.real() * along, thruster.imag() * across) - hull.layout.pivot);
    }

    void add(Batch& batch, std::uint16_t sprite, Rgba color, double scale, Point offset = 0) const {
        batch.add(decor_instance(sprite, pos_ + offset * up_, up_, color, scale));
    }

    Scene& scene_;
    Point pos_;
    Point up_;
    double pulse_;
    double focus_;
};

void add_ship(Scene& scene, const World& world, const Effects& effects, const Ship& ship) {
    const PlayerSpec& spec = world.setup().player_spec;
    effects.add_ship_particles(scene.harmless, world);
    const std::size_t beneath = scene.harmless.all().size();
    ShipParts parts(scene, world, effects, ship);
    parts.add_hull(ship, effects.poses().ship());
    if (ship.hitbox || effects.focus() > 0) parts.add_hitbox(spec.hit_radius);
    if (ship.steerable)
        scene.steered = {world.player().pos, spec, world.player_modifiers(), scene.harmless.all().size() - beneath};
}

// About the hull and the hitbox.
double ship_radius(Scene& scene, const World& world, const Ship& ship) {
    if (!ship.visible) return 0;
    const SceneSprite::Layout& hull = scene.decor_sprites[index_of(scene.decor_sprites, ship.sprite)].layout;
    return std::max(length(hull.size) / 2 + length(hull.pivot), world.setup().player_spec.hit_radius + max_dot_radius);
}

}  // namespace

void Scene::fill(const World& world, const Effects& effects, const Ship& ship, std::span<const Decor> decor,
                 const Roles& roles) {
    frame = world.frame();
    field = world.setup().field;
    describe_types(type_sprites, world);
    if (decor_sprites.size() < common_decor.size())
        for (const char* name : common_decor) index_of(decor_sprites, {SpriteName(name)});
    harmless.clear();
    echoes.clear();
    hitbox.clear();
    steered = {};
    for (const Decor& each : decor)
        harmless.add(
            decor_instance(index_of(decor_sprites, each.sprite), each.pos, each.heading, each.color, each.scale));
    effects.add_particles(harmless, world);
    add_harmless_bodies(*this, world, effects, roles);
    if (ship.visible) add_ship(*this, world, effects, ship);
    screen.fill(world, effects, ship_radius(*this, world, ship));
    steer_ship(world.player().input);
    threats.fill(world.bullets(), world.lasers().all());
    if (threats.runs().empty()) echoes.clear();
}

void Scene::steer_ship(Input next) {
    if (steered.count == 0) return;
    const glm::vec2 step = to_vec(player_step(steered.pos, next, steered.spec, field, steered.modifiers) - steered.pos);
    for (const std::span<Instance> parts : {harmless.all().last(steered.count), hitbox.all()})
        for (Instance& part : parts) part.vel = step;
    screen.steer_ship({step.x, step.y});
}

}  // namespace argand::render
