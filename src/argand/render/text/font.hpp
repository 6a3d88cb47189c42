#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <mutex>
#include <string>
#include <unordered_map>
#include <vector>

#include "argand/render/view.hpp"

struct hb_blob_t;
struct hb_font_t;

namespace argand::render {

/// One byte for each pixel of a glyph, top row first.
struct GlyphImage {
    Extent size;
    Point corner;  ///< Of the image, from the glyph's origin on the baseline.
    std::vector<std::uint8_t> levels;
};

struct GlyphManner {
    float em = 0;     ///< In pixels.
    float shift = 0;  ///< To the right, by a part of a pixel.
    bool bold = false;
    bool italic = false;
    bool hinted = true;

    bool operator==(const GlyphManner&) const = default;
};

/// How far italics lean, and how much wider bold makes a stroke as a share of a capital's height.
inline constexpr double italic_slant = 0.2, bold_widening = 0.56 / 11.3;

/// The first face of a TrueType or OpenType file: HarfBuzz shapes with it, and FreeType draws it. Any thread may use
/// it.
class Font {
public:
    /// A file that is no usable font is an Error that has only the cause.
    explicit Font(std::shared_ptr<const std::string> bytes);
    /// Maps a file of the system's, so that only the parts in use are read.
    explicit Font(const std::filesystem::path& file);
    Font(const Font&) = delete;
    Font& operator=(const Font&) = delete;
    ~Font();

    /// Whether it has a glyph for this, and one that is not damaged.
    [[nodiscard]] bool has(char32_t code) const;
    /// How much of each pixel a glyph covers. The image is empty if the glyph is damaged or absurdly large.
    [[nodiscard]] GlyphImage draw(unsigned glyph, const GlyphManner& manner) const;

    /// Null if the file is mapped.
    [[nodiscard]] const std::shared_ptr<const std::string>& bytes() const { return bytes_; }
    [[nodiscard]] hb_font_t* shaper() const;
    /// The height of a capital, in ems and in the units of `shaper`.
    [[nodiscard]] double capital_ems() const { return capital_ems_; }
    [[nodiscard]] double capital_units() const { return capital_units_; }
    /// No other Font of this process has had the same.
    [[nodiscard]] int serial() const { return serial_; }

private:
    struct Handles;

    void open(hb_blob_t* blob);
    void choose_regular_weight();
    void measure_capitals();

    std::shared_ptr<const std::string> bytes_;
    std::unique_ptr<Handles> handles_;
    double capital_ems_ = 0.72;
    double capital_units_ = 0;
    int serial_ = 0;
    mutable std::mutex mutex_;
    mutable std::unordered_map<char32_t, bool> known_;
};

}  // namespace argand::render
