#include "argand/assets/stock.hpp"

namespace argand {
namespace {

constexpr Hitbox circle(double radius) { return Hitbox::circle(radius); }

// Each stock type has the name of its sprite.
constexpr BulletType pointed(const char* name, cmplx size, Hitbox hitbox, Color color) {
    return {name, {.sprite = {SpriteName(name), size}, .hitbox = hitbox, .color = color}};
}

constexpr BulletType upright(const char* name, cmplx size, Hitbox hitbox, Color color, int layer = 0, double spin = 0) {
    return {name,
            {.sprite = {SpriteName(name), size},
             .hitbox = hitbox,
             .color = color,
             .spin = spin,
             .upright = true,
             .layer = layer}};
}

constexpr BulletType disc(const char* name, double width, double radius, Color color, int layer = 0) {
    const Sprite sprite{.name = SpriteName(name), .size = {width, width}, .round = true};
    return {name, {.sprite = sprite, .hitbox = circle(radius), .color = color, .upright = true, .layer = layer}};
}

constexpr BulletType missile(const char* name, cmplx size, Color color, int damage) {
    return {name, {.sprite = {SpriteName(name), size}, .hitbox = circle(5), .color = color, .damage = damage}};
}

}  // namespace

// Large bullets lie on lower layers, so that they never hide small ones.
namespace bullets {
constexpr BulletType pellet = disc("pellet", 10, 2.5, colors::yellow);
constexpr BulletType ball = disc("ball", 16, 4, colors::red);
constexpr BulletType orb = disc("orb", 32, 9, colors::violet, -1);
constexpr BulletType bubble = disc("bubble", 64, 20, colors::blue, -2);
constexpr BulletType ring = disc("ring", 16, 4, colors::teal);
constexpr BulletType rice = pointed("rice", {16, 10}, Hitbox::capsule(9, 4.5), colors::cyan);
constexpr BulletType needle = pointed("needle", {28, 8}, Hitbox::capsule(18, 3), colors::sky);
constexpr BulletType kunai = pointed("kunai", {20, 12}, Hitbox::capsule(11, 4), colors::red);
constexpr BulletType shard = pointed("shard", {18, 10}, Hitbox::capsule(10, 4), colors::sky);
constexpr BulletType scale = pointed("scale", {16, 14}, circle(3), colors::green);
constexpr BulletType card = pointed("card", {16, 12}, Hitbox::box(9, 6), colors::red);
constexpr BulletType star = upright("star", {18, 18}, circle(3.5), colors::gold, 0, 4_deg);
constexpr BulletType big_star = upright("big_star", {36, 36}, circle(7), colors::gold, -1, 3_deg);
constexpr BulletType heart = pointed("heart", {24, 24}, circle(6), colors::pink);
constexpr BulletType petal = pointed("petal", {18, 12}, Hitbox::capsule(9, 5), colors::pink);
constexpr BulletType butterfly = pointed("butterfly", {28, 28}, circle(4), colors::purple);
constexpr BulletType flame = pointed("flame", {26, 16}, circle(4), colors::orange);
}  // namespace bullets

namespace actors {
constexpr BulletType block = upright("block", {32, 32}, Hitbox::box(32, 32), colors::gold);
constexpr BulletType ground = upright("ground", {4000, 1000}, Hitbox::box(4000, 1000), colors::green, -1);
constexpr BulletType cannon = upright("cannon", {44, 24}, Hitbox::box(40, 18), colors::grey);
constexpr BulletType familiar = upright("familiar", {28, 28}, circle(9), colors::sky);
constexpr BulletType drone = upright("drone", {28, 28}, circle(12), colors::teal);
constexpr BulletType moth = upright("moth", {36, 36}, circle(14), colors::pink);
constexpr BulletType carrier = upright("carrier", {56, 56}, circle(24), colors::orange);
constexpr BulletType boss_a = upright("boss_a", {72, 72}, circle(28), colors::cyan);
constexpr BulletType boss_b = upright("boss_b", {72, 72}, circle(28), colors::pink);
constexpr BulletType boss_c = upright("boss_c", {72, 72}, circle(28), colors::gold);
}  // namespace actors

namespace gear {
constexpr BulletType bolt = missile("bolt", {24, 10}, colors::cyan, 3);
constexpr BulletType dart = missile("dart", {16, 10}, colors::teal, 2);
constexpr BulletType option = upright("option", {14, 14}, circle(5), colors::cyan);
constexpr BulletType item_power = upright("item_power", {14, 14}, circle(18), colors::red);
constexpr BulletType item_point = upright("item_point", {14, 14}, circle(18), colors::blue);
constexpr BulletType item_life = upright("item_life", {14, 14}, circle(18), colors::pink);
constexpr BulletType item_bomb = upright("item_bomb", {14, 14}, circle(18), colors::green);
constexpr BulletType item_spark = upright("item_spark", {8, 8}, circle(18), colors::gold);
constexpr BulletType item{
    "item",
    {.sprite = {SpriteName("item_spark"), {16, 16}}, .hitbox = circle(18), .color = colors::gold, .upright = true}};
}  // namespace gear

constexpr BulletType default_shot_type = bullets::ball;
constexpr BulletType default_ground_type = actors::ground;

}  // namespace argand
