#include "argand/assets/sheets/sheet_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "argand/asset_files/disk.hpp"
#include "argand/asset_files/sheet_mask.hpp"
#include "argand/base/interned.hpp"

namespace argand::sheets {
namespace {

constexpr std::size_t max_name_bytes = 1024;

// "a/b/c.png", "b/c.png" and "c.png". For an absolute path the shortest comes first, since a copy of a game's folder
// must use its own pictures.
std::vector<std::string> ends_of_path(const std::string& given) {
    const std::string path = std::filesystem::path(asset_path(given, {"", 0})).lexically_normal().string();
    std::vector<std::string> ends{path};
    for (std::size_t slash = path.find('/'); slash != std::string::npos; slash = path.find('/', slash + 1))
        ends.push_back(path.substr(slash + 1));
    if (path.starts_with('/') || path.find(":/") == 1) std::ranges::reverse(ends);
    return ends;
}

bool is_picture(const SheetFile& file) try { return sheet_mask(file.path) != nullptr; } catch (const Error&) {
    return false;
}

}  // namespace

SheetFile::SheetFile(std::string_view given, Site at)
    : name(asset_path(given, {"", 0})), site(interned(at.file), at.line), path(asset_path(given, at)) {}

SheetFile SheetFile::beside(const std::string& other) const { return {(name.parent_path() / other).string(), site}; }

PictureSize measure(const SheetFile& picture) try {
    const std::shared_ptr<const SheetMask> mask = sheet_mask(picture.path);
    return {mask->width, mask->height};
} catch (const Error& error) {
    throw Error(fmt::format("the picture \"{}\" {}", picture.path, error.what()));
}

void NamedPicture::locate(const SheetFile& definition) {
    if (name.size() > max_name_bytes)
        throw TextError(line, fmt::format("the limit of {} bytes in a picture's name is passed", max_name_bytes));
    const std::vector<std::string> ends = ends_of_path(name);
    const auto found =
        std::ranges::find_if(ends, [&](const std::string& end) { return is_picture(definition.beside(end)); });
    name = found != ends.end() ? *found : ends.front();
    if (found == ends.end()) static_cast<void>(size(definition));
}

PictureSize NamedPicture::size(const SheetFile& definition) const try {
    return measure(definition.beside(name));
} catch (const Error& error) {
    throw TextError(line, error.what());
}

void SpriteStyle::scale(double by, Site site) {
    factor *= by;
    static_cast<void>(sheet("", {0, 0, 1, 1}).scaled(factor, site));
}

Sprite make_sprite(const SheetFile& picture, detail::SpriteArt art, cmplx pivot, const SpriteStyle& style, Site site) {
    art.idle.path = picture.path;
    art.points = style.points;
    art.crisp = style.crisp;
    const detail::SpriteArt* const kept = detail::intern(std::move(art));
    const detail::SpriteFrame& first = kept->idle.frames.front();
    const Sprite sprite{.size = kept->size,
                        .pivot = pivot,
                        .file = interned(picture.name.string()),
                        .cell = {first.x, first.y, first.width, first.height},
                        .site = picture.site,
                        .art = kept};
    return sprite.scaled(style.factor, site);
}

}  // namespace argand::sheets
