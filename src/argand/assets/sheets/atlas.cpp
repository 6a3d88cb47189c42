#include "argand/assets/atlas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <optional>
#include <span>

#include "argand/asset_files/file_cache.hpp"
#include "argand/assets/sheets/packed_sheet.hpp"
#include "argand/base/near_names.hpp"
#include "argand/base/text.hpp"

namespace argand {

struct detail::AtlasContents {
    struct Grid {
        int cell_width = 0;
        int cell_height = 0;
        int columns = 0;
        int rows = 0;
    };

    sheets::SheetFile file;
    std::shared_ptr<const sheets::PackedSheet> packed{};  ///< Without this, the file is a picture and a grid.
    Grid grid{};
    sheets::SpriteStyle style{};

    [[nodiscard]] int size() const {
        return packed ? static_cast<int>(packed->frames().size()) : grid.columns * grid.rows;
    }

    [[nodiscard]] sheets::PackedFrame frame(int number) const {
        if (packed) return packed->frames()[static_cast<std::size_t>(number)];
        const auto [width, height, columns, rows] = grid;
        return {{number % columns * width, number / columns * height, width, height}, cmplx(width, height)};
    }

    /// The frames have their own durations, unless one is given.
    [[nodiscard]] Sprite sprite(std::span<const int> numbers, std::optional<double> duration, Site site) const {
        const sheets::PackedFrame first = frame(numbers.front());
        SpriteArt art{.idle = {}, .size = first.size};
        for (const int number : numbers) {
            const sheets::PackedFrame next = frame(number);
            if (next.page != first.page)
                throw TextError(next.line, fmt::format("the frames \"{}\" and \"{}\" of one animation are in different "
                                                       "pictures; pack them into one",
                                                       first.name, next.name));
            art.idle.frames.emplace_back(next.drawn).duration = duration.value_or(next.drawn.duration);
        }
        const sheets::SheetFile picture = packed ? file.beside(packed->picture(first.page)) : file;
        return sheets::make_sprite(picture, std::move(art), first.pivot, style, site);
    }
};

namespace {

using detail::AtlasContents;

Atlas atlas_of(AtlasContents contents) { return Atlas(std::make_shared<const AtlasContents>(std::move(contents))); }

// The files that an author is likely to give in place of the JSON.
void refuse_other_kinds(const sheets::SheetFile& file) {
    const std::string kind = extension_of(file.name);
    if (kind == ".png" || kind == ".jpg" || kind == ".jpeg" || kind == ".bmp")
        throw Fault(file.site, file.path + " is a picture; give atlas() its JSON file, or else the size of its cells");
    if (kind == ".ase" || kind == ".aseprite" || kind == ".tps")
        throw Fault(file.site, file.path + " is a project; export a sheet with JSON data, and give atlas() that");
}

}  // namespace

Sprite Atlas::operator[](const detail::Sited<std::string>& name) const {
    const std::string& path = contents_->file.path;
    if (!contents_->packed)
        throw Fault(name.site, path + " is a grid, whose cells have no names; use frame() or animation()");
    return sheets::reading(contents_->file, name.site, [&] {
        const std::vector<int> numbers = contents_->packed->frames_named(name.value);
        if (numbers.empty())
            throw Error(fmt::format("{} has no frame or animation \"{}\"; {}", path, name.value,
                                    suggest_names(name.value, names())));
        return contents_->sprite(numbers, std::nullopt, name.site);
    });
}

Sprite Atlas::frame(int number, Site site) const { return animation(number, 1, sheets::default_duration, site); }

Sprite Atlas::animation(int first, int count, double duration, Site site) const {
    if (count < 1 || count > sheets::max_frames) refuse(site, "an animation's count", "from 1 to 65,536", count);
    if (!(duration >= 0.01 && duration <= 1e6)) refuse(site, "a frame's duration", "from 0.01 to a million", duration);
    const int size = contents_->size();
    if (first < 0 || first > size - count)
        throw Fault(site, fmt::format("{} has no frame {}; its frames are 0 to {}", contents_->file.path,
                                      first < 0 ? first : std::max(first, size), size - 1));
    std::vector<int> numbers(static_cast<std::size_t>(count));
    std::iota(numbers.begin(), numbers.end(), first);
    return sheets::reading(contents_->file, site, [&] { return contents_->sprite(numbers, duration, site); });
}

std::vector<std::string> Atlas::names() const {
    return contents_->packed ? contents_->packed->names() : std::vector<std::string>();
}

Atlas Atlas::pointing(cmplx dir, Site site) const {
    AtlasContents changed = *contents_;
    changed.style.points = frame(0, site).pointing(dir, site).art->points;
    return atlas_of(std::move(changed));
}

Atlas Atlas::crisp() const {
    AtlasContents changed = *contents_;
    changed.style.crisp = true;
    return atlas_of(std::move(changed));
}

Atlas Atlas::scaled(double factor, Site site) const {
    AtlasContents changed = *contents_;
    changed.style.scale(factor, site);
    return atlas_of(std::move(changed));
}

Atlas atlas(const std::string& file, Site site) {
    static FileCache<sheets::PackedSheet> cache;
    AtlasContents contents{{file, site}};
    refuse_other_kinds(contents.file);
    sheets::reading(contents.file, site, [&] {
        contents.packed = cache.get(contents.file.path, sheets::max_definition_bytes,
                                    [&](std::string_view bytes) { return sheets::PackedSheet(bytes, contents.file); });
        contents.packed->check_pictures(contents.file);
    });
    return atlas_of(std::move(contents));
}

Atlas atlas(const std::string& file, int cell_width, int cell_height, Site site) {
    const sheets::SheetFile picture(file, site);
    const auto [width, height] = sheets::reading(picture, site, [&] { return sheets::measure(picture); });
    if (cell_width < 1 || cell_height < 1 || cell_width > width || cell_height > height)
        throw Fault(site, fmt::format("the picture \"{}\" is {} x {} pixels, and has no cell of {} x {}", picture.path,
                                      width, height, cell_width, cell_height));
    return atlas_of({.file = picture, .grid = {cell_width, cell_height, width / cell_width, height / cell_height}});
}

Sprite sheet(const std::string& file, Site site) {
    const sheets::SheetFile picture(file, site);
    const auto [width, height] = sheets::reading(picture, site, [&] { return sheets::measure(picture); });
    return atlas_of({.file = picture, .grid = {width, height, 1, 1}}).frame(0, site);
}

}  // namespace argand
