#include "argand/render/text/typeset.hpp"

#include <fmt/format.h>

#include <array>
#include <mutex>
#include <set>
#include <string>
#include <unordered_map>

#include "argand/platform/terminal.hpp"
#include "argand/render/text/unicode.hpp"

namespace argand::render {
namespace {

constexpr std::size_t max_remembered_bytes = 1 << 16, max_quoted_characters = 60;

// The start of a text, fit for a terminal.
std::string quotation(std::string_view text) {
    const std::vector<CodePoint> points = decode_utf8(text);
    std::string quoted;
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (i == max_quoted_characters) return quoted + "...";
        const std::size_t end = i + 1 < points.size() ? points[i + 1].byte : text.size();
        const bool is_printable = points[i].value >= ' ' && points[i].value != replacement_character;
        quoted += is_printable ? text.substr(points[i].byte, end - points[i].byte) : "?";
    }
    return quoted;
}

void report_missing(char32_t code, std::string_view text) {
    write_to_stderr(code == replacement_character
                        ? fmt::format("warning: \"{}\" is not UTF-8; save its file in that encoding\n", quotation(text))
                        : fmt::format("warning: no font has U+{:04X}, in \"{}\"; give the game a font that has it\n",
                                      static_cast<unsigned>(code), quotation(text)));
}

class LayoutCache {
public:
    void use(const Typeface& typeface) {
        const std::scoped_lock lock(mutex_);
        if (typeface == typeface_) return;
        typeface_ = typeface;
        forget();
    }

    std::shared_ptr<const TextLine> find(std::string_view text, LineOptions options) {
        const std::scoped_lock lock(mutex_);
        Lines& lines = lines_[2 * std::size_t{options.spaced} + std::size_t{options.latin_in_font}];
        if (const auto found = lines.find(text); found != lines.end()) return found->second;
        if (bytes_ > max_remembered_bytes) forget();
        bytes_ += text.size() + 8;
        auto line = std::make_shared<const TextLine>(lay_out(text, typeface_, options));
        for (const char32_t code : line->missing)
            if (reported_.insert(code).second) report_missing(code, text);
        return lines.emplace(text, std::move(line)).first->second;
    }

private:
    struct Hash : std::hash<std::string_view> {
        using is_transparent = void;
    };
    using Lines = std::unordered_map<std::string, std::shared_ptr<const TextLine>, Hash, std::equal_to<>>;

    void forget() {
        for (Lines& lines : lines_) lines.clear();
        bytes_ = 0;
    }

    std::mutex mutex_;
    Typeface typeface_;
    std::array<Lines, 4> lines_;  // For each choice of options.
    std::size_t bytes_ = 0;
    std::set<char32_t> reported_;
};

LayoutCache& layout_cache() {
    static LayoutCache cache;
    return cache;
}

}  // namespace

void use_typeface(const Typeface& typeface) { layout_cache().use(typeface); }

StyledLine::StyledLine(std::string_view text, const TextStyle& style, bool latin_in_font)
    : layout_(layout_cache().find(text, {.spaced = style.spacing > 0.1, .latin_in_font = latin_in_font})),
      unit_(style.size / capital_height),
      bold_(style.bold ? bold_widening * capital_height : 0),
      gap_(bold_ + style.spacing * capital_height) {}

double StyledLine::width() const {
    return layout_->advances.empty() ? 0 : (layout_->width + layout_->gaps * gap_ + bold_) * unit_;
}

}  // namespace argand::render
