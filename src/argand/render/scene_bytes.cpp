#include <algorithm>
#include <map>

#include "argand/base/interned.hpp"
#include "argand/render/art_bytes.hpp"
#include "argand/render/bytes.hpp"
#include "argand/render/raster/sprite_raster.hpp"
#include "argand/render/scene.hpp"

namespace argand::render {
namespace {

using SpritePointer = std::shared_ptr<const SpriteAsset>;

// A paint function cannot cross to another process, so its result does, at the density of most views.
constexpr int sent_density = 4;

// All of a SpriteAsset that the renderer reads, but its picture.
struct SentSprite {
    Point size;
    IdleMotion idle;
    double margin;
    std::array<float, 3> accent;
    Point upright_heading;
    bool rim_when_dark;
    Extent texels;
};

// Every process of the program starts with these, so their names are enough.
const std::map<AssetKey, SpritePointer> sprites_at_start = [] {
    std::map<AssetKey, SpritePointer> sprites;
    for (const std::string& name : asset_names<SpriteAsset>())
        sprites[asset_key(name.c_str())] = find_asset<SpriteAsset>(asset_key(name.c_str()));
    return sprites;
}();

SpritePointer sprite_at_start(AssetKey name) {
    const auto found = sprites_at_start.find(name);
    return found == sprites_at_start.end() ? nullptr : found->second;
}

const std::string& picture_bytes(const SpritePointer& sprite) {
    thread_local std::map<SpritePointer, std::string> painted;
    if (const auto found = painted.find(sprite); found != painted.end()) return found->second;
    const Image image = rasterise(*sprite, sent_density);
    ByteWriter out;
    out.value(SentSprite{sprite->size, sprite->idle, sprite->margin, sprite->accent, sprite->upright_heading,
                         sprite->rim_when_dark, image.size});
    out.list(image.pixels);
    return painted[sprite] = std::move(out.bytes);
}

art::Ink ink_in(const Image& image, Point texel) {
    const Rgba bytes = image.at(std::clamp(static_cast<int>(texel.real()), 0, image.size.width - 1),
                                std::clamp(static_cast<int>(texel.imag()), 0, image.size.height - 1));
    const auto share = [](std::uint8_t byte) { return static_cast<float>(byte) / 255; };
    return {share(bytes.r), share(bytes.g), share(bytes.b), share(bytes.a)};
}

// The same bytes give the same asset, so that the atlas paints it only once.
SpritePointer sprite_from_picture(std::string_view bytes) {
    thread_local std::map<std::string, SpritePointer, std::less<>> known;
    if (const auto found = known.find(bytes); found != known.end()) return found->second;
    ByteReader in(bytes);
    const auto sent = in.value<SentSprite>();
    SpriteAsset sprite{sent.size, {}, sent.idle, sent.margin, sent.accent, sent.upright_heading, sent.rim_when_dark};
    sprite.paint = [image = Image{sent.texels, in.list<Rgba>()}, middle = sprite.extent() / 2](art::Painter& painter) {
        painter.flood([&](Point place) { return ink_in(image, (place + middle) * sent_density); });
    };
    return known[std::string(bytes)] = std::make_shared<const SpriteAsset>(std::move(sprite));
}

// A picture that several types share is sent with the first of them.
void write_sprites(ByteWriter& out, std::span<const SceneSprite> sprites) {
    out.value(sprites.size());
    for (const SceneSprite& sprite : sprites) {
        out.value(sprite.layout);
        out.list(sprite.sheet);
        write_art(out, sprite.art);
        const bool is_first = &*std::ranges::find(sprites, sprite.asset, &SceneSprite::asset) == &sprite;
        const bool is_new = sprite.asset && is_first && sprite.asset != sprite_at_start(sprite.layout.name);
        out.list(is_new ? std::string_view(picture_bytes(sprite.asset)) : std::string_view());
    }
}

std::vector<SceneSprite> read_sprites(ByteReader& in) {
    std::vector<SceneSprite> sprites;
    std::map<AssetKey, SpritePointer> assets;
    for (auto left = in.value<std::size_t>(); left > 0; --left) {
        SceneSprite& sprite = sprites.emplace_back(SceneSprite{in.value<SceneSprite::Layout>()});
        sprite.sheet = in.text();
        sprite.art = read_art(in);
        SpritePointer& asset =
            assets.try_emplace(sprite.layout.name, sprite_at_start(sprite.layout.name)).first->second;
        if (const std::string_view picture = in.text(); !picture.empty()) asset = sprite_from_picture(picture);
        sprite.asset = asset;
    }
    return sprites;
}

void write_screen(ByteWriter& out, const SceneScreen& screen) {
    out.value(screen.level);
    out.value(screen.frame);
    out.value(screen.field);
    out.value(screen.values);
    out.value(screen.time_stop);
    out.list(screen.lights);
}

SceneScreen read_screen(ByteReader& in) {
    return {in.value<EffectLevel>(),         in.value<int>(),    in.value<Point>(),
            in.value<ScreenState::Values>(), in.value<double>(), in.list<SceneLight>()};
}

}  // namespace

std::string to_bytes(const Scene& scene) {
    ByteWriter out;
    out.value(scene.frame);
    out.value(scene.field);
    out.value(scene.steered);
    write_screen(out, scene.screen);
    write_sprites(out, scene.type_sprites);
    write_sprites(out, scene.decor_sprites);
    out.list(scene.harmless.all());
    out.list(scene.echoes.all());
    out.list(scene.hitbox.all());
    out.value(scene.threats.size());
    for (const Layers::Run run : scene.threats.runs()) out.raw(run);
    return std::move(out.bytes);
}

Scene scene_from_bytes(std::string_view bytes) {
    ByteReader in(bytes);
    Scene scene;
    scene.frame = in.value<int>();
    scene.field = in.value<Point>();
    scene.steered = in.value<Scene::Steered>();
    scene.screen = read_screen(in);
    scene.type_sprites = read_sprites(in);
    scene.decor_sprites = read_sprites(in);
    scene.harmless.add(in.list<Instance>());
    scene.echoes.add(in.list<Instance>());
    scene.hitbox.add(in.list<Instance>());
    scene.threats.assign(in.list<Instance>());
    return scene;
}

std::string to_bytes(const Sprite& sprite) {
    ByteWriter out;
    const SpritePointer asset = sprite.name.empty() ? nullptr : sprite_named(sprite.name);
    out.list(std::string_view(sprite.name.name()));
    out.list(sheet_path(sprite));
    out.values(sprite.size, sprite.pivot, sprite.cell, sprite.round);
    write_art(out, sprite.art);
    out.list(asset != sprite_at_start(sprite.name) ? std::string_view(picture_bytes(asset)) : std::string_view());
    return std::move(out.bytes);
}

Sprite sprite_from_bytes(std::string_view bytes) {
    ByteReader in(bytes);
    Sprite sprite{SpriteName(interned(in.text()))};
    sprite.file = interned(in.text());
    if (*sprite.file != 0) sprite.site = {"", 1};  // Its path is relative to no source file.
    in.values(sprite.size, sprite.pivot, sprite.cell, sprite.round);
    sprite.art = read_art(in);
    if (const std::string_view picture = in.text(); !picture.empty())
        detail::add_asset(SpriteAsset::kind, sprite.name.name(), sprite_from_picture(picture));
    return sprite;
}

}  // namespace argand::render
