#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "argand/assets/sheets/json_value.hpp"
#include "argand/assets/sheets/sheet_file.hpp"

// The JSON files of Aseprite and TexturePacker. Bad input is a TextError.
namespace argand::sheets {

/// In frames of the game, for a picture that gives none.
inline constexpr double default_duration = 6;

struct PackedFrame {
    detail::SpriteFrame drawn;
    cmplx size{};   ///< Untrimmed.
    cmplx pivot{};  ///< From the centre of that.
    std::size_t page = 0;
    std::string name{};
    int line = 0;
};

class PackedSheet {
public:
    /// This also finds the pictures, which lie near `file`.
    PackedSheet(std::string_view bytes, const SheetFile& file);

    [[nodiscard]] const std::vector<PackedFrame>& frames() const { return frames_; }
    [[nodiscard]] const std::string& picture(std::size_t page) const { return pages_[page].picture.name; }
    /// Its tags, and then its frames.
    [[nodiscard]] std::vector<std::string> names() const;
    /// The numbers of the frames that a name stands for, in the order in which they play; none if there is no such.
    [[nodiscard]] std::vector<int> frames_named(std::string_view name) const;

    /// Throws unless each picture, as it is now, holds all its frames.
    void check_pictures(const SheetFile& file) const;

private:
    struct Page {
        NamedPicture picture;
        PictureSize used{};
    };

    void add_page(const JsonValue& frames, const JsonValue* image, const SheetFile& file);
    void add_tag(const std::string& name, const JsonValue& tag);
    void add_tags(const JsonValue& root);
    void index_frames();
    [[nodiscard]] std::vector<int> listed_frames(const JsonValue& list) const;

    std::vector<Page> pages_;
    std::vector<PackedFrame> frames_;
    std::map<std::string, int, std::less<>> frame_numbers_;
    // Each is judged only when it is asked for, since Aseprite keeps the tags of frames that it leaves out.
    std::map<std::string, JsonValue, std::less<>> tags_;
    std::vector<std::string> tag_names_;
    std::string whole_name_;  // That of all the frames, if they are one untagged animation.
};

}  // namespace argand::sheets
