#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "argand/base/advice.hpp"
#include "argand/base/sited.hpp"
#include "argand/bullets/type.hpp"

// Sprites and bullet types from the files that drawing programs and other engines write: docs/pictures.rst.
// A file's name is relative to the source file that gives it. Bad input is a Fault that names that line.
namespace argand {

namespace detail {
struct AtlasContents;
struct ShotDefinitions;
}  // namespace detail

/// The pictures of one file. Copies are cheap, and its sprites outlive it.
class Atlas {
public:
    explicit Atlas(std::shared_ptr<const detail::AtlasContents> contents) : contents_(std::move(contents)) {}

    /// An animation by its tag, or a frame by its name.
    [[nodiscard]] Sprite operator[](const detail::Sited<std::string>& name) const;
    /// A frame by its number. A grid counts from 0, along each row in turn.
    [[nodiscard]] Sprite frame(int number, Site site = {}) const;
    /// `count` frames from `first` on, in a loop, each for `duration` frames of the game.
    [[nodiscard]] Sprite animation(int first, int count, double duration = 6, Site site = {}) const;
    /// Its tags, and then its frames.
    [[nodiscard]] std::vector<std::string> names() const;

    /// The same, with every sprite changed as by the Sprite's function of that name.
    [[nodiscard]] Atlas pointing(cmplx dir, Site site = {}) const;
    [[nodiscard]] Atlas crisp() const;
    [[nodiscard]] Atlas scaled(double factor, Site site = {}) const;

private:
    std::shared_ptr<const detail::AtlasContents> contents_;
};

/// From the JSON file of Aseprite or TexturePacker.
[[nodiscard]] Atlas atlas(const std::string& file, Site site = {});
/// From a picture that is a plain grid of cells of this size.
[[nodiscard]] Atlas atlas(const std::string& file, int cell_width, int cell_height, Site site = {});

/// The whole of a picture, as a sprite.
[[nodiscard]] Sprite sheet(const std::string& file, Site site = {});

/// The shots of a Danmakufu definition file.
class ShotData {
public:
    explicit ShotData(std::shared_ptr<const detail::ShotDefinitions> shots) : shots_(std::move(shots)) {}

    /// The type lasts as long as the program does.
    ARGAND_NO_DANGLING [[nodiscard]] const BulletType& operator[](detail::Sited<int> id) const;
    /// In rising order.
    [[nodiscard]] std::vector<int> ids() const;

    /// The same, with every sprite changed as by the Sprite's function of that name. Hitboxes are scaled too.
    [[nodiscard]] ShotData crisp() const;
    [[nodiscard]] ShotData scaled(double factor, Site site = {}) const;

private:
    std::shared_ptr<const detail::ShotDefinitions> shots_;
};

[[nodiscard]] ShotData shot_data(const std::string& file, Site site = {});

}  // namespace argand
