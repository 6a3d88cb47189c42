#include <cstring>

#include "argand/render/scene.hpp"

namespace argand::render {
namespace {

template <class Item>
void put_body(std::string& bytes, std::span<const Item> items) {
    bytes.append(reinterpret_cast<const char*>(items.data()), items.size_bytes());
}

void put_size(std::string& bytes, const std::size_t size) { put_body(bytes, std::span(&size, 1)); }

template <class Item>
void put(std::string& bytes, std::span<const Item> items) {
    put_size(bytes, items.size_bytes());
    put_body(bytes, items);
}

std::string_view take_bytes(std::string_view& bytes, std::size_t size) {
    if (size > bytes.size()) throw Error("a scene was cut short on its way");
    return std::exchange(bytes, bytes.substr(size)).substr(0, size);
}

template <class Item>
std::vector<Item> take(std::string_view& bytes) {
    std::size_t size = 0;
    std::memcpy(&size, take_bytes(bytes, sizeof size).data(), sizeof size);
    const std::string_view body = take_bytes(bytes, size);
    std::vector<Item> items(size / sizeof(Item));
    body.copy(reinterpret_cast<char*>(items.data()), items.size() * sizeof(Item));
    return items;
}

}  // namespace

std::string to_bytes(const Scene& scene) {
    std::string bytes;
    put(bytes, std::span(&scene.frame, 1));
    put(bytes, std::span(&scene.steered, 1));
    put(bytes, std::span(scene.types));
    for (const std::string& sheet : scene.sheets) put(bytes, std::span(sheet));
    put(bytes, scene.harmless.all());
    put(bytes, scene.hitbox.all());
    put_size(bytes, scene.threats.size() * sizeof(Instance));
    for (const Layers::Run run : scene.threats.runs()) put_body(bytes, run);
    return bytes;
}

Scene scene_from_bytes(std::string_view bytes) {
    Scene scene;
    scene.frame = take<int>(bytes).at(0);
    scene.steered = take<Scene::Steered>(bytes).at(0);
    scene.types = take<TypeLook>(bytes);
    while (scene.sheets.size() < scene.types.size()) {
        const std::vector<char> path = take<char>(bytes);
        scene.sheets.emplace_back(path.begin(), path.end());
    }
    scene.harmless.add(take<Instance>(bytes));
    scene.hitbox.add(take<Instance>(bytes));
    scene.threats.assign(take<Instance>(bytes));
    return scene;
}

}  // namespace argand::render
