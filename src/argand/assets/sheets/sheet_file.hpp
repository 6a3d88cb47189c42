#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "argand/asset_files/sprite_art.hpp"
#include "argand/asset_files/text_file.hpp"
#include "argand/bullets/sprite.hpp"

// What the readers of atlases and of shot definitions share.
namespace argand::sheets {

inline constexpr std::size_t max_definition_bytes = std::size_t{32} << 20;
inline constexpr int max_frames = 65'536;  ///< Of an atlas, and of an animation.

/// A file as a source named it.
struct SheetFile {
    std::filesystem::path name;  ///< Relative to `site`.
    Site site;                   ///< Its text lasts as long as the program does.
    std::string path;            ///< For `read_asset`.

    SheetFile(std::string_view given, Site at);
    /// A file whose name is relative to this one's folder.
    [[nodiscard]] SheetFile beside(const std::string& other) const;
};

struct PictureSize {
    int width = 0;
    int height = 0;
};

/// Of the picture as it is now. One that is missing or damaged is an Error that names it.
[[nodiscard]] PictureSize measure(const SheetFile& picture);

/// The picture that a line of a definition file names.
struct NamedPicture {
    std::string name;  ///< Relative to that file's folder.
    int line = 1;

    /// Tools write the path that the picture had on the artist's machine, so this takes whichever end of the name
    /// leads to one. It and `size` throw a TextError.
    void locate(const SheetFile& definition);
    [[nodiscard]] PictureSize size(const SheetFile& definition) const;
};

/// What an Atlas or a ShotData does to each of its sprites.
struct SpriteStyle {
    std::optional<cmplx> points{};
    bool crisp = false;
    double factor = 1;

    /// Multiplies the factor. A Fault if that leaves none that a Sprite may have.
    void scale(double by, Site site);
};

/// The sprite of `art`, whose path this fills in. `pivot` is in pixels from its centre.
[[nodiscard]] Sprite make_sprite(const SheetFile& picture, detail::SpriteArt art, cmplx pivot, const SpriteStyle& style,
                                 Site site);

/// Gives `read()`, and turns an Error from it into a Fault of `site`. A TextError is taken to be about `file`.
template <class Read>
decltype(auto) reading(const SheetFile& file, Site site, Read read) try {
    return read();
} catch (const Fault&) {
    throw;
} catch (const TextError& error) {
    throw Fault(site, error.in_file(file.path));
} catch (const Error& error) {
    throw Fault(site, error.what());
}

}  // namespace argand::sheets
