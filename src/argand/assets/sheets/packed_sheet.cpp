#include "argand/assets/sheets/packed_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "argand/asset_files/sheet_mask.hpp"
#include "argand/base/near_names.hpp"

namespace argand::sheets {
namespace {

constexpr int longest_untrimmed_side = 65'536;
constexpr std::size_t max_pages = 64;

// Gives `read()`. An error from it also says what it is about, such as a "frame" of this name.
template <class Read>
auto about(const char* kind, std::string_view name, Read read) try {
    return read();
} catch (const TextError& error) {
    throw error.about(fmt::format("the {} \"{}\"", kind, name));
}

bool flag_of(const JsonValue& item, std::string_view key, bool unless_given) {
    const JsonValue* const flag = item.find(key);
    return flag != nullptr ? flag->as_bool() : unless_given;
}

cmplx pair_of(const JsonValue& value, const char* x, const char* y, double min, double max) {
    return {value[x].as_number(min, max), value[y].as_number(min, max)};
}

double duration_of(const JsonValue& item) {
    const JsonValue* const given = item.find("duration");
    const double milliseconds = given != nullptr ? given->as_number(0, 3'600'000) : 0;
    return milliseconds > 0 ? std::max(milliseconds, 1.0) * 60 / 1000 : default_duration;
}

// As fractions of the untrimmed picture.
cmplx pivot_of(const JsonValue& item) {
    for (const char* key : {"pivot", "anchor"})
        if (const JsonValue* pivot = item.find(key)) return pair_of(*pivot, "x", "y", -100, 100);
    return {0.5, 0.5};
}

// The untrimmed picture's size, and where in it lies the centre of what was kept.
std::pair<cmplx, cmplx> trim_of(const JsonValue& item, cmplx stored) {
    if (!flag_of(item, "trimmed", item.find("spriteSourceSize") != nullptr)) return {stored, stored / 2};
    const JsonValue& kept = item["spriteSourceSize"];
    // Aseprite's inner padding makes the stored size the larger, and some packers give the untrimmed size here.
    const cmplx size = clamp(pair_of(kept, "w", "h", 0, longest_untrimmed_side), 0, stored);
    return {pair_of(item["sourceSize"], "w", "h", 1, longest_untrimmed_side),
            pair_of(kept, "x", "y", -longest_untrimmed_side, longest_untrimmed_side) + size / 2};
}

PackedFrame read_frame(const JsonValue& item) {
    const auto side = [&rect = item["frame"]](const char* key) { return rect[key].as_int(0, longest_sheet_side); };
    detail::SpriteFrame drawn{side("x"), side("y"), side("w"), side("h"), flag_of(item, "rotated", false)};
    const auto [untrimmed, centre] = trim_of(item, cmplx(drawn.width, drawn.height));
    const cmplx size = clamp(untrimmed, {1, 1}, {longest_untrimmed_side, longest_untrimmed_side});
    const cmplx fraction = pivot_of(item), pivot(fraction.real() * size.real(), fraction.imag() * size.imag());
    if (drawn.rotated) std::swap(drawn.width, drawn.height);
    drawn.offset = centre - pivot;
    drawn.duration = duration_of(item);
    return {.drawn = drawn, .size = size, .pivot = pivot - size / 2, .line = item.line};
}

std::string name_of_frame(const JsonValue& item, std::size_t number) {
    if (!item.key.empty()) return item.key;
    const JsonValue* const name = item.find("filename");
    return name != nullptr ? name->as_string() : std::to_string(number);
}

// A web page's atlas may name "cast.png?v=3".
NamedPicture picture_of(const JsonValue* image, const SheetFile& file) {
    if (image == nullptr || image->as_string().empty()) return {file.name.stem().string() + ".png"};
    return {image->text.substr(0, image->text.find('?')), image->line};
}

const JsonValue* find_meta(const JsonValue& root, std::string_view key) {
    const JsonValue* const meta = root.find("meta");
    return meta != nullptr ? meta->find(key) : nullptr;
}

std::vector<int> numbers_between(int first, int last) {
    std::vector<int> numbers(static_cast<std::size_t>(last - first + 1));
    std::iota(numbers.begin(), numbers.end(), first);
    return numbers;
}

std::string direction_of(const JsonValue& tag) {
    const std::array<std::string, 4> known{"forward", "reverse", "pingpong", "pingpong_reverse"};
    const JsonValue* const given = tag.find("direction");
    if (given == nullptr) return known.front();
    if (std::ranges::count(known, given->as_string()) != 0) return given->text;
    throw TextError(given->line,
                    fmt::format("there is no direction \"{}\"; {}", given->text, suggest_names(given->text, known)));
}

std::vector<int> tagged_frames(const JsonValue& tag, int count) {
    const int first = tag["from"].as_int(0, count - 1);
    std::vector<int> numbers = numbers_between(first, tag["to"].as_int(first, count - 1));
    const std::string direction = direction_of(tag);
    if (direction.ends_with("reverse")) std::ranges::reverse(numbers);
    if (direction.starts_with("pingpong"))  // Neither end is shown twice.
        for (std::size_t i = numbers.size() - 1; i > 1; --i) numbers.push_back(numbers[i - 1]);
    return numbers;
}

}  // namespace

PackedSheet::PackedSheet(std::string_view bytes, const SheetFile& file) {
    const JsonValue root = parse_json(decode_text(bytes));
    if (const JsonValue* pages = root.find("textures"))  // As TexturePacker writes it for Phaser.
        for (const JsonValue& page : pages->items()) add_page(page["frames"], page.find("image"), file);
    else
        add_page(root["frames"], find_meta(root, "image"), file);
    if (frames_.empty()) throw TextError(root.line, "the atlas has no frames");
    index_frames();
    add_tags(root);
    if (tags_.empty()) whole_name_ = file.name.stem().string();
    for (Page& page : pages_) page.picture.locate(file);
}

void PackedSheet::add_page(const JsonValue& frames, const JsonValue* image, const SheetFile& file) {
    if (pages_.size() == max_pages)
        throw TextError(frames.line, fmt::format("the limit of {} pictures in an atlas is passed", max_pages));
    Page& page = pages_.emplace_back(picture_of(image, file));
    for (const JsonValue& item : frames.items()) {
        if (frames_.size() == max_frames)
            throw TextError(item.line, fmt::format("the limit of {} frames in an atlas is passed", max_frames));
        std::string name = name_of_frame(item, frames_.size());
        PackedFrame& frame = frames_.emplace_back(about("frame", name, [&] { return read_frame(item); }));
        frame.name = std::move(name);
        frame.page = pages_.size() - 1;
        page.used = {std::max(page.used.width, frame.drawn.x + frame.drawn.width),
                     std::max(page.used.height, frame.drawn.y + frame.drawn.height)};
    }
}

// A frame also answers to its name without the extension, unless another has that name.
void PackedSheet::index_frames() {
    for (int number = 0; const PackedFrame& frame : frames_) frame_numbers_.emplace(frame.name, number++);
    for (int number = 0; const PackedFrame& frame : frames_)
        frame_numbers_.emplace(std::filesystem::path(frame.name).replace_extension().string(), number++);
}

void PackedSheet::add_tag(const std::string& name, const JsonValue& tag) {
    if (tags_.try_emplace(name, tag).second) tag_names_.push_back(name);
}

void PackedSheet::add_tags(const JsonValue& root) {
    if (const JsonValue* tags = find_meta(root, "frameTags"))
        for (const JsonValue& tag : tags->items()) add_tag(tag["name"].as_string(), tag);
    if (const JsonValue* lists = root.find("animations"))
        for (const JsonValue& list : lists->items()) add_tag(list.key, list);
}

std::vector<std::string> PackedSheet::names() const {
    std::vector<std::string> names = tag_names_;
    for (const PackedFrame& frame : frames_) names.push_back(frame.name);
    return names;
}

std::vector<int> PackedSheet::listed_frames(const JsonValue& list) const {
    if (list.children.empty() || list.children.size() > max_frames)
        throw TextError(list.line, fmt::format("it must list from 1 to {} frames", max_frames));
    std::vector<int> numbers;
    for (const JsonValue& name : list.children) {
        const auto frame = frame_numbers_.find(name.as_string());
        if (frame == frame_numbers_.end())
            throw TextError(name.line,
                            fmt::format("there is no frame \"{}\"; {}", name.text, suggest_names(name.text, names())));
        numbers.push_back(frame->second);
    }
    return numbers;
}

std::vector<int> PackedSheet::frames_named(std::string_view name) const {
    const int count = static_cast<int>(frames_.size());
    if (const auto tag = tags_.find(name); tag != tags_.end())
        return about("animation", name, [&] {
            return tag->second.kind == JsonValue::Kind::array ? listed_frames(tag->second)
                                                              : tagged_frames(tag->second, count);
        });
    if (const auto frame = frame_numbers_.find(name); frame != frame_numbers_.end()) return {frame->second};
    return !name.empty() && name == whole_name_ ? numbers_between(0, count - 1) : std::vector<int>();
}

void PackedSheet::check_pictures(const SheetFile& file) const {
    for (std::size_t page = 0; page < pages_.size(); ++page) {
        const auto [width, height] = pages_[page].picture.size(file);
        if (pages_[page].used.width <= width && pages_[page].used.height <= height) continue;
        for (const auto& [drawn, size, pivot, its_page, name, line] : frames_)
            if (its_page == page && (drawn.x + drawn.width > width || drawn.y + drawn.height > height))
                throw TextError(
                    line, fmt::format("the frame \"{}\", of {} x {} at ({}, {}), lies outside \"{}\", "
                                      "which is {} x {} pixels; export the two together",
                                      name, drawn.width, drawn.height, drawn.x, drawn.y, picture(page), width, height));
    }
}

}  // namespace argand::sheets
