#include "argand/render/art/drawing.hpp"

namespace argand::render {

const Drawing& drawing_of(AssetKey art) {
    using namespace drawings;
    switch (art) {
        default: break;
        case asset_key("pellet"): return pellet;
        case asset_key("ball"): return ball;
        case asset_key("orb"): return orb;
        case asset_key("bubble"): return bubble;
        case asset_key("ring"): return ring;
        case asset_key("rice"): return rice;
        case asset_key("needle"): return needle;
        case asset_key("kunai"): return kunai;
        case asset_key("shard"): return shard;
        case asset_key("scale"): return scale;
        case asset_key("card"): return card;
        case asset_key("star"): return small_star;
        case asset_key("big_star"): return big_star;
        case asset_key("heart"): return heart;
        case asset_key("petal"): return petal;
        case asset_key("butterfly"): return butterfly;
        case asset_key("flame"): return flame;
        case asset_key("block"): return block;
        case asset_key("ground"): return ground;
        case asset_key("cannon"): return cannon;
        case asset_key("familiar"): return familiar;
        case asset_key("drone"): return drone;
        case asset_key("moth"): return moth;
        case asset_key("carrier"): return carrier;
        case asset_key("boss_a"): return moon_moth;
        case asset_key("boss_b"): return geometer;
        case asset_key("boss_c"): return seraph;
        case asset_key("bolt"): return bolt;
        case asset_key("dart"): return dart;
        case asset_key("option"): return option;
        case asset_key("item_power"): return item_power;
        case asset_key("item_point"): return item_point;
        case asset_key("item_life"): return item_life;
        case asset_key("item_bomb"): return item_bomb;
        case asset_key("item_spark"): return item_spark;
    }
    return nothing;
}

const Drawing& drawing_of(Figure figure) {
    using namespace drawings;
    switch (figure) {
        case Figure::glow: return glow;
        case Figure::streak: return streak;
        case Figure::glint: return glint;
        case Figure::shock: return shock;
        case Figure::smoke: return smoke;
        case Figure::sigil: return sigil;
        case Figure::ship: return ship;
        case Figure::hitbox: return hitbox;
        case Figure::focus_ring: return focus_ring;
        case Figure::beam: return beam;
        case Figure::mote: return mote;
    }
    return nothing;
}

}  // namespace argand::render
